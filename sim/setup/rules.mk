# Set-up, the first run, and installation.

# Tools from PyPI come after the user's own.
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: setup run run-files install uninstall deb
setup: ## install what building and testing need, saying so first
	$(call set_up,build test deb)

run: ## set up, build, and run the demo firmware in lockstep: [CONFIG=c] [SET="k=v ..."]
	$(call set_up,build)
	@$(MAKE) $(PARALLEL) run-files
	$(TANDEM) run $(CHOSEN_OPTIONS) -O2 firmware/examples/demo.c

run-files: $(TANDEM) $(RUNTIME) $(BUILD)/simulators/$(CHOSEN_CONFIG).path
	@:

PREFIX ?= /usr/local
install uninstall: export DESTINATION := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

install: ## copy the command, library, runtime, RTL and documents to PREFIX
	$(call set_up,build)
	@$(MAKE) $(PARALLEL) all
	@sim/setup/install.sh $(BUILD) "$$DESTINATION"

uninstall: ## remove them from PREFIX
	@sim/setup/install.sh --remove "$$DESTINATION"

deb: ## write a Debian package into build/
	$(call set_up,build deb)
	@$(MAKE) $(PARALLEL) all
	@sim/setup/deb.sh $(BUILD) $(BUILD)
