// A flat kernel. It prints the device tree that it is handed, and the start of a small initrd in
// 8 MiB of RAM. Then it powers off through the firmware.
#include "firmware/include/tandem/platform.h"

    .globl _start
_start:
    lbu t0, 6(a1) // its size is big-endian
    lbu a2, 7(a1)
    slli t0, t0, 8
    or a2, a2, t0
    jal print
    li a1, TANDEM_RAM + (8 << 20) - (36 << 10)
    li a2, 16
    jal print
    li a7, 8 // shut down
    ecall

print:
    li t1, TANDEM_UART
    lbu t0, 0(a1)
    sb t0, 0(t1)
    addi a1, a1, 1
    addi a2, a2, -1
    bnez a2, print
    ret
