# The simulator's own tests, on the images in host_tests/chip.
TEST_PROGRAMS += sim
TEST_PACKAGES += xvfb xdotool python3-pil

test-sim: $(BUILD)/frogger.elf
$(BUILD)/sim_tests: $(call fast,$(call tests_in,sim) $(SIM_LIB_SOURCES) sim/window/controls.cpp)
	@echo "  LINK $@"
	@$(CXX) $^ $(SIM_LIBS) -lSDL2 $(TEST_LIBS) -o $@
