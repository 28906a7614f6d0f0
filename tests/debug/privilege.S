// For privilege.tcl: code that runs in S or U mode, at a virtual address.
    .option norvc
    .globl _start
_start:
code:
    ld a0, 0(a1)
    fadd.d fa0, fa1, fa1
    csrr a2, sstatus
stop:
    ebreak

    .balign 4
handler:
    ebreak

    .data
    .balign 8
cell:
    .dword 0x5a5a
