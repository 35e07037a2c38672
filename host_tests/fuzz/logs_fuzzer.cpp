// A Ribbit log is refused with its name, or gives a board on which the solver's answer wins.
#include "host_tests/fuzz/fuzzer.h"
#include "sim/ribbit/module_log.h"
#include "sim/ribbit/notation.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    const ribbit::LoggedModule logged = ribbit::parse_log(text_of_input(data, size), "fuzz.log");
    if (logged.program) ribbit::run_program(logged.board, *logged.program);
    const std::optional<ribbit::Commands> answer = ribbit::shortest_program(logged.board);
    require(!answer || ribbit::run_program(logged.board, *answer).outcome == ribbit::kSolved, "the answer wins");
  } catch (const ribbit::InputError& error) {
    require(std::string_view(error.what()).starts_with("fuzz.log:"), "a refusal names the file");
  }
  return 0;
}
