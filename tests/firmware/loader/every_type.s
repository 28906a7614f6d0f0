# Each relocation type that has one right answer, for comparison with a linker's bytes. `near` and
# `far` are given from outside.
    .text
    .globl main
main:
    lui a0, %hi(far)
    addi a0, a0, %lo(far)
    sd a1, %lo(far + 8)(a0)
    # The low parts come before and after their partner.
    lw a1, %pcrel_lo(1f)(a0)
1:  auipc a0, %pcrel_hi(far - 4)
    sw a1, %pcrel_lo(1b)(a0)
    addi a2, a0, %pcrel_lo(1b)
    call near
    tail near@plt
    lui a0, %tprel_hi(counter)
    add a0, a0, tp, %tprel_add(counter)
    lw a1, %tprel_lo(counter)(a0)
    sw a1, %tprel_lo(counter)(a0)

    # Padding of each length goes or stays, and the jumps cross it.
    .irp count, 0, 1, 2, 3, 4, 5, 6, 7
2:  c.beqz a0, 3f
    c.j 3f
    .rept \count
    c.nop
    .endr
    .balign 16
3:  blt a0, a1, 2b
    jal main
    .balign 4
    .endr
end:

    .data
    .8byte far + 1, end
    .4byte near
    .byte end - 3b
    .2byte end - main
    .4byte end - main
    .8byte main - end
    .irp type, 32_PCREL, SET32, SET16, SET8
    .reloc ., R_RISCV_\type, end + 3
    .4byte 0xaaaaaaaa
    .endr
    .reloc ., R_RISCV_SET6, end
    .reloc ., R_RISCV_SUB6, main
    .byte 0x80

    .section .tdata, "awT"
    .skip 0x804
counter:
    .4byte 1
