// What each mode may do, and how mret and sret change it.
#include "privileged.inc"

.macro counter_reads counter, supervisor_may, user_may
    .if \supervisor_may
    works SUPERVISOR, "csrr a0, \counter"
    .else
    refused SUPERVISOR, ILLEGAL, "csrr a0, \counter"
    .endif
    .if \user_may
    works USER, "csrr a0, \counter"
    .else
    refused USER, ILLEGAL, "csrr a0, \counter"
    .endif
.endm

.macro counter_needs counter, bit
    csr_put mcounteren, ~\bit
    csr_put scounteren, -1
    counter_reads \counter, 0, 0
    csr_put mcounteren, \bit
    csr_put scounteren, ~\bit
    counter_reads \counter, 1, 0
    csr_put scounteren, \bit
    counter_reads \counter, 1, 1
.endm

    begin
    open_pmp
    .irp mode, USER, SUPERVISOR, MACHINE
    works \mode, "nop"
    expect_bits mstatus, MPP, \mode<<11
    .endr

    // A CSR of a higher mode is neither read nor written.
    li a0, 77
    csrwi mscratch, 5
    csrwi sscratch, 6
    .irp csr, mscratch, mstatus, medeleg, pmpcfg0, mcycle, mhartid
    refused SUPERVISOR, ILLEGAL, "csrr a0, \csr"
    refused USER, ILLEGAL, "csrrwi a0, \csr, 1"
    .endr
    .irp csr, sscratch, sstatus, sie, sip, satp
    refused USER, ILLEGAL, "csrrwi a0, \csr, 1"
    works SUPERVISOR, "csrr a1, \csr"
    .endr
    expect a0, 77
    expect_csr mscratch, 5
    expect_csr sscratch, 6

    refused SUPERVISOR, ILLEGAL, "mret"
    .irp instruction, mret, sret, sfence.vma, wfi
    refused USER, ILLEGAL, "\instruction"
    .endr
    illegal 0x12000573 // sfence.vma with an rd
    illegal 0x10200573 // sret with an rd

    // M can take these from S, and keeps them itself.
    works SUPERVISOR, "sfence.vma; sfence.vma a0, a1; csrw satp, zero"
    csr_set mstatus, TVM|TW|TSR
    .irp instruction, sfence.vma, "csrr a0, satp", "csrw satp, zero", wfi, sret
    refused SUPERVISOR, ILLEGAL, "\instruction"
    .endr
    works MACHINE, "sfence.vma; csrw satp, zero"
    csr_clear mstatus, TVM|TW|TSR

    // sret goes to the mode in SPP and moves SPIE to SIE, from M too.
    .irp from, SUPERVISOR, MACHINE
    .irp to, USER, SUPERVISOR
    .irp enabled, 0, SIE
    csr_clear mstatus, SPP|SPIE|SIE
    csr_set mstatus, (\to<<8)|(\enabled<<4)|(\enabled^SIE)
    ends_with \from, (USER_ECALL+\to), "lla a0, 93f; csrw sepc, a0; sret; unimp"
    expect_bits mstatus, SPP|SPIE|SIE, SPIE|\enabled
    .endr
    .endr
    .endr

    // mret leaves U in MPP, and MPRV lasts only while the mode is M.
    csr_set mstatus, MPRV
    works MACHINE, "csrr a0, mstatus"
    li a1, MPRV|MPP
    and a0, a0, a1
    expect a0, MPRV
    works SUPERVISOR, "nop"
#ifdef QEMU
    csr_clear mstatus, MPRV // 7.2 forgets to
#endif
    expect_bits mstatus, MPRV, 0

    counter_needs cycle, 1
    counter_needs time, 2
    counter_needs instret, 4
    counter_needs hpmcounter3, 8
    counter_needs hpmcounter4, 16
    pass
