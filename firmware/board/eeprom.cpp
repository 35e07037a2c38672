// The EEPROM's registers.
#include "board/eeprom.h"

#include <avr/io.h>

namespace {

bool is_writing() { return EECR & _BV(EEWE); }

}  // namespace

// A read during a write would be ignored. No write outlasts the picture between two ticks, so none meets one.
uint8_t save::read_eeprom(uint16_t address) {
  EEAR = address;
  EECR |= _BV(EERE);
  return EEDR;
}

void eeprom::write_if_ready(save::Store& store) {
  save::Write write;
  if (is_writing() || !store.next_write(write)) return;

  EEAR = write.address;
  EEDR = write.value;
  // EEWE must follow EEMWE within four cycles. Holding the line interrupt off that long moves no sync edge: Timer1
  // makes those.
  asm volatile("cli\n\tsbi %0, %1\n\tsbi %0, %2\n\tsei" : : "I"(_SFR_IO_ADDR(EECR)), "I"(EEMWE), "I"(EEWE) : "memory");
}
