// The EEPROM's registers.
#include "sim/chip/eeprom.h"

namespace sim {
namespace {
enum ControlBit : uint8_t { kEere = 1, kEewe = 2, kEemwe = 4, kEerie = 8 };
constexpr int kReadHaltCycles = 4;
constexpr int kWriteHaltCycles = 2;
}  // namespace

uint8_t Eeprom::read(uint16_t address, Cycle edge) const {
  if (address == reg::kEedr) return data_;
  if (address == reg::kEearl) return address_;
  if (address == reg::kEearh) return address_ >> 8;
  return (edge < busy_until_ ? kEewe : 0) | (edge < unlocked_until_ ? kEemwe : 0) | (interrupt_enabled_ ? kEerie : 0);
}

int Eeprom::write(uint16_t address, uint8_t value, Cycle edge) {
  const bool busy = edge < busy_until_;
  if (address == reg::kEedr) data_ = value;
  if (address == reg::kEearl && !busy) address_ = (address_ & 0xFF00) | value;
  if (address == reg::kEearh && !busy) address_ = (value << 8 | (address_ & 0xFF)) % kEepromBytes;
  if (address != reg::kEecr) return 0;

  interrupt_enabled_ = (value & kEerie) != 0;
  const bool unlocked = edge <= unlocked_until_;
  if ((value & kEemwe) != 0 && !unlocked) unlocked_until_ = edge + kTimedSequenceCycles;
  if (busy) return 0;
  if ((value & kEewe) != 0 && unlocked) {
    bytes[address_] = data_;
    writes.push_back({edge, address_, data_});
    busy_until_ = edge + kEepromWriteCycles;
    return kWriteHaltCycles;
  }
  if ((value & kEere) == 0) return 0;
  data_ = bytes[address_];
  return kReadHaltCycles;
}

Cycle Eeprom::interrupt_time() const { return interrupt_enabled_ ? busy_until_ : kNever; }

void Eeprom::reset() {
  data_ = 0;
  interrupt_enabled_ = false;
}

void Eeprom::lose_power(Cycle edge, uint8_t garbage) {
  if (edge < busy_until_) bytes[address_] = garbage;
  busy_until_ = 0;
}

}  // namespace sim
