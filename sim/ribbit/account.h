// A board and a run in words, for people.
#pragma once

#include <string>

#include "sim/ribbit/puzzle.h"

namespace ribbit {

// A picture of the board at time 0, with each lane's speed beside it.
std::string describe_board(const Board& board);

// A line for each command that ran, the last of which says how the run ended.
std::string describe_run(const Board& board, const Run& run);

}  // namespace ribbit
