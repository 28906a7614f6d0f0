// Corner results and their flags, through the pipeline. tests/fpu has the arithmetic in bulk.
#include "float.inc"

// The instruction reads f1 to f3, and writes f4 or a0.
.macro run instruction, a, b, c
    set_f f1, \a
    set_f f2, \b
    set_f f3, \c
    \instruction
.endm

.macro gives result, flags, instruction, a, b=0, c=0
    run "\instruction", \a, \b, \c
    expect_flags \flags
    expect_f f4, \result
.endm

.macro gives_x result, flags, instruction, a, b=0
    run "\instruction", \a, \b, 0
    expect a0, \result
    expect_flags \flags
.endm

    begin_float
    thrice
    gives NAN, NV, "fdiv.d f4, f1, f2", 0, 0
    gives SINGLE_NAN, NV, "fdiv.s f4, f1, f2", BOX, BOX
    gives SIGN|INFINITY, DZ, "fdiv.d f4, f1, f2", ONE, SIGN
    gives NAN, NV, "fsqrt.d f4, f1", SIGN|ONE
    gives SIGN, 0, "fsqrt.d f4, f1", SIGN
    gives INFINITY, OF|NX, "fmul.d f4, f1, f2", LARGEST, TWO
    gives LARGEST, OF|NX, "fadd.d f4, f1, f2, rtz", LARGEST, LARGEST
    gives BOX|0x7f800000, OF|NX, "fcvt.s.d f4, f1", LARGEST
    gives 2, 0, "fmul.d f4, f1, f2", 1, TWO
    gives 2, UF|NX, "fdiv.d f4, f1, f2", 3, TWO
    gives SIGN, 0, "fsub.d f4, f1, f2, rdn", ONE, ONE
    gives NAN, NV, "fmadd.d f4, f1, f2, f3", INFINITY, 0, NAN
    // (1 + 2^-52)^2 - (1 + 2^-51) is 2^-104 only if it is rounded once.
    gives (1023-104)<<52, 0, "fmsub.d f4, f1, f2, f3", ONE+1, ONE+1, ONE+2
    gives SIGN, 0, "fmin.d f4, f1, f2", 0, SIGN
    gives ONE, NV, "fmax.d f4, f1, f2", INFINITY+1, ONE
    gives_x 0, 0, "feq.d a0, f1, f2", NAN, NAN
    gives_x 0, NV, "fle.d a0, f1, f2", NAN, NAN
    gives_x 0x7fffffff, NV, "fcvt.w.d a0, f1", SIGN|NAN
    gives_x -1, NV, "fcvt.wu.d a0, f1", LARGEST
    gives_x 0, NX, "fcvt.lu.d a0, f1, rtz", SIGN|ONE-1

    // A single that is not NaN-boxed is the canonical NaN, to all but moves and stores.
    .equ BARE, SINGLE_ONE ^ 1 << 40
    gives SINGLE_NAN, 0, "fadd.s f4, f1, f2", BARE, SINGLE_ONE
    gives SINGLE_NAN, 0, "fmadd.s f4, f1, f2, f3", SINGLE_ONE, SINGLE_ONE, BARE
    gives SINGLE_NAN, 0, "fdiv.s f4, f1, f2", SINGLE_ONE, BARE
    gives SINGLE_NAN|1<<31, 0, "fneg.s f4, f1", BARE
    gives SINGLE_ONE, 0, "fsgnj.s f4, f1, f2", SINGLE_ONE, 1<<31
    gives SINGLE_ONE, 0, "fmin.s f4, f1, f2", 0, SINGLE_ONE
    gives NAN, 0, "fcvt.d.s f4, f1", BARE
    gives_x 1<<9, 0, "fclass.s a0, f1", BARE
    gives_x 0, 0, "feq.s a0, f1, f1", BARE
    gives_x -1<<31, 0, "fmv.x.w a0, f1", 1<<31
    gives SINGLE_ONE, 0, "fsw f1, -8(sp); flw f4, -8(sp)", BARE
    gives BARE, 0, "fsd f1, -8(sp); fld f4, -8(sp)", BARE

    // A tie and a negative tie tell the five modes apart. Each takes effect at once.
    .equ HALF_ULP, (1023 - 53) << 52
.macro rounds number, name, up, down
    gives ONE+\up, NX, "fadd.d f4, f1, f2, \name", ONE, HALF_ULP
    gives ONE+\up, NX, "fsrmi \number; fadd.d f4, f1, f2; fsrmi 3-(\number&3)", ONE, HALF_ULP
    gives SIGN+ONE+\down, NX, "fsrmi \number; fsub.d f4, f1, f2", SIGN|ONE, HALF_ULP
.endm
    rounds 4, rmm, 1, 1
    rounds 3, rup, 1, 0
    rounds 2, rdn, 0, 1
    rounds 1, rtz, 0, 0
    rounds 0, rne, 0, 0
    end_thrice
    pass
