# The runtime, the examples, the benchmarks and the loader.

RUNTIME_TESTS := $(wildcard tests/firmware/runtime/*.c)
$(foreach config,$(RUNTIME_CONFIGS),$(call elfs,$(config),$(RUNTIME_TESTS))): \
    ELF_FLAGS := -fno-builtin

# $(call run_tests,CONFIG,ENGINE,SOURCES)
run_tests = $(foreach elf,$(call elfs,$1,$3),$(call test,firmware/$1/$(basename $(notdir $(elf))), \
    all $(elf),$(TANDEM) run --config $1 --engine $2 --max-cycles 20M $(elf)))

# These are long, and test nothing of the core that the others do not.
LONG_RUNTIME_TESTS := $(addprefix tests/firmware/runtime/,strings.c allocator.c long_double.c)
$(foreach config,$(CONFIGS),$(call run_tests,$(config),isa,$(LONG_RUNTIME_TESTS)) \
    $(call run_tests,$(config),lockstep,$(filter-out $(LONG_RUNTIME_TESTS),$(RUNTIME_TESTS))))
$(call run_tests,fast,lockstep,$(BENCHMARK_SOURCES))
$(call run_tests,tiny,timing,$(BENCHMARK_SOURCES))
$(call run_tests,full,lockstep,tests/firmware/float_state.c firmware/bench/orbit.c)
$(foreach elf,$(call elfs,fast,$(RUNTIME_TESTS)), \
    $(call test,firmware/qemu/$(basename $(notdir $(elf))),$(elf),tests/firmware/qemu.sh $(elf)))

SAMPLES        := $(BUILD)/tests/firmware/samples
LOADER_SAMPLES := $(addprefix $(SAMPLES)/,every_type.o uleb128.o medlow.o pic.o shared.so)
$(SAMPLES)/medlow.o: ELF_FLAGS := -mcmodel=medlow
$(SAMPLES)/pic.o:    ELF_FLAGS := -fPIC

$(SAMPLES)/%.o: tests/firmware/loader/%.s | $(TANDEM) $(RUNTIME)
	$(call say,CC) $(TANDEM) cc -c $< -o $@
$(SAMPLES)/medlow.o $(SAMPLES)/pic.o: tests/firmware/loader/features.c | $(TANDEM) $(RUNTIME)
	$(call say,CC) $(TANDEM) cc -c -O2 $(ELF_FLAGS) $< -o $@
$(SAMPLES)/shared.so: tests/firmware/loader/features.c | $(TANDEM) $(RUNTIME)
	$(call say,LINK) $(TANDEM) cc -c -O2 -fPIC -mno-relax $< -o $@.o && \
	    ld.lld -shared $@.o -o $@

LOADER_ON_HOST := $(LOADER_SOURCES) $(addprefix sim/support/,files.c message.c process.c words.c)
RELOCATE       := $(BUILD)/tests/firmware/relocate
HOST_TEST_SOURCES += tests/firmware/loader/relocate.c
$(RELOCATE): $(call objects,tests/firmware/loader/relocate.c $(LOADER_ON_HOST))
	$(call say,LINK) $(CC) $(LDFLAGS) $^ -o $@

$(call c_test,firmware/parser,tests/firmware/loader/parser_test.c tests/parsers/mutate.c $(LOADER_ON_HOST))
test/firmware/parser test/firmware/parser-sanitized: $(LOADER_SAMPLES)

$(foreach file,runtime examples classroom convention,$(call shell_tests,tests/firmware/$(file).sh,all))
$(foreach file,objects refusals,$(call shell_tests,tests/firmware/$(file).sh,all $(LOADER_SAMPLES)))
$(call shell_tests,tests/firmware/linker.sh,all $(RELOCATE))

.PHONY: test-loader
test-loader: ## the loader's long tests: every example in every build, and a million damaged files
	@EVERY_BUILD=1 LOADER_FUZZ_ROUNDS=250000 $(MAKE) $(PARALLEL) \
	    test/firmware/objects/examples_and_benchmarks test/firmware/parser-sanitized
