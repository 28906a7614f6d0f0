# Set-up, the first run, and installation.

# Tools from PyPI come after the user's own.
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: setup run install
setup: ## install what building and testing need, saying so first
	$(call set_up,build test)

run: ## set up, build, and run the demo firmware in lockstep: [CONFIG=c] [SET="k=v ..."]
	$(call set_up,build)
	@$(MAKE) $(PARALLEL) $(TANDEM) $(RUNTIME) $(BUILD)/simulators/$(CHOSEN_CONFIG).path
	$(TANDEM) run $(CHOSEN_OPTIONS) -O2 firmware/examples/demo.c

PREFIX ?= /usr/local

install: ## copy the command, library, headers, runtime and RTL to PREFIX
	$(call set_up,build)
	@$(MAKE) $(PARALLEL) all
	@sim/setup/install.sh $(BUILD) "$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))"
