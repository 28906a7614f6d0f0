# --skip and --skip-to.

examples=$ROOT/firmware/examples

test_all_state_is_carried_over() {
    for config in tiny fast; do
        tandem cc --config $config "$HERE/state.c" -o state.elf
        for engine in lockstep rtl timing isa; do
            printf xy | expect_status 0 tandem run --config $config --engine $engine --skip-to midway state.elf
            expect_in stderr "the $engine engine starts at 0x[0-9a-f]+ in midway " 'since the skip'
        done
    done
}

test_full_state_is_carried_over() {
    tandem cc --config full "$HERE/full_state.c" -o state.elf
    midway=$(riscv64-unknown-elf-nm state.elf | sed -n 's/^000000008\(.*\) T midway/0xffffffc00\1/p')
    truncate -s 4K disk.img
    for engine in lockstep rtl timing; do
        expect_status 0 tandem run --config full --disk disk.img --engine $engine --skip-to "$midway" state.elf
        expect_in stderr "the $engine engine starts at $midway" 'since the skip'
    done
}

# The seam falls in handlers, in sleeps and between the steps of reading a byte.
test_any_instruction_can_be_the_first() {
    for config in tiny fast full; do
        machine=(--config "$config" --ram 128K)
        tandem cc "${machine[@]}" -O2 "$examples/keys.c" -o keys.elf
        tandem cc "${machine[@]}" -O2 "$examples/timer.c" -o timer.elf
        for skip in 500 901 1502; do
            expect_status 0 tandem run "${machine[@]}" --skip $skip timer.elf
            expect_equal "$(wc -l <stdout)" 5
        done
        for skip in $(seq 401 37 1100); do
            printf 'one\ntwo\n' | expect_status 0 tandem run "${machine[@]}" --bus-noise "$skip" --skip "$skip" keys.elf
            expect_in stdout '^8 bytes in 2 lines$'
            expect_in stderr "skipped [0-9,]+ instructions" 'agreed on every cycle'
        done
    done
}

test_fault_is_found_after_the_skip() {
    local planted=(--rtl "$ROOT/build/tests/planted-rtl" "$HERE/late_fault.c")
    expect_status 121 tandem run "${planted[@]}" --skip 10M --skip-to at_last
    expect_in stderr 'mismatch in cycle [0-9]{8}: a value differs' 'function +at_last' \
        '0x5eed0bad00000040 +0x5eed0bad00000041' '--skip=10000000 --skip-to=at_last'
    mv stderr first
    expect_status 121 bash -c "$(tail -n 1 first)"
    expect_equal "$(grep 'mismatch in' stderr)" "$(grep 'mismatch in' first)"
    [[ -s mismatch.fst ]]
}

test_outputs_cover_what_follows() {
    tandem cc "$examples/demo.c" -o demo.elf
    tandem run --engine isa --trace whole.log demo.elf >whole.out
    expect_status 0 tandem run --skip 5000 --trace log --stats stats.json --profile=profile --calls=calls --check-abi demo.elf
    expect_equal "$(head -n 1 log)" "$(sed -n 5001p whole.log)"
    expect_equal "$(jq '.skipped.instret' stats.json)" 5000
    expect_equal "$(jq '.instret - .skipped.instret' stats.json)" "$(wc -l <log)"
    jq -e '.cycles - .skipped.cycles == .instret - .skipped.instret + ([.lost_cycles[]] | add)' stats.json

    expect_status 0 tandem view --skip 5000 demo.elf -o page.html
    expect_in stderr 'shows cycles 5,000 to'
}

test_program_that_ends_first() {
    expect_status 0 tandem run --skip 1e9 --stats stats.json "$examples/hello.c"
    expect_in stderr 'ended before the skip did' 'exit status 0 after [0-9,]+ instructions$'
    expect_equal "$(jq -r .engine stats.json)" isa
}

test_refusals() {
    tandem cc "$examples/hello.c" -o hello.elf
    expect_status 125 tandem run --skip-to nowhere hello.elf
    expect_in stderr 'no symbol named nowhere'
    expect_status 125 tandem run --skip-to 0x80000001 hello.elf
    expect_in stderr 'an even address'
    expect_status 125 tandem run --skip 2M --max-cycles 1M hello.elf
    expect_in stderr 'more than --skip'
    expect_status 125 tandem run --skip 100 --wave wave.fst --wave-cycles :50 hello.elf
    expect_in stderr 'the skip ends in cycle 100'
}
