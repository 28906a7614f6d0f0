# Faults planted in a copy of the RTL are reported, each in the cycle where it first shows.

planted=(--rtl "$ROOT/build/tests/planted-rtl" "$HERE/planted.S")

reported_cycle() {
    sed -n 's/.*lockstep mismatch in cycle \([0-9]*\):.*/\1/p' stderr
}

line_of() {
    grep -n "$1" "$HERE/planted.S" | cut -d: -f1
}

test_dormant_faults_raise_no_alarm() {
    expect_status 0 tandem run "${planted[@]}"
    expect_in stderr 'agreed on every cycle'
}

test_wrong_result() {
    expect_status 121 tandem run "${planted[@]}" -DWRONG_RESULT --stats stats.json
    expect_in stderr 'a value differs' 'instruction .* addi a2,a1,64' \
        "function +main\+0x[0-9a-f]+ \(planted.S:$(line_of 'the wrong result')\)" \
        'source +addi a2, a1, 64 # the wrong result' 'a1 = 0x5eed0bad00000000' \
        'value of a2 +0x5eed0bad00000040 +0x5eed0bad00000041' \
        'slli a1,a1,0x20 +a1 = 0x5eed0bad00000000' 'Both pipelines'
    expect_equal "$(jq -c '[.stop_reason, .guest_status]' stats.json)" '["mismatch",null]'

    # The RTL by itself has retired the wrong value after that cycle, and not before it.
    local cycle alone=(tandem run "${planted[@]}" -DWRONG_RESULT --engine rtl --trace log)
    cycle=$(reported_cycle)
    expect_status 124 "${alone[@]}" --max-cycles "$cycle"
    expect_equal "$(grep -c 0x5eed0bad00000041 log)" 0
    expect_status 124 "${alone[@]}" --max-cycles $((cycle + 1))
    expect_equal "$(grep -c 0x5eed0bad00000041 log)" 1
}

test_needless_stall() {
    expect_status 121 tandem run "${planted[@]}" -DNEEDLESS_STALL
    expect_in stderr 'the timing differs' "held in cycle $(reported_cycle)\$" \
        'instruction .* addi a5,zero,1953' "planted.S:$(line_of 'the needless stall')" \
        '^  stall +none +! code 6$' # no reason that `fast` has a name for

    # A comparison of retired instructions alone would pass it.
    tandem run "${planted[@]}" -DNEEDLESS_STALL --engine rtl --trace stalled.log
    tandem run "$HERE/planted.S" -DNEEDLESS_STALL --engine rtl --trace sound.log
    cmp stalled.log sound.log
}

test_core_that_stops_retiring() {
    expect_status 124 tandem run "${planted[@]}" -DSTOPS_RETIRING --engine rtl --stats stats.json
    expect_in stderr "stopped retiring.*planted.S:$(line_of 'held for ever')"
    expect_equal "$(jq -r .stop_reason stats.json)" stalled
    expect_status 121 tandem run "${planted[@]}" -DSTOPS_RETIRING
}

test_failed_assertion() {
    expect_status 121 tandem run "${planted[@]}" -DFAILS_ASSERTION
    expect_in stderr 'fast_hazard.sv.*planted' 'an assertion in the RTL failed in cycle'
    [[ ! -s stdout ]]
}

test_printed_command_repeats_it_with_a_waveform() {
    cp "$HERE/planted.S" "it's planted.S"
    expect_status 121 tandem run "${planted[@]:0:2}" "it's planted.S" -DWRONG_RESULT -- 'an argument'
    local cycle
    cycle=$(reported_cycle)
    expect_status 121 bash -c "$(tail -n 1 stderr)"
    expect_equal "$(reported_cycle)" "$cycle"

    # An FST file's header gives its first and last time and its number of signals. Cycle N begins
    # at 10 N nanoseconds.
    local first last signals
    read -r first last _ _ _ signals < <(od -An -j9 -N48 -w48 -tu8 --endian=big mismatch.fst)
    expect_equal "$first to $last" "$((cycle - 200))0 to ${cycle}5"
    ((signals > 1000))
}

test_rtl_that_does_not_build() {
    cp -R "$ROOT/rtl" broken
    echo 'not verilog' >>broken/core/alu.sv
    expect_status 125 tandem run --rtl broken "$HERE/planted.S"
    expect_in stderr 'rtl/core/alu.sv:[0-9]+' 'the RTL in broken did not build'
}
