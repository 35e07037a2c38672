// Lending and taking back pool tiles, and starting a scene.
#include "core/screen/pool.h"

#include <string.h>

#include "core/cartridge/cartridge.h"
#include "core/screen/font.h"
#include "core/screen/video.h"

// Used: only the assembly kernel reads it, which link-time optimisation cannot see.
__attribute__((used)) screen::Screen video_screen;

namespace screen {
namespace {

struct Loan {
  Tile* place;
  Tile covered;
};

Loan loans[kPoolTiles];
Tile first_loan;  // tiles below this are patterns
Tile first_free;
uint8_t dropped;

void count_drop() {
  if (dropped != UINT8_MAX) ++dropped;
}

void copy_tile(Tile from, Bank bank, uint8_t* to) {
  uint8_t lines = kBandLines;
  if (from < kFirstFlashTile) {
    const uint8_t* source = &video_screen.pool[0][from];
    for (; lines != 0; --lines, source += kPoolStride, to += kPoolStride) memcpy(to, source, kTileBytes);
    return;
  }
  FlashBytes source = cartridge::at(bank * kPageBytes + from);
  do {
    to[0] = flash_next(source);
    to[1] = flash_next(source);
    source += kPageBytes - kTileBytes;
    to += kPoolStride;
  } while (--lines != 0);
}

}  // namespace

uint8_t* borrow_pixels(Band& band, int16_t x) {
  if (static_cast<uint16_t>(x) >= kWidth + kTileWidth) return nullptr;
  const uint8_t pixel = x;
  const uint8_t end = band.scroll + band.columns * kTileWidth;
  if ((pixel | 3) < band.scroll || static_cast<uint8_t>(pixel & ~3) >= end) return nullptr;

  Tile* place = &band.tiles[pixel / kTileWidth];
  Tile tile = *place;
  if (tile < first_loan || tile >= kFirstFlashTile) {
    if (first_free == kFirstFlashTile) {
      count_drop();
      return nullptr;
    }
    const Tile covered = tile;
    tile = first_free;
    first_free += kTileBytes;
    loans[tile / kTileBytes] = {place, covered};
    *place = tile;
    copy_tile(covered, band.bank, &video_screen.pool[0][tile]);
  }
  if (pixel & 4) ++tile;
  return &video_screen.pool[0][tile];
}

uint8_t bits_of_pixel(uint8_t pixel) {
  if (pixel & 2) return pixel & 1 ? pixel_bits(3) : pixel_bits(2);
  return pixel & 1 ? pixel_bits(1) : pixel_bits(0);
}

}  // namespace screen

using screen::Tile;

NO_INLINE void video_clear() {
  screen::first_loan = 0;
  screen::first_free = 0;
  for (uint8_t row = 0; row < screen::kBands; ++row) video_band(row, screen::kTextBank, screen::glyph_tile(' '));
  video_draw_on_screen();
  video_screen.shown = true;
}

NO_INLINE void video_erase() {
  Tile tile = screen::first_loan;
  for (const screen::Loan* loan = &screen::loans[tile / screen::kTileBytes]; tile != screen::first_free; ++loan) {
    if (*loan->place == tile) *loan->place = loan->covered;  // else something newer has been put there
    tile += screen::kTileBytes;
  }
  screen::first_free = screen::first_loan;
}

NO_INLINE void video_band(uint8_t row, screen::Bank bank, Tile fill, uint8_t columns) {
  if (row >= screen::kBands) return;
  screen::Band& band = video_screen.bands[row];
  band.bank = bank;
  band.columns = static_cast<uint8_t>(columns - 1) < screen::kColumns ? columns : screen::kColumns;
  band.scroll = 0;
  memset(band.tiles, fill, sizeof band.tiles);
}

NO_INLINE Tile video_pattern(uint8_t columns) {
  video_erase();
  const Tile first = screen::first_loan;
  if (columns > static_cast<uint8_t>(screen::kFirstFlashTile - first) / screen::kTileBytes) {
    screen::count_drop();
    return screen::kFirstFlashTile;
  }
  const uint8_t bytes = columns * screen::kTileBytes;
  for (auto& line : video_screen.pool) memset(line + first, 0, bytes);
  screen::first_loan = first + bytes;
  screen::first_free = first + bytes;
  return first;
}

uint8_t video_dropped() { return screen::dropped; }
