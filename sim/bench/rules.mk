BENCHMARK_ELFS := $(call elfs,$(CHOSEN_CONFIG),$(BENCHMARK_SOURCES))

.PHONY: bench
bench: ## print cycles, CPI and each engine's speed: [ELFS=...] [SPIKE=...] [CONFIG=c] [SET=...]
	$(call set_up,build bench)
	@$(MAKE) $(PARALLEL) all $(BENCHMARK_ELFS)
	@sim/bench/bench.sh "$(TANDEM) run $(CHOSEN_OPTIONS)" "$(SPIKE)" $(BENCHMARK_ELFS) $(ELFS)
