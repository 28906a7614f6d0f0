// The memory map, for C and assembly. Every configuration and board has these addresses.
#ifndef TANDEM_PLATFORM_H
#define TANDEM_PLATFORM_H

#define TANDEM_FINISHER 0x00100000
#define TANDEM_FINISHER_PASS 0x5555
#define TANDEM_FINISHER_FAIL 0x3333 // with the status in the upper half

#define TANDEM_MSIP 0x02000000
#define TANDEM_MTIMECMP 0x02004000
#define TANDEM_MTIME 0x0200bff8
#define TANDEM_MTIME_HZ 10000000

#define TANDEM_LOW_RAM 0x08000000
#define TANDEM_UART 0x10000000
#define TANDEM_GPIO 0x10010000
#define TANDEM_SPI 0x10011000
#define TANDEM_SYSTEM 0x10012000
#define TANDEM_PERIPHERAL 0x20000000 // your own, if there is one
#define TANDEM_RAM 0x80000000

// Only with ext_s, and the disk only in simulation.
#define TANDEM_PLIC 0x0c000000
#define TANDEM_DISK 0x10001000
#define TANDEM_DISK_SOURCE 1
#define TANDEM_UART_SOURCE 10

#define TANDEM_MSTATUS_MIE 0x8
#define TANDEM_MSTATUS_MPIE 0x80

#ifndef __ASSEMBLER__
#include <stdint.h>

// A device register as an lvalue: TANDEM_REGISTER(uint32_t, TANDEM_MSIP) = 1.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define TANDEM_REGISTER(type, address) (*(volatile type *)(uintptr_t)(address))
#endif

#endif
