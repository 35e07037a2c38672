// Drawing sprites, four pixels at a time. A strip that is not on a byte's boundary falls across two bytes.
#include "core/screen/sprite.h"

#include "core/screen/pool.h"
#include "core/screen/video.h"

namespace screen {
namespace {

// Shifting and mirroring in one look-up: for each set of a strip's pixels, their bits in the byte they fall in.
struct Placing {
  uint8_t bits[16];
  uint8_t in_left_byte;

  Placing(uint8_t shift, bool mirrored) : in_left_byte(0) {
    bits[0] = 0;
    uint8_t* out = bits + 1;
    for (uint8_t pixel = 0, known = 1; pixel < kStripWidth; ++pixel, known *= 2) {
      const uint8_t position = shift + (mirrored ? pixel ^ 3 : pixel);
      const uint8_t added = bits_of_pixel(position);
      if (position < kStripWidth) in_left_byte |= added;
      const uint8_t* in = bits;
      for (uint8_t left = known; left != 0; --left) *out++ = *in++ | added;
    }
  }
};

// Either byte may be null, for out of sight.
NO_INLINE void draw_strip(FlashBytes strip, uint8_t lines, const Placing& placing, uint8_t* left, uint8_t* right) {
  const uint8_t in_left = left != nullptr ? placing.in_left_byte : 0;
  const uint8_t in_right = right != nullptr ? ~placing.in_left_byte : 0;
  if (left == nullptr) left = right;
  if (right == nullptr) right = left;
  if (left == nullptr) return;
  for (;;) {
    const uint8_t pixels = flash_next(strip);
    if (pixels != 0) {
      const uint8_t bright = placing.bits[pixels >> 4];
      const uint8_t extreme = placing.bits[pixels & 15];
      const uint8_t opaque = bright | extreme;
      const uint8_t ink = bright & (extreme | kHighBits);
      *left ^= (*left ^ ink) & opaque & in_left;
      *right ^= (*right ^ ink) & opaque & in_right;
    }
    if (--lines == 0) return;
    left += kPoolStride;
    right += kPoolStride;
  }
}

// Draws `lines` lines of the sprite, starting with `first`, from line `top` of one band.
void draw_in_band(Band& band, int16_t x, uint8_t top, FlashBytes sprite, uint8_t first, uint8_t lines, bool mirrored) {
  uint8_t strips = flash_next(sprite);
  const uint8_t height = flash_next(sprite);
  x = band_x(band, x);
  const uint8_t shift = x & 3;
  const Placing placing(shift, mirrored);
  const auto pixels_at = [&band, top](int16_t at) {
    uint8_t* pixels = borrow_pixels(band, at);
    return pixels != nullptr ? pixels + top * kPoolStride : nullptr;
  };
  FlashBytes strip = sprite + first + (mirrored ? static_cast<uint8_t>(strips - 1) * height : 0);
  uint8_t* left = pixels_at(x);
  do {
    x += kStripWidth;
    uint8_t* right = strips > 1 || shift != 0 ? pixels_at(x) : nullptr;
    draw_strip(strip, lines, placing, left, right);
    strip += mirrored ? -height : height;
    left = right;
  } while (--strips != 0);
}

}  // namespace
}  // namespace screen

NO_INLINE void video_sprite(int16_t x, int16_t y, FlashBytes sprite, bool mirrored) {
  const uint8_t height = screen::sprite_height(sprite);
  if (x >= screen::kWidth || x <= -screen::sprite_width(sprite) || y >= screen::kHeight || y <= -height) return;
  uint8_t done = y < 0 ? -y : 0;
  const uint8_t first_line = y + done;
  uint8_t row = first_line / screen::kBandLines;
  uint8_t top = first_line - row * screen::kBandLines;
  for (; done < height && row < screen::kBands; ++row, top = 0) {
    uint8_t lines = screen::kBandLines - top;
    if (lines > static_cast<uint8_t>(height - done)) lines = height - done;
    screen::draw_in_band(video_screen.bands[row], x, top, sprite, done, lines, mirrored);
    done += lines;
  }
}
