# The debugger's settings and files.
# shellcheck source=/dev/null
source "$HERE/common.sh"

test_tiny_has_none() {
    expect_status 125 tandem config --config tiny --set debug=1
    expect_in stderr 'tiny pipeline has no Debug Module'
    expect_status 125 "$ROOT/build/boards/icebreaker-tiny/bench" --jtag 0
    expect_in stderr 'needs a board with a Debug Module'
}

# Without `init`, OpenOCD looks for no cable.
test_openocd_reads_each_boards_file() {
    for pair in ulx3s:ft232r colorlight-i5:cmsis-dap; do
        expect_status 0 openocd -f "$ROOT/boards/${pair%:*}/openocd.cfg" \
            -c 'echo "[adapter name] [tandem cget -type]"; shutdown'
        expect_in stderr "^${pair#*:} riscv"
    done
}

test_port_in_use_and_a_stranger() {
    plug_in
    expect_status 125 "$BENCH" --jtag "$PORT"
    expect_in stderr "cannot listen on port $PORT.*--jtag"
    exec 3<>"/dev/tcp/127.0.0.1/$PORT"
    printf '+' >&3
    cat <&3
    expect_in bench.log 'does not speak remote_bitbang'
    expect_status 0 openocd -f board.cfg -c 'init; shutdown'
    expect_in stderr 'XLEN=64'
}

test_programs_see_no_debug_csrs() {
    for csr in 0x7a0 0x7a1 0x7a2 0x7b0 0x7b1 0x7b2; do
        echo "int main(void) { __asm__ volatile(\"csrr zero, $csr\"); }" >csr.c
        expect_status 123 tandem run --board "$BOARD" csr.c
        expect_in stderr 'illegal instruction'
    done
}
