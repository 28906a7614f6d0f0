# How much the tests reach, and how much they catch.

SUITE         := $(BUILD)/suite
SUITE_SOURCES := $(wildcard tests/measure/*.c)
DIRECTED_ELFS  = $(foreach config,$(CONFIGS),$(call elfs,$(config),$(ISA_TESTS_$(config))))
HOST_TEST_SOURCES += $(SUITE_SOURCES)

# Beside the command, since it finds the RTL in the same way.
$(SUITE): $(call objects,$(SUITE_SOURCES) $(filter-out sim/main.c,$(SIM_SOURCES)) $(MODEL_SOURCES)) \
          $(BOARD_TABLE)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(SIM_LIBRARIES) -o $@

$(foreach config,$(CONFIGS),$(foreach elf,$(call elfs,$(config),tests/isa/interrupt_anywhere.S), \
    $(call test,measure/checker-$(config),all $(SUITE) $(elf), \
        $(SUITE) retirements 30 20k --config $(config) $(elf))))

# The FPU's bench, around the RTL that mutate.sh has written.
$(BUILD)/mutate/bench: export LIBS := -lmpfr
$(BUILD)/mutate/bench: tests/measure/mutant_pkg.sv $(FPU_TEST_RTL:rtl/%=$(BUILD)/mutate/rtl/%) \
        $(call objects,$(FPU_TEST_SOURCES)) $(LIBTANDEM)
	$(call verilate,fpu,-Wno-fatal -Wno-lint,-O1)

ONE_IN   ?= 10
VARIANTS ?= tests/fuzz/variants.txt

.PHONY: coverage mutate
coverage: ## report the line, toggle and functional coverage of the cores
mutate: ## plant faults in the cores and report which the tests catch; ONE_IN=1 plants them all
coverage mutate: setup
	@$(MAKE) $(PARALLEL) all $(SUITE) $(DIRECTED_ELFS)
	@ONE_IN=$(ONE_IN) VARIANTS=$(VARIANTS) DIRECTED='$(DIRECTED_ELFS)' tests/measure/$@.sh
