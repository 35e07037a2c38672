// Starts the board, then runs the console once for each field of the picture.
#include "board/eeprom.h"
#include "board/keypad.h"
#include "board/speaker.h"
#include "board/video.h"
#include "board/watchdog.h"
#include "core/shell/console.h"

namespace {

shell::Console console;

}  // namespace

// It never returns, so it saves no registers.
__attribute__((OS_main)) int main() {  // NOLINT(clang-diagnostic-unknown-attributes): only GCC knows it
  watchdog::start();
  keypad::start();
  speaker::start();
  video::start();

  for (;;) {
    video::sleep_until_blanking();
    console.tick(keypad::scan());
    video::select_pal(console.pal());
    speaker::play(console.tone());
    eeprom::write_if_ready(console.save_queue());
    watchdog::feed();
  }
}
