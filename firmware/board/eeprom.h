// Writes the EEPROM a byte a field. A byte takes 8.5 ms, so it is always done before the next tick reads.
#pragma once

#include "core/save/store.h"

namespace eeprom {

// Starts the store's next write, if it has one. It never waits.
void write_if_ready(save::Store& store);

}  // namespace eeprom
