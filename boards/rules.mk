# The boards. Each folder's board.mk describes one, or several that differ only in their FPGA.

BOARDS :=
DISTINCT_BOARDS := # one from each folder

# Keeps a board's facts as NAME.family and so on. They may depend on $(NAME).
define keep_board
BOARDS += $(NAME)
$(NAME).folder     := $1
$(NAME).family     := $(BOARD_FAMILY)
$(NAME).part       := $(BOARD_PART)
$(NAME).programmer := $(BOARD_PROGRAMMER)
$(NAME).configs    := $(BOARD_CONFIGS)
$(foreach config,$(BOARD_CONFIGS),$(eval \
    $(NAME).$(config).settings := $(BOARD_SETTINGS) $(BOARD_SETTINGS_$(config))))
$(foreach config,$(BOARD_CONFIGS),$(eval $(NAME).$(config).seed := $(BOARD_SEED_$(config))))
endef

BOARD_FILES := $(sort $(wildcard boards/*/board.mk))
$(foreach file,$(BOARD_FILES),$(foreach config,$(CONFIGS),$(eval BOARD_SEED_$(config) := 1)) \
    $(eval include $(file)) \
    $(eval DISTINCT_BOARDS += $(lastword $(BOARD_NAMES))) \
    $(foreach NAME,$(BOARD_NAMES),$(eval $(call keep_board,$(file:/board.mk=)))))

# $(call board_sources,BOARD): the RTL of its design.
board_sources = $(filter-out rtl/sim/% %.f,$(RTL_SOURCES)) \
    $(wildcard boards/$($1.family)/*.sv) $($1.folder)/board_top.sv

# $(call if_changed,COMMAND): a recipe that leaves the target alone if the output is the same.
if_changed = @mkdir -p $(@D); ($1) >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

# $(call board_build,BOARD[,CONFIG]): the folder of what is built for it.
board_build = $(BUILD)/boards/$1-$(or $2,$(firstword $($1.configs)))

# $(call for_each_design,RULES): makes RULES(BOARD,CONFIG,FOLDER) for every pair that can be built.
for_each_design = $(foreach board,$(BOARDS),$(foreach config,$($(board).configs), \
    $(eval $(call $1,$(board),$(config),$(call board_build,$(board),$(config))))))

# `tandem --board` knows the boards from this table.
board_row = {"$1", "$2", "$(strip $($1.$2.settings))"},
$(BUILD)/boards/table.c: $(BOARD_FILES) boards/rules.mk
	$(call say,GEN) printf '%s\n' '#include "sim/config/board.h"' 'const board_t boards[] = {' \
	    $(foreach b,$(BOARDS),$(foreach c,$($b.configs),'$(call board_row,$b,$c)')) '{0}};' >$@
BOARD_TABLE := $(call objects,$(BUILD)/boards/table.c)
$(TANDEM): $(BOARD_TABLE)

# In a design's folder: the options that choose it, and $(call setting,KEY) for a recipe's shell.
define design_rules
$3/%: BOARD_OPTIONS := --board $1 --config $2 $(addprefix --set ,$(SET))
endef
$(call for_each_design,design_rules)
setting = $$($(TANDEM) config $(BOARD_OPTIONS) --format make | sed -n 's/^CFG_$1 := //p')

$(BUILD)/boards/%/tandem_config.sv: $(TANDEM) always
	$(call if_changed,$(TANDEM) config $(BOARD_OPTIONS) $(if $(PERIPHERAL),--set peripheral=1) --format sv)

# $(call peripheral_source,FOLDER,simulated|synthesised): the file that PERIPHERAL= names, if any,
# with all that it includes.
peripheral_source = $(if $(PERIPHERAL),$1/peripheral-$2.sv)
PREPROCESS_PERIPHERAL := sim/harness/preprocess.sh "$$PERIPHERAL_PATH" /dev/stdout
export PERIPHERAL_PATH := $(patsubst ~/%,$(HOME)/%,$(PERIPHERAL))

$(BUILD)/boards/%/peripheral-simulated.sv: always
	$(call if_changed,$(PREPROCESS_PERIPHERAL))

$(BUILD)/boards/%/peripheral-synthesised.sv: always
	$(call if_changed,$(PREPROCESS_PERIPHERAL) -DSYNTHESIS -UVERILATOR -Uverilator)

$(BUILD)/boards/%/rom.hex: $(BOOT_ROM) $(TANDEM) always
	$(call if_changed,boards/rom-hex.sh $(call setting,rom_bytes) $(BOOT_ROM))

include boards/sim/bench.mk

.PHONY: bitstream flash board-sim netlist-test board-is-known always

bitstream: board-is-known ## build a bitstream: BOARD=b [CONFIG=c] [APP=x] [PERIPHERAL=file] [SET="k=v ..."] [SEED=n]
	$(call set_up,build fpga)
	@$(MAKE) $(PARALLEL) bitstream-files

flash: bitstream ## build it and write it, with any APP, to the board's flash
	$(call set_up,flash)
	@$(MAKE) $(BOARD_BUILD)/flashed

board-sim: board-is-known ## build a simulator of the board at its pins: BOARD=b [CONFIG=c]
	$(call set_up,build)
	@$(MAKE) $(PARALLEL) bench-files

netlist-test: board-is-known ## boot the synthesised netlist and run a program: BOARD=b [CONFIG=c]
	$(call set_up,build fpga)
	@$(MAKE) $(PARALLEL) netlist-files
	@$(call self_test,$(BOARD_BUILD)/netlist-bench,$(BOARD),$(BOARD_CONFIG))

BOARD_CONFIG := $(or $(CONFIG),$(firstword $($(BOARD).configs)))

ifeq ($(and $(filter 1,$(words $(BOARD))),$(filter $(BOARD),$(BOARDS))),)
board-is-known:
	@echo "Name a board with BOARD=, one of: $(BOARDS)." >&2; exit 2
else ifeq ($(filter $(BOARD_CONFIG),$($(BOARD).configs)),)
board-is-known:
	@echo "$(BOARD) cannot take CONFIG=$(CONFIG); it takes: $($(BOARD).configs)." >&2; exit 2
else
board-is-known:
include boards/bitstream.mk
endif
