// Reads and writes single values of an array of octets.
#include "core/ribbit/octet.h"

#include "core/flash.h"

namespace ribbit {
namespace {

// The chip shifts one place at a time, so a table is quicker.
const uint8_t kBits[kOctetValues] IN_FLASH = {1, 2, 4, 8, 16, 32, 64, 128};

}  // namespace

NO_INLINE uint8_t value_at(const Octet* octets, uint8_t index) {
  const uint8_t bit = flash_byte(&kBits[index % kOctetValues]);
  const Octet& octet = octets[index / kOctetValues];
  uint8_t value = 0;
  if (octet.ones & bit) value |= 1;
  if (octet.twos & bit) value |= 2;
  if (octet.fours & bit) value |= 4;
  return value;
}

NO_INLINE void set_value(Octet* octets, uint8_t index, uint8_t value) {
  const uint8_t bit = flash_byte(&kBits[index % kOctetValues]);
  Octet& octet = octets[index / kOctetValues];
  const auto with = [bit](uint8_t bits, bool set) -> uint8_t { return set ? bits | bit : bits & ~bit; };
  octet.ones = with(octet.ones, value & 1);
  octet.twos = with(octet.twos, value & 2);
  octet.fours = with(octet.fours, value & 4);
}

}  // namespace ribbit
