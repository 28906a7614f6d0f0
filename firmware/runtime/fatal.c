// The last words of a program whose trap nobody handles. They avoid stdio, which may be the victim.
#include "runtime.h"
#include <tandem/uart.h>
#include <unistd.h>

enum { FATAL_TRAP_STATUS = 123 };

extern char __stack_limit[];

// mcause, mepc, mtval and ra. The host reads them, and adds function and source line.
volatile uint64_t __tandem_fatal_trap[4];

static void print_hex(const char *label, uint64_t value) {
    tandem_uart_print(label);
    tandem_uart_print("0x");
    __tandem_print_number(value, 16, 1);
}

static const char *cause_name(uint64_t cause) {
    switch (cause) {
    case TANDEM_FETCH_FAULT: return "instruction access fault";
    case TANDEM_ILLEGAL_INSTRUCTION: return "illegal instruction";
    case TANDEM_BREAKPOINT: return "breakpoint";
    case TANDEM_MISALIGNED_LOAD: return "misaligned load";
    case TANDEM_LOAD_FAULT: return "load access fault";
    case TANDEM_MISALIGNED_STORE: return "misaligned store or atomic";
    case TANDEM_STORE_FAULT: return "store access fault";
    case TANDEM_ECALL: return "ecall";
    default: return (int64_t)cause < 0 ? "interrupt" : "exception";
    }
}

// The stack lies at the bottom of RAM, so the first access past its end faults.
static bool stack_overflowed(const struct tandem_frame *frame) {
    uint64_t sp = frame->x[TANDEM_SP], limit = (uintptr_t)__stack_limit;
    return (frame->cause == TANDEM_LOAD_FAULT || frame->cause == TANDEM_STORE_FAULT) &&
           sp > TANDEM_UART && sp <= frame->value && frame->value < limit;
}

void tandem_fatal_trap(const struct tandem_frame *frame) {
    tandem_uart_print("\nunhandled trap: ");
    tandem_uart_print(cause_name(frame->cause));
    print_hex(" at pc ", frame->pc);
    print_hex(" (mcause ", frame->cause);
    print_hex(", mtval ", frame->value);
    print_hex(", ra ", frame->x[TANDEM_RA]);
    print_hex(", sp ", frame->x[TANDEM_SP]);
    tandem_uart_print(")\n");
    if (stack_overflowed(frame))
        tandem_uart_print("stack overflow: link with -Wl,--defsym=__stack_size=BYTES for more\n");
    __tandem_fatal_trap[0] = frame->cause;
    __tandem_fatal_trap[1] = frame->pc;
    __tandem_fatal_trap[2] = frame->value;
    __tandem_fatal_trap[3] = frame->x[TANDEM_RA];
    __asm__ volatile("fence.i"); // a board's restart forgets the data cache
    _exit(FATAL_TRAP_STATUS);
}
