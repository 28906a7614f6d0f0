# `tandem fuzz`, and the noise that it runs under.

# shellcheck source=tests/cli/common.sh
source "$ROOT/tests/cli/common.sh"

# Runs a saved program with the options on its first line, and any further ones.
repeat() {
    local options
    read -ra options < <(sed -n '1s|^// .*tandem run \(.*\) [^ ]*$|\1|p' "$1")
    tandem run "${options[@]}" "${@:2}" "$1"
}

variant() {
    local config settings
    read -r config settings < <(sed -n "$1p" "$HERE/variants.txt")
    # shellcheck disable=SC2046,SC2086
    tandem fuzz --config "$config" $(printf -- '--set %s ' $settings) --count "$2"
}

test_fast() {
    tandem fuzz --count 25
}

test_tiny() {
    tandem fuzz --config tiny --count 25
}

test_full() {
    tandem fuzz --config full --count 25
}

test_fast_with_small_caches() {
    variant 4 12
}

test_regressions() {
    for program in "$HERE"/regressions/*.S; do
        repeat "$program"
    done
}

test_qemu_agrees() {
    "$HERE/qemu.sh" fast 1 20
    "$HERE/qemu.sh" tiny 21 8
    "$HERE/qemu.sh" full 29 20
}

test_assembly_takes_the_same_cycles() {
    for config in fast tiny full; do
        for seed in 1 2 3; do
            expect_status 0 tandem fuzz --config $config --seed $seed --count 1
            tandem fuzz --config $config --seed $seed --print >program.S
            repeat program.S --engine timing --stats stats.json
            expect_equal "$(tail -1 stderr | tr -cd 0-9)" "$(jq .cycles stats.json)"
        done
    done
}

test_a_seed_gives_the_same_program_under_another_compiler() {
    (cd "$ROOT" && clang -std=c11 -D_GNU_SOURCE -I. -Imodel -Imodel/include -o "$OLDPWD/print" \
        -fsanitize=undefined -fsanitize-trap=undefined -ffunction-sections -Wl,--gc-sections \
        tests/fuzz/print.c sim/support/*.c \
        sim/fuzz/*.c build/libtandem.a)
    for config in fast tiny full; do
        for seed in {1..15}; do
            cmp <(./print $config "$seed") \
                <(tandem fuzz --config $config --seed "$seed" --print | tail -n +2)
        done
    done
}

test_a_failure_is_shrunk_and_saved() {
    cp -RL "$ROOT/rtl" rtl
    # c.andi becomes an ori.
    sed -i 's/OPCODE_OP_IMM, 7,/OPCODE_OP_IMM, 6,/' rtl/core/expander.sv
    expect_status 121 tandem fuzz --config tiny --rtl rtl --count 6 --out 'a folder' --junit out.xml
    expect_in stderr 'fails .* saved in a folder/fuzz-tiny-[0-9]+.S' 'a value differs' '  c.andi '
    local saved=('a folder'/*.S)
    expect_equal "$(xmllint --xpath 'count(//failure)' out.xml)" ${#saved[@]}
    for program in "${saved[@]}"; do
        (($(grep -c '^    [a-z]' "$program") <= 20)) || fail "$(cat "$program")"
        expect_status 121 sh -c "$(head -1 "$program" | cut -c4-)"
        tandem run --config tiny -nostdlib "$program"
    done
}

test_shards_share_the_seeds() {
    for shard in 1 2 3; do
        tandem fuzz --config tiny --seed 10 --count 5 --shard $shard/3 --jobs 2
    done 2>stderr
    expect_equal "$(sed -n 's/^pass  tiny seed //p' stderr | xargs)" '10 13 11 14 12'
}

test_noise_changes_the_cycles_alike_in_every_engine() {
    main_is 'return puts("hello") < 0;'
    tandem cc main.c -o main.elf
    tandem run --stats quiet.json main.elf
    for engine in timing rtl lockstep; do
        tandem run --engine $engine --bus-noise 7 --stats $engine.json main.elf
    done
    expect_equal "$(jq .cycles rtl.json lockstep.json | uniq)" "$(jq .cycles timing.json)"
    (($(jq .cycles timing.json) > $(jq .cycles quiet.json)))
}

test_interrupt_noise_ends_a_wait() {
    bare wait.elf 'li t0,0x800; csrw mie,t0; wfi; li t0,0x5555; li t1,0x100000; sw t0,0(t1)'
    expect_status 124 tandem run wait.elf
    for engine in isa timing rtl lockstep; do
        tandem run --engine $engine --interrupt-noise 7 wait.elf
    done
}

test_bad_input() {
    touch file
    expect_sentence 125 'makes its own programs' fuzz hello.c
    expect_sentence 125 '--count cannot be 0' fuzz --count 0
    expect_sentence 125 'need 128 KiB of RAM' fuzz --ram 64K
    expect_sentence 125 'need 8 MiB of RAM' fuzz --config full --ram 4M
    expect_sentence 125 'cannot save failures in file' fuzz --out file
    expect_sentence 125 'would be overwritten' fuzz --junit hello.c
}
