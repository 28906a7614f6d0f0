.PHONY: bench
bench: ## print cycles, CPI and each engine's speed; ELFS= and SPIKE= add programs and a peer
	$(call set_up,build bench)
	@$(MAKE) $(PARALLEL) all $(BENCHMARK_ELFS)
	@sim/bench/bench.sh $(TANDEM) "$(SPIKE)" $(BENCHMARK_ELFS) $(ELFS)
