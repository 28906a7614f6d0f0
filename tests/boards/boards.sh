# `--board`, and the parts of the bitstream flow that need no FPGA tools.

test_settings_come_before_the_users() {
    tandem config --set ram_bytes=1M --board Colorlight-I5 >settings
    expect_in settings '^memory +sdram32' '^ram_bytes +1048576' '^uart_baud +1000000'
}

test_unknown_board_or_configuration() {
    expect_status 125 tandem config --board arty
    expect_in stderr "'arty'.*icebreaker.*ulx3s-85f"
    expect_status 125 tandem config --board icebreaker --config fast
    expect_in stderr 'icebreaker.*tiny'
    expect_status 2 env -u MAKEFLAGS make -C "$ROOT" bitstream BOARD=arty
    expect_in stderr 'BOARD=.*icebreaker'
    expect_status 2 env -u MAKEFLAGS make -C "$ROOT" bitstream BOARD=icebreaker CONFIG=fast
    expect_in stderr 'takes: tiny'
}

test_a_missed_clock_fails() {
    mkdir design
    echo '{"fmax": {"clk": {"achieved": 99.996}},
           "utilization": {"TRELLIS_COMB": {"used": 12, "available": 34}}}' >design/nextpnr.json
    expect_status 0 "$ROOT/boards/report.sh" design 95000000
    expect_in stdout 'TRELLIS_COMB +12 of 34' 'reaches 99.99 MHz'
    expect_status 1 "$ROOT/boards/report.sh" design 100000000
    expect_in stderr 'misses its clock'
}

test_rom_contents() {
    printf '\1\2\3' >rom.bin
    expect_equal "$("$ROOT/boards/rom-hex.sh" 16 rom.bin | xargs)" \
        "ffffffffff030201 ffffffffffffffff"
    expect_status 1 "$ROOT/boards/rom-hex.sh" 2 rom.bin
    expect_in stderr rom_bytes
}

test_flash_stores_the_program_clear_of_the_bitstream() {
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\n' "$PWD" >openFPGALoader
    chmod +x openFPGALoader
    local design=build/boards/icebreaker-tiny flags='--board ice40_generic --write-flash --verify'
    PATH=$PWD:$PATH env -u MAKEFLAGS make -C "$ROOT" BOARD=icebreaker APP=x.c "$design/flashed"
    expect_equal "$(cat calls)" \
        "$flags --offset 131072 $design/app.bin"$'\n'"$flags $design/tandem.bin"
}

random_devices() {
    seq 300 | expect_status 0 tandem run "$@" "$HERE/random_devices.c"
}

test_devices_in_lockstep() { random_devices; }
test_plic_in_lockstep() { random_devices --config full --interrupt-noise 1; }
test_sdram16_in_lockstep() { random_devices --board ulx3s-85f; }
test_sdram32_in_lockstep() { random_devices --board colorlight-i5; }
