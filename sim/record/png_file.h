// Saves the TV's screen as a PNG.
#pragma once

#include <string>

#include "sim/tv/greys.h"

namespace sim {

// Throws InputError.
void write_png(const std::string& path, const Screen& screen, Dac dac = Dac::kThreeResistor);

}  // namespace sim
