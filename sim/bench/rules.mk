BENCHMARK_ELFS := $(call elfs,$(CHOSEN_CONFIG),$(BENCHMARK_SOURCES))

$(BUILD)/elf/$(CHOSEN_CONFIG)/%.elf.repeated: %.c $(BUILD)/elf/$(CHOSEN_CONFIG)/%.elf
	$(call say,CC) $(TANDEM) cc --config $(CHOSEN_CONFIG) -O2 $(FIRMWARE_WARNINGS) -DREPEATS=100 \
	    $< -o $@

.PHONY: bench
bench: ## print cycles, CPI and each engine's speed: [ELFS=...] [SPIKE=...] [CONFIG=c] [SET=...]
	$(call set_up,build bench)
	@$(MAKE) $(PARALLEL) all $(BENCHMARK_ELFS) $(BENCHMARK_ELFS:=.repeated)
	@sim/bench/bench.sh "$(TANDEM) run $(CHOSEN_OPTIONS)" "$(SPIKE)" $(BENCHMARK_ELFS) $(ELFS)
