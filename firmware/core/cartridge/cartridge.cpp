// The cartridge's list of games.
#include "core/cartridge/cartridge.h"

namespace cartridge {

uint8_t game_count() { return flash_byte(at(kOrigin)); }

NO_INLINE Game game(uint8_t index) {
  Game entry;
  FlashBytes from = at(kOrigin + 1 + index * sizeof entry);
  uint8_t* to = reinterpret_cast<uint8_t*>(&entry);
  for (uint8_t left = sizeof entry; left != 0; --left) *to++ = flash_next(from);
  return entry;
}

}  // namespace cartridge
