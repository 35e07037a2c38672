// Ribbit's board: eight lanes of one item each. Lengths are whole tenths of a unit, and time is whole steps.
#pragma once

#include <stdint.h>

namespace ribbit {

constexpr uint8_t kUnit = 10;
constexpr uint8_t kUnits = 7;
constexpr uint8_t kRing = kUnits * kUnit;
constexpr uint8_t kPeriodSteps = kRing;  // at any speed, an item is back where it began

// Rows count from the bottom. Those not named here are the street, below the median, and the river.
constexpr uint8_t kStartRow = 0;
constexpr uint8_t kMedianRow = 5;
constexpr uint8_t kGoalRow = 10;
constexpr bool is_river(uint8_t row) { return row > kMedianRow; }

constexpr uint8_t kStreetLanes = 4;
constexpr uint8_t kLanes = 2 * kStreetLanes;
constexpr uint8_t kShortestFloat = 2;  // units of a log, or turtles
constexpr uint8_t kLongestFloat = 5;
constexpr int8_t river_heading(uint8_t lane) { return lane % 2 == 0 ? 1 : -1; }

struct Item {
  uint8_t left;    // 0 to kRing - 1
  uint8_t length;  // 0 on grass
  int8_t speed;    // tenths a step, rightwards
};

struct Board {
  Item lanes[kLanes];  // at time 0, from the bottom
};

constexpr uint8_t kSerialLength = 6;

// What the speeds follow from.
struct Clues {
  char serial[kSerialLength];  // digits and capitals
  uint8_t batteries;
  uint8_t indicators;
};

// Turns each lane's speed from a heading, 1 or -1, into the speed that the clues give it.
void apply_clues(Board& board, const Clues& clues);

// A row's item at a time below kPeriodSteps.
Item item_at(const Board& board, uint8_t row, uint8_t time);

}  // namespace ribbit
