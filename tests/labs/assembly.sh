# Programs as students write them for RARS, Ripes and Linux.

input=$'50\r\n -6 \nabcdefgh\nZ\n'
output='sum: 42!
abcdeZ-1.
-9223372036854775808
0xfffffffe
0x0000000123456789
00000000000000000000000000000101
4294967295
8'

prints_all() {
    printf %s "$input" | expect_status 0 tandem run "$@"
    expect_equal "$(<stdout)" "$output"
}

test_console_calls_in_every_engine() {
    local engine
    for engine in lockstep rtl timing isa; do
        prints_all --engine "$engine" "$HERE/calls.s"
    done
    prints_all --config tiny --check-abi "$HERE/calls.s"
}

test_console_calls_through_a_boards_boot_rom() {
    prints_all --board icebreaker --boot --engine timing "$HERE/calls.s"
}

test_saved_on_windows() {
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$HERE/calls.s" | head -c -2; } >'My Lab (1).ASM'
    prints_all 'My Lab (1).ASM'
    tr '\n' '\r' <"$HERE/calls.s" >mac.s
    expect_status 125 tandem run mac.s
    expect_in stderr 'CR alone'
}

test_linux_calls() {
    cat >cat.s <<'END'
_start: li a0, 0; lla a1, buffer; li a2, 64; li a7, 63; ecall
        add s5, s5, a0
        mv a2, a0; li a0, 1; li a7, 64; ecall
        bnez a0, _start
        li a0, 7; li a7, 64; ecall
        add a0, a0, s5; li a7, 93; ecall
        .bss
buffer: .zero 64
END
    expect_status 5 tandem run cat.s <<<$'one\ntwo three' # 14 bytes, and -EBADF
    expect_equal "$(<stdout)" $'one\ntwo three'
}

test_main_wins_over_the_first_instruction() {
    printf 'helper: li a0, 3; ret\nmain: call helper; li a7, 94; ecall' >main.s
    expect_status 3 tandem run main.s
}

test_absolute_addresses_with_no_main() {
    echo 'lui a0, %hi(1f); addi a0, a0, %lo(1f); li a7, 4; ecall; .data; 1: .string "low"' >low.s
    expect_status 0 tandem run low.s
    expect_equal "$(<stdout)" low
}

test_sp_gp_and_tp_may_hold_anything() {
    echo 'li x2, 1; li x3, 2; li x4, 3; li a7, 5; ecall; add a0, a0, x4; li a7, 1; ecall' >x.s
    expect_status 0 tandem run x.s <<<4
    expect_equal "$(<stdout)" 7
}

test_clocks_advance() {
    echo 'li a7, 31; ecall; mv s0, a0; 1: li a7, 30; ecall; beqz a0, 1b
          li a7, 31; ecall; sub a0, a0, s0; li t0, 1000; div a0, a0, t0; li a7, 93; ecall' >wait.s
    expect_status 11 tandem run --config tiny wait.s # a millisecond is 12,000 cycles from reset
}

rejects() {
    printf 'li a0, %s; li a7, %s\necall\n' "$2" "$1" >bad.s
    expect_status 123 tandem run bad.s <<<"$3"
    expect_in stdout "a7 = $1 .*$4"
    expect_in stderr 'bad\.s:2'
}

test_a_bad_call_names_its_line() {
    rejects 77 0 '' 'not a call'
    rejects 4 42 '' 'no memory'
    rejects 9 -1 '' 'more memory'
    rejects 5 0 'ten' 'no integer'
    rejects 5 0 '1.5' 'one integer on a line'
    rejects 5 0 9223372036854775808 'over 64 bits'
}
