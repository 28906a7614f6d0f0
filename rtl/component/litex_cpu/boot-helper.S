// boot_helper(a0, a1, a2, address): starts the program that the BIOS has loaded.
    .globl boot_helper
boot_helper:
    fence.i
    jr a3
