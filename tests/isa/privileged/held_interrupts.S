// S mode's interrupts, taken while ISSUE is held for each reason. Nothing behind them may run.
#include "privileged.inc"

.macro interrupts bit, writer, reader
    .irp distance, 2, 3, 4
    thrice
    li a2, 7
    csrsi mstatus, MIE
    lla s7, 1f
    csrrw s7, mtvec, s7
    csr_set mip, 1<<\bit
    gap \distance
    \writer
    \reader
    fail
    .balign 4
1:  csrw mtvec, s7
    csrw mip, zero
    expect_csr mcause, INTERRUPT|\bit
    expect a2, 7
    end_thrice
    .endr
.endm

    begin
    csr_put mie, (1<<S_SOFTWARE)|(1<<S_TIMER)|(1<<S_EXTERNAL)
    lla s1, frame1
    .irp bit, S_SOFTWARE, S_TIMER, S_EXTERNAL
    interrupts \bit, "ld a2, 0(s1)", "slli a2, a2, 1"
    interrupts \bit, "mul a2, a2, a2", "slli a2, a2, 1"
    // fadd.d f0, f0, f0, which a build without F cannot name.
    interrupts \bit, ".4byte 0x02000053", ".4byte 0x02000053"
    .endr

    // TW does not bind M mode, whose wfi ends at once for an interrupt that it will not take.
    csrci mstatus, MIE
    csr_set mstatus, TW
    csr_set mip, 1<<S_SOFTWARE
    wfi
    csrw mip, zero
    pass
