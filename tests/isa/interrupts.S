// When an interrupt is taken, which one, and where it goes.
#include "check.inc"

#define SOFTWARE 3
#define TIMER 7
#define EXTERNAL 11
#define INTERRUPT (1 << 63)
#define IDLE_TRANSMITTER 2

// Each takes effect some cycles later, so each waits for mip to follow.
.macro drive cause, level
    .if \cause == SOFTWARE
    li a0, TANDEM_MSIP
    li a1, \level
    sw a1, 0(a0)
    .elseif \cause == TIMER
    li a0, TANDEM_MTIMECMP
    li a1, \level - 1
    sd a1, 0(a0)
    .else
    li a0, TANDEM_UART
    li a1, \level * IDLE_TRANSMITTER
    sb a1, 1(a0)
    .endif
    li a1, \level
1:  csrr a0, mip
    srli a0, a0, \cause
    andi a0, a0, 1
    bne a0, a1, 1b
.endm

// The instruction enables an interrupt, which is taken before the next one.
.macro interrupted cause, instruction:vararg
    traps_anywhere (INTERRUPT|\cause), \instruction
    expect_address s9, 92b + 4
    expect s10, 0
    expect_status MPIE
.endm

// In order of priority.
#define CAUSES EXTERNAL, SOFTWARE, TIMER

    .option norvc
    begin
    drive TIMER, 0
    .irp cause, CAUSES
    li s0, 1 << \cause
    drive \cause, 1

    // Pending but masked one way or the other.
    not a0, s0
    csrw mie, a0
    csrsi mstatus, MIE
    gap 8
    interrupted \cause, csrs mie, s0
    gap 8

    // With MIE clear it still ends a wfi, and no write to mip latches it.
    wfi
    csrs mip, s0
    interrupted \cause, csrsi mstatus, MIE
    lla a0, 2f
    csrw mepc, a0
    traps_anywhere (INTERRUPT|\cause), mret
    expect_address s9, 2f

    // The vector is the base plus 4 x cause: added, for the base is not a multiple of 64.
    lla a0, vectors + 1
    csrrw s7, mtvec, a0
    lla s1, 2f
    csrsi mstatus, MIE
    fail
2:  csrw mtvec, s7
    expect_address ra, vectors + 4 * \cause + 4

    drive \cause, 0
    csrsi mstatus, MIE
    gap 8
    csrci mstatus, MIE
    .endr

    // All at once.
    li a0, -1
    csrw mie, a0
    .irp cause, CAUSES
    drive \cause, 1
    .endr
    .irp cause, CAUSES
    interrupted \cause, csrsi mstatus, MIE
    drive \cause, 0
    .endr

    // A wfi sleeps until the deadline and retires, so the handler returns after it.
    li s0, TANDEM_MTIMECMP
    csrr s1, time
    addi s1, s1, 500
    sd s1, 0(s0)
    csrsi mstatus, MIE
    interrupted TIMER, wfi
    csrr a0, time
    sltu a0, a0, s1
    expect a0, 0
    pass

    .balign 64
    .skip 60
vectors:
    .rept 12
    jalr ra, 0(s1)
    .endr
