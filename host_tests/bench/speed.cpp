// Both run the menu from power-on. Stock simavr has no TV attached, and only its sleeping in real time is removed.
#include "host_tests/bench/speed.h"

#include <simavr/sim_avr.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

#include "sim/board.h"

namespace {

constexpr int kSeconds = 5;
constexpr uint32_t kClockHz = 16000000;
constexpr sim::Cycle kCycles = sim::Cycle{kSeconds} * kClockHz;

template <typename Run>
double times_real_time(Run run) {
  const std::clock_t start = std::clock();
  run();
  return kSeconds * static_cast<double>(CLOCKS_PER_SEC) / static_cast<double>(std::clock() - start);
}

void run_stock_simavr(const sim::Image& image) {
  avr_t* avr = avr_make_mcu_by_name("atmega32");
  avr_init(avr);
  avr->frequency = kClockHz;
  avr->sleep = [](avr_t*, avr_cycle_count_t) {};
  std::ranges::copy(image.flash, avr->flash);
  while (avr->cycle < kCycles) {
    if (avr_run(avr) > cpu_Sleeping) throw std::runtime_error("stock simavr stopped");
  }
  avr_terminate(avr);
}

}  // namespace

Speeds measure_speeds(const sim::Image& image) {
  const double frogsim = times_real_time([&image] {
    for (sim::Board board(image); board.now() < kCycles;) board.run_field();
  });
  return {frogsim, times_real_time([&image] { run_stock_simavr(image); })};
}
