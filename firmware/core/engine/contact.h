// The collision query: which classes lie under a box.
#pragma once

#include "core/engine/state.h"

namespace engine {

// A box runs from x - reach to x + reach - 1.
inline bool past_edge(int16_t x, uint8_t reach) { return x < reach || x > screen::kWidth - reach; }

inline int16_t box_centre(const Actor& actor, uint8_t ahead) {
  return actor.x + (actor.facing == kRight ? ahead : -ahead);
}

// Sets state.contacts for a box in that row, with the poses that hold at `clock`.
void sense(State& state, int16_t x, uint8_t row, uint8_t reach, uint16_t clock);

bool touches(const Contacts& contacts, Contact contact, uint8_t wanted);

// Whether the other actor shows, and has its box within `distance` of the first one's centre.
bool meets(const Actor& actor, const Actor& other, uint8_t distance, uint8_t ahead);

}  // namespace engine
