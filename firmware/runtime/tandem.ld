/* RAM, from its base:  reset jump | stack | code | data | zeroed data | heap.
 *
 * The stack comes first so that an overflow leaves RAM and faults instead of corrupting anything,
 * and so that a program also runs on a board with less RAM than it was linked for.
 * --defsym sets __ram_size and __stack_size. Without the start file (-nostartfiles) the code is at
 * the base and __stack at the top.
 */
OUTPUT_ARCH(riscv)
ENTRY(__tandem_entry)

__ram = 0x80000000;
__low_ram = 0x08000000;
PROVIDE(__ram_size = 128M);
PROVIDE(__low_ram_is_alias = 0);
PROVIDE(__low_data = __low_ram);
PROVIDE(__stack_size = MIN(__ram_size / 8, 1M));
__tandem_entry = DEFINED(__tandem_reset) ? __tandem_reset : _start;
__stack_limit = DEFINED(__tandem_reset) ? __ram : __heap_end;
__stack = ALIGN(__stack_limit + __stack_size, 16);
__heap_end = __ram + __ram_size - (DEFINED(__tandem_reset) ? 0 : __stack_size);

SECTIONS {
    .reset __ram : { KEEP(*(.reset)) }

    .text (DEFINED(__tandem_reset) ? ALIGN(__ram + __stack_size, 16) : __ram) : {
        KEEP(*(.text.init))
        *(.text .text.*)
    }

    /* Where the low RAM is the main RAM seen again, this data has a low address wherever it is. */
    __text_end = .;
    .lowdata (__low_ram_is_alias ? __text_end : __low_data) : { *(.lowdata .lowdata.*) }
    __low_ram_free = __low_data + SIZEOF(.lowdata);
    . = __text_end + (__low_ram_is_alias ? SIZEOF(.lowdata) : 0);

    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) }
    .preinit_array : ALIGN(8) {
        __preinit_array_start = .;
        KEEP(*(.preinit_array))
        __preinit_array_end = .;
    }
    .init_array : ALIGN(8) {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __init_array_end = .;
    }
    /* Newer picolibc runs those two as one, and the atexit handlers from the end of the next. */
    __bothinit_array_start = __preinit_array_start;
    __bothinit_array_end = __init_array_end;
    .fini_array : ALIGN(8) {
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
        KEEP(*(.fini_array))
        KEEP(*(.fini_array_onexit))
        __fini_array_end = .;
    }
    .tdata : { *(.tdata .tdata.*) }
    .tbss : { *(.tbss .tbss.* .tcommon) }
    .got : { *(.got .got.*) }
    .data : { *(.data .data.*) }
    __global_pointer$ = . + 0x800;
    .srodata : { *(.srodata .srodata.*) }
    .sdata : { *(.sdata .sdata.*) }

    /* The names that picolibc's _init_tls uses. */
    __tdata_source = ADDR(.tdata);
    __tdata_size = SIZEOF(.tdata);
    __tdata_source_end = __tdata_source + __tdata_size;
    __tbss_offset = __tdata_size ? ADDR(.tbss) - ADDR(.tdata) : 0;
    __tbss_size = SIZEOF(.tbss);
    __tls_size = __tbss_offset + __tbss_size;
    __tls_align = MAX(MAX(ALIGNOF(.tdata), ALIGNOF(.tbss)), 8);

    .bss : ALIGN(32) {
        __bss_start = .;
        *(.sbss .sbss.* .scommon)
        . = ALIGN(__tls_align);
        __tls_base = .;
        . += __tls_size;
        *(.bss .bss.* COMMON)
        . = ALIGN(32);
        __bss_end = .;
    }
    .noinit (NOLOAD) : { *(.noinit .noinit.*) }
    __heap_start = ALIGN(16);
    PROVIDE(end = __heap_start);
    PROVIDE(_end = __heap_start);

    /DISCARD/ : { *(.eh_frame .note .note.*) }
}

ASSERT(__heap_start <= __heap_end,
       "the program and its stack do not fit in RAM: try -Os, or -Wl,--defsym=__stack_size=BYTES")
