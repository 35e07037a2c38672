// Decodes instructions and hands each to the part of the engine that does it. gamec has checked every range, so
// nothing is checked here.
#include "core/engine/script.h"

#include <string.h>

#include "core/engine/actor.h"
#include "core/engine/computer.h"
#include "core/engine/contact.h"
#include "core/engine/lane.h"
#include "core/engine/status.h"
#include "core/random.h"
#include "core/screen/video.h"
#include "core/sound/player.h"

namespace engine {
namespace {

int16_t read_word(FlashBytes& code) {
  const uint8_t low = flash_next(code);
  return low | flash_next(code) << 8;
}

int16_t read_operand(State& state, FlashBytes& code) {
  const uint8_t kind = flash_next(code);
  if (kind < kSmallNumber) return state.variable(kind);
  if (kind < kWord) return static_cast<uint8_t>(kind - kSmallNumber);
  if (kind == kWord) return read_word(code);

  uint8_t index = state.variable(flash_next(code));
  const uint8_t length = flash_next(code);
  const uint8_t period = flash_next(code);
  while (index >= length) index -= period;
  FlashBytes entry = code + index;
  code += length;
  if (kind == kByteTable) return static_cast<int8_t>(flash_next(entry));
  code += length;
  return flash_word(entry + index);
}

// Changes the state of a group's members.
void change(State& state, uint8_t first, uint8_t members, Pick pick, uint8_t from, uint8_t to, uint8_t row) {
  uint8_t member = pick == kOneAtRandom ? random_below(state.random, members) : 0;
  for (uint8_t left = members; left != 0; --left) {
    if (++member >= members) member = 0;
    const uint8_t name = first + member;
    int16_t& now = state.variable(name);
    if (from != kAnyState && static_cast<uint8_t>(now) != from) continue;
    if (pick == kTouched && name != state.contacts.member_variable) continue;
    now = to;
    state.mark_stale(row);
    if (pick != kAll) return;
  }
}

void clear_screen(State& state) {
  video_clear();
  video_screen.shown = false;
  memset(state.lanes, 0, sizeof state.lanes);
  state.running = false;
  state.banner_frames = 0;
  state.clock = 0;
}

void show_screen(State& state) {
  video_draw_on_screen();
  video_screen.shown = true;
  state.running = true;
}

bool test(State& state, uint8_t op, const int16_t* in) {
  switch (op) {
    case kAtLeast:
      return in[0] >= in[1];
    case kEqual:
      return in[0] == in[1];
    case kTouches:
      return touches(state.contacts, static_cast<Contact>(in[0]), in[1]);
    case kMeets:
      return meets(state.actor(state.sensed), state.actor(in[0]), in[1], in[2]);
    case kKey:
      return take_key(state, in[0]);
    case kEvery: {
      int16_t& frames = state.variable(in[0]);
      if (++frames < in[1]) return false;
      frames = 0;
      return true;
    }
    case kHop:
      return start_hop(state, static_cast<Facing>(in[0]), in[1], in[2], in[3], in[4]);
    case kStep:
      return step_actor(state, state.actor(in[0]));
    default:
      return start_status_row(state, in[0]);
  }
}

// The actions whose first operand names a variable, or the actor that starts there.
void act_on_variable(State& state, uint8_t op, const int16_t* in) {
  int16_t& variable = state.variable(in[0]);
  Actor& actor = reinterpret_cast<Actor&>(variable);
  switch (op) {
    case kSet:
      variable = in[1];
      break;
    case kAdd:
      variable = variable > in[2] - in[1] ? in[2] : variable + in[1];
      break;
    case kSub:
      variable = variable < in[2] + in[1] ? in[2] : variable - in[1];
      break;
    case kRandom:
      variable = random_below(state.random, in[1]);
      break;
    case kPlace:
      memset(&actor, 0, sizeof actor);
      memcpy(&actor, in + 1, kRiding * sizeof *in);
      break;
    case kSense:
      state.sensed = in[0];
      sense(state, box_centre(actor, in[2]), actor.row, in[1], state.clock);
      break;
    case kWrap:
      wrap_actor(state, actor);
      break;
    default:
      draw_actor(state, actor);
  }
}

void act(State& state, uint8_t op, const int16_t* in) {
  switch (op) {
    case kChange:
      return change(state, in[0], in[1], static_cast<Pick>(in[2]), in[3], in[4], in[5]);
    case kThink:
      return think(state, in[0], in[1], in[2], in + 3);
    case kSound:
      return sound::play(in[0]);
    case kSay:
      return say(state, in[0], in[1], in[2]);
    case kClear:
      return clear_screen(state);
    case kShow:
      return show_screen(state);
    case kLane: {
      Lane& lane = state.lanes[static_cast<uint8_t>(in[0])];
      lane.layout = in[1];
      lane.speed = in[2];
      return state.mark_stale(in[0]);
    }
    case kDeal:
      return deal_lane(state, in[0], in[1], in[2], in[3], in[4] != 0);
    case kPattern:
      return video_draw_on_pattern(video_pattern(in[0]), in[0]);
    case kLine:
      return video_line(in[0], in[1], in[2], in[3], static_cast<screen::Shade>(in[4]));
    case kText:
      for (uint8_t column = in[0], times = in[3]; times != 0; --times) {
        column = video_puts(column, in[1], cartridge::text_at(in[2]));
      }
      return;
    case kNumber:
      return video_number(in[0], in[1], in[2], in[3]);
    default:
      return draw_bar(in[0], in[1], in[2]);
  }
}

}  // namespace

NO_INLINE void run_script(State& state, cartridge::Address script, uint8_t outer_depth) {
  FlashBytes code = cartridge::at(script);
  int16_t in[kMostOperands] = {};
  for (;;) {
    const uint8_t first = flash_next(code);
    const uint8_t op = first & ~kNegated;
    int16_t* operand = in;
    for (uint8_t left = flash_byte(kOperandCounts + op); left != 0; --left) *operand++ = read_operand(state, code);

    if (op <= kLastTest) {
      const uint8_t skip = flash_next(code);
      if (test(state, op, in) == (first != op)) code += skip;
    } else if (op <= kLastOnVariable) {
      act_on_variable(state, op, in);
    } else if (op < kFirstOfFlow) {
      act(state, op, in);
    } else if (op == kJump) {
      code += in[0];
    } else if (op == kReturn) {
      if (state.call_depth == outer_depth) return;
      code = cartridge::at(state.returns[--state.call_depth]);
    } else if (op == kCall) {
      state.returns[state.call_depth++] = code - cartridge::at(0);
      code = cartridge::at(in[0]);
    } else {
      state.resume_at = code - cartridge::at(0);
      state.wait_frames = in[0];
      return;
    }
  }
}

}  // namespace engine
