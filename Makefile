# One graph for the whole project. Each folder adds its part in a rules.mk, with paths relative to
# this folder. A target followed by `##` and a sentence is listed by `make help`.

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all

# The checkout's path goes into PATH and into quoted commands. Spaces do no harm.
$(foreach mark,: ' " ` $$ \ ,$(if $(findstring $(mark),$(CURDIR)), \
    $(error Tandem cannot be built in a folder with $(mark) in its path; move or rename it)))

BUILD     := build
TANDEM    := $(BUILD)/tandem
LIBTANDEM := $(BUILD)/libtandem.a
CONFIGS   := fast tiny full

# A second make, for a goal that sets up first. It uses every core unless -j says otherwise.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

# The recipe line that installs what sim/setup/needs.txt lists for some jobs.
set_up = @sim/setup/setup.sh $1

# Recipes start with $(call say,VERB) for one short line of output; V=1 shows the commands.
say = $(if $(V),,@printf '  %-9s %s\n' '$1' '$@';) mkdir -p $(@D);

CFLAGS      ?= -O2 -g
HOST_CFLAGS := -std=c11 -D_GNU_SOURCE -Wall -Wextra -Werror -I. -Imodel -Imodel/include
SANITIZE    := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

# The object files of some C sources for the host, plain and under the sanitizers.
objects           = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
sanitized_objects = $(patsubst %.c,$(BUILD)/sanitized/%.o,$1)

$(BUILD)/obj/%.o: %.c
	$(call say,CC) $(CC) $(HOST_CFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/sanitized/%.o: %.c
	$(call say,CC) $(CC) $(HOST_CFLAGS) $(CFLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

.PHONY: all clean help
all: ## build the command, the simulators and the runtime

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(filter-out %.d,$(MAKEFILE_LIST)) | sort | expand -t 16

# In order of dependence: a fragment may use the variables of those before it.
include tests/runner/declare.mk
include $(wildcard $(foreach area,model rtl firmware firmware/* sim sim/* boards labs tests/*,$(area)/rules.mk))
include tests/runner/run.mk .ci/lint.mk
-include $(shell find $(BUILD)/obj $(BUILD)/sanitized -name '*.d' 2>/dev/null)
