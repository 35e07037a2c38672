// Most frames a lane needs only its scroll set. Once in eight pixels its tiles move along and one column is written
// in. It is painted whole only when it is stale, or on its own beat if it is animated.
#include "core/engine/painter.h"

#include "core/engine/lane.h"
#include "core/screen/font.h"
#include "core/screen/video.h"

namespace engine {
namespace {

// Both move four tiles a turn, since several lanes may slide in one frame.
NO_INLINE void slide_left(screen::Tile* tile) {
  for (uint8_t turns = screen::kColumns / 4; turns != 0; --turns, tile += 4) {
    tile[0] = tile[1];
    tile[1] = tile[2];
    tile[2] = tile[3];
    tile[3] = tile[4];
  }
}

NO_INLINE void slide_right(screen::Tile* tile) {
  tile += screen::kColumns;
  for (uint8_t turns = screen::kColumns / 4; turns != 0; --turns) {
    tile -= 4;
    tile[4] = tile[3];
    tile[3] = tile[2];
    tile[2] = tile[1];
    tile[1] = tile[0];
  }
}

}  // namespace

NO_INLINE void paint_lanes(State& state) {
  uint16_t stale_rows = state.stale_rows;
  const Lane* lane = state.lanes;
  screen::Band* band = video_screen.bands;
  const uint8_t clock = state.clock;
  for (uint8_t row = 0; row < screen::kBands; ++row, ++lane, ++band, stale_rows >>= 1) {
    if (lane->layout == 0) {
      if (stale_rows & 1) {
        video_band(row, screen::kTextBank, screen::glyph_tile(' '));
      }
      continue;
    }
    band->scroll = lane->scroll;
    const bool on_beat = static_cast<uint8_t>(lane_clock(clock, row)) % kBeatFrames == 0;
    if ((stale_rows & 1) || (on_beat && (layout_field(*lane, kLayoutFlags) & kAnimated))) {
      band->bank = screen::kArtBank;
      lay_tiles(state, row, band->tiles);
      state.work += kRepaintWork;
    } else if (static_cast<uint8_t>(lane->scroll + lane->moved) >= screen::kTileWidth) {
      uint8_t column = 0;
      if (lane->moved < 0) {
        slide_left(band->tiles);
        column = screen::kColumns;
      } else {
        slide_right(band->tiles);
      }
      band->tiles[column] = tile_at(state, row, column);
      state.work += kSlideWork;
    }
  }
}

}  // namespace engine
