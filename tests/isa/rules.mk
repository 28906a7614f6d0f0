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
    $(addprefix float/,control corners hazards results) \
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

# The isa engine has no cycles, events or stale translations.
ISA_ENGINE_ELFS := $(call elfs,full,$(filter-out tests/isa/costs/% %/events.S %/tlb.S,$(ISA_TESTS)))
$(call test,isa/full/isa_engine,$(TANDEM) $(ISA_ENGINE_ELFS), \
    $(TANDEM) run --config full --engine isa --max-cycles 10M $(ISA_ENGINE_ELFS))

RTL_ALONE_fast := fetch interrupts exceptions atomic_faults
RTL_ALONE_tiny := fetch interrupts exceptions
RTL_ALONE_full := costs/float privileged/paged_fetch privileged/sstc
rtl_alone_elfs = $(call elfs,$1,$(RTL_ALONE_$1:%=tests/isa/%.S))
$(foreach config,$(CONFIGS),$(call test,isa/$(config)/rtl_alone,all $(call rtl_alone_elfs,$(config)), \
    tests/isa/rtl_alone.sh $(config) $(call rtl_alone_elfs,$(config))))

# Each variant of `full` takes minutes to build as RTL, so `make test` runs only their timing models.
VARIANT_ELFS := $(call elfs,full,$(ISA_TESTS)) \
    $(call elfs,fast,$(filter-out tests/isa/costs/float.S tests/isa/float/%,$(ISA_TESTS)))
$(call test,isa/variants,$(TANDEM) $(VARIANT_ELFS),tests/isa/variants.sh timing)

.PHONY: variants
variants: setup ## run the directed tests in lockstep on variants of full
	@$(MAKE) $(PARALLEL) all $(VARIANT_ELFS)
	@tests/isa/variants.sh lockstep
