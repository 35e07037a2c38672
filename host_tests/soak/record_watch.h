// Checks that the EEPROM only ever holds records that the console meant to save, and in the end the newest.
#pragma once

#include <string>
#include <vector>

#include "host_tests/support/host_console.h"

class RecordWatch {
 public:
  // Call it before a console's first field.
  void power_on(const EepromImage& eeprom);
  // Call it after each field. Returns what is wrong, or "".
  std::string check(HostConsole& console, const EepromImage& eeprom);

  int64_t saves() const { return saves_; }

 private:
  using Values = std::array<uint16_t, save::kTopScores>;
  static std::vector<Values> records_in(const save::Store& store);
  static std::vector<Values> records_in(const EepromImage& eeprom);

  // For the settings and then each game: what was last seen saved, and all that has been meant since.
  std::vector<std::vector<Values>> meant_;
  int idle_fields_ = 0;
  int writes_ = 0;
  int64_t saves_ = 0;
};
