# The core in other people's tools. `make test-clients` runs these.

PATH=$ROOT/.tools/bin:$PATH

make_here() {
    env -u MAKEFLAGS make -C "$ROOT" "$@"
}

# exercise CONFIG BUS ROM LOW_RAM [SETTINGS]: runs exercise.c on the plain Verilog, under Icarus.
exercise() {
    local config=$1 top=tandem_$2
    export ROM=$3 LOW_RAM=$4 BURST=4 SETTINGS=${5:-}
    [[ $config != tiny ]] || BURST=1
    make_here verilog CONFIG="$config" BUS="$2" SET="$SETTINGS" OUT="$PWD/the core.v"
    ! grep -E '^ *reg [^=]*core_[^=]*;' 'the core.v' || fail 'these registers would start as X'
    iverilog -g2001 -o core.vvp -s "$top" 'the core.v'

    local cc=(tandem cc --config "$config" --ram 64K -O2 -DROM="$ROM" -DLOW_RAM="$LOW_RAM")
    "${cc[@]}" -DBURST="$BURST" -Wall -Wextra -Werror -fno-delete-null-pointer-checks \
        "$HERE/exercise.c" -o exercise.o
    "${cc[@]}" -c "$HERE/rom.S" -o first.o
    "${cc[@]}" -c "$HERE/rom.S" -o second.o -DSECOND
    for name in exercise first second; do riscv64-unknown-elf-objcopy -O binary $name.{o,bin}; done

    COCOTB_TEST_MODULES=bench COCOTB_TOPLEVEL=$top COCOTB_RANDOM_SEED=1 PYTHONPATH=$HERE \
        GPI_LOG_LEVEL=ERROR PYTHONWARNINGS=ignore::DeprecationWarning \
        PYGPI_PYTHON_BIN=$(cocotb-config --python-bin) LIBPYTHON_LOC=$(cocotb-config --libpython) \
        vvp -M "$(cocotb-config --lib-dir)" -m libcocotbvpi_icarus core.vvp | tee log
    expect_in log 'TESTS=1 PASS=1'
}

usual_map() {
    exercise "$1" "$2" 0x1000 0x08000000 "${3:-}"
}

# ROM and RAM move, and what the usual map keeps read-only becomes RAM.
another_map() {
    local map='rom_window_base=0x20000000 low_ram_window_base=0 low_ram_window_bytes=128K'
    exercise "$1" "$2" 0x20000000 0 "$map ram_window_bytes=128K ${3:-}"
}

FLUSH=flush_address=0x10000110

test_tiny_wishbone() { usual_map tiny wishbone; }
test_tiny_axi() { another_map tiny axi; }
test_fast_wishbone() { usual_map fast wishbone "$FLUSH debug=1"; }
test_fast_axi() { another_map fast axi "$FLUSH icache_bytes=4K pht_entries=1024"; }
test_full_wishbone() { another_map full wishbone $FLUSH; }
test_full_axi() { usual_map full axi "$FLUSH debug=1"; }

test_fusesoc() {
    fusesoc library add tandem "$ROOT/rtl/component"
    fusesoc --cores-root "$HERE/fusesoc" run --target sim blinker | tee log
    expect_in log 'stored 1 at 256' 'stored 5 at 256'

    mkdir mistaken
    sed 's/config: tiny/confg: tiny/' "$HERE/fusesoc/blinker.core" >mistaken/blinker.core
    expect_status 1 fusesoc --cores-root mistaken run --target sim blinker
    expect_in stderr 'takes config, bus.*confg'
}
