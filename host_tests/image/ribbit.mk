# The full measurement of Ribbit's solver, of which the tests run a sample.
.PHONY: bench-ribbit
bench-ribbit: $(BUILD)/image_tests ## Time Ribbit's deals and hints for 200 boards on the simulated chip
	$< --gtest_brief=1 --gtest_also_run_disabled_tests --gtest_filter='RibbitImage.*Over200Boards'
