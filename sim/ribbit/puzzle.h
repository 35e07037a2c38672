// Whole programs for a board: running one, and finding a shortest.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/ribbit/rules.h"

namespace ribbit {

using Commands = std::vector<Command>;

// One command of a run.
struct Move {
  Command command;
  Frog landed;      // at the command's instant
  uint8_t end_x;    // at the end of the step, if it got there
  Outcome outcome;  // kAlive for all but the last
};

struct Run {
  Outcome outcome = kOutOfCommands;
  std::vector<Move> moves;  // the commands that ran
};

Run run_program(const Board& board, const Commands& program);

// A shortest program, however long, or nothing if the board has no solution.
std::optional<Commands> shortest_program(const Board& board);

std::string_view name_of(Outcome outcome);

}  // namespace ribbit
