// The lane-draw state machine: each frame it brings every band up to date with its lane.
#pragma once

#include "core/engine/state.h"

namespace engine {

// Returns whether that was more work than usual.
bool paint_lanes(State& state);

}  // namespace engine
