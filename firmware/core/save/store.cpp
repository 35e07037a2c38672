// The records in EEPROM.
#include "core/save/store.h"

#include <string.h>

#include "core/cartridge/cartridge.h"

namespace save {

#ifndef __AVR__
uint8_t host_eeprom[kEepromBytes];
#endif

namespace {

constexpr uint16_t kEndOfSlots = kSlots * kSlotBytes;
static_assert(kEndOfSlots <= kEepromBytes, "the slots must fit");
static_assert(kSlots > cartridge::kMaxGames + 1, "there must always be a slot that this cartridge does not need");

// Reads the copy that counts, and returns the address of the other.
NO_INLINE uint16_t read_slot(uint16_t slot, Record& record) {
  const uint16_t copy = slot | (read_eeprom(slot | kSecondCopy) & kSecondCopy);
  uint16_t address = copy;
  uint8_t* byte = reinterpret_cast<uint8_t*>(&record);
  for (uint8_t left = sizeof(Record); left--;) *byte++ = read_eeprom(address++);
  return copy ^ kSecondCopy;
}

bool is_needed(uint16_t identity) {
  for (uint8_t index = cartridge::game_count(); index--;) {
    if (cartridge::game(index).identity == identity) return true;
  }
  return identity == kSettingsIdentity;
}

}  // namespace

NO_INLINE bool Store::is_valid(const Record& record) const {
  return record.version == kFormatVersion && record.checksum == checksum_of(record, settings_.generation);
}

// Returns the address of the record's spare copy, or kEndOfSlots with the record all zeros.
NO_INLINE uint16_t Store::find(uint16_t identity, Record& record) const {
  for (uint16_t slot = 0; slot != kEndOfSlots; slot += kSlotBytes) {
    const uint16_t spare = read_slot(slot, record);
    if (record.identity == identity && is_valid(record)) return spare;
  }
  memset(&record, 0, sizeof record);
  return kEndOfSlots;
}

// The spare copy of the first empty slot or, with none empty, of the first whose game is not in this cartridge.
uint16_t Store::find_room(Record& scratch) const {
  uint16_t room = kEndOfSlots;
  for (uint16_t slot = 0; slot != kEndOfSlots; slot += kSlotBytes) {
    const uint16_t spare = read_slot(slot, scratch);
    if (!is_valid(scratch)) return spare;
    if (room == kEndOfSlots && !is_needed(scratch.identity)) room = spare;
  }
  return room;
}

void Store::load_settings() {
  find(kSettingsIdentity, record_);
  settings_ = record_.settings;
}

void Store::erase_records() {
  ++change_settings().generation;
  settings_.boards_solved = 0;
}

NO_INLINE void Store::read(uint16_t identity, Record& record) const {
  if (record_.identity == identity && is_valid(record_)) {
    record = record_;
  } else {
    find(identity, record);
  }
}

NO_INLINE uint16_t Store::top_score(uint16_t identity) const {
  Record record;
  read(identity, record);
  return record.scores[0];
}

NO_INLINE Record& Store::open(uint16_t identity) {
  target_ = find(identity, record_);
  if (target_ == kEndOfSlots) {
    target_ = find_room(record_);
    memset(&record_, 0, sizeof record_);
    record_.version = kFormatVersion;
    record_.identity = identity;
  }
  return record_;
}

NO_INLINE void Store::commit() {
  record_.checksum = checksum_of(record_, settings_.generation);
  bytes_left_ = sizeof(Record);
}

bool Store::next_write(Write& write) {
  if (!bytes_left_ && settings_changed_) {
    settings_changed_ = false;
    open(kSettingsIdentity).settings = settings_;
    commit();
  }
  // From the last byte back, so that the selector takes the turn of the unused first.
  while (bytes_left_) {
    const uint8_t index = --bytes_left_;
    write = {static_cast<uint16_t>(target_ | index), reinterpret_cast<const uint8_t*>(&record_)[index]};
    if (index == 0) write = {static_cast<uint16_t>(target_ | kSecondCopy), static_cast<uint8_t>(target_ & kSecondCopy)};
    if (read_eeprom(write.address) != write.value) return true;
  }
  return false;
}

}  // namespace save
