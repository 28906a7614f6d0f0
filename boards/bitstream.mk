# From RTL to the flash of $(BOARD). The family's file names the tools:
#   SYNTH, SYNTH_FILES, NEXTPNR, NEXTPNR_FLAGS, PINS, ROUTE_FILES(routed), PACK(routed,bitstream), BITSTREAM_TYPE
#   CELL_MODELS: Yosys's own models of the cells; NETLIST_CELLS: ours of the rest

board_folder := $($(BOARD).folder)
include boards/$($(BOARD).family)/family.mk

SEED ?= $($(BOARD).$(BOARD_CONFIG).seed)

BOARD_BUILD := $(call board_build,$(BOARD),$(BOARD_CONFIG))
BITSTREAM   := $(BOARD_BUILD)/tandem.$(BITSTREAM_TYPE)

$(BOARD_BUILD)/synth.options: always
	$(call if_changed,echo '$(YOSYS) $(SYNTH)' | cat - $(SYNTH_FILES))

# Without a peripheral, the header is no part of the design.
READ_DESIGN = read_slang -j 1 --ignore-assertions --top board_top -D ROM_FILE="$(@D)/rom.hex" \
    $(filter %.sv,$^) $(if $(PERIPHERAL),,; delete -port board_top/header)

$(BOARD_BUILD)/synth.json: $(BOARD_BUILD)/tandem_config.sv $(call board_sources,$(BOARD)) \
        $(call peripheral_source,$(BOARD_BUILD),synthesised) \
        $(BOARD_BUILD)/rom.hex $(BOARD_BUILD)/synth.options
	$(call say,YOSYS) $(YOSYS) -q -l $(@D)/synth.log -p '$(READ_DESIGN); $(SYNTH); write_json $@' \
	    || { grep 'error:' $(@D)/synth.log >&2; exit 1; }

ROUTE := $(NEXTPNR) $($(BOARD).part) --seed $(SEED) $(NEXTPNR_FLAGS)

$(BOARD_BUILD)/route.options: always
	$(call if_changed,echo '$(ROUTE)')

# The next rule judges the timing, so that a miss still leaves a report.
$(BOARD_BUILD)/routed.txt: $(BOARD_BUILD)/synth.json $(BOARD_BUILD)/route.options $(PINS)
	$(call say,NEXTPNR) $(ROUTE) --quiet --log $(@D)/nextpnr.log --report $(@D)/nextpnr.json \
	    --freq $(call setting,clock_hz)e-6 --timing-allow-fail --json $< $(call ROUTE_FILES,$@)

.PHONY: $(BOARD_BUILD)/clock-is-met
$(BOARD_BUILD)/clock-is-met: $(BOARD_BUILD)/routed.txt
	@boards/report.sh $(BOARD_BUILD) $(call setting,clock_hz)

$(BITSTREAM): $(BOARD_BUILD)/routed.txt | $(BOARD_BUILD)/clock-is-met
	$(call say,PACK) $(call PACK,$<,$@.new)
	@[ $$(wc -c <$@.new) -le $(call setting,flash_start) ] || \
	    { echo "The bitstream would overwrite the stored program; raise flash_start." >&2; exit 1; }
	@mv $@.new $@

# Only the command knows which headers a source includes, so the image is always made again.
APP_IMAGE := $(if $(APP),$(BOARD_BUILD)/app.bin)
$(BOARD_BUILD)/app.bin: export APP := $(APP)
$(BOARD_BUILD)/app.bin: $(TANDEM) $(RUNTIME) always
	$(call say,IMAGE) $(TANDEM) load $(BOARD_OPTIONS) --image $@ "$$APP"

# Each comes with what `tandem load` needs.
.PHONY: bitstream-files bench-files netlist-files
bitstream-files: $(RUNTIME) $(APP_IMAGE) $(BITSTREAM)
bench-files:     $(RUNTIME) $(BOARD_BUILD)/bench
netlist-files:   $(RUNTIME) $(BOARD_BUILD)/netlist-bench

# The bitstream lies below flash_start, so a stored program outlives it.
PROGRAM_FLASH := openFPGALoader $($(BOARD).programmer) --write-flash --verify
$(BOARD_BUILD)/flashed: always
	$(if $(APP),$(PROGRAM_FLASH) --offset $(call setting,flash_start) $(APP_IMAGE))
	$(PROGRAM_FLASH) $(BITSTREAM)

# The same bench as the RTL's, around the netlist that is routed. Vectors are split into bits, or
# Verilator would see loops through them.
WRITE_NETLIST := splitnets; rename -hide; opt_clean -purge; write_verilog -noattr
$(BOARD_BUILD)/netlist.v: $(BOARD_BUILD)/synth.json
	$(call say,YOSYS) $(YOSYS) -q -p 'read_json $<; $(WRITE_NETLIST) $@'

$(BOARD_BUILD)/cells.lib: $(BOARD_BUILD)/synth.options
	$(call say,YOSYS) rm -f $@; $(YOSYS) -q -p '$(CELL_MODELS:%=write_file -a $@ %;)'

NETLIST_FLAGS := -Wno-lint -Wno-MODDUP -Wno-UNOPTFLAT -Wno-TIMESCALEMOD -Wno-INITIALDLY \
    --no-timing -DNO_ICE40_DEFAULT_ASSIGNMENTS -DNO_INCLUDES -v $(BOARD_BUILD)/cells.lib

$(BOARD_BUILD)/netlist-bench: $(BOARD_BUILD)/tandem_config.sv boards/sim/bench_pkg.sv \
        rtl/soc/sdram_pkg.sv $(call bench_sources,$(BOARD)) $(NETLIST_CELLS) \
        $(BOARD_BUILD)/netlist.v $(BOARD_BUILD)/cells.lib boards/sim/shim.cpp $(BENCH_OBJECTS)
	$(call verilate,bench,$(NETLIST_FLAGS),-O0)
