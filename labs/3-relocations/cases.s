# What the GNU assembler makes of each value, after what it makes of zero. A row is the value and the
# instruction; a value of zero ends a table.
    .option norvc
    .option norelax
    .text
    .balign 4
    .globl hi20_cases, lo12_s_cases, branch_cases, jal_cases

    .macro row value, instruction:vararg
    .word \value
    \instruction
    .endm

hi20_cases:
    .irp value, 0, 0x1000, 0x17ff, 0x1800, 0x1810, 0x7654f123, -1, -0x800, -0x801, 0
    row \value, lui a0, %hi(\value)
    .endr
lo12_s_cases:
    .irp value, 0, 1, 0x1f, 0x20, 0x555, 0x7ff, 0x1800, -1, 0
    row \value, sd a1, %lo(\value)(a0)
    .endr
branch_cases:
    .irp value, 0, 2, 0x1e, 0x20, 0x554, 0x7e0, 0x800, -2, -0x1000, 0
    row \value, bne a0, a1, . + \value
    .endr
jal_cases:
    .irp value, 0, 2, 0x554, 0x7fe, 0x800, 0x1000, 0x55000, 0xff000, -2, -0x100000, 0
    row \value, jal ra, . + \value
    .endr
