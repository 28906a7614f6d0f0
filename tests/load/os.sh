# `tandem load` as an operating system's terminal.
# shellcheck source=/dev/null
source "$HERE/common.sh"
use_board ulx3s-85f full

make_shell() {
    tandem cc --board ulx3s-85f --config full -Os "$ROOT/tests/os/shell.c" -o shell.elf
}

test_piped_lines_wait_for_a_prompt() {
    make_shell
    plug_in
    printf 'a\r\nq' | expect_status 7 load --bios none --kernel shell.elf
    expect_equal "$(xargs <stdout)" '$ 61.0a. $'
}

test_keys_reach_the_board() {
    make_shell
    plug_in
    expect -c '
        set timeout 500
        spawn tandem load --timeout 20 --bios none --kernel shell.elf
        expect "$ " { send "\003" } default { exit 1 }
        expect "03." { send "\001x" } default { exit 1 }
        expect "goes on running" {} default { exit 1 }'
}
