// The lane-draw state machine: each frame it brings every band up to date with its lane.
#pragma once

#include "core/engine/state.h"

namespace engine {

// Finds the animated lanes that are due to be repainted, early enough for other work to make way.
void note_beats(State& state);

void paint_lanes(State& state);

}  // namespace engine
