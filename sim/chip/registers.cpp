// Routes the chip's register accesses to the peripherals, each at the exact cycle when it takes effect.
#include "sim/chip/chip.h"

namespace sim {
namespace {
constexpr uint8_t kBoardPins = kVideoPins | kSoundPin;
constexpr uint8_t kJtd = 0x80;
constexpr uint8_t kIsc2 = 0x40;
constexpr uint8_t kJtagPins = 0x3C;  // PC2-PC5
}  // namespace

void Chip::hook_registers() {
  using namespace reg;
  for (uint16_t address = kPind; address < kSpl; ++address) {
    if (address <= kPortc || address == kWdtcr || address == kMcucsr || Timers::has_register(address) ||
        Eeprom::has_register(address)) {
      cpu_.hook_read<&Chip::read_register>(address, this);
      cpu_.hook_write<&Chip::write_register>(address, this);
    }
  }
  for (const uint16_t address : {kSpl, kSph}) cpu_.hook_write<&Chip::write_stack_pointer>(address, this);
}

uint8_t Chip::read_register(uint16_t address) {
  const Cycle cycle = cpu_.read_cycle();
  run_timers(cycle);
  if (Timers::has_register(address)) return timers_.read(address, cycle);
  if (Eeprom::has_register(address)) return eeprom_.read(address, cycle);
  const auto data = cpu_.data();
  if (address == reg::kWdtcr) return watchdog_.read(cycle);
  if (address == reg::kPind) return pins_ | (data[reg::kPortd] & ~(data[reg::kDdrd] & timers_.owned_pins()));
  if (address != reg::kPinc) return data[address];

  const uint8_t levels = keypad_.read(cycle, (data[reg::kMcucsr] & kJtd) != 0 ? 0 : kJtagPins);
  if (keypad_.shorted()) report_hazard("keys join a high output to a low one");
  return levels;
}

void Chip::write_register(uint16_t address, uint8_t value) {
  const Cycle edge = cpu_.write_edge();
  run_timers(edge);
  if (Timers::has_register(address)) {
    if (address == reg::kIcr1l && !timers_.icr1_is_writable()) {
      report_hazard("ICR1 is written before a mode that uses it is set, so a real chip may ignore the write");
    }
    timers_.write(address, value, edge);
    update_pins(edge);
  } else if (Eeprom::has_register(address)) {
    write_eeprom(address, value, edge);
  } else if (address == reg::kWdtcr) {
    watchdog_.write(value, edge);
  } else if (address == reg::kMcucsr) {
    write_mcucsr(value, edge);
  } else if (address == reg::kDdrd || address == reg::kPortd) {
    cpu_.data()[address] = value;
    update_pins(edge);
  } else if (address == reg::kDdrc || address == reg::kPortc) {
    cpu_.data()[address] = value;
    drive_keypad(edge);
  }
  cpu_.pause();  // the next event may have moved
}

// Does what update_pins() would for each write, but with no branch on the pixel's value: this runs for every pixel.
void Chip::apply_port_writes(std::span<const PortWrite> writes) {
  const auto data = cpu_.data();
  for (auto write = writes.begin(); write != writes.end();) {
    run_timers(write->edge);
    const uint8_t outputs = data[reg::kDdrd] & kBoardPins;
    const uint8_t from_port = outputs & ~timers_.owned_pins();
    const uint8_t from_timers = outputs & timers_.high_pins();
    const Cycle next_event = timers_.next_event();
    PinChange* end = pin_changes_.data();
    uint8_t before = pins_;
    for (; write != writes.end() && write->edge < next_event; ++write) {
      const uint8_t pins = (write->value & from_port) | from_timers;
      *end = {write->edge, pins};
      end += pins != before ? 1 : 0;
      before = pins;
    }
    activity_.pins.insert(activity_.pins.end(), pin_changes_.data(), end);
    pins_ = before;
    data[reg::kPortd] = (write - 1)->value;
  }
}

void Chip::write_stack_pointer(uint16_t address, uint8_t value) {
  cpu_.data()[address] = value;
  if (state_ == State::kStartingUp) return;  // the reset's writes, not the program's
  // Only the second half makes a whole pointer. Compilers write the low byte last, and simavr the high.
  if (address != (cpu_.is_in_or_out() ? reg::kSpl : reg::kSph)) return;
  stack_.note_stack_pointer(cpu_.stack_pointer());
  if (stack_.overflowed()) crash(Incident::kStackOverflow, "the stack ran into the variables");
}

void Chip::write_mcucsr(uint8_t value, Cycle edge) {
  uint8_t& stored = cpu_.data()[reg::kMcucsr];
  const bool jtd = (value & kJtd) != 0;
  const bool confirmed = jtd == jtd_written_ && edge - jtd_written_at_ <= kTimedSequenceCycles;
  const uint8_t reset_flags = stored & value & ~(kJtd | kIsc2);
  stored = ((confirmed ? value : stored) & kJtd) | (value & kIsc2) | reset_flags;
  jtd_written_ = jtd;
  jtd_written_at_ = edge;
  drive_keypad(edge);
}

void Chip::write_eeprom(uint16_t address, uint8_t value, Cycle edge) {
  const size_t writes = eeprom_.writes.size();
  cpu_.wait(eeprom_.write(address, value, edge));
  if (eeprom_.writes.size() > writes && writes_until_cut_ > 0 && --writes_until_cut_ == 0) {
    cut_at_ = edge + kEepromWriteCycles / 2;
  }
}

// The chip is taken to have its factory JTAGEN fuse, the harder case.
void Chip::drive_keypad(Cycle edge) {
  const auto data = cpu_.data();
  const uint8_t taken = (data[reg::kMcucsr] & kJtd) != 0 ? 0 : kJtagPins;
  keypad_.drive(edge, data[reg::kDdrc] & ~taken, data[reg::kPortc] | taken);
}

void Chip::run_timers(Cycle edge) {
  while (timers_.next_event() <= edge) {
    const Cycle event = timers_.next_event();
    timers_.run_event();
    update_pins(event);
  }
}

void Chip::update_pins(Cycle edge) {
  const auto data = cpu_.data();
  const uint8_t levels = (data[reg::kPortd] & ~timers_.owned_pins()) | timers_.high_pins();
  const uint8_t pins = levels & data[reg::kDdrd] & kBoardPins;
  if (pins == pins_) return;
  pins_ = pins;
  activity_.pins.push_back({edge, pins});
}

}  // namespace sim
