// Simulated time, and the four output pins as the TV and the speaker see them.
#pragma once

#include <cstdint>
#include <limits>

#include "sim/board_values.h"

namespace sim {

// Clock edges since power-on. Cycle n lasts from edge n to edge n + 1.
using Cycle = int64_t;
constexpr Cycle kNever = std::numeric_limits<Cycle>::max() / 2;
constexpr Cycle cycles_from_us(int64_t microseconds) { return microseconds * (kClockHz / 1000000); }
constexpr double seconds_from(Cycle cycles) { return static_cast<double>(cycles) / kClockHz; }

constexpr uint8_t kVideoLowPin = 1 << 4;
constexpr uint8_t kSyncPin = 1 << 5;
constexpr uint8_t kVideoHighPin = 1 << 6;
constexpr uint8_t kSoundPin = 1 << 7;
constexpr uint8_t kVideoPins = kVideoLowPin | kSyncPin | kVideoHighPin;

struct PinChange {
  Cycle cycle;
  uint8_t pins;  // which of PD4-PD7 are driven high from then on
  bool operator==(const PinChange&) const = default;
};

}  // namespace sim
