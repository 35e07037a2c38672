// Boards from their numbers. Players write numbers down, so what a number deals must never change.
#pragma once

#include "core/ribbit/board.h"

namespace ribbit {

// The first half of the numbers are Practice boards, and the rest are Expert.
constexpr uint8_t kNumberDigits = 4;
constexpr uint16_t kBoardsPerVariation = 5000;
constexpr uint16_t kBoardNumbers = 2 * kBoardsPerVariation;
constexpr bool is_practice(uint16_t number) { return number < kBoardsPerVariation; }

constexpr uint8_t kTopPracticeSpeed = 6;
constexpr uint8_t kLongestPar = 30;

// A number's board is the first of its drafts, from 0, with a par of at most kLongestPar.
void draft_board(uint16_t number, uint8_t draft, Board& board, Clues& clues);

}  // namespace ribbit
