# `make lint`. A fragment adds a check of its own as a prerequisite of `lint-all`.

LINTED := $(sort $(patsubst ./%,%,$(shell find . \( -name .git -o -name .tools -o -path ./$(BUILD) \) \
    -prune -o -type f -print)))

FORMATTED    := $(filter %.c %.h %.cpp %.js,$(LINTED))
HOST_C       := $(sort $(MODEL_SOURCES) $(SIM_SOURCES) $(HOST_TEST_SOURCES))
GUEST_C      := $(filter-out $(HOST_C),$(filter firmware/%.c tests/%.c labs/%.c,$(LINTED)))
PYTHON_FILES := $(filter %.py,$(LINTED))
SHELL_FILES  := $(filter %.sh,$(LINTED)) .ci/run

CLANG_VERSION = $(if $(shell command -v clang-tidy-14),14,19)

.PHONY: lint lint-all lint-format lint-python lint-shell lint-rtl format
lint: ## check the format of all code, and run clang-tidy, shellcheck, ruff, mypy and Verilator's lint
	$(call set_up,build test lint)
	@$(MAKE) $(PARALLEL) --keep-going --output-sync=target lint-all

lint-all: lint-format lint-python lint-shell lint-rtl $(addprefix lint/,$(HOST_C) $(GUEST_C))

format: ## format all C and Python in place
	$(call set_up,lint)
	@clang-format-$(CLANG_VERSION) -i $(FORMATTED)
	@ruff format --quiet $(PYTHON_FILES)

lint-format:
	@clang-format-$(CLANG_VERSION) --dry-run --Werror $(FORMATTED)

# LiteX and FuseSoC have no type annotations, and need not be installed.
lint-python:
	@ruff format --quiet --diff $(PYTHON_FILES)
	@ruff check --quiet $(PYTHON_FILES)
	@mypy --strict --allow-subclassing-any --ignore-missing-imports --no-site-packages \
	    --no-error-summary --cache-dir $(BUILD)/lint/mypy $(filter-out tests/%,$(PYTHON_FILES))

lint-shell:
	@shellcheck $(SHELL_FILES)

lint-rtl: $(CONFIGS:%=lint-rtl/%)

# The two waivers are for sim_state.sv, which is a second writer of every register that it loads.
lint-rtl/%: $(TANDEM)
	@mkdir -p $(BUILD)/lint/$*
	@$(TANDEM) config --config $* --format sv >$(BUILD)/lint/$*/tandem_config.sv
	@verilator --lint-only -Wall -Wno-BLKANDNBLK -Wno-MULTIDRIVEN --top-module harness rtl/lint.vlt \
	    $(BUILD)/lint/$*/tandem_config.sv -F rtl/files.f sim/harness/harness.sv

# Where the RISC-V compiler finds picolibc's headers.
PICOLIBC_INCLUDE = $(dir $(filter %/picolibc.h, \
    $(shell $(RISCV_CC) -specs=picolibc.specs -M -include picolibc.h -x c /dev/null)))

$(HOST_C:%=lint/%):  TIDY_FLAGS = $(HOST_CFLAGS)
$(GUEST_C:%=lint/%): TIDY_FLAGS = --target=riscv64-unknown-elf -march=rv64imac -D__tandem__ \
    -D_POSIX_TIMERS -D_POSIX_MONOTONIC_CLOCK -I. -Ifirmware/include -isystem $(PICOLIBC_INCLUDE)

lint/tests/firmware/float_state.c: TIDY_FLAGS += -march=rv64gc

# A lab's solution includes the headers beside its starter.
lint/%: %
	@report=$$(clang-tidy-$(CLANG_VERSION) --quiet $< -- $(TIDY_FLAGS) \
	    -iquote $(subst /solutions,,$(<D)) 2>&1) \
	    || { echo "$$report"; exit 1; }
