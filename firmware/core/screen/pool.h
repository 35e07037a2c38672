// The pool of RAM tiles, for the drawing code: patterns take it from the bottom, and screen drawing borrows the rest.
#pragma once

#include "core/screen/screen.h"

namespace screen {

// From one line of a pool tile to the next.
constexpr uint8_t kPoolStride = kFirstFlashTile;

// Where screen position x falls among a band's tiles, in pixels.
inline int16_t band_x(const Band& band, int16_t x) {
  return x + static_cast<uint8_t>(band.scroll + band.columns * (kTileWidth / 2)) - kWidth / 2;
}

// The top line's byte that holds pixel `x` of the band's tiles, in a tile borrowed for that place alone.
// Null when those four pixels are out of sight, or the pool is empty.
uint8_t* borrow_pixels(Band& band, int16_t x);

// pixel_bits(pixel % 4), at run time.
uint8_t bits_of_pixel(uint8_t pixel);

}  // namespace screen
