# The examples say what they should, and the benchmarks' checksums are those of another machine.
source "$HERE/tools.sh"

# same_everywhere NAME PATTERN...
same_everywhere() {
    local config
    for config in $(configs); do
        tandem cc --config "$config" -O2 -Wall -Wextra -Werror "$ROOT/firmware/examples/$1.c" -o a.elf
        expect_status 0 tandem run --config "$config" a.elf
        expect_in stdout "${@:2}"
        qemu a.elf | diff - stdout
    done
}

test_hello() {
    same_everywhere hello '^Hello, world!$'
}

test_demo() {
    same_everywhere demo '669 primes.*587\.0' 'interrupted 5 times'
}

test_timer() {
    same_everywhere timer '^tick 1$' '^tick 5$'
}

test_tasks() {
    same_everywhere tasks '^pong 3$'
    expect_equal "$(head -n 3 stdout | xargs)" 'ping 1 pong 1 ping 2'
}

test_echo() {
    printf 'one\ntwo' | expect_status 0 tandem run "$ROOT/firmware/examples/echo.c"
    expect_equal "$(<stdout)" $'1: ONE\n2: TWO'
}

test_keys() {
    local config
    for config in $(configs); do
        printf 'one\ntwo\n!' | expect_status 0 tandem run --config "$config" "$ROOT/firmware/examples/keys.c"
        expect_equal "$(<stdout)" '9 bytes in 2 lines'
    done
}

test_cycles() {
    expect_status 0 tandem run -O2 "$ROOT/firmware/examples/cycles.c"
    awk '{ cycles[$1] = $5 } END { exit cycles["random"] <= cycles["sorted"] }' stdout
}

test_blink() {
    expect_status 124 tandem run --max-cycles 20k "$ROOT/firmware/examples/blink.c"
    expect_in stdout '^[0-9]+ MHz, 131072 KiB'
}

test_plugin() {
    tandem cc -c "$ROOT/firmware/examples/plugin/greeter.c"
    expect_status 0 tandem run "$ROOT/firmware/examples/plugin/host.c"
    expect_equal "$(<stdout)" $'greeter: loaded\nHello, Ada, from version 3.\ngreeter: unloaded'
}

test_benchmarks_on_the_host() {
    local source
    for source in "$ROOT"/firmware/bench/*.c; do
        cc -fsanitize=undefined -fno-sanitize-recover=all "$source" -lm -o benchmark
        ./benchmark
    done
}
