// The lane-draw state machine: each frame it brings every band up to date with its lane.
#pragma once

#include "core/engine/state.h"

namespace engine {

void paint_lanes(State& state);

}  // namespace engine
