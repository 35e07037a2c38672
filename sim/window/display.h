// The window itself: shows all of the panel or just its TV, at any size.
#pragma once

#include <string>

#include "sim/window/sdl.h"

namespace sim {

class Display {
 public:
  explicit Display(const std::string& title);

  void show(const SDL_Surface& panel);
  void toggle_tv_only();
  void toggle_full_screen();
  bool tv_only() const { return tv_only_; }

 private:
  SdlPointer<SDL_Window> window_;
  SdlPointer<SDL_Renderer> renderer_;
  SdlPointer<SDL_Texture> texture_;
  bool tv_only_ = false;
};

}  // namespace sim
