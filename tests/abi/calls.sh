# --calls prints the call tree.

# shellcheck source=tests/abi/clang.sh
source "$HERE/clang.sh"

calls() {
    expect_status 0 tandem run --quiet --engine isa --calls "$@"
}

test_typed_arguments_and_results() {
    calls "$HERE/arguments.c"
    expect_equal "$(cat stdout)" '1 -2'
    sed -E '/^ *__/d; s/0x8[0-9a-f]{7}/STACK/g' stderr | diff - "$HERE/arguments.txt"
}

test_clang_agrees() {
    by_clang "$HERE/arguments.c" -O0
    calls clang.o
    sed -E '/^ *(__|mem)/d; s/0x8[0-9a-f]{7}/STACK/g' stderr | grep -o '[a-z]*(.*)' |
        diff - <(grep -o '[a-z]*(.*)' "$HERE/arguments.txt")
    by_clang "$HERE/optimised.c" -O2
    calls clang.o
    expect_in stderr 'unused_first\(unused=\?, used=41\)'
}

test_hard_float() {
    for engine in isa rtl; do
        calls --config full --engine $engine -w "$HERE/floats.c"
        sed -E '/^ *(__|mem)/d' stderr | diff - "$HERE/floats.txt"
    done
    by_clang "$HERE/floats.c" -O0 -march=rv64gc -mabi=lp64d
    calls --config full clang.o
    sed -E '/^ *(__|mem)/d' stderr | diff - "$HERE/floats.txt"
    calls --config full -g0 "$HERE/floats.c"
    expect_in stderr '^  two\(fa0=1, fa1=2, fa2=3, fa3=4\)'
}

test_every_engine_writes_the_same_file() {
    tandem cc -g "$HERE/arguments.c" -o arguments.elf
    for engine in isa timing rtl lockstep; do
        expect_status 0 tandem run --quiet --engine $engine --calls=$engine.txt arguments.elf
        expect_equal "$(cat stderr)" ''
        cmp isa.txt $engine.txt
    done
    expect_in isa.txt '^main = 0$'
    expect_status 125 tandem run --calls=arguments.elf arguments.elf
}

test_optimised_calls() {
    calls -O2 "$HERE/optimised.c"
    expect_in stderr '^  unused_first.*\(unused=\?, used=41\)' '^  first\(x=3\)$' \
        '^  -> last\(x=4\) = 8$'
}

test_without_types() {
    calls -g0 "$HERE/arguments.c"
    expect_in stderr '^  factorial\(a0=3\)$' '^  factorial = 6$'
}

test_library_calls() {
    calls --library-calls "$HERE/arguments.c"
    expect_in stderr '^ *(-> )?vfprintf\(' '^ *exit\('
}

test_jumps_traps_and_switches() {
    calls "$HERE/lawful.c"
    expect_in stderr '^ *dive is left by a jump$' '^ *\[timer interrupt at .*\]$' '^main = 0$'
    calls "$HERE/threads.c" "$HERE/switch.S"
    expect_in stderr '^\[switch to a new stack at thread\]$' \
        '\[switch to the stack that stopped at yield_by_switch' '^main = 0$'
}

test_deep_recursion_keeps_lines_short() {
    expect_status 124 tandem run --engine isa --calls=calls.txt --max-cycles 400k -DENDLESS \
        -Wl,--defsym=__stack_size=4M "$HERE/breaches.S"
    expect_in calls.txt '^ {64}\(120000\) culprit\('
    (($(wc -L <calls.txt) < 200))
}

test_a_loaded_object_shows_no_veneers() {
    tandem cc -g -c -mcmodel=medlow "$HERE/arguments.c" -o arguments.o
    calls arguments.o
    expect_in stderr '^  printf\(fmt="%d %d\\n", ..., a1=1, a2=-2\) = 5$' '^  factorial = 6$'
}
