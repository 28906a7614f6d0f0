// bool __tandem_is_readable(uintptr_t address): tries a load under a trap handler of its own.
#include <tandem/platform.h>

    .section .text.__tandem_is_readable, "ax"
    .globl __tandem_is_readable
    .type __tandem_is_readable, @function
__tandem_is_readable:
    csrrci a1, mstatus, TANDEM_MSTATUS_MIE
    lla a2, faulted
    csrrw a2, mtvec, a2
    lbu a0, 0(a0)
    li a0, 1
done:
    csrw mtvec, a2
    csrw mstatus, a1
    ret

    .balign 4
faulted:
    lla a0, done
    csrw mepc, a0
    li a0, 0
    mret
    .size __tandem_is_readable, . - __tandem_is_readable
