// Scales the panel into the window, keeping its shape.
#include "sim/window/display.h"

#include <string_view>

#include "sim/window/panel.h"

namespace sim {
namespace {

bool opengl_is_emulated() {
  constexpr unsigned kGlRenderer = 0x1F01;
  const SdlPointer<SDL_Window> probe(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN),
                                     SDL_DestroyWindow);
  const SdlPointer<void> context(probe ? SDL_GL_CreateContext(probe.get()) : nullptr, SDL_GL_DeleteContext);
  if (!context) return false;
  const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* renderer = get_string != nullptr ? get_string(kGlRenderer) : nullptr;
  return renderer != nullptr && std::string_view(renderer).starts_with("llvmpipe");
}

SDL_Window* create_window(const std::string& title) {
  // With no graphics card, as in a virtual machine, OpenGL would take longer than the simulation does.
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11" && opengl_is_emulated()) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");  // it would only be a second, competing timer
  }
  return SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, kWholePanel.w, kWholePanel.h,
                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Display::Display(const std::string& title)
    : window_(own(create_window(title), SDL_DestroyWindow)),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer)),
      texture_(own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     kWholePanel.w, kWholePanel.h),
                   SDL_DestroyTexture)) {
  SDL_SetWindowMinimumSize(window_.get(), kScreenWidth / 2, kScreenHeight / 2);
  SDL_RenderSetLogicalSize(renderer_.get(), kWholePanel.w, kWholePanel.h);
}

void Display::show(const SDL_Surface& panel) {
  float scale = 1;
  SDL_RenderGetScale(renderer_.get(), &scale, nullptr);
  const bool whole_multiple = scale == SDL_floorf(scale);
  SDL_SetTextureScaleMode(texture_.get(), whole_multiple ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  SDL_UpdateTexture(texture_.get(), nullptr, panel.pixels, panel.pitch);
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), tv_only_ ? &kTvScreen : nullptr, nullptr);
  SDL_RenderPresent(renderer_.get());
}

void Display::toggle_tv_only() {
  tv_only_ = !tv_only_;
  const SDL_Rect shown = tv_only_ ? kTvScreen : kWholePanel;
  SDL_RenderSetLogicalSize(renderer_.get(), shown.w, shown.h);
  int height = 0;
  SDL_GetWindowSize(window_.get(), nullptr, &height);
  SDL_SetWindowSize(window_.get(), height * shown.w / shown.h, height);
}

void Display::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace sim
