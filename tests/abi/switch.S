// void switch_context(long *save, const long *load): both hold ra, sp and s0-s11.
    .text
    .globl switch_context, throw_to
switch_context:
    .set offset, 0
    .irp register, ra,sp,s0,s1,s2,s3,s4,s5,s6,s7,s8,s9,s10,s11
    sd \register, offset(a0)
    ld \register, offset(a1)
    .set offset, offset + 8
    .endr
#ifdef FORGET_S11
    ld s11, offset - 8(a0)
#endif
#ifdef START_BY_CALL
    la t0, thread
    bne ra, t0, 1f
    jalr t0
1:
#endif
#ifdef BY_JUMP
    mv a2, ra
    jr a2
#else
    ret
#endif

// void throw_to(const long *load): as an exception unwinder does it, by adding to sp.
throw_to:
    .set offset, 16
    .irp register, s0,s1,s2,s3,s4,s5,s6,s7,s8,s9,s10,s11
    ld \register, offset(a0)
    .set offset, offset + 8
    .endr
    ld ra, 0(a0)
    ld a4, 8(a0)
    sub a4, a4, sp
    add sp, sp, a4
    ret
