// The core's unit of time. A tick is a frame of NTSC, and PAL fits six into five fields.
#pragma once

#include <stdint.h>

constexpr uint8_t kTicksPerSecond = 60;
