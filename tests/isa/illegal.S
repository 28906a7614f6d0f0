// Encodings that are not instructions here, and odd ones that are.
#include "check.inc"

// With rd = a0, rs1 = a1 and rs2 = a2.
#define R_TYPE(opcode, funct3, funct7) ((funct7<<25)|(12<<20)|(11<<15)|(funct3<<12)|(10<<7)|opcode)

    begin
    li a0, 77
    lla a1, _start

    // Unassigned funct7 and funct3, and shifts by too much.
    .irp funct7, 0x02, 0x03, 0x08, 0x21, 0x40, 0x7f
    .irp funct3, 0, 1, 5, 7
    illegal R_TYPE(0x33,\funct3,\funct7)
    illegal R_TYPE(0x3b,\funct3,\funct7)
    .endr
    illegal R_TYPE(0x1b,1,\funct7)
    illegal R_TYPE(0x1b,5,\funct7)
    .endr
    illegal R_TYPE(0x33,1,0x20)
    illegal R_TYPE(0x3b,2,0x00)
    illegal R_TYPE(0x3b,1,0x01)
    illegal R_TYPE(0x13,1,0x20)
    illegal R_TYPE(0x13,5,0x40)
    illegal R_TYPE(0x1b,1,0x01)
    illegal R_TYPE(0x1b,2,0x00)
    illegal R_TYPE(0x03,7,0)
    illegal R_TYPE(0x23,4,0)
    illegal R_TYPE(0x63,2,0)
    illegal R_TYPE(0x63,3,0)
    illegal R_TYPE(0x67,1,0)
    illegal R_TYPE(0x0f,2,0)
    illegal R_TYPE(0x73,4,0)
    illegal R_TYPE(0x2f,0,0)
    illegal R_TYPE(0x2f,3,0x08) // lr.d with an rs2
    illegal R_TYPE(0x2f,3,0x14) // amocas.d
    illegal R_TYPE(0x33,1,0x05) // clmul

    // Floating point while it is off or absent, vectors and the custom opcodes.
    li a2, FS
    csrc mstatus, a2
    .irp opcode, 0x07, 0x27, 0x43, 0x47, 0x4b, 0x4f, 0x53, 0x57, 0x0b, 0x2b, 0x5b, 0x7b
    illegal R_TYPE(\opcode,3,0)
    .endr

    if_any MISA_S, 1f
    illegal 0x10200073 // sret
    illegal 0x12000073 // sfence.vma
1:  illegal 0x7b200073 // dret
    illegal 0x12000573 // sfence.vma with an rd
    illegal 0x00000573 // ecall with an rd
    illegal 0x00158073 // ebreak with an rs1
    illegal 0x30200573 // mret with an rd
    illegal 0x10558073 // wfi with an rs1

    illegal 0x0000
    illegal 0x0008 // c.addi4spn of 0
    illegal 0x8000 // reserved in quadrant 0
    illegal 0x2001 // c.addiw to x0
    illegal 0x6101 // c.addi16sp of 0
    illegal 0x6501 // c.lui of 0
    illegal 0x9d4d // beyond c.addw
    illegal 0x9d6d
    illegal 0x4002 // c.lwsp to x0
    illegal 0x6002 // c.ldsp to x0
    illegal 0x8002 // c.jr x0
    .irp float, 0x2188, 0xa188, 0x2502, 0xa02a
    illegal \float
    .endr

#ifndef __riscv_atomic
    illegal R_TYPE(0x2f,3,0x00) // amoadd.d
    illegal R_TYPE(0x2f,2,0x0c) // sc.w
#endif
#ifndef __riscv_zbb
    illegal R_TYPE(0x33,2,0x10) // sh1add
    illegal R_TYPE(0x33,7,0x20) // andn
    illegal R_TYPE(0x33,1,0x14) // bset
    illegal R_TYPE(0x13,5,0x30) // rori
#endif

    // A fence ignores the fields that it does not know, and writes no register.
    .4byte 0x8330000f // fence.tso
    .4byte 0x0100000f // pause
    .4byte 0x0000000f
    .4byte R_TYPE(0x0f,0,0x7f)
    .4byte R_TYPE(0x0f,1,0x7f)
    expect a0, 77
    pass
