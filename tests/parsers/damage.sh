# Every file and option that a user gives, damaged at random; see abuse.c. ROUNDS lengthens the tests.

EXAMPLES=$ROOT/firmware/examples

# damaged SAMPLE COPY COMMAND ARGUMENT...
damaged() {
    abuse "${ROUNDS:-60}" file "$@"
}

# It has types, frames and lines to read, and no library to dilute the damage.
small_program() {
    cat >small.c <<'END'
struct pair { long first; char second; } begin_signature = {1, 2}, end_signature;
struct pair swap(struct pair given, const char *text) { given.first += *text; return given; }
__asm__(".globl _start; _start: li sp, 0x80010000; call main");
int main(void) {
    begin_signature = swap(begin_signature, "a");
    *(volatile int *)0x100000 = 0x5555;
}
END
    riscv64-unknown-elf-gcc -g -nostdlib -march=rv64imc -mabi=lp64 -mcmodel=medany -mno-relax \
        -fno-toplevel-reorder -Wl,-N,-Ttext=0x80000000,--no-warn-rwx-segments small.c -o small.elf
}

test_linked_programs() {
    small_program
    damaged small.elf copy.elf run --engine isa --max-cycles 1k --calls --profile \
        --callgrind callgrind --signature signature copy.elf
    damaged small.elf copy.elf view --engine timing --max-cycles 1k copy.elf -o page.html
    damaged small.elf copy.elf load --board icebreaker --image image copy.elf
}

test_objects() {
    tandem cc -c -O2 -g "$ROOT/tests/firmware/loader/features.c" -o features.o
    damaged features.o copy.o relocs copy.o
    tandem cc -c "$ROOT/tests/firmware/loader/every_type.s" -o every_type.o
    damaged every_type.o copy.o relocs copy.o
}

test_recordings() {
    tandem cc -O2 "$EXAMPLES/echo.c" -o echo.elf
    echo 'some words' | tandem run --engine isa --record recording echo.elf
    damaged recording copy run --engine isa --max-cycles 20k --replay copy echo.elf
}

test_assignments() {
    for lab in 4-hazards 5-forwarding; do
        cp -R "$ROOT/labs/$lab" .
        damaged "$ROOT/labs/$lab/check.json" $lab/check.json grade $lab
    done
}

test_options() {
    echo 'int main(void) {}' >main.c
    for words in 'run main.c' 'view -o page main.c' 'sweep --set predictor=none,gshare main.c' \
        'load main.c' fuzz grade config; do
        # shellcheck disable=SC2086
        abuse "${ROUNDS:-60}" options $words
    done
}

test_kernels() {
    small_program
    printf '%s\n' 'j 1f; .org 56; .ascii "RSC\5"; .org 64' \
        '1: li a0, 0x5555; li a1, 0x100000; sw a0, (a1)' >image.s
    riscv64-unknown-elf-as -mno-relax image.s -o image.o
    riscv64-unknown-elf-objcopy -O binary image.o Image
    for kernel in small.elf Image; do
        damaged $kernel copy run --engine isa --max-cycles 1k --bios none --kernel copy
    done
}
