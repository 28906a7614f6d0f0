# These need much from PyPI, and LiteX's take minutes, so each file has a target of its own.
USUAL_TESTS := $(TESTS)
$(call shell_tests,tests/component/clients.sh,$(TANDEM) $(RUNTIME))
$(call shell_tests,tests/component/litex.sh,$(TANDEM))
COMPONENT_TESTS := $(filter-out $(USUAL_TESTS),$(TESTS))
TESTS := $(USUAL_TESTS)

.PHONY: test-clients test-litex
test-clients: ## test the bus tops' plain Verilog with cocotb and FuseSoC: [ONLY=text]
test-litex: ## boot LiteX's BIOS on the core, and generate one of its DDR3 boards
test-clients test-litex: test-%:
	$(call set_up,build verilog $*)
	@$(MAKE) TESTS='$(filter component/$*/%,$(COMPONENT_TESTS))' run-tests
