# `tandem load` and the boot ROM, across the pins of a simulated board.
# shellcheck source=/dev/null
source "$HERE/common.sh"

test_second_load_and_hung_program() {
    brief first -DSTATUS=7
    brief hung -DSTATUS=-1
    brief last -DSTATUS=256
    plug_in
    expect_status 7 load first.elf
    expect_equal "$(cat stdout)" first
    expect_in stderr "port is (fast|tiny) at [0-9.]+ MHz with" "loaded [0-9]+ bytes" "exit status 7"
    expect_status 0 load --detach hung.elf
    expect_status 1 load --quiet last.elf
    expect_equal "$(cat stdout stderr)" last
}

test_source_arguments_and_input() {
    # Every byte, in three times as much as the board can queue.
    for _ in 1 2 3 4 5 6; do printf '%b' "$(printf '\\%03o' {0..255})"; done >input
    plug_in
    expect_status 3 load -Os "$PROGRAMS/copy.c" -- one 'and two' <input
    cat <(printf 'one\nand two\n') input | cmp - stdout
}

test_object_file() {
    echo 'int x = 5; int main(void) { return x; }' >object.c
    riscv64-unknown-elf-gcc -march=rv64imc -mabi=lp64 -c object.c
    plug_in
    expect_status 5 load object.o
}

test_trap_is_located() {
    printf 'int main(void) {\n    return *(volatile int *)8;\n}\n' >crash.c
    plug_in
    expect_status 123 load crash.c
    expect_in stderr 'load access fault on address 0x8 at .* in main.*crash.c:2'
}

test_output_is_never_taken_for_the_end() {
    notice=$'\x16\x17\x1c\x04\x1f\x03\x1d\x19'
    plug_in
    expect_status 9 tandem load -Os "$PROGRAMS/impostor.c"
    expect_equal "$(cat stdout)" "a${notice}b${notice}c$notice"
}

# The program's own output is not protected, so it is short, and its status tells.
test_dropped_and_corrupted_bytes() {
    brief ok -DSTATUS=42 -DBALLAST=1500
    plug_in --drop 700 --corrupt 700 --seed 1
    expect_status 42 tandem load ok.elf
    expect_in stderr 'repeating [0-9]+ request'
    expect_in stdout '^ok'
}

test_baud_rate_off_by_two_percent() {
    brief skewed -DSTATUS=4
    for percent in 2 -2; do
        plug_in --baud-error $percent
        expect_status 4 load skewed.elf
        expect_equal "$(cat stdout)" skewed
        if grep repeating stderr; then fail "blocks were lost"; fi
        unplug
    done
}

test_flash_then_power_on() {
    brief stored -DSTATUS=-1
    brief other -DSTATUS=6
    plug_in --locked
    expect_status 0 load --flash --detach stored.elf
    unplug
    power_on $'stored\n'
    expect_in console 'Tandem .* RAM ok'

    # The stored program hangs, and the ROM is still within reach.
    plug_in
    expect_status 6 load other.elf
    expect_status 0 load --erase
    unplug
    power_on 'No program in flash'
}

test_corrupt_and_half_written_images() {
    brief stored -DBALLAST=300
    tandem load --board "$LOAD_BOARD" --image good.bin stored.elf
    power_on $'stored\n' --app good.bin

    cp good.bin corrupt.bin
    printf '\377' | dd of=corrupt.bin bs=1 seek=8500 conv=notrunc status=none
    power_on 'is damaged' --app corrupt.bin
    rm flash
    head -c -1 good.bin >half.bin
    power_on 'is damaged' --app half.bin

    plug_in
    expect_status 0 load stored.elf
}

test_interrupted_flash_write() {
    brief old
    brief new -DBALLAST=9000
    tandem load --board "$LOAD_BOARD" --image old.bin old.elf
    plug_in --app old.bin
    tandem load --timeout 20 --flash new.elf 2>stderr &
    last_but_two=$(($(setting flash_bytes) - 3 * 4096))
    until od -A n -t x1 -j $last_but_two -N 16 flash | grep -qv 'ff ff ff'; do
        kill -0 $!
        sleep 0.01
    done
    loader=$!
    unplug
    expect_status 125 wait $loader
    power_on $'old\n'
}

test_flash_of_several_sectors() {
    brief long -DBALLAST=9000
    plug_in
    expect_status 0 load --flash long.elf
    unplug
    power_on $'long\n'
    tandem load --board "$LOAD_BOARD" --image long.bin long.elf
    cmp -i "$(setting flash_start):0" -n "$(wc -c <long.bin)" flash long.bin
}

test_too_large() {
    echo "char big[$(setting ram_bytes)]; int main(void) { return big[1]; }" >big.c
    tandem cc --board "$LOAD_BOARD" --ram 64M big.c -o big.elf
    plug_in
    expect_refusal 'big.elf is too large: it is linked for .* and the board has [0-9]+ .iB;' big.elf
    brief high_stack --ram 64M
    expect_refusal 'high_stack.elf is too large: it is linked for 64 MiB' high_stack.elf
}
