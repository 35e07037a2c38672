// A game played on the host from power-on, with its keys written down as a script for the real image.
#pragma once

#include "host_tests/support/host_console.h"
#include "host_tests/support/lane_game.h"
#include "host_tests/support/search.h"
#include "sim/keypad/key_script.h"

class Recording {
 public:
  // Chooses the game in the menu, and starts it.
  Recording(const std::string& game, int variation, const std::string& purpose);

  LaneGame game() { return {file_, console_.engine()}; }
  void comment(const std::string& text) { script_.comment(text); }

  void wait(int frames);
  void press(std::string_view keys);
  // Waits out a death or a change of screen.
  void settle();
  // Throws if the search finds no way.
  void cross(const Search& search = {});
  // From now on this key is also pressed, as by a second player who does not look.
  void keep_pressing(char key, int every_frames);

  std::string text() const { return script_.text(); }
  void save(const std::string& name) const;

 private:
  void frame(input::KeyMask pressed);

  const GameFile& file_;
  HostConsole console_;
  sim::ScriptWriter script_;
  input::KeyMask last_pressed_ = 0;
  input::KeyMask repeated_key_ = 0;
  int repeat_frames_ = 1;
  int frames_ = 0;
};
