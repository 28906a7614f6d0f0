# Each gets one sentence with the cause and the cure, and status 125.
source "$HERE/common.sh"

test_missing_file() {
    expect_sentence 125 'cannot read absent.elf \(No such file' run absent.elf
    expect_sentence 125 'cannot read absent.c \(No such file' run absent.c
    expect_sentence 125 'no program to run' run
}

test_folder() {
    expect_sentence 125 'is a folder' run .
}

test_empty_file() {
    touch empty.elf empty.c
    expect_sentence 125 'empty.elf is empty' run empty.elf
    expect_sentence 125 'empty.c is empty' run empty.c
}

test_file_of_another_kind() {
    echo 'some notes' >notes.txt
    expect_sentence 125 'not an ELF file' run notes.txt
    iconv -t UTF-16 "$EXAMPLES/hello.c" >wide.c
    expect_sentence 125 'UTF-16.*save it as UTF-8' run wide.c
    printf '# a comment\rmain: ret\r' >mac.s
    expect_sentence 125 'mac.s ends its lines with CR alone' run mac.s
}

test_cut_file() {
    tandem cc "$EXAMPLES/hello.c" -o whole.elf
    for size in 4 20 64 200 5000 $(($(stat -c %s whole.elf) - 1)); do
        head -c "$size" whole.elf >cut.elf
        expect_sentence 125 'cut.elf is cut short' run cut.elf
    done
}

# Whatever a damaged header says, the command ends with one of its own statuses.
test_damaged_headers() {
    tandem cc -g "$EXAMPLES/hello.c" -o whole.elf
    local size status
    size=$(stat -c %s whole.elf)
    RANDOM=1
    for _ in {1..60}; do
        cp whole.elf damaged.elf
        for offset in $((16 + RANDOM % 270)) $((size - 1 - RANDOM % 1400)); do
            printf '\377' | dd of=damaged.elf bs=1 seek=$offset conv=notrunc status=none
        done
        status=0
        tandem run --engine isa --max-cycles 100 damaged.elf 2>stderr || status=$?
        ((status >= 123 && status <= 125)) || fail "status $status: $(cat stderr)"
    done
}

test_program_for_the_host() {
    cc "$EXAMPLES/hello.c" -o host.elf
    expect_sentence 125 'is built for (x86-64|Arm|another).*tandem cc' run host.elf
}

test_rv32_program() {
    bare rv32.elf nop -march=rv32i -mabi=ilp32
    expect_sentence 125 'is built for RV32.*tandem cc' run rv32.elf
}

test_program_linked_outside_ram() {
    bare low.elf nop -Wl,-Ttext=0x10000
    expect_sentence 125 'linked at 0x10000, outside the RAM.*tandem cc --config fast.$' run low.elf
    echo 'int seven(void); int main(void) { return seven(); }' >start.c
    echo '.globl seven; seven: li a0, 7; ret' >seven.s
    riscv64-unknown-elf-as seven.s -o seven.o
    riscv64-unknown-elf-gcc -nostdlib -e main start.c seven.o -o 'my program'
    expect_sentence 125 "tandem cc --config fast start.c seven.s -o 'my program'" run 'my program'
}

test_headers_below_ram_are_no_fault() {
    bare pass.elf 'li a0, 0x5555; li a1, 0x100000; sw a0, (a1)'
    riscv64-unknown-elf-readelf -lW pass.elf >segments
    expect_in segments 'LOAD +0x0+ 0x0+7fff'
    expect_status 0 tandem run pass.elf
}

test_program_too_big_for_ram() {
    bare big.elf 'li a0, 0x5555; li a1, 0x100000; sw a0, (a1); .bss; .zero 3 << 20'
    expect_sentence 125 'there is 1 MiB; run it with --ram 4096K' run --ram 1M big.elf
    expect_status 0 tandem run --ram 4096K big.elf
}

test_compile_error() {
    main_is 'return undeclared;'
    expect_status 125 tandem run main.c
    expect_in stderr 'main.c:4.*undeclared' '^tandem: main.c did not compile'
    expect_status 125 tandem cc main.c
}

