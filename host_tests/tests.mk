# The test programs. Each folder of tests is one program, and `make test-FOLDER` runs it.
TEST_FLAGS = -DSOURCE_DIR='"$(CURDIR)"' -DBUILD_DIR='"$(abspath $(BUILD))"'
TEST_LIBS := -lgmock -lgtest -lgtest_main -lrapidcheck -lfmt -pthread
tests_in = $(wildcard host_tests/$(1)/*.cpp)
SUPPORT_SOURCES := $(call tests_in,support)

# Test bodies compile several times faster unoptimised, and the time they run is spent in the product.
$(BUILD)/fast/host_tests/%_test.o $(BUILD)/checked/host_tests/%_test.o: OPTIMISE = -O0
$(BUILD)/fast/host_tests/%.o $(BUILD)/checked/host_tests/%.o: HOST_FLAGS += $(TEST_FLAGS)

TEST_PROGRAMS :=
include $(wildcard host_tests/*/*.mk)

.PHONY: run-tests test-python $(addprefix test-,$(TEST_PROGRAMS))
run-tests: $(addprefix test-,$(TEST_PROGRAMS)) test-python

$(addprefix test-,$(TEST_PROGRAMS)): test-%: $(BUILD)/%_tests
	$< --gtest_brief=1

test-python: all
	$(PYTHON) -m pytest -q -p no:cacheprovider host_tests/python
