SOC_TESTS := $(BUILD)/tests/soc

HOST_TEST_SOURCES += tests/soc/host.c

$(SOC_TESTS)/tandem_config.sv: $(TANDEM)
	$(call if_changed,$< config --format sv --set clock_hz=117500k --set uart_baud=1000000 \
	    --set memory_latency=3)

SOC_TEST_RTL := rtl/lint.vlt tests/soc/lint.vlt $(SOC_TESTS)/tandem_config.sv \
    $(filter rtl/pkg/% %/jtag_tap.sv,$(RTL_SOURCES)) \
    $(filter-out %/board_system.sv %/sim_top.sv %/sim_noise.sv %/sim_state.sv %tiny_memories.sv, \
        $(filter rtl/soc/% rtl/sim/%,$(RTL_SOURCES))) \
    boards/sim/bench_pkg.sv $(wildcard boards/*/cells.sv boards/*/*_pll.sv) \
    tests/soc/check_pkg.sv tests/soc/pll_bench.sv $(wildcard tests/soc/*_test.sv) tests/soc/unit_tests.sv

$(SOC_TESTS)/unit_tests: $(SOC_TEST_RTL) $(call objects,tests/soc/host.c)
	$(call verilate,unit_tests,-Wall --timing --main,-O0)

$(call shell_tests,tests/soc/unit.sh,$(SOC_TESTS)/unit_tests)
