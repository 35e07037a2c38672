// Reads a board from the log of the original Ribbit Programming module.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/ribbit/puzzle.h"

namespace ribbit {

constexpr size_t kMaxLogBytes = size_t{64} << 20;

struct LoggedModule {
  Board board;
  std::optional<Commands> program;  // the last one entered
};

// `module` may be left out when the log has only one. `file` is for messages. Throws InputError.
LoggedModule parse_log(std::string_view text, std::string_view file, std::optional<int> module = std::nullopt);

}  // namespace ribbit
