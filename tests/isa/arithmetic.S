// The base ISA's computing instructions.
#include "operations.inc"

    .option norvc
    begin
    .irp op, add, sub, and, or, xor, slt, sltu, sll, srl, sra, addw, subw, sllw, srlw, sraw
    binary \op
    .endr

    immediate addi, add, IMMEDIATES
    immediate andi, and, IMMEDIATES
    immediate ori, or, IMMEDIATES
    immediate xori, xor, IMMEDIATES
    immediate slti, slt, IMMEDIATES
    immediate sltiu, sltu, IMMEDIATES
    immediate addiw, addw, IMMEDIATES
    immediate slli, sll, SHIFTS_64
    immediate srli, srl, SHIFTS_64
    immediate srai, sra, SHIFTS_64
    immediate slliw, sllw, SHIFTS_32
    immediate srliw, srlw, SHIFTS_32
    immediate sraiw, sraw, SHIFTS_32

    // The expected values are loaded, since `li` and `lla` are made of these two instructions.
    .irp upper, 0, 1, 0x55555, 0x7ffff, 0x80000, 0xaaaaa, 0xfffff
    lui a0, \upper
2:  auipc a1, \upper
    ld a2, 1f
    expect_same a0, a2
    ld a2, 1f + 8
    expect_same a1, a2
    .section .rodata
1:  .dword SEXT32(\upper << 12), 2b + SEXT32(\upper << 12)
    .text
    .endr
    pass
