# The pin-level simulation. $(call bench,BOARD[,CONFIG]) is its program.

bench = $(call board_build,$1,$2)/bench

BENCH_OBJECTS := $(BOARD_TABLE) $(LIBTANDEM) \
    $(call objects,$(wildcard boards/sim/*.c sim/support/*.c) sim/options.c sim/board.c)

# $(call bench_sources,BOARD): what lies around its FPGA.
bench_sources = boards/sim/bench_pkg.sv rtl/sim/host_pkg.sv rtl/sim/sdram_chip.sv \
    boards/sim/sdram_pins.sv boards/sim/bench.sv $($1.folder)/wiring.sv

# $(call board_rtl,BOARD,FOLDER): all that Verilator reads for it, packages first.
board_rtl = rtl/lint.vlt $2/tandem_config.sv boards/sim/bench_pkg.sv $(call board_sources,$1) \
    $(filter-out boards/sim/bench_pkg.sv,$(call bench_sources,$1))

# $(call verilate_bench,FLAGS): a recipe that builds the program from its prerequisites.
verilate_bench = $(call say,VERILATE) rm -f $@.obj/Vbench; \
    verilator --cc --exe --top-module bench --Mdir $@.obj -O3 --assert $1 -CFLAGS -I$(CURDIR) \
        $(filter %.vlt %.sv %.v,$^) $(abspath $(filter %.cpp %.o,$^) $(filter %.a,$^)) \
    && $(MAKE) -s -C $@.obj -f Vbench.mk OPT_FAST=-O1 >$@.log && cp $@.obj/Vbench $@.new \
    && mv $@.new $@

define bench_rules
$3/bench: $(call board_rtl,$1,$3) boards/sim/shim.cpp $(BENCH_OBJECTS) | $3/rom.hex
	$$(call verilate_bench,-DROM_FILE='"$(abspath $3)/rom.hex"')
endef
$(call for_each_design,bench_rules)
