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

// For each tile on loan: where it shows, and the tile that it covers.
Tile* places[kPoolTiles];
Tile covered_tiles[kPoolTiles];
Tile first_loan;  // tiles below this are patterns
Tile first_free;
uint8_t dropped;

void count_drop() {
  if (dropped != UINT8_MAX) ++dropped;
}

NO_INLINE void copy_pattern(const uint8_t* from, uint8_t* to) {
  for (uint8_t lines = kBandLines; lines != 0; --lines, from += kPoolStride, to += kPoolStride) {
    memcpy(to, from, kTileBytes);
  }
}

// Two lines a turn, since this loop is a fifth of what a sprite costs.
void copy_flash_tile(FlashBytes from, uint8_t* to) {
  uint8_t turns = kBandLines / 2;
  do {
    to[0] = flash_next(from);
    to[1] = flash_next(from);
    from += kPageBytes - kTileBytes;
    to[kPoolStride] = flash_next(from);
    to[kPoolStride + 1] = flash_next(from);
    from += kPageBytes - kTileBytes;
    to += 2 * kPoolStride;
  } while (--turns != 0);
}

}  // namespace

NO_INLINE Tile borrow_tile(Band& band, uint8_t column) {
  if (column >= band.columns && (column > band.columns || band.scroll == 0)) return kNoTile;
  Tile* place = &band.tiles[column];
  const Tile covered = *place;
  if (covered < kFirstFlashTile && covered >= first_loan) return covered;

  const Tile tile = first_free;
  if (tile == kFirstFlashTile) {
    count_drop();
    return kNoTile;
  }
  first_free = tile + kTileBytes;
  *place = tile;
  places[tile / kTileBytes] = place;
  covered_tiles[tile / kTileBytes] = covered;
  uint8_t* to = &video_screen.pool[0][tile];
  if (covered < kFirstFlashTile) {
    copy_pattern(&video_screen.pool[0][covered], to);
  } else {
    copy_flash_tile(cartridge::at(band.bank * kPageBytes + covered), to);
  }
  return tile;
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
  Tile* const* place = &screen::places[tile / screen::kTileBytes];
  const Tile* covered = &screen::covered_tiles[tile / screen::kTileBytes];
  const Tile end = screen::first_free;
  screen::first_free = tile;
  for (; tile != end; tile += screen::kTileBytes, ++place, ++covered) {
    if (**place == tile) **place = *covered;  // else something newer has been put there
  }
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
