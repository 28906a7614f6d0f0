# --check-abi raises no false alarm. Each program checks its own results too.

# shellcheck source=tests/abi/clang.sh
source "$HERE/clang.sh"

clean() {
    expect_status 0 tandem run --engine isa --max-cycles 500M --check-abi "$@"
}

test_gcc() {
    for flags in -O{0,1,2,3,s,g} '-O2 -flto' '-Os -msave-restore -mno-relax' '-O2 -mno-div -fPIC'; do
        # shellcheck disable=SC2086
        clean $flags "$HERE/lawful.c"
    done
}

test_clang() {
    for flags in -O{0,1,2,3,s} '-Oz -msave-restore -mllvm -enable-machine-outliner'; do
        # shellcheck disable=SC2086
        by_clang "$HERE/lawful.c" $flags
        clean clang.o
    done
}

test_hard_float() {
    for flags in -O0 -O2 '-Os -msave-restore' '-O2 -mabi=lp64'; do
        # shellcheck disable=SC2086
        clean --config full $flags "$HERE/lawful.c"
    done
    clean --config full -O2 "$HERE/floats.c"
    for way in longjmp preempt; do
        clean --config full -O2 "$HERE/threads.c" "$HERE/switch.S" -- $way
    done
    by_clang "$HERE/lawful.c" -O2 -march=rv64gc -mabi=lp64d
    clean --config full clang.o
}

test_without_debug_information_or_symbols() {
    tandem cc -O2 "$HERE/lawful.c" -o lawful.elf
    clean lawful.elf
    riscv64-unknown-elf-strip --keep-symbol=_set_tls lawful.elf
    clean lawful.elf
}

test_in_lockstep() {
    expect_status 0 tandem run --check-abi -O2 "$HERE/lawful.c"
}

test_threads() {
    for flags in -O0 -O2 '-Os -msave-restore' '-O2 -D'{BY_JUMP,START_BY_CALL,THREADS=1100}; do
        # shellcheck disable=SC2086
        tandem cc $flags "$HERE/threads.c" "$HERE/switch.S" -o threads.elf
        riscv64-unknown-elf-strip --keep-symbol=__tandem_arguments threads.elf -o stripped.elf
        for way in switch longjmp preempt throw; do
            clean threads.elf -- $way
            clean stripped.elf -- $way
        done
    done
}

test_examples() {
    for example in demo tasks timer; do
        clean -O2 "$ROOT/firmware/examples/$example.c"
    done
}

test_loaded_objects() {
    for flags in '-O0 -mcmodel=medlow' -O2 '-O2 -fPIC'; do
        # shellcheck disable=SC2086
        tandem cc $flags -g -c "$ROOT/firmware/bench/library.c" -o library.o
        clean library.o
    done
}

test_returns_from_forgotten_frames() {
    echo 'int down(int n) { return n ? down(n - 1) + 1 : 0; }
        int main(void) { return down(250000) != 250000; }' >deep.c
    clean -Wl,--defsym=__stack_size=16M --profile=profile.txt --calls=calls.txt deep.c
    expect_in profile.txt ' 250,001 .* down$'
    expect_equal "$(grep -c switch calls.txt)" 0
}
