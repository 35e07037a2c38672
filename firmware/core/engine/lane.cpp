// The ring of each lane.
#include "core/engine/lane.h"

#include "core/random.h"
#include "core/tick.h"

namespace engine {
namespace {

constexpr uint8_t kBandTiles = screen::kColumns + 1;

FlashBytes read_object(uint8_t high, FlashBytes& list) {
  return cartridge::at((high & ~kNewObject) << 8 | flash_next(list));
}

struct Cell {
  uint8_t& byte;
  uint8_t bit;
};

Cell dealt_cell(State& state, uint8_t flags, uint8_t cell) {
  return {state.dealt[static_cast<uint8_t>(flags % kDealtBytes + cell / 8)], static_cast<uint8_t>(1 << cell % 8)};
}

// The pose of the nth member of a lane.
NO_INLINE Member posed(State& state, FlashBytes object, uint8_t number, uint8_t beat, uint8_t column) {
  const uint8_t selector = flash_byte(object + 1);
  if (selector < kByState) return {pose_of(object, beat & selector), column, 0};
  const uint8_t variable = selector - kByState + number;
  return {pose_of(object, state.variable(variable)), column, variable};
}

uint8_t beat_of(uint16_t clock, uint8_t row) { return lane_clock(clock, row) / kBeatFrames; }

NO_INLINE Member dealt_member(State& state, FlashBytes list, uint8_t flags, uint8_t column, uint8_t beat) {
  const uint8_t high = flash_next(list);
  const FlashBytes object = read_object(high, list);
  const uint8_t width = flash_byte(object);
  const Cell cell = dealt_cell(state, flags, column / width);
  return cell.byte & cell.bit ? posed(state, object, 0, beat, column % width) : Member{};
}

}  // namespace

FlashBytes pose_of(FlashBytes object, uint8_t value) {
  const uint8_t pose_bytes = flash_next(object) + 1;
  ++object;
  while (value >= flash_next(object)) object += pose_bytes;
  return object;
}

NO_INLINE Member member_at(State& state, uint8_t row, int16_t column, uint16_t clock) {
  const uint8_t beat = beat_of(clock, row);
  const Lane& lane = state.lanes[row];
  column += lane.column;
  FlashBytes list = cartridge::at(lane.layout) + kRingColumns;
  const uint8_t ring = flash_next(list);
  const uint8_t flags = flash_next(list);
  while (column < 0) column += ring;
  while (column >= ring) column -= ring;
  const uint8_t wanted = column;

  if (flags & kDealt) return dealt_member(state, list, flags, wanted, beat);

  FlashBytes object = list;  // until the first member names one
  uint8_t width = 0;
  for (uint8_t number = 0;; ++number) {
    uint8_t start = flash_next(list);
    if (start & kNewObject) {
      if (start == kEndOfMembers) return {};
      object = read_object(start, list);
      start = flash_next(list);
      width = flash_byte(object);
    }
    uint8_t within = wanted - start;
    if (wanted < start) within += ring;
    if (within < width) return posed(state, object, number, beat, within);
  }
}

NO_INLINE screen::Tile tile_at(State& state, uint8_t row, int16_t column) {
  const Member member = member_at(state, row, column, state.clock);
  return member.pose != nullptr ? flash_byte(member.pose + 1 + member.column)
                                : layout_field(state.lanes[row], kFloorTile);
}

NO_INLINE void lay_tiles(State& state, uint8_t row, screen::Tile* tiles) {
  const Lane& lane = state.lanes[row];
  FlashBytes list = cartridge::at(lane.layout);
  screen::fill_band(tiles, flash_next(list));
  ++list;
  const uint8_t ring = flash_next(list);
  if (flash_next(list) & kDealt) {
    for (uint8_t column = 0; column < kBandTiles; ++column) tiles[column] = tile_at(state, row, column);
    return;
  }
  const uint8_t beat = beat_of(state.clock, row);
  FlashBytes object = list;  // until the first member names one
  for (uint8_t number = 0;; ++number) {
    uint8_t start = flash_next(list);
    if (start & kNewObject) {
      if (start == kEndOfMembers) return;
      object = read_object(start, list);
      start = flash_next(list);
    }
    uint8_t column = start - lane.column;
    if (start < lane.column) column += ring;
    uint8_t left = flash_byte(object);
    FlashBytes art = posed(state, object, number, beat, 0).pose + 1;
    do {
      const screen::Tile tile = flash_next(art);
      if (column < kBandTiles) tiles[column] = tile;
      if (++column == ring) column = 0;
    } while (--left != 0);
  }
}

bool move_lane(Lane& lane) {
  const bool leftward = lane.speed < 0;
  uint8_t sixtieths = lane.sixtieths + (leftward ? -lane.speed : lane.speed);
  int8_t moved = 0;
  for (; sixtieths >= kTicksPerSecond; sixtieths -= kTicksPerSecond) moved += leftward ? -1 : 1;
  lane.sixtieths = sixtieths;
  lane.moved = moved;

  const uint8_t scroll = lane.scroll - moved;
  lane.scroll = scroll % screen::kTileWidth;
  if (scroll < screen::kTileWidth) return false;
  const uint8_t ring = layout_field(lane, kRingColumns);
  lane.column += leftward ? 1 : ring - 1;
  if (lane.column >= ring) lane.column -= ring;
  return true;
}

void deal_lane(State& state, uint8_t row, uint8_t members, uint8_t reserved, uint8_t reserved_cells, bool filled) {
  FlashBytes list = cartridge::at(state.lanes[row].layout) + kRingColumns;
  const uint8_t ring = flash_next(list);
  const uint8_t flags = flash_next(list);
  const uint8_t high = flash_next(list);
  const uint8_t cells = ring / flash_byte(read_object(high, list));
  for (uint8_t cell = 0; cell < cells; cell += 8) dealt_cell(state, flags, cell).byte = 0;

  for (uint8_t dealt = 0; dealt < members; ++dealt) {
    uint8_t number = reserved;
    number +=
        filled && dealt < reserved_cells ? dealt : reserved_cells + random_below(state.random, cells - reserved_cells);
    if (number >= cells) number -= cells;
    const Cell cell = dealt_cell(state, flags, number);
    cell.byte |= cell.bit;
  }
}

}  // namespace engine
