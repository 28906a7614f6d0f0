# Binutils 2.40 has no ULEB128 relocations, so the test turns this SET8 and SUB8 into them.
    .text
start:
    .skip 300
end:
    .data
    .reloc ., R_RISCV_SET8, end
    .reloc ., R_RISCV_SUB8, start
    .byte 0x80, 0x80, 0x00, 0x55
