// The first instructions of every program. When `_start` gets control, whether it is the runtime's
// or the program's own, sp, gp, tp, zeroed variables, the trap handler and the console are ready,
// and an FPU is on.
#include "runtime.h"

// QEMU starts at the base of RAM whatever the ELF's entry says, and the stack comes next.
    .section .reset, "ax"
    .option push
    .option norelax
    .globl __tandem_reset
    .type __tandem_reset, @function
__tandem_reset:
    lla gp, __global_pointer$
    tail prepare
    .size __tandem_reset, . - __tandem_reset
    .option pop

    .section .text.prepare, "ax"
    .type prepare, @function
prepare:
    lla sp, __stack
    lla tp, __tls_base
    lla t0, __tandem_trap_entry
    csrw mtvec, t0

    // A board's RAM holds anything. The link script rounds this area to whole rounds of the loop.
    lla t0, __bss_start
    lla t1, __bss_end
1:  sd zero, 0(t0)
    sd zero, 8(t0)
    sd zero, 16(t0)
    sd zero, 24(t0)
    addi t0, t0, 32
    bltu t0, t1, 1b

    // The template stays as it is, for the blocks of further threads.
    lla t0, __tdata_source
    lla t1, __tdata_source_end
    mv t2, tp
    j 3f
2:  lbu t3, 0(t0)
    sb t3, 0(t2)
    addi t0, t0, 1
    addi t2, t2, 1
3:  bltu t0, t1, 2b

#ifdef __riscv_flen
    // The host looks for this name before it runs the program on a core with no FPU.
    .globl __tandem_needs_fpu
    .set __tandem_needs_fpu, 1
    li t0, MSTATUS_FS_INITIAL
    csrs mstatus, t0
    fscsr zero
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    fmv.d.x f\n, zero
    .endr
#endif

    // As Linux leaves them, whatever the boot ROM did.
    .irp n, 1,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    li x\n, 0
    .endr
    tail _start
    .size prepare, . - prepare
