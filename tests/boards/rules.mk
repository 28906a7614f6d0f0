$(call c_test,boards/spi_flash,tests/boards/spi_flash_test.c boards/sim/spi_flash.c)
$(call shell_tests,tests/boards/boards.sh,all)

# $(call self_test,BENCH,BOARD,CONFIG): the command that boots it and runs a program from its flash.
self_test = tests/boards/self-test.sh $(TANDEM) $1 --board $2 --config $3

# At this speed the banner ends, and the RAM test begins, well before the SDRAM has started.
EARLY_RESET := $(BUILD)/boards/early-reset
$(EARLY_RESET)/%: BOARD_OPTIONS := --board colorlight-i5 --set uart_baud=2000000
$(eval $(call bench_rules,colorlight-i5,fast,$(EARLY_RESET)))
$(call test,boards/early_reset,$(EARLY_RESET)/bench,tests/boards/early-reset.sh $(EARLY_RESET)/bench)

$(foreach board,$(DISTINCT_BOARDS),$(call test,boards/boots/$(board),all $(call bench,$(board)), \
    $(call self_test,$(call bench,$(board)),$(board),$(firstword $($(board).configs)))))
