// Drives the core's rules and solver to the end, with no limit on time or length.
#include "sim/ribbit/puzzle.h"

#include <array>
#include <cstring>

#include "core/ribbit/solver.h"

namespace ribbit {
namespace {

// A frog can idle on the grass for a whole period of the lanes, so each period reaches all that the one before it did.
// Once a period adds nothing, none will.
std::optional<unsigned> find_par(const Board& board) {
  Reach reach{};
  reach.start(starting_frog());
  Reach period_ago = reach;
  for (unsigned steps = 1;; ++steps) {
    const uint8_t time = steps % kPeriodSteps;
    reach.begin_step();
    for (uint8_t row = 0; row < kGoalRow; ++row) reach.advance(board, row, time);
    if (reach.faces_goal()) return steps + 1;
    if (time != 0) continue;
    if (std::memcmp(&reach, &period_ago, sizeof reach) == 0) return std::nullopt;
    period_ago = reach;
  }
}

}  // namespace

Run run_program(const Board& board, const Commands& program) {
  Run run;
  Frog frog = starting_frog();
  for (const Command command : program) {
    Outcome outcome = obey(board, frog, command);
    const Frog landed = frog;
    if (outcome == kAlive) outcome = run.moves.size() + 1 == program.size() ? kOutOfCommands : ride(board, frog);
    run.moves.push_back({command, landed, frog.x, outcome});
    run.outcome = outcome;
    if (outcome != kAlive) break;
  }
  return run;
}

std::optional<Commands> shortest_program(const Board& board) {
  const auto par = find_par(board);
  if (!par) return std::nullopt;
  Commands program;
  Frog frog = starting_frog();
  Solver<unsigned> solver{};
  while (program.size() < *par) {
    solver.start(frog, *par - program.size());
    while (solver.think(board, frog) != Thought::kFound) {
    }
    program.push_back(solver.first());
    step(board, frog, solver.first());
  }
  return program;
}

std::string_view name_of(Outcome outcome) {
  static constexpr std::array<std::string_view, kOutOfCommands + 1> kNames = {
      "alive", "solved", "missed-goal", "hit", "drowned", "outside", "bored", "out-of-commands"};
  return kNames.at(outcome);
}

}  // namespace ribbit
