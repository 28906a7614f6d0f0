# The files that a run writes.
source "$HERE/common.sh"

test_stats_account_for_every_cycle() {
    tandem run --stats stats.json "$EXAMPLES/hello.c"
    jq -e '.instret > 0 and .cycles == .instret + (.lost_cycles | add)' stats.json
}

test_links_and_standard_output() {
    echo earlier >stats.json
    ln -s stats.json link
    tandem run --stats link "$EXAMPLES/hello.c" >console
    [[ -L link ]]
    tandem run --stats /dev/stdout "$EXAMPLES/hello.c" >both
    cat console stats.json | cmp - both
}

test_trace_has_spikes_format() {
    bare short.elf 'auipc t0, 1; li a0, -2; sh a0, 8(t0); lbu s11, 9(t0); csrrw a1, mscratch, s11
        amoadd.w a2, a0, (t0); ecall'
    cat >expected <<'END'
core   0: 3 0x0000000080000000 (0x00001297) x5  0x0000000080001000
core   0: 3 0x0000000080000004 (0x5579) x10 0xfffffffffffffffe
core   0: 3 0x0000000080000006 (0x00a29423) mem 0x0000000080001008 0xfffe
core   0: 3 0x000000008000000a (0x0092cd83) x27 0x00000000000000ff mem 0x0000000080001009
core   0: 3 0x000000008000000e (0x340d95f3) x11 0x0000000000000000 c832_mscratch 0x00000000000000ff
core   0: 3 0x0000000080000012 (0x00a2a62f) x12 0x0000000000000000 mem 0x0000000080001000 mem 0x0000000080001000 0xfffffffe
END
    for engine in isa timing rtl lockstep; do
        expect_status 123 tandem run --engine $engine --trace trace short.elf
        diff expected trace
    done
}

test_signature() {
    for engine in isa timing rtl lockstep; do
        expect_status 5 tandem run --engine $engine --signature sig -nostartfiles "$PROGRAMS/tohost.S"
        expect_equal "$(xargs <sig)" '89abcdef 01234567 feedf00d'
    done
    expect_status 5 tandem run --signature sig --signature-granularity 8 -nostartfiles "$PROGRAMS/tohost.S"
    expect_equal "$(xargs <sig)" '0123456789abcdef 00000000feedf00d'
}

test_power_up_state_changes_nothing() {
    tandem cc "$EXAMPLES/timer.c" -O2 -o timer.elf
    for seed in 0 2 3 4 5 6 7 8; do
        expect_status 124 tandem run --power-up-seed $seed --max-cycles 20k timer.elf
    done
}

test_dash_is_standard_output() {
    main_is 'return 0;'
    tandem run --engine isa --stats - main.c | jq -e .instret
    [[ ! -e - ]]
}

test_replaced_file_stays_private() {
    install -m 600 /dev/null stats.json
    tandem run --engine isa --stats stats.json "$EXAMPLES/hello.c"
    expect_equal "$(stat -c %a stats.json)" 600
}

test_closed_descriptors_go_to_no_file() {
    tandem cc "$EXAMPLES/hello.c" -o hello.elf
    tandem run --engine isa --stats stats.json hello.elf 2>&-
    jq -e .instret stats.json
    expect_status 125 bash -c 'tandem run --engine isa --stats stats.json hello.elf >&-'
    jq -e .instret stats.json
}
