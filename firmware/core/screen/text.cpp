// Text on the tile grid.
#include "core/screen/font.h"
#include "core/screen/video.h"

NO_INLINE void video_putchar(uint8_t column, uint8_t row, char letter) {
  if (column >= screen::kColumns || row >= screen::kBands) return;
  const bool in_font = static_cast<uint8_t>(letter - screen::kFirstGlyph) <= screen::kLastGlyph - screen::kFirstGlyph;
  video_screen.bands[row].tiles[column] = screen::glyph_tile(in_font ? letter : '?');
}

NO_INLINE uint8_t video_puts(uint8_t column, uint8_t row, FlashText text) {
  FlashBytes letters = reinterpret_cast<FlashBytes>(text);
  uint8_t next = column;
  for (char letter = 0; (letter = flash_next(letters)) != 0;) {
    if (letter == '\n') {
      next = column;
      ++row;
    } else if (next < screen::kColumns) {
      video_putchar(next++, row, letter);
    }
  }
  return next;
}

NO_INLINE void video_number(uint8_t column, uint8_t row, uint16_t value, uint8_t digits) {
  while (digits != 0) {
    // Exact for every 16-bit value, and a fifth of the time of the library's division.
    const uint16_t tens = static_cast<uint32_t>(value) * 0xCCCDU >> 16 >> 3;
    video_putchar(column + --digits, row, '0' + value - tens * 10);
    value = tens;
  }
}

NO_INLINE void video_banner(uint8_t row, FlashText text) {
  uint8_t length = 0;
  while (length < screen::kColumns && flash_byte(text + length) != 0) ++length;
  video_band(row, screen::kTextBank, screen::glyph_tile(' '));
  if (length % 2 != 0 && row < screen::kBands) video_screen.bands[row].scroll = screen::kTileWidth / 2;
  video_puts(static_cast<uint8_t>(screen::kColumns + 1 - length) / 2, row, text);
}
