// The registers of the three timers, their interrupt flags, and the port D pins that they can take over.
#pragma once

#include "sim/chip/atmega32.h"
#include "sim/chip/counter.h"

namespace sim {

class Timers {
 public:
  static bool has_register(uint16_t address);

  // Run every event up to `edge` before an access.
  Cycle next_event() const { return next_event_; }
  void run_event();
  uint8_t read(uint16_t address, Cycle edge);
  void write(uint16_t address, uint8_t value, Cycle edge);

  bool icr1_is_writable() const { return timer1_.capture_is_top(); }
  bool interrupt_pending() const { return (flags_ & enabled_) != 0; }
  // Clears the flag of the most urgent pending interrupt, and returns its vector.
  int take_interrupt();

  uint8_t owned_pins() const { return owned_pins_; }
  uint8_t high_pins() const { return high_pins_; }

 private:
  void control_timer1();
  void refresh();

  Counter timer0_{8, 1};
  Counter timer1_{16, 2};
  Counter timer2_{8, 1};
  uint8_t tccr0_ = 0;
  uint8_t tccr1a_ = 0;
  uint8_t tccr1b_ = 0;
  uint8_t tccr2_ = 0;
  uint8_t high_byte_ = 0;  // the datasheet's TEMP, shared by Timer1's 16-bit registers
  uint8_t flags_ = 0;
  uint8_t enabled_ = 0;
  uint8_t owned_pins_ = 0;
  uint8_t high_pins_ = 0;
  Cycle next_event_ = kNever;
};

}  // namespace sim
