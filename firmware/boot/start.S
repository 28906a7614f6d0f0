// The boot ROM's first instructions, and its last before a program's.
#include "firmware/boot/protocol.h"
#include "firmware/include/tandem/platform.h"

    .section .reset, "ax"
    .globl boot_reset
boot_reset:
    li s1, TANDEM_GPIO
    li t0, 1
    sb t0, 0(s1)

    // After a program has ended, RAM holds its results and has been tested already.
    li s0, 0
    li t0, TANDEM_FINISHER
    lw t0, 0(t0)
    andi t0, t0, BOOT_ENDED
    bnez t0, 1f
    call boot_print_banner
    call boot_test_ram
    mv s0, a0
    call boot_print_verdict

1:  mv a0, s0
    call boot_stack
    beqz a0, no_stack
    mv sp, a0
    mv a0, s0
    tail boot_main

no_stack:
    rdtime t0
    srli t0, t0, BOOT_FAULT_BLINK_BIT
    andi t0, t0, 1
    sb t0, 0(s1)
    // A host misses the banner while it sends a break, so each request gets the verdict again.
    li t0, TANDEM_UART
    lbu t1, 5(t0)
    andi t1, t1, 1
    beqz t1, no_stack
    lbu t0, 0(t0)
    li t1, BOOT_FLAG
    bne t0, t1, no_stack
    mv a0, s0
    call boot_print_verdict
    j no_stack

// Leaves the LEDs, the ROM's stack and all registers but t0 zero, as a simulation starts.
    .text
    .globl hardware_jump
hardware_jump:
    slli a0, a0, 32
    srli s0, a0, 32
    li a0, TANDEM_GPIO
    sb zero, 0(a0)
    li a0, 0
    call boot_stack
    addi a1, a0, -BOOT_STACK_BYTES
1:  sd zero, 0(a1)
    addi a1, a1, 8
    bne a1, a0, 1b
    mv t0, s0
    .irp n, 1,2,3,4,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    li x\n, 0
    .endr
    fence.i
    jr t0
