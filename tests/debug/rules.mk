# The Debug Module, driven by OpenOCD and GDB through the pins of a simulated board.

# $(call debug_tests,BOARD,CONFIG,CASES)
debug_tests = $(foreach case,$3,$(call test,debug/$1-$2/$(case),all $(call bench,$1,$2), \
    DEBUG_BOARD=$1 DEBUG_CONFIG=$2 tests/runner/shell-case.sh tests/debug/board.sh $(case)))

DEBUG_CASES := gdb_session stepping halting triggers memory commands
$(call debug_tests,ulx3s-85f,fast,$(DEBUG_CASES))
$(call shell_tests,tests/debug/setup.sh,all $(call bench,icebreaker) $(call bench,ulx3s-85f))

ifdef EVERY_BOARD
$(call debug_tests,colorlight-i5,fast,gdb_session)
$(call debug_tests,ulx3s-85f,full,$(DEBUG_CASES) privilege)
endif

.PHONY: test-debug
test-debug: ## test OpenOCD and GDB on the ECP5 boards' simulations, `full` included
	@$(MAKE) test ONLY=$(or $(ONLY),debug/) EVERY_BOARD=1
