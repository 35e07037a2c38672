// Turns raw scans into presses.
#include "core/input/debouncer.h"

#include "core/input/wiring.h"

namespace input {
namespace {

constexpr uint8_t kRowBits = (1 << kKeypadSide) - 1;

KeyMask rotate_rows(KeyMask keys) { return keys >> kKeypadSide | keys << (kKeyCount - kKeypadSide); }

// The keys in the columns that two rows share, where they share more than one.
KeyMask rectangle_corners(KeyMask keys) {
  KeyMask corners = 0;
  for (uint8_t row = kKeypadSide; row--;) {
    for (KeyMask others = keys >> kKeypadSide; others; others >>= kKeypadSide) {
      const uint8_t shared = keys & others & kRowBits;
      if (shared & static_cast<uint8_t>(shared - 1)) corners |= shared;
    }
    keys = rotate_rows(keys);
    corners = rotate_rows(corners);
  }
  return corners;
}

}  // namespace

KeyMask Debouncer::update(KeyMask raw) {
  if (raw & released_) raw &= ~(rectangle_corners(raw) & released_);
  const KeyMask pressed = raw & released_;
  released_ = ~(raw | last_sample_);
  last_sample_ = raw;
  return pressed;
}

}  // namespace input
