# Objects that the core loads behave as they do when linked.
source "$HERE/tools.sh"

MODELS=(-mcmodel=medlow -mcmodel=medany -fPIC)
FEATURES=$'first\nsecond\n255 31.88 8\noption 7\natexit\ndestructor\nlast'

has_every_feature() {
    expect_status 3 tandem run "$@" -- -n 7
    expect_equal "$(<stdout)" "$FEATURES"
}

test_features_when_linked() {
    has_every_feature "$HERE/loader/features.c"
}

test_features_from_gcc() {
    local config model
    for config in $(configs); do
        for model in "${MODELS[@]}" -fPIE -msave-restore; do
            tandem cc --config "$config" -c -O2 -g "$model" "$HERE/loader/features.c"
            has_every_feature --config "$config" features.o
        done
    done
}

test_features_from_clang() {
    local model
    for model in "${MODELS[@]}"; do
        clang_cc -c -O2 -g -funwind-tables -ffunction-sections "$model" "$HERE/loader/features.c"
        has_every_feature features.o
    done
}

test_stock_compiler_with_no_flags() {
    cat >a.c <<'END'
int printf(const char *, ...);
double sin(double), total = 0.25;
int main(void) { return printf("%.4f", total += sin(total) * 1.5f); }
END
    riscv64-unknown-elf-gcc -c a.c
    for option in --check-abi '--engine=isa --boot'; do
        # shellcheck disable=SC2086
        expect_status 6 tandem run --config full $option a.o
        expect_equal "$(<stdout)" 0.6211
    done
    tandem cc --config full -c -mabi=lp64 a.c -o soft.o
    expect_status 6 tandem run --config full --engine isa soft.o
    expect_equal "$(<stdout)" 0.6211
    tandem cc --config full a.c -o a.elf
    for config in fast tiny; do
        for program in a.o a.elf; do
            expect_status 125 tandem run --config $config $program
            expect_in stderr 'run it with --config full'
        done
    done
}

test_through_the_boot_rom() {
    local config
    for config in $(configs); do
        tandem cc --config "$config" -c -O2 -mcmodel=medlow "$HERE/loader/features.c"
        has_every_feature --config "$config" --engine isa --boot features.o
    done
}

test_shared_object() {
    has_every_feature "$ROOT/build/tests/firmware/samples/shared.so"
}

test_static_pie() {
    tandem cc -c -O2 -fPIE -mno-relax "$ROOT/firmware/bench/dispatch.c"
    ld.lld -pie -e main --unresolved-symbols=ignore-all dispatch.o -o dispatch
    tandem relocs dispatch >explained
    expect_in explained RELATIVE
    expect_status 0 tandem run --engine isa dispatch

    for model in -fPIE -fPIC; do
        tandem cc -c $model -mno-relax "$HERE/loader/features.c"
        ld.lld -pie -e main --unresolved-symbols=ignore-all features.o -o features
        has_every_feature --engine isa features
    done
}

# Each program in two of the twelve builds; `make test-loader` sets EVERY_BUILD.
test_examples_and_benchmarks() {
    local source build turn=0
    for source in "$ROOT"/firmware/bench/*.c "$ROOT"/firmware/examples/{hello,demo,timer,tasks,echo}.c; do
        tandem run --engine isa -O2 "$source" <<<'some input' >linked
        for ((build = 0; build < 12; build++)); do
            [[ -n ${EVERY_BUILD:-} ]] || (((build + turn) % 7 == 0)) || continue
            tandem cc -c -O$((build % 4)) "${MODELS[build / 4]}" "$source" -o a.o
            tandem run --engine isa a.o <<<'some input' | diff - linked || fail "$source, build $build"
        done
        turn=$((turn + 1))
    done
}

test_reports_name_the_source_line() {
    printf 'void crash(int *p) {\n    *p = 1;\n}\nint main(void) { int puts(); crash(0); puts(""); }\n' >'my file.c'
    tandem cc -c -g -w -mcmodel=medlow -falign-functions=32 'my file.c'
    expect_status 123 tandem run 'my file.o'
    expect_in stderr 'at 0x800.* in crash\+0x[0-9a-f]+ \(my file\.c:2\)'
}

test_plugins() {
    local config model
    for config in $(configs); do
        for model in "${MODELS[0]}" "${MODELS[2]}"; do
            tandem cc --config "$config" -c -O2 "$model" "$HERE/loader/plugin.c"
            tandem cc --config "$config" -c -O2 "$model" -DBROKEN "$HERE/loader/plugin.c" -o broken.o
            expect_status 0 tandem run --config "$config" "$HERE/loader/plugin_host.c"
            expect_in stdout '^hello 2.5$'
        done
    done
}

test_plugin_of_another_abi() {
    tandem cc --config full -mabi=lp64 -c "$ROOT/firmware/examples/plugin/greeter.c"
    expect_status 1 tandem run --config full --engine isa "$ROOT/firmware/examples/plugin/host.c"
    expect_in stdout 'compiled for the lp64 ABI.*-mabi=lp64d'
}
