// Start-up and traps, for the BIOS and for programs that are linked as it is.
#define MSTATUS_FS_INITIAL 0x2000
#define MIE_EXTERNAL 0x800
#define FRAME_BYTES (8 * 38)

    .globl _start
_start:
    lla sp, _fstack
    lla t0, trap
    csrw mtvec, t0
#ifdef __riscv_flen
    li t0, MSTATUS_FS_INITIAL
    csrs mstatus, t0
    fscsr zero
#endif

    lla t0, _fdata
    lla t1, _edata
    lla t2, _fdata_rom
    j 2f
1:  ld t3, 0(t2)
    sd t3, 0(t0)
    addi t0, t0, 8
    addi t2, t2, 8
2:  bltu t0, t1, 1b

    lla t0, _fbss
    lla t1, _ebss
    j 4f
3:  sd zero, 0(t0)
    addi t0, t0, 8
4:  bltu t0, t1, 3b

    li t0, MIE_EXTERNAL
    csrw mie, t0
    call main
halt:
    j halt

// Saves or restores what a C function may change.
.macro each_temporary whole, float
    .set place, 0
    .irp name, ra,t0,t1,t2,t3,t4,t5,t6,a0,a1,a2,a3,a4,a5,a6,a7
    \whole \name, place(sp)
    .set place, place + 8
    .endr
#ifdef __riscv_flen
    .irp name, ft0,ft1,ft2,ft3,ft4,ft5,ft6,ft7,ft8,ft9,ft10,ft11,fa0,fa1,fa2,fa3,fa4,fa5,fa6,fa7
    \float \name, place(sp)
    .set place, place + 8
    .endr
#endif
.endm

// An exception halts the core, with mcause and mepc as they were.
    .balign 4
trap:
    addi sp, sp, -FRAME_BYTES
    each_temporary sd, fsd
    csrr t0, mcause
    bgez t0, halt
#ifdef __riscv_flen
    frcsr t0
    sd t0, FRAME_BYTES - 8(sp)
    call isr
    ld t0, FRAME_BYTES - 8(sp)
    fscsr t0
#else
    call isr
#endif
    each_temporary ld, fld
    addi sp, sp, FRAME_BYTES
    mret

#ifndef __riscv_zbb
// LiteX's isr needs this count of trailing zeros, which its own library lacks.
    .weak __ctzdi2
__ctzdi2:
    neg a1, a0
    and a1, a1, a0
    li a0, -1
1:  srli a1, a1, 1
    addi a0, a0, 1
    bnez a1, 1b
    ret
#endif
