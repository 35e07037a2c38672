// Draws with SDL2_gfx, whose built-in font is code page 437.
#include "sim/window/canvas.h"

#include <SDL2/SDL2_gfxPrimitives.h>

namespace sim {
namespace {
constexpr uint8_t red(Colour colour) { return colour >> 16; }
constexpr uint8_t green(Colour colour) { return colour >> 8; }
constexpr uint8_t blue(Colour colour) { return colour; }
int width_of(const std::string& text, int scale) { return static_cast<int>(text.size()) * kLetterSize * scale; }
}  // namespace

Canvas::Canvas(int width, int height)
    : surface_(own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB888), SDL_FreeSurface)),
      renderer_(own(SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer)) {}

void Canvas::fill(SDL_Rect box, Colour colour) { SDL_FillRect(&surface(), &box, colour); }

void Canvas::fill_rounded(SDL_Rect box, int radius, Colour colour) {
  roundedBoxRGBA(renderer_.get(), box.x, box.y, box.x + box.w - 1, box.y + box.h - 1, radius, red(colour),
                 green(colour), blue(colour), SDL_ALPHA_OPAQUE);
}

void Canvas::text(SDL_Point at, const std::string& text, Colour colour, int scale) {
  SDL_RenderSetScale(renderer_.get(), scale, scale);
  stringRGBA(renderer_.get(), at.x / scale, at.y / scale, text.c_str(), red(colour), green(colour), blue(colour),
             SDL_ALPHA_OPAQUE);
  SDL_RenderSetScale(renderer_.get(), 1, 1);
}

void Canvas::centred_text(SDL_Point top_centre, const std::string& text, Colour colour, int scale) {
  this->text({top_centre.x - width_of(text, scale) / 2, top_centre.y}, text, colour, scale);
}

void Canvas::right_text(SDL_Point top_right, const std::string& text, Colour colour) {
  this->text({top_right.x - width_of(text, 1), top_right.y}, text, colour);
}

SDL_Surface& Canvas::surface() {
  SDL_RenderFlush(renderer_.get());
  return *surface_;
}

}  // namespace sim
