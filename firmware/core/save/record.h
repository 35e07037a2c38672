// One saved record, byte for byte as the EEPROM holds it. See docs/records.md.
#pragma once

#include <stdint.h>

namespace save {

constexpr uint8_t kFormatVersion = 1;
constexpr uint8_t kTopScores = 5;

// No game has this identity.
constexpr uint16_t kSettingsIdentity = 0;

struct Settings {
  uint8_t muted;  // any value but 0 is yes
  uint8_t pal;
  uint16_t boards_solved;
  uint16_t generation;  // goes into the checksum of every game's record, so a new one erases them all at once
};

struct Record {
  uint8_t unused;  // the slot keeps its selector in this place
  uint8_t version;
  uint16_t identity;
  union {
    uint16_t scores[kTopScores];  // highest first
    Settings settings;
  };
  uint16_t checksum;
};
static_assert(sizeof(Record) == 16 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "this is a stored format");

// A set of places in the table: bit 0 is the top.
using Places = uint8_t;

// Puts a score in the table if it beats one there. Returns `marked`, moved down with their scores, and its own place.
Places insert_score(Record& record, uint16_t score, Places marked);

uint16_t checksum_of(const Record& record, uint16_t generation);

}  // namespace save
