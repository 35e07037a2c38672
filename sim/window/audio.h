// Plays the speaker's samples on the host's sound device.
#pragma once

#include <span>

#include "sim/window/sdl.h"

namespace sim {

class Audio {
 public:
  Audio() = default;
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  // On failure SDL_GetError() has the reason, and play() does nothing.
  bool open();
  void play(std::span<const int16_t> samples);
  // The sound card's clock is not the host's. Stretching time by this factor keeps its queue short but never empty.
  double time_stretch() const;

 private:
  int queued_samples() const;

  SDL_AudioDeviceID device_ = 0;
};

}  // namespace sim
