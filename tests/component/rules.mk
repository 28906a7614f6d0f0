# These take minutes and much from PyPI, so they stay out of `make test`.
OTHER_TESTS := $(TESTS)
$(call shell_tests,tests/component/clients.sh,$(TANDEM) $(RUNTIME))
CLIENT_TESTS := $(filter-out $(OTHER_TESTS),$(TESTS))
TESTS := $(OTHER_TESTS)

.PHONY: test-clients
test-clients: ## test the bus tops with cocotb, FuseSoC and LiteX: [ONLY=text]
	$(call set_up,build verilog clients)
	@$(MAKE) TESTS='$(CLIENT_TESTS)' run-tests
