/* The boot ROM has code and constants, and no variables. */
OUTPUT_ARCH(riscv)
ENTRY(boot_reset)

MEMORY { rom (rx) : ORIGIN = 0x1000, LENGTH = 8K }

SECTIONS {
    .text : { KEEP(*(.reset)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } >rom
    .variables : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) } >rom
    /DISCARD/ : { *(.eh_frame .note .note.*) }
}

ASSERT(SIZEOF(.variables) == 0, "the boot ROM has nowhere to keep a variable but its stack")
