// What the directed tests share. A test starts with `begin` and ends with `pass`; a failed check
// prints both values and is reported as a trap at its source line.
//
// t5 and t6 belong to the checks, s11 to `thrice`, and s7 to s10 to `traps`.
#include <tandem/platform.h>

#define ILLEGAL 2
#define FETCH_FAULT 1
#define BREAKPOINT 3
#define MISALIGNED_LOAD 4
#define LOAD_FAULT 5
#define MISALIGNED_STORE 6
#define STORE_FAULT 7
#define ECALL 11

// Symbols, since the preprocessor leaves quoted code alone.
    .equ MIE, TANDEM_MSTATUS_MIE
    .equ MPIE, TANDEM_MSTATUS_MPIE
    .equ MPP, 0x1800
    .equ FS, 0x6000
    .equ MPRV, 0x20000

#define MISA_F 0x28 // and D
#define MISA_S 0x140000 // and U

// Nothing answers here on Tandem, QEMU or Spike.
#define NOWHERE 0x00200000

// Relaxation would change the instructions under test, and their distances.
    .option norelax

.macro begin
    .text
    .globl _start
_start:
.endm

.macro pass
    li a0, 0
    tail _exit
.endm

.macro fail
    jal mismatch
.endm

.macro expect_same actual, expected
    beq \actual, \expected, .Lsame\@
    mv t5, \actual
    mv t6, \expected
    fail
.Lsame\@:
.endm

.macro expect actual, value
    li t6, \value
    expect_same \actual, t6
.endm

.macro expect_address actual, address
    lla t6, \address
    expect_same \actual, t6
.endm

.macro expect_csr csr, value
    csrr t5, \csr
    expect t5, \value
.endm

// Jumps if the core has any of these bits of misa, so that one build suits every core.
.macro if_any extensions, label
    csrr t6, misa
    li t5, \extensions
    and t6, t6, t5
    bnez t6, \label
.endm

// With F or S there is more in mstatus, which has tests of its own.
.macro expect_status enables
    if_any MISA_F|MISA_S, .Lmore\@
    expect_csr mstatus, MPP | (\enables)
.Lmore\@:
    csrr t5, mstatus
    andi t5, t5, MIE | MPIE
    expect t5, \enables
.endm

.macro keeps csr, written, read
    li a0, \written
    csrrw a1, \csr, a0
    csrrw a0, \csr, a1
    expect a0, \read
.endm

.macro gap count
    .rept \count
    nop
    .endr
.endm

// An instruction that stays 32 bits long.
.macro wide instruction:vararg
    .option push
    .option norvc
    \instruction
    .option pop
.endm

// Code runs back to back only once it is cached and its branches are learnt.
.macro thrice
    li s11, 3
91:
.endm

.macro end_thrice
    addi s11, s11, -1
    bnez s11, 91b
.endm

// Runs one instruction, which must trap with this cause. Leaves mepc in s9 and mtval in s10.
.macro traps_anywhere cause, instruction:vararg
    lla s7, .Lcaught\@
    csrrw s7, mtvec, s7
92: \instruction
    fail
    .balign 4
.Lcaught\@:
    csrw mtvec, s7
    csrr s8, mcause
    csrr s9, mepc
    csrr s10, mtval
    expect s8, \cause
.endm

.macro traps cause, instruction:vararg
    traps_anywhere \cause, \instruction
    expect_address s9, 92b
.endm

.macro illegal encoding
    .if ((\encoding) & 3) == 3
    traps ILLEGAL, .4byte \encoding
    .else
    traps ILLEGAL, .2byte \encoding
    .endif
    expect s10, \encoding
.endm

.macro absent csrs:vararg
    li a0, 77
    .irp csr, \csrs
    traps ILLEGAL, csrr a0, \csr
    traps ILLEGAL, csrrw a0, \csr, a0
    expect a0, 77
    .endr
.endm

// Binutils 2.40 does not know Zicond.
.macro czero_eqz rd, rs1, rs2
    .insn r 0x33, 5, 7, \rd, \rs1, \rs2
.endm

.macro czero_nez rd, rs1, rs2
    .insn r 0x33, 7, 7, \rd, \rs1, \rs2
.endm

    .text
mismatch:
    li a0, MIE | MPRV
    csrc mstatus, a0
    li a0, FS
    csrs mstatus, a0
    lla sp, __stack
    lla gp, __global_pointer$
    addi a0, ra, -4
    mv a1, t5
    mv a2, t6
    tail report_mismatch
