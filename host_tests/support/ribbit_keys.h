// Key presses that bring a Ribbit board to a chosen end.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <tuple>

#include "core/ribbit/rules.h"

// A shortest program that ends in `wanted`, as keypad keys; empty if there is none. `lingering` asks for a death
// that comes part-way through a step.
inline std::string ribbit_keys_ending_in(const ribbit::Board& board, ribbit::Outcome wanted, bool lingering = false) {
  using namespace ribbit;
  std::deque<std::pair<Frog, std::string>> queue{{starting_frog(), ""}};
  std::set<std::tuple<int, int, int, int>> seen;
  for (; !queue.empty(); queue.pop_front()) {
    for (uint8_t command = 0; command < kCommands; ++command) {
      auto [frog, keys] = queue.front();
      keys += "25468"[command];
      const Outcome on_landing = obey(board, frog, static_cast<Command>(command));
      if (!lingering && (on_landing == kAlive ? kOutOfCommands : on_landing) == wanted) return keys;
      if (on_landing != kAlive) continue;
      const Outcome later = ride(board, frog);
      if (lingering && later == wanted) return keys + "5";  // a last command is not judged past its instant
      if (later == kAlive && seen.emplace(frog.x, frog.row, frog.waits, frog.time).second)
        queue.emplace_back(frog, keys);
    }
  }
  return "";
}
