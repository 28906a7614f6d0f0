# The guest's console, on pipes and on a terminal.
source "$HERE/common.sh"

test_piped_input_comes_when_the_guest_asks() {
    tandem cc "$EXAMPLES/echo.c" -o echo.elf
    for engine in isa timing rtl lockstep; do
        expect_equal "$(printf 'ab\ncd' | tandem run --engine $engine --stats $engine.json echo.elf | xargs)" '1: AB 2: CD'
    done
    (printf a && sleep 0.3 && printf 'b\ncd') | tandem run --stats slow.json echo.elf
    expect_equal "$(jq .cycles slow.json rtl.json lockstep.json | uniq)" "$(jq .cycles timing.json)"
}

test_program_that_only_prints_leaves_input_alone() {
    expect_equal "$(echo kept | (tandem run "$EXAMPLES/hello.c" >/dev/null && cat))" kept
}

test_typing_is_recorded_for_a_failure() {
    main_is 'int n; printf("number? "); fflush(stdout); scanf("%d", &n); return n;'
    TANDEM_CACHE=$PWD expect -c '
        set timeout 60
        spawn tandem run --stats typed.json main.c
        expect "number? " { send "42\r" } default { exit 1 }
        expect eof
        exit [expr [lindex [wait] 3] != 42]' >terminal
    expect_status 42 bash -c "$(tail -n 1 terminal | tr -d '\r') --stats replayed.json"
    cmp typed.json replayed.json
}

test_progress_and_ctrl_c_on_a_terminal() {
    main_is 'for (volatile int i = 0;; i++) {}'
    expect -c '
        set timeout 60
        spawn tandem run main.c
        expect "cycles/s" { send "\003" } default { exit 1 }
        expect "interrupted at" {} default { exit 1 }
        expect eof
        exit [expr [lindex [wait] 3] != 130]'
}

test_recording_of_piped_input() {
    echo abc | tandem run --record input --stats piped.json "$EXAMPLES/echo.c"
    expect_equal "$(tandem run --replay input --stats replayed.json "$EXAMPLES/echo.c")" '1: ABC'
    cmp piped.json replayed.json
    echo '7 x' >>input
    expect_sentence 125 'line 7 of input is damaged' run --replay input "$EXAMPLES/echo.c"
    echo abc >input
    expect_sentence 125 'not a recording' run --replay input "$EXAMPLES/echo.c"
}
