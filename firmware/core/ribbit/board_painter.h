// Draws the lanes, what stands beside them, and the frog.
#pragma once

#include "core/ribbit/state.h"

namespace ribbit {

// Call once, with the pool empty.
void make_margin_patterns();

void paint_board(const State& state);

}  // namespace ribbit
