// Makes up a board and its clues from a seed.
#include "core/ribbit/deal.h"

#include "core/random.h"

namespace ribbit {
namespace {

constexpr uint8_t kLetters = 26;
constexpr uint8_t kMostBatteries = 7;
constexpr uint8_t kMostIndicators = 5;

}  // namespace

NO_INLINE void draft_board(uint16_t number, uint8_t draft, Board& board, Clues& clues) {
  uint16_t seed = number + draft * kBoardNumbers;
  const uint8_t top_speed = is_practice(number) ? kTopPracticeSpeed : kLetters;
  for (char& character : clues.serial) {
    const uint8_t worth = 1 + random_below(seed, top_speed);
    character = worth < 10 && random_below(seed, 2) ? '0' + worth : 'A' - 1 + worth;
    if (character == 'O') character = '0';  // they look alike, and are worth different speeds
  }
  clues.batteries = random_below(seed, kMostBatteries + 1);
  clues.indicators = random_below(seed, kMostIndicators + 1);

  const uint8_t lorry_lane = random_below(seed, kStreetLanes);
  uint8_t lane = 0;
  for (Item& item : board.lanes) {
    item.left = random_below(seed, kUnits) * kUnit;
    const uint8_t pick = random_below(seed, kLongestFloat - kShortestFloat + 1);
    const bool street = lane < kStreetLanes;
    item.length = static_cast<uint8_t>(!street ? kShortestFloat + pick : lane == lorry_lane ? 2 : 1) * kUnit;
    item.speed = river_heading(street ? pick : lane);
    ++lane;
  }
  apply_clues(board, clues);
}

}  // namespace ribbit
