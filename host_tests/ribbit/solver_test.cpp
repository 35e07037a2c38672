// The solver against a plain breadth-first search, and the dealer's drafts.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "core/ribbit/deal.h"
#include "core/ribbit/solver.h"
#include "sim/ribbit/notation.h"

namespace ribbit {
namespace {

// Visits every frog there can be, one at a time. Returns 0 when none finishes.
unsigned plain_search(const Board& board, Frog start) {
  std::vector<char> seen(size_t{kRing} * kGoalRow * (kMostWaits + 1) * kPeriodSteps);
  std::vector<Frog> level{start};
  for (unsigned steps = 1; !level.empty(); ++steps) {
    std::vector<Frog> next;
    for (const Frog& from : level) {
      for (uint8_t command = 0; command < kCommands; ++command) {
        Frog frog = from;
        const Outcome outcome = step(board, frog, static_cast<Command>(command));
        if (outcome == kSolved) return steps;
        if (outcome != kAlive) continue;
        char& visited = seen[((frog.time * (kMostWaits + 1) + frog.waits) * kGoalRow + frog.row) * kRing + frog.x];
        if (visited == 0) next.push_back(frog);
        visited = 1;
      }
    }
    level.swap(next);
  }
  return 0;
}

// The engine's numbers are the same everywhere, which a distribution's are not.
class Chance {
 public:
  int below(int limit) { return static_cast<int>(engine_() % limit); }

  // Speeds of 1 make frogs wait, and speeds above 20 make long and impossible boards.
  Board board() {
    const int slowest = below(3) == 0 ? 18 : 1;
    const int speeds = below(4) == 0 ? 2 : 27 - slowest;
    const int lorry = below(kStreetLanes);
    Board board{};
    for (int lane = 0; lane < kLanes; ++lane) {
      const bool street = lane < kStreetLanes;
      const int units = !street ? 2 + below(4) : lane == lorry ? 2 : 1;
      const int8_t heading = river_heading(street ? below(2) : lane);
      const int speed = below(4) == 0 ? 1 : slowest + below(speeds);
      board.lanes[lane] = {static_cast<uint8_t>(below(kUnits) * kUnit), static_cast<uint8_t>(units * kUnit),
                           static_cast<int8_t>(heading * speed)};
    }
    return board;
  }

 private:
  std::mt19937 engine_{4};
};

std::string lanes_of(const Board& board) {
  std::string text;
  for (const Item& item : board.lanes) text += fmt::format("{}+{}@{} ", item.left, item.length, item.speed);
  return text;
}

Thought think_through(Solver<uint8_t>& solver, const Board& board, const Frog& frog, uint8_t limit) {
  solver.start(frog, limit);
  for (;;) {
    const Thought thought = solver.think(board, frog);
    if (thought == Thought::kFound || thought == Thought::kNoFinish) return thought;
  }
}

TEST(RibbitSolver, ItsProgramSolvesAndIsAsShortAsAPlainSearchs) {
  Chance chance;
  int impossible = 0;
  int long_ones = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Board board = chance.board();
    SCOPED_TRACE(lanes_of(board));
    const unsigned par = plain_search(board, starting_frog());
    const auto program = shortest_program(board);
    ASSERT_EQ(program ? program->size() : 0, par);
    if (program) {
      ASSERT_EQ(run_program(board, *program).outcome, kSolved);
    }
    impossible += par == 0;
    long_ones += par > kLongestPar;
  }
  EXPECT_GT(impossible, 0);
  EXPECT_GT(long_ones, 0);
}

TEST(RibbitSolver, AHintFromAnywhereBeginsAShortestFinishWithinItsLimit) {
  Chance chance;
  Solver<uint8_t> solver{};
  int found = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Board board = chance.board();
    const Frog frog{static_cast<uint8_t>(chance.below(kLastX + 1)), static_cast<uint8_t>(chance.below(kGoalRow)),
                    static_cast<uint8_t>(chance.below(kMostWaits + 1)),
                    static_cast<uint8_t>(chance.below(kPeriodSteps))};
    SCOPED_TRACE(fmt::format("{} frog {} {} {} {}", lanes_of(board), frog.x, frog.row, frog.waits, frog.time));
    const unsigned shortest = plain_search(board, frog);
    if (shortest == 0 || shortest > kLongestPar) {
      ASSERT_EQ(think_through(solver, board, frog, kLongestPar), Thought::kNoFinish);
      continue;
    }
    ASSERT_EQ(think_through(solver, board, frog, shortest - 1), Thought::kNoFinish);
    ASSERT_EQ(think_through(solver, board, frog, trial % 2 == 0 ? shortest : kLongestPar), Thought::kFound);
    ASSERT_EQ(solver.length(), shortest);
    Frog next = frog;
    ASSERT_EQ(step(board, next, solver.first()), shortest == 1 ? kSolved : kAlive);
    if (shortest > 1) {
      ASSERT_EQ(plain_search(board, next), shortest - 1);
    }
    ++found;
  }
  EXPECT_GT(found, 200);
  EXPECT_LT(found, 400);
}

TEST(RibbitDealer, EveryDraftIsALegalBoardWhoseSpeedsFollowFromItsClues) {
  for (uint16_t number = 0; number < kBoardNumbers; number += 7) {
    Board board{};
    Clues clues{};
    draft_board(number, number % 3, board, clues);
    BoardFlags flags{
        {clues.serial, kSerialLength}, std::to_string(clues.batteries), std::to_string(clues.indicators), "", ""};
    for (int lane = 0; lane < kLanes; ++lane) {
      const Item item = board.lanes[lane];
      const bool street = lane < kStreetLanes;
      (street ? flags.street : flags.river) +=
          fmt::format("{}{}{}{}", lane % kStreetLanes == 0 ? "" : ",", item.left / kUnit,
                      !street          ? 'x'
                      : item.speed < 0 ? 'L'
                                       : 'R',
                      item.length / kUnit);
      if (is_practice(number)) {
        ASSERT_LE(pace(item), kTopPracticeSpeed) << number;
      }
    }
    ASSERT_EQ(lanes_of(parse_board(flags)), lanes_of(board)) << number;
  }
}

}  // namespace
}  // namespace ribbit
