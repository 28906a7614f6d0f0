SELECTED_TESTS = $(strip $(foreach name,$(TESTS),$(if $(findstring $(ONLY),$(name))$(if $(ONLY),,all),$(name))))

.PHONY: test run-tests
test: setup ## set up, then run the tests; ONLY=text picks those with that in their names
	@$(MAKE) run-tests

run-tests:
	$(if $(SELECTED_TESTS),,$(error No test has "$(ONLY)" in its name))
	@rm -rf $(RESULTS)
	-@$(MAKE) $(PARALLEL) --keep-going --output-sync=target $(addprefix test/,$(SELECTED_TESTS))
	@tests/runner/summarise.sh $(RESULTS) $(SELECTED_TESTS)
