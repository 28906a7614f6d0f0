# The boards. Each folder's board.mk describes one, or several that differ only in their FPGA.

BOARDS :=

ifndef BOOT_ROM
BOOT_ROM := $(BUILD)/boards/empty-rom.bin
$(BOOT_ROM):
	$(call say,GEN) head -c 8 /dev/zero >$@
endif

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
endef

BOARD_FILES := $(sort $(wildcard boards/*/board.mk))
$(foreach file,$(BOARD_FILES),$(eval include $(file)) \
    $(foreach NAME,$(BOARD_NAMES),$(eval $(call keep_board,$(file:/board.mk=)))))

# $(call board_sources,BOARD): the RTL of its design.
board_sources = $(addprefix rtl/,$(filter-out sim/%,$(filter %.sv,$(file <rtl/files.f)))) \
    $(wildcard boards/$($1.family)/*.sv) $($1.folder)/board_top.sv

# $(call if_changed,COMMAND): a recipe that leaves the target alone if the output is the same.
if_changed = @mkdir -p $(@D); ($1) >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

.PHONY: bitstream flash board-is-known always

bitstream: board-is-known ## build a bitstream: BOARD=b [CONFIG=c] [APP=x] [SET="k=v ..."] [SEED=n]
	$(call set_up,build fpga)
	@$(MAKE) bitstream-files

flash: bitstream ## build it and write it, with any APP, to the board's flash
	$(call set_up,flash)
	@$(MAKE) flash-files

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