test_missing_compiler() {
    expect_status 125 env PATH=/nowhere "$ROOT/build/tandem" run "$EXAMPLES/hello.c"
    expect_in stderr 'cannot start riscv64-unknown-elf-gcc.*install it'
}

test_unknown_option_or_command() {
    expect_sentence 125 'run has no option --turbo; .tandem run --help' run --turbo=1 x.c
    expect_sentence 125 'run has no option -qz;' run -qz x.c
    expect_sentence 125 'no option --max_cycle; try --max-cycles$' run --max_cycle 5 x.c
    expect_sentence 125 'no option -engine; try --engine$' run -engine isa x.c
    expect_sentence 125 '--sig could be --signature or --signature-granularity' run --sig s x.c
    expect_sentence 125 '--stats needs a value; write --stats FILE' run x.c --stats
    expect_sentence 125 '--boot takes no value' run --boot=yes x.c
    expect_sentence 125 "config takes only options, and not 'tiny'" config tiny
    expect_sentence 125 'try .tandem view' veiw
    expect_sentence 125 'write --max-cycles' run -max-cycles 5 x.c
    expect_sentence 125 "no command named 'walk'" walk
}

test_bad_values() {
    expect_sentence 125 'use one of: lockstep, rtl, timing, isa' run --engine qemu x.c
    expect_sentence 125 "no configuration named 'huge'" run --config huge x.c
    expect_sentence 125 "no parameter named 'turbo'" run --set turbo=1 x.c
    expect_sentence 125 'use a power of two' run --ram 3M x.c
    expect_sentence 125 'use a power of two' run --set low_ram_bytes=48K x.c
    for count in -1 '' 1.5 12x 99999999999999999999 1e20 0; do
        expect_sentence 125 '--max-cycles cannot be' run --max-cycles "$count" x.c
    done
    expect_sentence 125 '--shard cannot be 0' run --shard 0/2 x.c
    expect_sentence 125 '--shard cannot be 3' run --shard 3/2 x.c
    expect_sentence 125 '--wave-cycles cannot be 5' run --wave w.fst --wave-cycles 9:5 x.c
    expect_sentence 125 'the isa engine runs no RTL' run --engine isa --wave w.fst x.c
}

test_arguments_in_the_wrong_place() {
    tandem cc "$EXAMPLES/hello.c" -o hello.elf
    expect_sentence 125 'compiled already.*after .--' run hello.elf -O2
    expect_sentence 125 'no file named 10;.*after .--' run hello.elf 10
    expect_sentence 125 'the arguments take' run hello.elf -- "$(printf '%20000s' x)"
}

test_output_that_cannot_be_written() {
    expect_sentence 125 'cannot write absent/stats.json' run --stats absent/stats.json "$EXAMPLES/hello.c"
    expect_sentence 125 'file to write is empty' run --stats '' "$EXAMPLES/hello.c"
    expect_sentence 125 'would both write' run --stats twice --trace ./twice "$EXAMPLES/hello.c"
    expect_sentence 125 'cannot write /dev/full' run -q --trace /dev/full "$EXAMPLES/hello.c"
    expect_status 125 bash -c "tandem run '$EXAMPLES/hello.c' >/dev/full"
}

test_no_program_is_overwritten() {
    cp "$EXAMPLES/hello.c" .
    tandem cc hello.c -o hello
    expect_sentence 125 'hello.c is a program' run --trace hello.c other.c
    expect_sentence 125 'hello is a program' run --junit hello other
    echo 'tandem-input 1' >typed
    expect_sentence 125 'typed is a part of this run' run --replay typed --stats typed hello
    cmp hello.c "$EXAMPLES/hello.c"
    tandem run hello
}

test_refused_run_keeps_earlier_results() {
    echo earlier >stats.json
    expect_sentence 125 'has no signature' run --stats stats.json --signature out.sig "$EXAMPLES/hello.c"
    expect_equal "$(cat stats.json)" earlier
    expect_equal "$(echo *)" 'stats.json stderr stdout'
}
