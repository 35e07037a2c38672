// Eight values from 0 to 7 in three bytes, one for each bit. Arrays of these hold the program and the search.
#pragma once

#include <stdint.h>

namespace ribbit {

struct Octet {
  uint8_t ones, twos, fours;

  // A bit for each value that is not 0.
  uint8_t occupied() const { return ones | twos | fours; }
};

constexpr uint8_t kOctetValues = 8;
constexpr uint8_t octets_for(uint8_t values) { return (values + kOctetValues - 1) / kOctetValues; }

uint8_t value_at(const Octet* octets, uint8_t index);
void set_value(Octet* octets, uint8_t index, uint8_t value);

}  // namespace ribbit
