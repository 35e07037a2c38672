# Programs a real chip: make flash PROGRAMMER=usbasp|stk500|arduino PORT=... Any other name goes to avrdude as it is.
PROGRAMMER ?= usbasp
TEST_PACKAGES += avrdude

ifneq ($(filter arduino stk500v1,$(PROGRAMMER)),)
  # The ArduinoISP sketch, whose clock is fixed and slow enough for a new chip. (To avrdude, "arduino" is a bootloader.)
  PROGRAMMER_OPTIONS := -c stk500v1 -b 19200
  PORT ?= /dev/ttyACM0
else
  # A new chip runs at 1 MHz and follows a clock of less than a quarter of that: 8 us is 125 kHz.
  PROGRAMMER_OPTIONS := -c $(PROGRAMMER) -B 8
  PORT ?= $(if $(filter stk500%,$(PROGRAMMER)),/dev/ttyUSB0)
endif
AVRDUDE = avrdude -p m32 $(PROGRAMMER_OPTIONS) $(if $(PORT),-P '$(PORT)') $(AVRDUDE_FLAGS)

# The ELF's fuses as avrdude's options. The high byte goes first, so that the crystal is never chosen without CKOPT.
$(BUILD)/fuses.options: $(BUILD)/frogger.elf
	@avr-objcopy -O binary -j .fuse $< $(BUILD)/fuses.bin
	@set -- $$(od -An -tx1 $(BUILD)/fuses.bin) && test $$# = 2 && echo "-U hfuse:w:0x$$2:m -U lfuse:w:0x$$1:m" > $@

.PHONY: flash fuses
flash: ## Write the firmware to a chip: PROGRAMMER=usbasp, stk500 or arduino, and PORT=
	@.ci/packages $(BUILD_PACKAGES) avrdude
	@$(MAKE) -j$(JOBS) $(BUILD)/frogger.hex
	$(AVRDUDE) -U flash:w:$(BUILD)/frogger.hex:i

fuses: ## Set a new chip's fuses, once: takes the same PROGRAMMER= and PORT=
	@.ci/packages $(BUILD_PACKAGES) avrdude
	@$(MAKE) -j$(JOBS) $(BUILD)/fuses.options
	@echo "Warning: from now on the chip will need its 16 MHz crystal and a 5 V supply, even to be programmed." >&2
	@if [ -t 0 ]; then printf 'Are they connected? [y/N] ' >&2; read -r answer; \
	  case $$answer in [yY]*) ;; *) echo "The fuses are unchanged." >&2; exit 1;; esac; fi
	$(AVRDUDE) $$(cat $(BUILD)/fuses.options)
