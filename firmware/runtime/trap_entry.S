// Saves the whole program in a struct tandem_frame, calls C, and resumes from the frame.
#include "runtime.h"

#define SPARE_STACK_BYTES (FRAME_BYTES + 736)
#define HANDLER_HEADROOM 512

.macro each_register_but_sp operation
    .irp n, 1,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \operation x\n, 8 * \n(sp)
    .endr
.endm

// The program may have turned the FPU off, and so may its handler.
.macro each_f_register operation
    li a0, MSTATUS_FS_INITIAL
    csrs mstatus, a0
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \operation f\n, FRAME_F + 8 * \n(sp)
    .endr
.endm

    .section .text.__tandem_trap_entry, "ax"
    .balign 4
    .globl __tandem_trap_entry
    .type __tandem_trap_entry, @function
__tandem_trap_entry:
    // Neither sp nor gp can be trusted: a stack that overflowed is a likely reason to be here.
    .option push
    .option norelax
    csrw mscratch, t0
    lla t0, __stack_limit + FRAME_BYTES + HANDLER_HEADROOM
    bltu sp, t0, 1f
    lla t0, __heap_end
    bgtu sp, t0, 1f
    andi t0, sp, -16
    j 2f
1:  lla t0, spare_stack + SPARE_STACK_BYTES
2:  sd sp, 8 * 2 - FRAME_BYTES(t0)
    addi sp, t0, -FRAME_BYTES
    csrr t0, mscratch
    each_register_but_sp sd
    lla gp, __global_pointer$
    .option pop

    sd zero, 0(sp)
    csrr a0, mepc
    csrr a1, mstatus
    csrr a2, mcause
    csrr a3, mtval
    sd a0, FRAME_PC(sp)
    sd a1, FRAME_STATUS(sp)
    sd a2, FRAME_CAUSE(sp)
    sd a3, FRAME_VALUE(sp)
#ifdef __riscv_flen
    each_f_register fsd
    fscsr a0, zero
    sd a0, FRAME_FCSR(sp)
#endif
    mv a0, sp
    call __tandem_dispatch
#ifdef __riscv_flen
    each_f_register fld
    ld a0, FRAME_FCSR(sp)
    fscsr a0
#endif

    // mstatus comes first: it turns interrupts off again if the handler turned them on.
    ld a0, FRAME_STATUS(sp)
    ld a1, FRAME_PC(sp)
    csrw mstatus, a0
    csrw mepc, a1
    each_register_but_sp ld
    ld sp, 8 * 2(sp)
    mret
    .size __tandem_trap_entry, . - __tandem_trap_entry

    .section .noinit.spare_stack, "aw", @nobits
    .balign 16
spare_stack:
    .zero SPARE_STACK_BYTES
