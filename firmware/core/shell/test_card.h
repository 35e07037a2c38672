// SETUP's test card: grey steps on a grid of one-pixel lines, in a frame at the edge of the safe area.
#pragma once

#include <stdint.h>

namespace shell {

// The card takes a tick for each step, from 0, starting on a clear screen.
constexpr uint8_t kTestCardSteps = 14;
void draw_test_card(uint8_t step);

}  // namespace shell
