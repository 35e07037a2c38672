// The ring of each lane.
#include "core/engine/lane.h"

#include "core/random.h"

namespace engine {
namespace {

constexpr uint8_t kFramesASecond = 60;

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

}  // namespace

NO_INLINE FlashBytes pose_of(FlashBytes object, uint8_t value) {
  const uint8_t pose_bytes = flash_next(object) + 1;
  ++object;
  while (value >= flash_next(object)) object += pose_bytes;
  return object;
}

NO_INLINE Member member_at(State& state, uint8_t row, int16_t column, uint16_t clock) {
  const Lane& lane = state.lanes[row];
  FlashBytes list = cartridge::at(lane.layout) + kRingColumns;
  const uint8_t ring = flash_next(list);
  const uint8_t flags = flash_next(list);
  column += lane.column;
  while (column < 0) column += ring;
  while (column >= ring) column -= ring;
  const uint8_t wanted = column;

  Member member{nullptr, 0, ring, 0};
  FlashBytes object = nullptr;
  uint8_t width = 0;
  for (;;) {
    const uint8_t start = flash_next(list);
    if (start == kEndOfMembers) return member;
    if (start & kNewObject) {
      object = read_object(start, list);
      width = flash_byte(object);
      if (!(flags & kDealt)) continue;
      const uint8_t number = wanted / width;
      member.column = wanted % width;
      member.columns = width - member.column;
      const Cell cell = dealt_cell(state, flags, number);
      if (!(cell.byte & cell.bit)) return member;
      break;
    }
    member.column = wanted - start;
    if (wanted < start) member.column += ring;
    if (member.column < width) {
      member.columns = width - member.column;
      break;
    }
    const uint8_t gap = ring - member.column;
    if (gap < member.columns) member.columns = gap;
    ++member.variable;
  }

  const uint8_t selector = flash_byte(object + 1);
  uint8_t value = 0;
  if (selector & kByState) {
    member.variable += selector - kByState;
    value = state.variable(member.variable);
  } else {
    member.variable = 0;
    value = lane_clock(clock, row) / kBeatFrames & selector;
  }
  member.pose = pose_of(object, value);
  return member;
}

void move_lane(Lane& lane) {
  const bool leftward = lane.speed < 0;
  uint8_t sixtieths = lane.sixtieths + (leftward ? -lane.speed : lane.speed);
  int8_t moved = 0;
  for (; sixtieths >= kFramesASecond; sixtieths -= kFramesASecond) moved += leftward ? -1 : 1;
  lane.sixtieths = sixtieths;
  lane.moved = moved;

  const uint8_t scroll = lane.scroll - moved;
  lane.scroll = scroll % screen::kTileWidth;
  if (scroll < screen::kTileWidth) return;
  const uint8_t ring = layout_field(lane, kRingColumns);
  lane.column += leftward ? 1 : ring - 1;
  if (lane.column >= ring) lane.column -= ring;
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
