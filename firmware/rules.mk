# The runtime, in build/runtime/CONFIG/. `riscv64-unknown-elf-gcc -B FOLDER/ -specs=tandem.specs`
# compiles and links against it, wherever the folder is moved.

RISCV_CC := riscv64-unknown-elf-gcc
RISCV_AR := riscv64-unknown-elf-ar

# The last is for a core with an FPU and a program that passes floats in x registers.
RUNTIME_CONFIGS := fast tiny full
RUNTIMES        := $(RUNTIME_CONFIGS) full-lp64

# Each runtime's own code is of a kind, which uses no extension that --set can take away but the FPU.
RUNTIME_KIND_fast      := no-fpu
RUNTIME_KIND_tiny      := no-fpu
RUNTIME_KIND_full      := lp64d
RUNTIME_KIND_full-lp64 := lp64
RUNTIME_TARGET_no-fpu  := -march=rv64imc_zicsr_zifencei -mabi=lp64
RUNTIME_TARGET_lp64d   := -march=rv64imfdc_zicsr_zifencei -mabi=lp64d
RUNTIME_TARGET_lp64    := -march=rv64imfdc_zicsr_zifencei -mabi=lp64

# picolibc's stdio uses atomics if its multilib has them. That is named outright, because GCC 12
# picks a wrong one when -march has a Z extension; `.` is the compiler's default, rv64imafdc/lp64d.
RUNTIME_MULTILIB_fast      := rv64imac/lp64
RUNTIME_MULTILIB_tiny      := rv64im/lp64
RUNTIME_MULTILIB_full      := .
RUNTIME_MULTILIB_full-lp64 := rv64im/lp64
$(foreach name,fast full full-lp64,$(eval RUNTIME_LIBC_$(name) := --picolibc-buildtype=release))

FIRMWARE_WARNINGS := -Wall -Wextra -Werror
RUNTIME_CFLAGS    := -mcmodel=medany -O2 -g \
    '-ffile-prefix-map=$(CURDIR)/=' -ffunction-sections -fdata-sections \
    -fno-builtin-malloc -fno-tree-loop-distribute-patterns $(FIRMWARE_WARNINGS)

FIRMWARE_HEADERS := $(wildcard firmware/include/*.h firmware/include/tandem/*.h)
LOADER_SOURCES   := $(wildcard firmware/loader/*.c)
GUEST_SOURCES    := $(wildcard $(addprefix firmware/,runtime/*.[cS] libc/*.c loader/guest/*.c)) \
    $(LOADER_SOURCES)

# What replaces a part of picolibc is in the start file: from an archive it would lose to picolibc's
# own whenever only picolibc calls it.
START_SOURCES     := $(addprefix firmware/,runtime/reset.S runtime/heap.c libc/string.c \
    libc/malloc.c libc/vfprintf.c)
RUN_OBJECT_SOURCE := firmware/loader/guest/run_object.c

# The files of one runtime.
runtime = $(addprefix $(BUILD)/runtime/$1/,tandem.specs tandem.ld start.o run_object.o libruntime.a \
    $(FIRMWARE_HEADERS:firmware/%=%))
RUNTIME := $(foreach name,$(RUNTIMES),$(call runtime,$(name)))
all: $(RUNTIME)

# Newer picolibc has no <elf.h>. The host's describes the same format, and needs only <stdint.h>.
ELF_HEADER := $(BUILD)/guest-include/elf.h
$(ELF_HEADER): /usr/include/elf.h
	$(call say,GEN) sed '/include <bits/d' $< >$@

define runtime_kind_rule
$(GUEST_SOURCES:%=$(BUILD)/obj/$1/%.o): $(BUILD)/obj/$1/%.o: % | $(ELF_HEADER)
	$$(call say,CC) $(RISCV_CC) -specs=picolibc.specs -D_POSIX_TIMERS -I. -Ifirmware/include \
	    -I$(dir $(ELF_HEADER)) $(RUNTIME_TARGET_$1) $(RUNTIME_CFLAGS) -MMD -MP -c $$< -o $$@
endef
$(foreach kind,no-fpu lp64d lp64,$(eval $(call runtime_kind_rule,$(kind))))

runtime_objects = $(patsubst %,$(BUILD)/obj/$(RUNTIME_KIND_$1)/%.o,$2)

define runtime_rules
$(BUILD)/runtime/$1/start.o: $(call runtime_objects,$1,$(START_SOURCES))
	$$(call say,LINK) $(RISCV_CC) -r -nostdlib $$^ -o $$@

$(BUILD)/runtime/$1/libruntime.a: \
    $(call runtime_objects,$1,$(filter-out $(START_SOURCES) $(RUN_OBJECT_SOURCE),$(GUEST_SOURCES)))
	$$(call say,AR) rm -f $$@; $(RISCV_AR) rcs $$@ $$^

$(BUILD)/runtime/$1/run_object.o: $(call runtime_objects,$1,$(RUN_OBJECT_SOURCE))
	@mkdir -p $$(@D); cp $$< $$@

$(BUILD)/runtime/$1/include/%: firmware/include/%
	@mkdir -p $$(@D); cp $$< $$@
endef
$(foreach name,$(RUNTIMES),$(eval $(call runtime_rules,$(name))))

$(BUILD)/runtime/%/tandem.specs: firmware/runtime/tandem.specs.in firmware/rules.mk
	$(call say,GEN) sed 's|@MULTILIB@|$(RUNTIME_MULTILIB_$*)|; s|@LIBC@|$(RUNTIME_LIBC_$*)|' $< >$@

$(BUILD)/runtime/%/tandem.ld: firmware/runtime/tandem.ld
	@mkdir -p $(@D); cp $< $@

# $(call elfs,CONFIG,SOURCES): the programs that are each built from one of these C or assembly files.
elfs = $(patsubst %,$(BUILD)/elf/$1/%.elf,$(basename $2))

define elf_rule
$(BUILD)/elf/$1/%.elf: %.$2 $(call runtime,$1) model/config.def | $(TANDEM)
	$$(call say,CC) $(TANDEM) cc --config $1 -O2 -g $(FIRMWARE_WARNINGS) \
	    $$(filter-out $(BUILD)/runtime/%,$$(filter %.c %.S %.o,$$^)) $$(ELF_FLAGS) -o $$@
endef
$(foreach config,$(RUNTIME_CONFIGS),$(foreach ending,c S,$(eval $(call elf_rule,$(config),$(ending)))))

BENCHMARK_SOURCES := $(wildcard firmware/bench/*.c)
$(foreach config,$(RUNTIME_CONFIGS),$(call elfs,$(config),$(BENCHMARK_SOURCES))): firmware/bench/bench.h
