// The ways in which a keypad's eight wires end up on port C.
#pragma once

#include <array>
#include <string_view>

namespace sim {

enum class Wiring {
  kStraight,
  kReversed,    // the plug turned over: wire n on pin 7 - n
  kTransposed,  // columns on PC0-PC3 and rows on PC4-PC7
};
constexpr std::array<std::string_view, 3> kWiringNames = {"straight", "reversed", "transposed"};

}  // namespace sim
