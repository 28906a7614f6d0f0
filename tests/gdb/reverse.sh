# Going back.
# shellcheck disable=SC2016,SC2154 # `$` is GDB's, and debugging.sh sets variables

# shellcheck source=tests/gdb/debugging.sh
source "$HERE/debugging.sh"

# As GDB 13 and 16 say it.
START_OF_HISTORY='No more reverse-execution history|Reached end of recorded history'

test_back_to_points_and_on_to_the_same_end() {
    for machine in "${REVERSIBLE[@]}"; do
        on "$machine" "$HERE/sums.c"
        tandem run -q --stats alone.json "${run[@]}" >alone.out || true
        serve --stats stats.json "${run[@]}"
        gdb_runs 'tbreak sums.c:19' continue 'watch total' reverse-continue 'x/i $pc' reverse-continue delete \
            'break square' reverse-continue reverse-finish 'rwatch limit' reverse-continue delete \
            reverse-continue 'monitor cycles' 'tbreak sums.c:17' continue reverse-next 'print total' \
            next reverse-step continue
        expect_lines 'Old value = 30' 'New value = 14' '=> .*\ssw\s' 'New value = 5' 'square \(n=3\)' \
            'add \(n=3\)' 'Value = 4' "$START_OF_HISTORY" '^0 cycles' \
            '^16\s+add\(i\);' '^\$1 = 0' '^add \(n=1\) at .*sums.c:12'
        expect_end 30
        cmp alone.json stats.json
        cmp alone.out stdout
    done
}

# Through sleeps, interrupts and device accesses.
test_each_step_back_is_the_state_that_was() {
    cat >walk <<'END'
define look
    monitor cycles
    monitor pipeline
    printf "at %lx %lx %lx %lx %lx %d\n", $pc, $sp, $a5, $mcycle, $mstatus, ticks
end
define walk
    set $n = 0
    while $n++ < 25
        look
        $arg0
    end
end
END
    for machine in fast:lockstep fast:isa tiny:timing full:timing; do
        on $machine "$ROOT/firmware/examples/timer.c"
        serve --bus-noise 5 "${run[@]}"
        gdb_runs 'source walk' 'tbreak on_tick if ticks == 2' continue 'walk stepi' reverse-stepi \
            'walk reverse-stepi' continue
        sed -nE 's/ \(.* since.*//; /^(at |[0-9]+ cycles|  [a-z]+  )/p' gdb | tr -d '\n' | sed -E 's/at ([0-9a-f]+ ){5}[0-9]/&\n/g' >states
        expect_equal "$(sort -u states | wc -l)" 25
        expect_equal "$(head -n 25 states)" "$(tail -n 25 states | tac)"
        expect_end 0
    done
}

test_input_comes_again() {
    printf 'one\ntwo\nthree\n' >input
    for machine in fast:lockstep fast:isa; do
        on $machine "$ROOT/firmware/examples/keys.c"
        serve "${run[@]}"
        gdb_runs 'watch lines' 'continue' 'continue' reverse-continue reverse-continue delete 'print bytes' \
            reverse-continue 'tbreak on_input' continue 'set var bytes = 100' continue
        expect_lines '^\$1 = 4'
        expect_end 0
        expect_equal "$(cat stdout)" '114 bytes in 3 lines'
    done
}

test_writes_are_part_of_history() {
    for machine in fast:lockstep tiny:timing full:isa; do
        on $machine "$HERE/sums.c"
        serve "${run[@]}"
        gdb_runs 'tbreak add if n == 2' continue 'set var total = 100' 'tbreak sums.c:19' continue 'monitor cycles' \
            'tbreak add if n == 1' reverse-continue 'print total' 'tbreak sums.c:19' continue 'monitor cycles' \
            'print total' 'tbreak add' reverse-continue 'set var total = 0' continue
        expect_lines '^\$1 = 0' '^\$2 = 129'
        expect_equal "$(cycles_shown | uniq | wc -l)" 1
        expect_end 16
        expect_equal "$(xargs <stdout)" '1 104 113 129 16'
    done
}

test_history_has_a_bounded_size() {
    serve --engine isa "$HERE/sweeps.c"
    gdb_runs 'break after_round' 'ignore 1 13' continue "shell grep VmHWM /proc/\$(pgrep -P $server)/status" \
        reverse-continue 'print round_number' 'print/d bytes[47 << 20]' delete \
        reverse-continue 'print bytes[0] == bytes[47 << 20]' kill
    expect_lines '^\$1 = 13' '^\$2 = 13' "$START_OF_HISTORY" '^\$3 = 1'
    (($(grep -oP 'VmHWM:\s*\K[0-9]+' gdb) < 420000)) || fail "$(cat gdb)"
    expect_end 137
}

test_runs_that_cannot_go_back_say_so() {
    tandem cc -g "$HERE/sums.c" -o sums.elf
    for options in '--engine rtl' '--check-abi'; do
        # shellcheck disable=SC2086
        serve $options sums.elf
        gdb_runs 'tbreak add' continue reverse-continue continue
        expect_lines 'tandem: .* cannot .* backwards' '^add \(n=1\)'
        expect_end 30
    done
}
