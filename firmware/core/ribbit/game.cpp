// Ribbit on the TV. Only the interface so far.
#include "core/ribbit/game.h"

namespace ribbit {

void Game::start(uint8_t /*variation*/, uint16_t /*seed*/) {}
bool Game::tick(input::KeyMask /*pressed*/) { return false; }

}  // namespace ribbit
