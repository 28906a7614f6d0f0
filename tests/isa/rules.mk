# Directed tests of the instruction set, each in lockstep on every configuration that has its feature.

ISA_TESTS      := $(wildcard tests/isa/*.S)
ISA_TESTS_fast := $(ISA_TESTS)
ISA_TESTS_tiny := $(filter-out $(patsubst %,tests/isa/%.S, \
    atomics atomic_faults bit_counts zba_zbs zbb zicond events),$(ISA_TESTS))

# QEMU confirms these. The others test choices that it makes differently, such as whether a
# misaligned load traps, or instructions that QEMU 7.2 lacks (Zicond) or gets wrong (ctzw).
ISA_TESTS_qemu := $(patsubst %,tests/isa/%.S, \
    arithmetic atomics branches bypass caches compressed fetch memory multiply zba_zbs zbb)

$(foreach config,$(RUNTIME_CONFIGS),$(call elfs,$(config),$(ISA_TESTS))): \
    tests/isa/report.c $(wildcard tests/isa/*.inc)

$(foreach config,$(CONFIGS),$(foreach elf,$(call elfs,$(config),$(ISA_TESTS_$(config))), \
    $(call test,isa/$(config)/$(basename $(notdir $(elf))),all $(elf), \
        $(TANDEM) run --config $(config) --max-cycles 10M $(elf))))

$(foreach elf,$(call elfs,fast,$(ISA_TESTS_qemu)), \
    $(call test,isa/qemu/$(basename $(notdir $(elf))),$(elf),tests/firmware/qemu.sh $(elf)))
