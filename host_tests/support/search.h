// Finds a way across a lane game by trying keys on copies of the real engine.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/engine/engine.h"

// The keys pressed on each frame.
using Presses = std::vector<input::KeyMask>;

struct Search {
  int presses_a_second = 6;
  std::string_view keys = "2465";
  int player = 0;
  // If set, only an arrival that it likes will do.
  std::function<bool(engine::Engine&)> accepts = nullptr;
};

// A way from here to the far side with no death. It ends once the game is ready for the next crossing, or is over,
// and always more than a press's interval after its last press.
std::optional<Presses> find_crossing(const engine::Engine& from, const Search& search = {});
