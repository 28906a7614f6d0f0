# What the command's tests share.

export EXAMPLES=$ROOT/firmware/examples PROGRAMS=$HERE/programs

# main_is BODY: writes main.c.
main_is() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {\n%s\n}\n' "$1" >main.c
}

# bare FILE INSTRUCTIONS [FLAG...]: links a program that has nothing of the runtime.
bare() {
    printf '.globl _start\n_start: %s\n' "$2" >bare.s
    riscv64-unknown-elf-gcc -nostdlib -Wl,-Ttext=0x80000000 "${@:3}" bare.s -o "$1"
}

# expect_sentence STATUS PATTERN ARGUMENT...: `tandem ARGUMENT...` says one line, which matches.
expect_sentence() {
    expect_status "$1" tandem "${@:3}"
    expect_in stderr "^tandem: .*$2"
    [[ $(wc -l <stderr) == 1 ]] || fail "$(cat stderr)"$'\n'"that is not one line"
}

# expect_ending STATUS REASON PATTERN PROGRAM: every engine ends the program in the same way.
expect_ending() {
    for engine in isa timing rtl lockstep; do
        expect_sentence "$1" "$3" run --engine $engine --stats $engine.json "${@:4}"
        expect_equal "$(jq -r .stop_reason $engine.json)" "$2"
    done
    expect_equal "$(jq .cycles rtl.json lockstep.json | uniq)" "$(jq .cycles timing.json)"
}
