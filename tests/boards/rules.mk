$(call c_test,boards/spi_flash,tests/boards/spi_flash_test.c boards/sim/spi_flash.c)
$(call shell_tests,tests/boards/boards.sh,all)

# $(call self_test,BENCH,BOARD,CONFIG): the command that boots it and runs a program from its flash.
self_test = tests/boards/self-test.sh $(TANDEM) $1 --board $2 --config $3

$(foreach board,$(DISTINCT_BOARDS),$(call test,boards/boots/$(board),all $(call bench,$(board)), \
    $(call self_test,$(call bench,$(board)),$(board),$(firstword $($(board).configs)))))
