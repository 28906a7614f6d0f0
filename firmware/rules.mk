# The runtime, in build/runtime/CONFIG/. `riscv64-unknown-elf-gcc -B FOLDER/ -specs=tandem.specs`
# compiles and links against it, wherever the folder is moved.

RISCV_CC := riscv64-unknown-elf-gcc
RISCV_AR := riscv64-unknown-elf-ar

RUNTIME_CONFIGS := fast tiny

# The runtime uses no extension that --set can take away, except the atomics in picolibc's stdio.
# Its multilib is named outright, because GCC 12 picks a wrong one when -march has a Z extension.
RUNTIME_MULTILIB_fast := rv64imac/lp64
RUNTIME_MULTILIB_tiny := rv64im/lp64
RUNTIME_LIBC_fast     := --picolibc-buildtype=release

FIRMWARE_WARNINGS := -Wall -Wextra -Werror
RUNTIME_CFLAGS    := -march=rv64imc_zicsr_zifencei -mabi=lp64 -mcmodel=medany -O2 -g \
    -ffile-prefix-map=$(CURDIR)/= -ffunction-sections -fdata-sections \
    -fno-builtin-malloc -fno-tree-loop-distribute-patterns $(FIRMWARE_WARNINGS)

FIRMWARE_HEADERS := $(wildcard firmware/include/tandem/*.h)
LOADER_SOURCES   := $(wildcard firmware/loader/*.c)
GUEST_SOURCES    := $(wildcard firmware/runtime/*.[cS] firmware/loader/guest/*.c) $(LOADER_SOURCES)

# What replaces a part of picolibc is in the start file: from an archive it would lose to picolibc's
# own whenever only picolibc calls it.
START_SOURCES     := $(addprefix firmware/runtime/,reset.S string.c heap.c malloc.c)
RUN_OBJECT_SOURCE := firmware/loader/guest/run_object.c

# The files of one configuration's runtime.
runtime = $(addprefix $(BUILD)/runtime/$1/,tandem.specs tandem.ld start.o run_object.o libruntime.a \
    $(FIRMWARE_HEADERS:firmware/%=%))
RUNTIME := $(foreach config,$(RUNTIME_CONFIGS),$(call runtime,$(config)))
all: $(RUNTIME)

# The configurations share these objects.
runtime_objects = $(patsubst %,$(BUILD)/obj/%.o,$1)
$(call runtime_objects,$(GUEST_SOURCES)): $(BUILD)/obj/%.o: %
	$(call say,CC) $(RISCV_CC) -specs=picolibc.specs -D_POSIX_TIMERS -I. -Ifirmware/include \
	    $(RUNTIME_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/runtime/%/start.o: $(call runtime_objects,$(START_SOURCES))
	$(call say,LINK) $(RISCV_CC) -r -nostdlib $^ -o $@

$(BUILD)/runtime/%/libruntime.a: \
    $(call runtime_objects,$(filter-out $(START_SOURCES) $(RUN_OBJECT_SOURCE),$(GUEST_SOURCES)))
	$(call say,AR) rm -f $@; $(RISCV_AR) rcs $@ $^

$(BUILD)/runtime/%/tandem.specs: firmware/runtime/tandem.specs.in firmware/rules.mk
	$(call say,GEN) sed 's|@MULTILIB@|$(RUNTIME_MULTILIB_$*)|; s|@LIBC@|$(RUNTIME_LIBC_$*)|' $< >$@

define runtime_copy
$(foreach config,$(RUNTIME_CONFIGS),$(BUILD)/runtime/$(config)/$2): $1
	@mkdir -p $$(@D); cp $$< $$@
endef
$(eval $(call runtime_copy,firmware/runtime/tandem.ld,tandem.ld))
$(eval $(call runtime_copy,$(call runtime_objects,$(RUN_OBJECT_SOURCE)),run_object.o))
$(foreach file,$(FIRMWARE_HEADERS),$(eval $(call runtime_copy,$(file),$(file:firmware/%=%))))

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
