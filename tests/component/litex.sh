# The CPU plug-in, with LiteX itself. `make test-litex` runs these.

PATH=$ROOT/.tools/bin:$PATH

test_litex_bios() {
    ln -s "$ROOT/rtl/component/litex_cpu" tandem
    env -u MAKEFLAGS expect "$HERE/bios.exp" litex_sim --cpu-type tandem \
        --cpu-variant "${LITEX_VARIANT:-standard}" --with-sdram --sdram-module MT41K128M16 \
        --sdram-data-width 16 --opt-level O1 | tee log
    expect_in log 'BIOS CRC passed' 'CPU.*Tandem' 'Memtest OK'
}

test_litex_ddr3_board() {
    ln -s "$ROOT/rtl/component/litex_cpu" tandem
    local target=(env -u MAKEFLAGS python3 -m litex_boards.targets.lambdaconcept_ecpix5
        --cpu-type tandem --build --no-compile)
    "${target[@]}" --tandem-set icache_bytes=16K
    expect_in build/*/gateware/tandem_wishbone.v '^// Tandem \(fast .*icache_bytes=16K'
    expect_in build/*/gateware/lambdaconcept_ecpix5.v '^tandem_wishbone ' '^DQSBUFM '
    expect_status 1 "${target[@]}" --with-sdcard
    expect_in stderr 'could overwrite'
}
