# The parsers of the command, under the sanitizers. Those of the firmware are tested beside it.

# Beside the command, since it finds the runtime in the same way.
ABUSE := $(BUILD)/abuse
HOST_TEST_SOURCES += tests/parsers/abuse.c
$(ABUSE): $(call sanitized_objects,tests/parsers/abuse.c tests/parsers/mutate.c \
        $(filter-out sim/main.c,$(SIM_SOURCES)) $(MODEL_SOURCES)) $(BOARD_TABLE)
	$(call say,LINK) $(CC) $(LDFLAGS) $(SANITIZE) -Wl,--wrap=parse_options,--wrap=sandbox_check \
	    $^ $(SIM_LIBRARIES) -o $@

# Unoptimised, they compile in half the time.
$(call sanitized_objects,$(filter sim/%,$(SIM_SOURCES))): SANITIZE += -O0

$(call shell_tests,tests/parsers/damage.sh,$(TANDEM) $(RUNTIME) $(ABUSE))
$(call c_test,parsers/reply,tests/parsers/reply_test.c firmware/boot/protocol.c \
    $(addprefix sim/,load/buffer.c load/reply.c support/message.c))

.PHONY: fuzz-parsers
fuzz-parsers: ## give every parser damaged input under the sanitizers, for longer: [ROUNDS=n]
	@ROUNDS=$(or $(ROUNDS),5000) TEST_TIMEOUT=0 $(MAKE) test ONLY=parsers/
	@LOADER_FUZZ_ROUNDS=250000 LOAD_FUZZ_ROUNDS=300000 $(MAKE) $(PARALLEL) \
	    test/firmware/parser-sanitized test/load/loader-sanitized
