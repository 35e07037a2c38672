// Resets the chip when the main loop has stopped for about half a second.
#pragma once

#include <avr/io.h>

namespace watchdog {

inline void feed() { asm volatile("wdr"); }

// The ATmega32 needs a timed sequence only to turn the watchdog off.
inline void start() {
  constexpr uint8_t kPeriod520ms = _BV(WDP2) | _BV(WDP0);
  feed();
  WDTCR = _BV(WDE) | kPeriod520ms;
}

}  // namespace watchdog
