# The boot ROM and `tandem load`.

$(call c_test,load/loader,tests/load/loader_test.c tests/load/fake_board.c boards/sim/spi_flash.c \
    $(addprefix firmware/boot/,loader.c flash.c protocol.c) \
    $(addprefix sim/,load/buffer.c load/image.c load/reply.c support/message.c))
$(call c_test,load/ram,tests/load/ram_test.c $(MODEL_SOURCES) \
    $(addprefix sim/support/,files.c message.c process.c words.c))
test/load/ram test/load/ram-sanitized: $(BOOT_ROM)

FAKE_USB := $(BUILD)/tests/load/fake_usb.so
HOST_TEST_SOURCES += tests/load/fake_usb.c
$(FAKE_USB): tests/load/fake_usb.c
	$(call say,LINK) $(CC) $(HOST_CFLAGS) -shared -fPIC $< -o $@

$(call shell_tests,tests/load/terminal.sh,all $(call bench,icebreaker))
$(call shell_tests,tests/load/faults.sh,all $(call bench,icebreaker) $(FAKE_USB))
test/load/faults/failed_sdram: $(call bench,ulx3s-85f)

# $(call load_tests,BOARDS,CASES)
load_tests = $(foreach board,$1,$(foreach case,$2,$(call test,load/$(board)/$(case), \
    all $(call bench,$(board)), \
    LOAD_BOARD=$(board) tests/runner/shell-case.sh tests/load/board.sh $(case))))

# A fast clock makes a board slow to simulate, so `make test` takes only the short cases there.
LOAD_CASES := $(shell sed -n 's/^test_\([a-z0-9_]*\)().*/\1/p' tests/load/board.sh)
ifdef EVERY_BOARD
$(call load_tests,$(BOARDS),$(LOAD_CASES))
$(call shell_tests,tests/load/os.sh,all $(call bench,ulx3s-85f,full))
else
$(call load_tests,icebreaker,$(LOAD_CASES))
$(call load_tests,ulx3s-85f,second_load_and_hung_program dropped_and_corrupted_bytes \
    baud_rate_off_by_two_percent flash_then_power_on corrupt_and_half_written_images too_large)
endif

.PHONY: test-load
test-load: ## test `tandem load` on every board's simulation, and fuzz the boot ROM for longer
	@LOAD_FUZZ_ROUNDS=300000 $(MAKE) test ONLY=$(or $(ONLY),load/) EVERY_BOARD=1
