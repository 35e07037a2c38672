// Owning pointers for SDL's objects.
#pragma once

#include <SDL2/SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace sim {

template <class Object>
using SdlPointer = std::unique_ptr<Object, void (*)(Object*)>;

template <class Object>
SdlPointer<Object> own(Object* object, void (*destroy)(Object*)) {
  if (object == nullptr) throw std::runtime_error(std::string("frogsim: cannot open the window: ") + SDL_GetError());
  return {object, destroy};
}

}  // namespace sim
