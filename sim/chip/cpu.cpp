// Drives simavr's instruction decoder directly, without its run loop, which sleeps in real time and can start gdb.
#include "sim/chip/cpu.h"

#include <simavr/avr_uart.h>
#include <simavr/avr_watchdog.h>
#include <simavr/sim_core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace sim {
namespace {

constexpr uint16_t kRetiOpcode = 0x9518;
constexpr uint16_t kSpmOpcode = 0x95E8;
constexpr int kVectorBytes = 4;

// simavr makes a wild access even as it reports it, so each memory spans all that an instruction can address.
constexpr size_t kDataSpaceBytes = 1 << 16;
constexpr size_t kProgramSpaceBytes = 1 << 24;

void enlarge(uint8_t*& memory, size_t bytes) {
  std::free(memory);
  memory = static_cast<uint8_t*>(std::calloc(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
}

}  // namespace

Cpu::Cpu(std::span<const uint8_t> program, Listeners listeners) : listeners_(std::move(listeners)) {
  [[maybe_unused]] static const bool logger_set = (avr_global_logger_set(on_log), true);
  avr_ = avr_make_mcu_by_name("atmega32");
  avr_init(avr_);
  avr_->frequency = kClockHz;
  avr_->custom.data = this;
  enlarge(avr_->data, kDataSpaceBytes);
  enlarge(avr_->flash, kProgramSpaceBytes);
  for (uint8_t* copy : {avr_->flash, avr_->flash + kFlashBytes}) {  // lpm ignores the top address bit
    std::fill_n(copy, kFlashBytes, kErased);
    std::ranges::copy(program, copy);
  }
  fast_path_.load({avr_->flash, kFlashBytes});

  // The newest module hears of a wdr first, and simavr's own watchdog then never does.
  wdr_listener_.cpu = this;
  wdr_listener_.module.kind = "wdr listener";
  wdr_listener_.module.ioctl = [](avr_io_t* module, uint32_t request, void*) {
    if (request != AVR_IOCTL_WATCHDOG_RESET) return -1;
    reinterpret_cast<WdrListener*>(module)->cpu->listeners_.on_wdr();
    return 0;
  };
  avr_register_io(avr_, &wdr_listener_.module);

  uint32_t no_console_and_no_sleeping = 0;
  avr_ioctl(avr_, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console_and_no_sleeping);
  reset();
}

Cpu::~Cpu() {
  avr_terminate(avr_);
  std::free(avr_);
}

// simavr tells of a bad instruction or address only in its log.
void Cpu::on_log(avr_t* avr, int level, const char* format, va_list /*arguments*/) {
  if (avr == nullptr || avr->custom.data == nullptr || level != LOG_ERROR) return;
  constexpr std::array<std::pair<const char*, const char*>, 3> kCauses = {{{"Invalid Opcode", "an invalid instruction"},
                                                                           {"Invalid write", "a write outside RAM"},
                                                                           {"Invalid read", "a read outside RAM"}}};
  Cpu& cpu = *static_cast<Cpu*>(avr->custom.data);
  for (const auto& [logged, cause] : kCauses) {
    if (std::strstr(format, logged) == nullptr) continue;
    cpu.crash_cause_ = cause;
    avr->state = cpu_Crashed;
  }
}

void Cpu::reset() {
  const avr_cycle_count_t cycle = avr_->cycle;
  avr_reset(avr_);
  avr_->cycle = cycle;
  crash_cause_.clear();
}

Cpu::Stop Cpu::run(Cycle cycles) {
  limit_ = now() + std::clamp<Cycle>(cycles, 1, FastPath::kLongestRunCycles);
  Stop stop = Stop::kPaused;
  while (stop == Stop::kPaused && now() < limit_) {
    if (const auto writes = fast_path_.run(*avr_, limit_); !writes.empty()) listeners_.on_port_d(writes);
    if (now() < limit_) stop = run_one_in_simavr();
  }
  return stop;
}

Cpu::Stop Cpu::run_one_in_simavr() {
  if (opcode() == kSpmOpcode) {
    crash_cause_ = "spm, which frogsim does not simulate";
    return Stop::kCrashed;
  }
  avr_->state = cpu_Running;
  avr_->interrupt_state = 0;
  avr_->run_cycle_count = 0;
  const avr_flashaddr_t next_pc = avr_run_one(avr_);
  if (avr_->state == cpu_Crashed || next_pc >= kFlashBytes) {
    if (crash_cause_.empty()) crash_cause_ = "the program left the flash";
    return Stop::kCrashed;
  }
  if (next_pc == 0) {
    crash_cause_ = "a jump to address 0, as from a null pointer or an interrupt with no handler";
    return Stop::kCrashed;
  }
  const bool returned = opcode() == kRetiOpcode;
  avr_->pc = next_pc;
  if (avr_->interrupt_state > 0 || avr_->cycle_timers.timer != nullptr) pause();  // one of simavr's peripherals is busy
  if (returned) return Stop::kReturnedFromInterrupt;
  if (avr_->state == cpu_Sleeping) return Stop::kSlept;
  return avr_->interrupt_state < 0 ? Stop::kEnabledInterrupts : Stop::kPaused;
}

void Cpu::enter_vector(int vector) {
  _avr_push_addr(avr_, avr_->pc);
  avr_->sreg[S_I] = 0;
  avr_->pc = vector * kVectorBytes;
}

Cycle Cpu::run_other_peripherals() {
  if (avr_->cycle_timers.timer == nullptr) return kNever;
  return now() + static_cast<Cycle>(avr_cycle_timer_process(avr_));
}

bool Cpu::enter_other_interrupt() {
  while (other_interrupt_pending() && interrupts_enabled()) {
    avr_->interrupt_state = 1;
    avr_service_interrupts(avr_);
  }
  return !interrupts_enabled();
}

}  // namespace sim
