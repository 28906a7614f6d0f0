# The pin-level simulation. $(call bench,BOARD[,CONFIG]) is its program.

bench = $(call board_build,$1,$2)/bench

BENCH_OBJECTS := $(BOARD_TABLE) $(LIBTANDEM) \
    $(call objects,$(wildcard boards/sim/*.c sim/support/*.c) sim/cli/values.c \
        $(addprefix sim/config/,options.c board.c settings.c))

# $(call bench_sources,BOARD): what lies around its FPGA.
bench_sources = boards/sim/bench_pkg.sv rtl/sim/host_pkg.sv rtl/sim/sdram_chip.sv \
    boards/sim/sdram_pins.sv boards/sim/bench.sv $($1.folder)/wiring.sv

# $(call board_rtl,BOARD,FOLDER): all that Verilator reads for it, packages first.
board_rtl = rtl/lint.vlt $2/tandem_config.sv boards/sim/bench_pkg.sv $(call board_sources,$1) \
    $(filter-out boards/sim/bench_pkg.sv,$(call bench_sources,$1)) $(call peripheral_source,$2,simulated)

# $(call verilate,TOP,FLAGS,OPTIMISATION): a recipe that builds a program from its prerequisites.
verilate = $(call say,VERILATE) boards/sim/verilate.sh $@ $1 $3 $2 \
    $(filter %.vlt %.sv %.v %.cpp %.o,$^) $(filter %.a,$^)

define bench_rules
$3/bench: $(call board_rtl,$1,$3) boards/sim/shim.cpp $(BENCH_OBJECTS) | $3/rom.hex
	$$(call verilate,bench,-DROM_FILE='"$$(abspath $3)/rom.hex"' $(if $(PERIPHERAL),-Wno-fatal),-O1)

lint-all: $3/lint
$3/lint: $(call board_rtl,$1,$3)
	@verilator --lint-only -Wall --top-module bench $$^
endef
$(call for_each_design,bench_rules)

HOST_TEST_SOURCES += $(wildcard boards/sim/*.c)
