# `tandem load` as a terminal, and `tandem run --boot`.
# shellcheck source=/dev/null
source "$HERE/common.sh"

test_typing_and_progress() {
    plug_in
    expect -c "
        set timeout 120
        spawn tandem load --timeout 20 -Os {$PROGRAMS/copy.c}
        expect_after timeout {exit 2} eof {exit 3}
        expect -re {loaded +[0-9]+% of}
        expect { bytes in }
        send typed\r
        expect typed\r\ntyped\r\n
        send \004
        expect {exit status 1}"
}

test_end_of_input_without_the_runtime() {
    tandem cc --board "$LOAD_BOARD" -Os -s "$PROGRAMS/copy.c" -o stripped.elf
    plug_in
    expect_status 1 load stripped.elf <<<'a line'
    expect_equal "$(cat stdout)" 'a line'
}

# The board prints more than a pipe and a terminal hold, before anything is read.
test_slow_reader_loses_nothing() {
    cat >flood.c <<'END'
#include <tandem/board.h>
#include <tandem/uart.h>
int main(void) {
    for (int i = 0; i < 90000; i++) tandem_uart_put('x');
    tandem_set_leds(2);
}
END
    plug_in --leds 2>leds
    load flood.c | {
        until grep -q 'LEDs 02' leds; do sleep 0.1; done
        wc -c >count
    }
    expect_equal "$(cat count)" 90000
}

test_run_starts_in_the_boot_rom() {
    for config in fast tiny; do
        expect_status 2 tandem run --boot --config $config --check-abi -Os "$PROGRAMS/copy.c" -- one <<<two
        expect_equal "$(cat stdout)" $'one\ntwo'
        expect_in stderr "Tandem $config, .* RAM ok" 'agreed on every cycle'
    done
}

# The program reaches up to the ROM's stack, and its zeroed variables into it.
test_program_fills_the_ram() {
    brief small -DBALLAST=1000
    end=$(riscv64-unknown-elf-nm small.elf | sed -n 's/ . zeroed//p')
    ballast=$((1000 + 0x80020000 - 512 - 0x$end))
    brief full -DBALLAST=$((ballast - ballast % 32)) -Wl,--defsym=__stack_size=0
    expect_status 0 tandem run --boot --config tiny --engine isa full.elf
    expect_equal "$(cat stdout)" full
}
