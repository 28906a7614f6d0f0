# --profile and --callgrind.

# cell FILE COLUMN TEXT: the number in that column of the first row that holds TEXT.
cell() {
    awk -v column="$2" -v text="$3" '
        $1 == "cycles" { at = 0; for (i = 1; i <= NF; i++) if ($i == column) at = i }
        $1 != "cycles" && at && index($0, text) { gsub(/[,.]/, "", $at); print $at + 0; exit }' "$1"
}

# inclusive FILE FUNCTION: the cycles of a function and its callees, as callgrind_annotate has them.
inclusive() {
    callgrind_annotate --inclusive=yes --show=cycles --threshold=100 --auto=no "$1" |
        awk -v name=":$2 [" 'index($0, name) && !seen++ { gsub(/,/, "", $1); print $1 }'
}

# The sum of each event over a callgrind file's instructions, leaving out its calls.
own_costs() {
    awk '/^calls=/ { getline; next }
        /^0x/ { for (i = 3; i <= NF; i++) sum[i] += $i; last = NF }
        END { for (i = 3; i <= last; i++) printf "%s%d", (i > 3 ? " " : ""), sum[i] }' "$1"
}

test_causes_go_to_their_lines() {
    for config in fast tiny; do
        tandem run --config $config --profile=profile.txt "$HERE/causes.s"
        expect_equal "$(cell profile.txt calls '  waits')" 1000
        expect_equal "$(cell profile.txt instructions '  waits')" 3000
        (($(cell profile.txt load_use '# waiting') >= 990))
        (($(cell profile.txt mispredict '# guessing') > 1000))
        expect_equal "$(cell profile.txt mispredict '# waiting')" 0
    done
}

test_every_cycle_is_charged_once() {
    tandem cc -O2 -g "$ROOT/tests/abi/lawful.c" -o lawful.elf
    tandem cc -O2 -g "$ROOT/tests/abi/threads.c" "$ROOT/tests/abi/switch.S" -o threads.elf
    cp "$ROOT/firmware/examples/timer.c" .
    for run in lawful.elf 'threads.elf -- preempt' '--max-cycles 5000 lawful.elf' \
        {'--config tiny','--engine isa','--engine rtl',--boot}' timer.c'; do
        # shellcheck disable=SC2086
        tandem run --engine timing --profile=profile.txt --callgrind out --stats stats.json $run ||
            (($? == 124))
        expect_equal "$(cell profile.txt cycles '(all)')" "$(jq .cycles stats.json)"
        expected=$(jq -r '[.cycles, .instret, (.lost_cycles // [.cycles - .instret])[]] | join(" ")' \
            stats.json)
        expect_equal "$(sed -n 's/^summary: //p' out)" "$expected"
        expect_equal "$(own_costs out)" "$expected"
    done
}

test_callgrind_annotate_reads_it() {
    tandem run --profile=profile.txt --callgrind out "$HERE/causes.s"
    expect_status 0 callgrind_annotate --show=cycles,load_use out
    expect_equal "$(cat stderr)" ''
    expect_in stdout '[0-9].*# waiting$' '=> .*causes.s:guesses \(1,000x\)'
    total=0
    for function in waits guesses; do
        own=$(cell profile.txt cycles "  $function")
        expect_equal "$(inclusive out $function)" "$own"
        total=$((total + own))
    done
    expect_equal "$(inclusive out main)" $((total + $(cell profile.txt cycles '  main')))
}

test_lockstep_and_timing_agree() {
    tandem cc -g "$HERE/causes.s" -o causes.elf
    tandem run --callgrind lockstep.out causes.elf
    tandem run --engine timing --callgrind timing.out causes.elf
    cmp lockstep.out timing.out
}

test_the_screen_gets_the_top_rows() {
    expect_status 0 tandem run --engine timing --profile "$ROOT/firmware/examples/demo.c"
    expect_in stderr ' function$' ' line$' '\([0-9]+ more\)$'
    (($(wc -l <stderr) < 40))
}

test_a_stripped_program() {
    tandem cc -s "$HERE/causes.s" -o causes.elf
    tandem run --engine timing --profile=profile.txt causes.elf
    expect_in profile.txt ' 1,000 +3,000 .* 0x8[0-9a-f]+$'
}

test_a_program_is_never_overwritten() {
    cp "$HERE/causes.s" .
    expect_status 125 tandem run --callgrind causes.s causes.s
    expect_status 125 tandem run --profile=causes.s causes.s
    cmp causes.s "$HERE/causes.s"
}
