// Fills RAM with garbage at power-on, and follows how close the stack comes to the variables.
#pragma once

#include <algorithm>
#include <optional>
#include <random>
#include <span>
#include <utility>

#include "sim/chip/atmega32.h"

namespace sim {

class StackWatch {
 public:
  using Memory = std::span<uint8_t, kRamEnd>;

  StackWatch(Memory memory, std::optional<int> static_end) : memory_(memory), static_end_(static_end) {}

  void power_on(std::minstd_rand& random) {
    // Never zero, which is what start-up code writes.
    std::ranges::generate(garbage_, [&] { return 1 + random() % 255; });
    std::ranges::copy(garbage_, memory_.begin());
  }

  void note_stack_pointer(int pointer) {
    lowest_lately_ = std::min(lowest_lately_, pointer + 1);
    lowest_ever_ = std::min(lowest_ever_, pointer + 1);
  }

  // A HEX file does not say where its variables end, but they have all been set up by the first interrupt.
  void note_interrupt() {
    if (!static_end_) static_end_ = lowest_ever_ - untouched_bytes();
  }

  bool overflowed() const { return lowest_lately_ < static_end_.value_or(kRamStart); }
  // The deepest since the last call.
  int take_recent_bytes() { return kRamEnd - std::exchange(lowest_lately_, kRamEnd); }

  // The bytes below the deepest stack that still hold their garbage.
  int untouched_bytes() const {
    int address = lowest_ever_;
    while (address > static_end_.value_or(kRamStart) && memory_[address - 1] == garbage_[address - 1]) --address;
    return lowest_ever_ - address;
  }

 private:
  Memory memory_;
  std::optional<int> static_end_;
  std::array<uint8_t, kRamEnd> garbage_{};
  int lowest_lately_ = kRamEnd;
  int lowest_ever_ = kRamEnd;
};

}  // namespace sim
