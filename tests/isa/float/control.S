// mstatus.FS, fcsr, and what they make illegal.
#include "float.inc"

    .equ CLEAN, 0x4000

.macro leaves state, code
    li a0, FS
    csrc mstatus, a0
    li a0, CLEAN
    csrs mstatus, a0
    \code
    csrr a0, mstatus
    li a1, SIGN | FS
    and a0, a0, a1
    expect a0, \state
.endm

    begin_float
    addi sp, sp, -16
    mv s0, sp
    set_f f1, ONE
    set_f f2, NAN
    set_f f8, THREE

    keeps fcsr, -1, 0xff
    keeps frm, -1, 7
    keeps fflags, -1, 0x1f
    fsrmi 3
    fsflagsi NV
    expect_csr fcsr, 3 << 5 | NV

    // With FS off, nothing of F and D runs or changes anything, and it outranks a bad address.
    li a0, FS
    csrc mstatus, a0
    absent fcsr, frm, fflags
    .irp instruction, "fld f1, 0(s0)", "fsw f1, 1(zero)", "c.fld f8, 0(s0)", "c.fsdsp f1, 0(sp)", \
        "fadd.d f1, f1, f1", "fmadd.s f1, f1, f1, f1", "fdiv.d f1, f0, f0", "fneg.d f1, f1", \
        "fmv.d.x f1, a0", "fmv.x.d a0, f1", "flt.d a0, f1, f2", "fcvt.w.d a0, f2"
    traps ILLEGAL, \instruction
    .endr
    expect a0, 77
    li a0, FS
    csrs mstatus, a0
    expect_f f1, ONE
    expect_f f8, THREE
    expect_csr fcsr, 3 << 5 | NV

    // A reserved frm traps only what rounds dynamically, even if that is exact.
    .irp mode, 5, 6, 7
    fsrmi \mode
    .irp instruction, "fadd.d f1, f1, f1", "fnmsub.d f1, f1, f1, f1", "fsqrt.d f1, f8", \
        "fcvt.l.d a0, f1", ".insn r 0x53, 7, 0x69, f1, a0, x0"
    traps ILLEGAL, \instruction
    .endr
    fadd.d f3, f1, f1, rne
    fmax.d f3, f3, f1
    expect_f f3, TWO
    .endr
    fscsr zero

    // So do modes 5 and 6 in the instruction, and the formats and operands that do not exist.
    illegal 0x0200d053
    illegal 0x0200e043
    illegal 0x04000053
    illegal 0x06000043
    illegal 0x5a100053
    illegal 0x42100053
    illegal 0x00041007

    .irp code, "fld f3, 0(s0)", "fadd.d f3, f1, f1", "fdiv.d f3, f1, f1", "fmv.d.x f3, a0", \
        "fsrmi 0", "fsflagsi 0"
    leaves SIGN|FS, "\code"
    .endr
#ifndef QEMU
    leaves SIGN|FS, "flt.d a0, f1, f2"
    leaves SIGN|FS, "fcvt.w.d a0, f2"
    .irp code, "fsd f1, 0(s0)", "fmv.x.d a0, f1", "flt.d a0, f1, f1", "fcvt.w.d a0, f1", "frcsr a0"
    leaves CLEAN, "\code"
    .endr

    traps MISALIGNED_LOAD, fld f1, 4(s0)
    traps MISALIGNED_STORE, fsw f1, 2(s0)
#endif
    li a0, NOWHERE
    traps LOAD_FAULT, flw f1, 0(a0)
    traps STORE_FAULT, fsd f1, 0(a0)
    expect_f f1, ONE
    pass
