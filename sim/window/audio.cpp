// Feeds SDL's audio queue.
#include "sim/window/audio.h"

#include <algorithm>
#include <vector>

#include "sim/sound/speaker.h"

namespace sim {
namespace {
constexpr int kDeviceBufferSamples = 512;
constexpr int kTargetSamples = kSampleRateHz * 60 / 1000;
constexpr int kMostSamples = 4 * kTargetSamples;
constexpr double kLargestStretch = 0.005;
}  // namespace

Audio::~Audio() { SDL_CloseAudioDevice(device_); }

bool Audio::open() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRateHz;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 1;
  wanted.samples = kDeviceBufferSamples;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
  return device_ != 0;
}

int Audio::queued_samples() const { return static_cast<int>(SDL_GetQueuedAudioSize(device_) / sizeof(int16_t)); }

void Audio::play(std::span<const int16_t> samples) {
  if (device_ == 0 || queued_samples() > kMostSamples) return;
  if (queued_samples() == 0) {  // one short gap is better than crackling on the edge of empty
    const std::vector<int16_t> silence(kTargetSamples - std::min<size_t>(kTargetSamples, samples.size()));
    SDL_QueueAudio(device_, silence.data(), std::span(silence).size_bytes());
  }
  SDL_QueueAudio(device_, samples.data(), samples.size_bytes());
}

double Audio::time_stretch() const {
  if (device_ == 0 || queued_samples() == 0) return 1;
  const double excess = static_cast<double>(queued_samples() - kTargetSamples) / kTargetSamples;
  return 1 + kLargestStretch * std::clamp(2 * excess, -1.0, 1.0);
}

}  // namespace sim
