# An operating system's console, on pipes and on a terminal.

export SHELL_ELF=$ROOT/build/elf/full/tests/os/shell.elf

shell() {
    tandem run --bios none --kernel "$SHELL_ELF" "$@"
}

test_lines_wait_for_a_prompt() {
    printf 'a\nb\nq' | expect_status 7 shell --stats lockstep.json
    expect_equal "$(xargs <stdout)" '$ 61.0a. $ 62.0a. $'
    (printf a && sleep 0.3 && printf '\nb\nq') | expect_status 7 shell --engine timing --stats slow.json
    expect_equal "$(jq .cycles slow.json)" "$(jq .cycles lockstep.json)"
}

test_scripts_as_editors_save_them() {
    for script in 'a\nb\n' 'a\nb' 'a\r\nb\r\n' 'a\rb\r' '\357\273\277a\nb\n'; do
        printf '%b' "$script" | expect_status 0 shell --engine isa
        expect_equal "$(xargs <stdout)" '$ 61.0a. $ 62.0a. $ 04. $ 04. $'
        expect_in stderr 'the input has ended at a prompt'
    done
}

test_output_like_a_prompt_does_not_end_the_run() {
    echo t | expect_status 8 shell --engine isa
}

test_replay() {
    echo a | shell --engine timing --record input --stats piped.json >piped
    shell --engine timing --replay input --stats replayed.json >replayed
    cmp piped replayed
    cmp piped.json replayed.json
}

test_keys_reach_the_guest_and_the_terminal_is_given_back() {
    # shellcheck disable=SC2016 # for expect and its shell
    expect -c '
        set timeout 60
        spawn sh -c {stty -g >before; tandem run --engine isa --bios none --kernel "$SHELL_ELF"
                     echo status $?; stty -g >after}
        expect "Ctrl-A X leaves" {} default { exit 1 }
        expect "$ " { send "\003" } default { exit 1 }
        expect "03." { send "\001\001" } default { exit 1 }
        expect "01." { send "\001x" } default { exit 1 }
        expect "status 130" {} default { exit 1 }
        expect eof'
    cmp before after
}
