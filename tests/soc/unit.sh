# The SoC's unit tests. They start with random values in the flip-flops that have no reset.

unit() {
    "$ROOT/build/tests/soc/unit_tests" +verilator+rand+reset+2 +verilator+seed+1 "$@"
}

test_bus_and_devices() {
    unit +test=bus >log
    expect_equal "$(grep -E '^(sent|asked)' log | xargs)" "sent a sent b asked asked asked"
}

test_serial_receiver() { unit +test=serial; }
test_sdram_controller() { unit +test=sdram; }
test_plls() { unit +test=pll; }

# chip_rule MESSAGE LEGAL ILLEGAL: the chip takes the first list of options and refuses the second.
chip_rule() {
    local legal illegal
    read -ra legal <<<"$2"
    read -ra illegal <<<"$3"
    unit +test=chip "${legal[@]}" >log || fail "$(cat log)"$'\n'"the chip refused $2"
    ! unit +test=chip "${illegal[@]}" >log 2>&1 || fail "the chip took $3"
    expect_in log "SDRAM: .*$1"
}

test_sdram_chip_checks_timing() {
    ulimit -c 0
    chip_rule tRCD +script=A..R +script=A.R
    chip_rule tRAS +script=A....P +script=A...P
    chip_rule tRP +script=A......P..A +script=A......P.A
    chip_rule tRP +script=A....P..F +script=A....P.F
    chip_rule tRRD +script=A.a +script=Aa
    chip_rule tWR +script=A..W....P +script=A..W...P
    chip_rule tRFC +script=F......A +script=F.....A
    chip_rule tMRD +script=M.A +script=MA
    chip_rule 'fallen behind' '+script=F +rest=2200' '+script=F +rest=2400'
}

test_sdram_chip_checks_order() {
    ulimit -c 0
    chip_rule 'closed bank' +script=A..R +script=a..R
    chip_rule 'open bank' +script=A.......a +script=A.......A
    chip_rule 'bank open' +script=F +script=A.......F
    chip_rule 'cut short' +script=A..R...R +script=A..R..R
    chip_rule 'cuts a read' +script=A..R...P +script=A..R..P
    chip_rule 'both sides' +script=A..R.......d +script=A..R......d
}

test_sdram_chip_checks_start_up() {
    ulimit -c 0
    local seven=P..F......F......F......F......F......F......F......
    chip_rule '200 us' '+cold +wait=20000 +script=P' '+cold +wait=19990 +script=P'
    chip_rule 'start-up' "+cold +wait=20000 +script=${seven}F......M.A" \
        "+cold +wait=20000 +script=${seven}M.A"
}
