# What the loader refuses, and what `tandem relocs` says.
source "$HERE/tools.sh"

# refused CODE PATTERN
refused() {
    assemble a <<<".globl main; main: $1"
    expect_status 125 tandem run a.o
    expect_in stderr "^tandem: a\.o: $2"
    [[ ! -s stdout ]]
}

test_undefined_symbol() {
    refused 'nop; call missing' "\.text\+0x2: R_RISCV_CALL(_PLT)? against 'missing': undefined symbol"
}

test_out_of_range() {
    refused 'jal far; .skip 1 << 20; far:' "\.text\+0x0: R_RISCV_JAL against 'far': out of range"
    refused 'lui a0, %hi(__stack)' ".*HI20 against '__stack': out of range.*-mcmodel=medany"
}

test_misaligned_target() {
    refused 'jal odd; .data; .byte 0; odd:' ".*JAL against 'odd': misaligned target"
}

test_missing_partner() {
    refused 'auipc a0, 0; addi a0, a0, %pcrel_lo(main)' \
        "\.text\+0x4: R_RISCV_PCREL_LO12_I against 'main': its partner is missing"
    refused 'addi a0, a0, %pcrel_lo(high); .section .text.b, "ax"; high: auipc a0, %pcrel_hi(main)' \
        ".*against 'high': its partner is in another section"
}

test_addend_that_overflows_the_pair() {
    local code='auipc a0, %pcrel_hi(main + 0x7fc); lbu a0, %pcrel_lo(main + ADDEND)(a0); ret'
    refused "${code/ADDEND/4}" '.*the addend 4 overflows the pair'
    assemble a <<<".option norvc; main: ${code/ADDEND/3}; .org 0x7ff; .byte 42"
    expect_status 42 tandem run a.o
}

test_too_large_for_the_low_ram() {
    echo 'char table[40000]; int main(int argc) { return table[argc]; }' >a.c
    tandem cc -c -mcmodel=medlow a.c
    expect_status 125 tandem run a.o
    expect_in stderr 'low RAM.*needs 400[0-9]{2} bytes.*-mcmodel=medany'
    tandem cc -c -mcmodel=medany a.c
    expect_status 0 tandem run --engine isa a.o
}

test_too_large_for_the_ram() {
    assemble a <<<'main: ret; .bss; .skip 200 << 20'
    expect_status 125 tandem run a.o
    expect_in stderr 'needs .* of RAM is free'
}

test_float_abi_and_its_cure() {
    mkdir 'my work'
    echo 'int main(void) { return 7; }' >'my work/a.c'
    riscv64-unknown-elf-gcc -c 'my work/a.c' -o 'my work/a.o'
    expect_status 125 tandem run 'my work/a.o'
    expect_in stderr 'lp64d.*--config full'
    # shellcheck disable=SC2016
    eval "$(sed -n 's/.*`\(.*\)`.*/\1/p' stderr)"
    expect_status 7 tandem run 'my work/a.o'

    echo 'main: ret' >b.s
    riscv64-unknown-elf-as b.s -o b.o
    expect_status 125 tandem run b.o
    expect_in stderr ' -c b.s -o b.o'
}

test_nothing_to_run() {
    assemble a <<<'helper: ret'
    expect_status 125 tandem run a.o
    expect_in stderr 'neither main nor _start'
    echo 'int main(void) { return 0; }' >a.c
    tandem cc -c -flto a.c
    expect_status 125 tandem run a.o
    expect_in stderr 'without -flto'
}

test_relocs_explains_a_pair() {
    assemble a <<<'.option norvc; main: auipc a0, %pcrel_hi(main + 0x1804); sw a1, %pcrel_lo(main)(a0)'
    expect_status 0 tandem relocs a.o
    expect_in stdout '^\.text\+0x0  R_RISCV_PCREL_HI20  main\+0x1804$' \
        'S \+ A - P = 0x801[0-9a-f]+ \+ 0x1804 - 0x801[0-9a-f]+ = 0x1804$' \
        '>> 12 = 0x2$' 'signed = -2044$' \
        'before +00000517  \[0{20}\]010100010111  auipc a0,0x0$' \
        'after +80b52223  \[1000000\]0101101010010\[00100\]0100011  sw a1,-2044\(a0\)$' \
        'partner  \.text\+0x4 has the low part' 'partner  \.text\+0x0  R_RISCV_PCREL_HI20'
}

test_relocs_explains_what_cannot_run() {
    expect_status 0 tandem relocs "$HERE/loader/every_type.s"
    expect_in stdout '^far is undefined' 'of 14 bytes of no-ops, 12 stay and 2 are deleted' 'V - S - A'
    expect_status 0 tandem relocs "$ROOT/build/tests/firmware/samples/pic.o"
    expect_in stdout 'G \+ GOT' 'the module and S - tp'

    assemble a <<<'main: addi a0, a0, %pcrel_lo(main); call puts'
    expect_status 125 tandem relocs a.o
    expect_in stdout 'refused .*partner is missing' 'R_RISCV_CALL'
}

test_relocs_refuses_other_files() {
    tandem cc "$ROOT/firmware/examples/hello.c" -o hello.elf
    expect_status 125 tandem relocs hello.elf
    expect_in stderr 'already linked'
    expect_status 125 tandem relocs "$ROOT/build/tandem"
    expect_in stderr 'not compiled for RV64'
    head -c 200 "$ROOT/build/tests/firmware/samples/pic.o" >cut.o
    expect_status 125 tandem relocs cut.o
    expect_in stderr 'cut short'
}
