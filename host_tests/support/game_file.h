// One of our game files: its entry in the built cartridge, and what its names stand for.
#pragma once

#include <map>
#include <string>

#include "core/engine/engine.h"
#include "tools/document.h"

struct GameFile {
  struct Variable {
    uint8_t name;
    int step;  // the file's number is this many times what is stored
  };

  gamec::Node root;
  int menu_place = 0;
  cartridge::Game entry{};
  std::map<std::string, Variable> variables;
  std::map<uint8_t, std::string> classes;
};

// firmware/games/NAME.xml
const GameFile& game_file(const std::string& name);
