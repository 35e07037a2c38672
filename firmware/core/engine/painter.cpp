// Most frames a lane needs only its scroll set. Once in eight pixels its tiles move along and one column is written
// in. It is painted whole only when it is stale, or on its own beat if it is animated.
#include "core/engine/painter.h"

#include "core/engine/lane.h"
#include "core/screen/font.h"
#include "core/screen/video.h"

namespace engine {
namespace {

constexpr uint8_t kBandTiles = screen::kColumns + 1;

// A frame's work, counted in lanes that slid.
constexpr uint8_t kRepaintWork = 3;
constexpr uint8_t kBusyWork = 3;

NO_INLINE void paint_columns(State& state, uint8_t row, uint8_t column, uint8_t end) {
  const screen::Tile floor = layout_field(state.lanes[row], kFloorTile);
  screen::Tile* tile = &video_screen.bands[row].tiles[column];
  do {
    const Member member = member_at(state, row, column, state.clock);
    uint8_t run = end - column;
    if (run > member.columns) run = member.columns;
    column += run;
    if (member.pose == nullptr) {
      do *tile++ = floor;
      while (--run != 0);
    } else {
      FlashBytes art = member.pose + 1 + member.column;
      do *tile++ = flash_next(art);
      while (--run != 0);
    }
  } while (column != end);
}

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

NO_INLINE bool paint_lanes(State& state) {
  uint16_t stale_rows = state.stale_rows;
  const Lane* lane = state.lanes;
  screen::Band* band = video_screen.bands;
  const uint8_t clock = state.clock;
  uint8_t work = 0;
  for (uint8_t row = 0; row < screen::kBands; ++row, ++lane, ++band, stale_rows >>= 1) {
    if (lane->layout == 0) {
      if (stale_rows & 1) {
        video_band(row, screen::kTextBank, screen::glyph_tile(' '));
        work += kRepaintWork;
      }
      continue;
    }
    band->scroll = lane->scroll;
    const bool on_beat = static_cast<uint8_t>(lane_clock(clock, row)) % kBeatFrames == 0;
    if ((stale_rows & 1) || (on_beat && (layout_field(*lane, kLayoutFlags) & kAnimated))) {
      band->bank = screen::kArtBank;
      paint_columns(state, row, 0, kBandTiles);
      work += kRepaintWork;
    } else if (static_cast<uint8_t>(lane->scroll + lane->moved) >= screen::kTileWidth) {
      uint8_t column = 0;
      if (lane->moved < 0) {
        slide_left(band->tiles);
        column = screen::kColumns;
      } else {
        slide_right(band->tiles);
      }
      paint_columns(state, row, column, column + 1);
      ++work;
    }
  }
  return work >= kBusyWork;
}

}  // namespace engine
