# Directed tests of the instruction set, each in lockstep on every configuration that has its feature.

ISA_TESTS      := $(wildcard tests/isa/*.S tests/isa/*/*.S)
ISA_TESTS_full := $(ISA_TESTS)
ISA_TESTS_fast := $(wildcard tests/isa/*.S)
ISA_TESTS_tiny := $(filter-out $(patsubst %,tests/isa/%.S, \
    atomics atomic_faults bit_counts zba_zbs zbb zicond events),$(ISA_TESTS_fast))

# QEMU confirms these. The others test choices that it makes differently, such as whether a
# misaligned load traps, or instructions that QEMU 7.2 lacks (Zicond) or gets wrong (ctzw).
ISA_TESTS_qemu := $(patsubst %,tests/isa/%.S, \
    arithmetic atomics branches bypass caches compressed fetch memory multiply zba_zbs zbb \
    $(addprefix privileged/,accessed_dirty delegation modes pmp rights walks))

ISA_TEST_PARTS := tests/isa/report.c $(wildcard tests/isa/*.inc tests/isa/*/*.inc)
$(foreach config,$(RUNTIME_CONFIGS),$(call elfs,$(config),$(ISA_TESTS))): $(ISA_TEST_PARTS)

# -DQEMU leaves out the few checks of such choices.
$(BUILD)/elf/qemu/tests/isa/%.elf: tests/isa/%.S $(ISA_TEST_PARTS) $(call runtime,fast) | $(TANDEM)
	$(call say,CC) $(TANDEM) cc -g -DQEMU $< tests/isa/report.c -o $@

isa_test_name = isa/$1/$(patsubst tests/isa/%.S,%,$2)

$(foreach config,$(CONFIGS),$(foreach source,$(ISA_TESTS_$(config)), \
    $(call test,$(call isa_test_name,$(config),$(source)),all $(call elfs,$(config),$(source)), \
        $(TANDEM) run --config $(config) --max-cycles 10M $(call elfs,$(config),$(source)))))

$(foreach source,$(ISA_TESTS_qemu), \
    $(call test,$(call isa_test_name,qemu,$(source)),$(call elfs,qemu,$(source)), \
        tests/firmware/qemu.sh $(call elfs,qemu,$(source))))

# Each variant of `full` takes minutes to build as RTL, so `make test` runs only their timing models.
VARIANT_ELFS := $(call elfs,full,$(ISA_TESTS)) \
    $(call elfs,fast,$(filter-out tests/isa/costs/float.S,$(ISA_TESTS)))
$(call test,isa/variants,$(TANDEM) $(VARIANT_ELFS),tests/isa/variants.sh timing)

.PHONY: variants
variants: setup ## run the directed tests in lockstep on variants of full
	@$(MAKE) $(PARALLEL) all $(VARIANT_ELFS)
	@tests/isa/variants.sh lockstep
