// Most frames a lane needs only its scroll set. Once in eight pixels its tiles move along and one column is written
// in. It is painted whole only when it is stale, or on its own beat if it is animated.
#include "core/engine/painter.h"

#include "core/engine/lane.h"
#include "core/screen/font.h"
#include "core/screen/video.h"

namespace engine {
namespace {

constexpr uint8_t kBandTiles = screen::kColumns + 1;

NO_INLINE void paint_columns(State& state, uint8_t row, uint8_t column, uint8_t end) {
  const screen::Tile floor = layout_field(state.lanes[row], kFloorTile);
  screen::Tile* tile = &video_screen.bands[row].tiles[column];
  do {
    Member member = member_at(state, row, column, state.clock);
    const bool bare = member.pose == nullptr;
    FlashBytes art = bare ? nullptr : member.pose + 1 + member.column;
    do {
      *tile++ = bare ? floor : flash_next(art);
    } while (++column < end && --member.columns != 0);
  } while (column < end);
}

void slide_left(screen::Tile* tile) {
  for (uint8_t left = screen::kColumns; left != 0; --left, ++tile) tile[0] = tile[1];
}

void slide_right(screen::Tile* tile) {
  tile += screen::kColumns;
  for (uint8_t left = screen::kColumns; left != 0; --left, --tile) tile[0] = tile[-1];
}

}  // namespace

void paint_lanes(State& state) {
  uint16_t stale_rows = state.stale_rows;
  const Lane* lane = state.lanes;
  screen::Band* band = video_screen.bands;
  for (uint8_t row = 0; row < screen::kBands; ++row, ++lane, ++band, stale_rows >>= 1) {
    const bool stale = stale_rows & 1;
    if (lane->layout == 0) {
      if (stale) video_band(row, screen::kTextBank, screen::glyph_tile(' '));
      continue;
    }
    band->scroll = lane->scroll;
    const bool on_beat = lane_clock(state.clock, row) % kBeatFrames == 0;
    if (stale || (on_beat && (layout_field(*lane, kLayoutFlags) & kAnimated))) {
      band->bank = screen::kArtBank;
      paint_columns(state, row, 0, kBandTiles);
    } else if (static_cast<uint8_t>(lane->scroll + lane->moved) >= screen::kTileWidth) {
      if (lane->moved < 0) {
        slide_left(band->tiles);
        paint_columns(state, row, screen::kColumns, kBandTiles);
      } else {
        slide_right(band->tiles);
        paint_columns(state, row, 0, 1);
      }
    }
  }
}

}  // namespace engine
