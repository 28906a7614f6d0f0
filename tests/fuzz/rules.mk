HOST_TEST_SOURCES += tests/fuzz/print.c

$(foreach file,fuzz rvfi,$(call shell_tests,tests/fuzz/$(file).sh,all))

SEED  ?= 1
COUNT ?= 50

.PHONY: fuzz
fuzz: setup ## run random programs on each configuration and variant; SEED= and COUNT= choose them
	@$(MAKE) $(PARALLEL) all
	@PATH="$(abspath $(BUILD)):$$PATH" COUNT=$(COUNT) tests/fuzz/campaign.sh --seed $(SEED) \
	    --out $(BUILD)/fuzz
