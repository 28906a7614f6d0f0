# Three first exercises on calls and relocations, as a reader would type them.
source "$HERE/tools.sh"

test_change_a_constant_in_the_assembly() {
    cat >foo.c <<'END'
#include <stdio.h>
int foo(void) { return 8; }
int main(void) { printf("%d\n", foo()); }
END
    tandem cc -S foo.c
    sed -i -E 's/(li\s+a[05],)8$/\110/' foo.s
    expect_status 0 tandem run foo.s
    expect_equal "$(<stdout)" 10

    # The stock compiler's assembly is medlow, and claims an FPU that it does not use.
    riscv64-unknown-elf-gcc -specs=picolibc.specs -S foo.c
    expect_status 0 tandem run foo.s
    expect_equal "$(<stdout)" 8
}

prints_and_spins() {
    local config
    for config in $(configs); do
        expect_status 124 tandem run --config "$config" hello.s
        expect_equal "$(<stdout)" 'Hello World'
        expect_in stderr 'spins.* in _start\+0x[0-9a-f]+ \(hello\.s:7\)'
    done
}

# write_hello FIRST SECOND: the program, with these instructions to take the address.
write_hello() {
    cat >hello.s <<END
.section .text
.globl _start
_start:
$1
$2
        jal ra, puts
2:      j 2b

.section .rodata
msg:    .string "Hello World"
END
}

test_pc_relative_address() {
    write_hello '1: auipc a0, %pcrel_hi(msg)' 'addi a0, a0, %pcrel_lo(1b)'
    prints_and_spins
}

test_absolute_address() {
    write_hello 'lui a0, %hi(msg)' 'addi a0, a0, %lo(msg)'
    prints_and_spins
}

test_start_need_not_be_global() {
    write_hello 'la a0, msg' nop
    sed -i 's/.globl _start//' hello.s
    prints_and_spins
}

test_medlow_assembly_with_c() {
    echo 'const char *name(void); int puts(const char *); int main(void) { puts(name()); }' >main.c
    echo '.globl name; name: lui a0, %hi(1f); addi a0, a0, %lo(1f); ret; .data; 1: .asciz "Ada"' >name.s
    expect_status 0 tandem run main.c name.s
    expect_equal "$(<stdout)" Ada
}
