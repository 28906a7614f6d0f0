# Proofs with Yosys and ABC. Each is CONFIG/NAME, for tests/proofs/NAME_proof.sv.

PROOFS := fast/alu tiny/alu fast/aligner fast/expander full/expander \
          fast/decoder tiny/decoder full/decoder full/pmp \
          fast/fast_bus tiny/tiny_bus fast/fast tiny/tiny full/fast

.PHONY: prove $(PROOFS:%=prove/%)
prove: ## prove the bus protocol, the stalls and flushes, the decoders and the ALU
	$(call set_up,build prove)
	@$(MAKE) $(PARALLEL) --keep-going $(PROOFS:%=prove/%)

$(PROOFS:%=prove/%): prove/%: $(TANDEM)
	@mkdir -p $(BUILD)/proofs/$*
	@$(TANDEM) config --config $(*D) --format sv >$(BUILD)/proofs/$*/tandem_config.sv
	@sed -nE "s/^INSN\(\w+, *0x(\w+), *(\w+), *(\w+),.*/listed |= \3 \&\& fits(\2, 'h\1);/p" \
	    model/isa/encodings.def >$(BUILD)/proofs/$*/encodings.svh
	@tests/proofs/prove.sh $(*F)_proof $(BUILD)/proofs/$* && echo "  proved    $*"
