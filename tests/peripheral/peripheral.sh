# `--peripheral`: a device that the model does not know.

EXAMPLE=$ROOT/firmware/examples/peripheral

hammer() {
    expect_status 0 tandem run -O2 --peripheral "$HERE/erratic.sv" "$@" "$HERE/hammer.c"
    expect_equal "$(cat stdout)" 'slowest 0fff00f5'
}

test_example() {
    expect_status 0 tandem run --peripheral "$EXAMPLE/peripheral.sv" "$EXAMPLE/main.c"
    expect_equal "$(awk '{ print $3 "=" $6 }' stdout | xargs)" \
        '0=0 500=500 1000=1000 1500=1500 2000=2000'
    expect_status 123 tandem run "$EXAMPLE/main.c"
}

test_lockstep_holds_on_each_core() {
    for config in fast tiny full; do
        hammer --config $config
        hammer --config $config --bus-noise 5 --power-up-seed 7
    done
}

test_engines_agree() {
    for engine in lockstep rtl timing isa; do hammer --engine $engine --stats $engine.json; done
    expect_equal "$(jq .cycles {lockstep,rtl,timing}.json | uniq | wc -l)" 1
    hammer --power-up-seed 2 --stats other.json
    expect_equal "$(jq .cycles {lockstep,other}.json | uniq | wc -l)" 2
}

test_after_a_skip() {
    for skip in 1500 3000 4500 6000; do hammer --skip $skip; done
}

test_gdb_goes_only_forwards() {
    # shellcheck source=tests/gdb/debugging.sh
    source "$ROOT/tests/gdb/debugging.sh"
    tandem cc -g "$EXAMPLE/main.c" -o pwm.elf
    serve --peripheral "$EXAMPLE/peripheral.sv" pwm.elf
    gdb_runs 'file pwm.elf' 'tbreak pwm_count_period' continue 'set var pwm_periods = 1' \
        reverse-stepi continue
    expect_lines 'cannot go backwards.*--peripheral' 'exited normally'
    expect_end 0
}

test_waveform() {
    expect_status 0 tandem run --engine isa --peripheral "$EXAMPLE/peripheral.sv" \
        --peripheral-wave pwm.fst "$EXAMPLE/main.c"
    (($(wc -c <pwm.fst) > 5000)) || fail 'the waveform is all but empty'
}

test_its_assertion_ends_the_run() {
    expect_status 121 tandem run --peripheral "$HERE/erratic.sv" "$HERE/hammer.c" -- forbidden
    expect_in stderr 'word 18 is forbidden' 'peripheral stopped the simulation in cycle'
}

test_an_included_file_is_never_stale() {
    mkdir 'my design'
    printf '\xef\xbb\xbf' | cat - "$HERE/erratic.sv" | sed 's/$/\r/' >'my design/top.v'
    local run=(tandem run --engine timing --peripheral 'my design/top.v' "$HERE/hammer.c")
    for patience in 1 2; do
        echo "\`define PATIENCE 16'd$patience" >'my design/patience.svh'
        expect_status 0 "${run[@]}"
        expect_in stdout "slowest 000${patience}00f5"
    done
}

test_mistakes_are_named() {
    expect_status 125 tandem run --peripheral nothing.sv "$EXAMPLE/main.c"
    expect_in stderr 'nothing.sv'
    tr '\n' '\r' <"$EXAMPLE/peripheral.sv" >mac.sv
    expect_status 125 tandem run --peripheral mac.sv "$EXAMPLE/main.c"
    expect_in stderr 'mac.sv ends its lines with CR alone'
    sed 's/^module peripheral/module pwm/' "$EXAMPLE/peripheral.sv" >renamed.sv
    expect_status 125 tandem run --peripheral renamed.sv "$EXAMPLE/main.c"
    expect_in stderr 'renamed.sv.*module named peripheral'
    sed 's/assign irq = ended;/assign irq = ;/' "$EXAMPLE/peripheral.sv" >broken.sv
    expect_status 125 tandem run --peripheral broken.sv "$EXAMPLE/main.c"
    expect_in stderr "broken.sv:$(grep -n 'irq = ;' broken.sv | cut -d : -f 1):"
    expect_status 125 tandem run --peripheral broken.sv --stats broken.sv "$EXAMPLE/main.c"
    expect_in stderr 'would be overwritten'
    expect_status 125 tandem view --peripheral broken.sv "$EXAMPLE/main.c" -o page.html
    expect_in stderr 'leave out --peripheral'
}
