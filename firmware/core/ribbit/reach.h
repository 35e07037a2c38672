// Every place that a frog can be at one step: all that a breadth-first search of the board has to keep.
#pragma once

#include "core/ribbit/octet.h"
#include "core/ribbit/rules.h"

namespace ribbit {

// Each place holds the patience of the most patient frog that can be there: one more than the waits it has left, or
// 0 for no frog. A less patient frog can do nothing that this one cannot.
class Reach {
 public:
  // Just this frog, which is short of the goal row.
  void start(const Frog& frog);

  // A step is begin_step(), then advance() for each row from the bottom. `time` is that of the step's command.
  // advance() returns how many places it judged, which is the measure of its cost.
  void begin_step();
  uint8_t advance(const Board& board, uint8_t row, uint8_t time);

  // Whether a hop up would now solve the board.
  bool faces_goal() const { return faces_goal_; }

 private:
  static constexpr uint8_t kRowOctets = octets_for(kLastX + 1);

  void add(uint8_t row, uint8_t x, uint8_t patience);

  bool faces_goal_;
  uint8_t below_[kRowOctets];  // the places of the row last advanced, as they were before it
  Octet rows_[kGoalRow][kRowOctets];
};

}  // namespace ribbit
