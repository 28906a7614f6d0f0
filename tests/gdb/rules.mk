# --gdb, driven by the real gdb-multiarch.

GDB_FUZZ := $(BUILD)/tests/gdb
HOST_TEST_SOURCES += tests/gdb/packets.c

$(GDB_FUZZ)/packets: $(call objects,tests/gdb/packets.c)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ -o $@

# The command, with the server and the model under the sanitizers. It finds the runtime beside it.
GDB_SANITIZED := $(MODEL_SOURCES) $(wildcard sim/gdb/*.c) sim/run/console.c
$(TANDEM)-sanitized: $(call sanitized_objects,$(GDB_SANITIZED)) \
    $(call objects,$(filter-out $(GDB_SANITIZED),$(SIM_SOURCES))) $(BOARD_TABLE)
	$(call say,LINK) $(CC) $(LDFLAGS) $(SANITIZE) $^ $(SIM_LIBRARIES) -o $@

$(foreach file,forward reverse endings,$(call shell_tests,tests/gdb/$(file).sh,all))
$(call shell_tests,tests/gdb/fuzz.sh,all $(GDB_FUZZ)/packets $(TANDEM)-sanitized)
test/gdb/endings/mismatch: $(BUILD)/tests/planted-rtl/files.f
