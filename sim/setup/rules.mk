# Tools from PyPI come after the user's own.
export PATH := $(PATH):$(CURDIR)/.tools/bin

# $(call set_up,JOBS): the recipe line that installs what needs.txt lists for those jobs.
set_up = @sim/setup/setup.sh $1

.PHONY: setup
setup: ## install what building and testing need, saying so first
	$(call set_up,build test)
