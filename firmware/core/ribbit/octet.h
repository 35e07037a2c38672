// Eight values from 0 to 7 in three bytes, one for each bit. Arrays of these hold the program and the search.
#pragma once

#include <stdint.h>

namespace ribbit {

struct Octet {
  uint8_t ones, twos, fours;

  // A bit for each value that is not 0.
  uint8_t occupied() const { return ones | twos | fours; }

  // `bit` has just the value's bit set.
  __attribute__((always_inline)) uint8_t get(uint8_t bit) const {
    uint8_t value = 0;
    if (ones & bit) value |= 1;
    if (twos & bit) value |= 2;
    if (fours & bit) value |= 4;
    return value;
  }

  __attribute__((always_inline)) void set(uint8_t bit, uint8_t value) {
    ones = value & 1 ? ones | bit : ones & ~bit;
    twos = value & 2 ? twos | bit : twos & ~bit;
    fours = value & 4 ? fours | bit : fours & ~bit;
  }
};

constexpr uint8_t kOctetValues = 8;
constexpr uint8_t octets_for(uint8_t values) { return (values + kOctetValues - 1) / kOctetValues; }

uint8_t value_at(const Octet* octets, uint8_t index);
void set_value(Octet* octets, uint8_t index, uint8_t value);
// Sets it only if that makes it greater, and says whether it did.
bool raise_value(Octet* octets, uint8_t index, uint8_t value);

}  // namespace ribbit
