// Interrupt and exception handlers, written as ordinary C functions.
#ifndef TANDEM_TRAP_H
#define TANDEM_TRAP_H

#include <stdbool.h>
#include <stdint.h>
#include <tandem/csr.h>
#include <tandem/platform.h>

enum tandem_interrupt {
    TANDEM_SOFTWARE_INTERRUPT = 3,
    TANDEM_TIMER_INTERRUPT = 7,
    TANDEM_EXTERNAL_INTERRUPT = 11,
};

enum tandem_exception {
    TANDEM_FETCH_FAULT = 1,
    TANDEM_ILLEGAL_INSTRUCTION = 2,
    TANDEM_BREAKPOINT = 3,
    TANDEM_MISALIGNED_LOAD = 4,
    TANDEM_LOAD_FAULT = 5,
    TANDEM_MISALIGNED_STORE = 6,
    TANDEM_STORE_FAULT = 7,
    TANDEM_ECALL = 11,
};

enum { TANDEM_RA = 1, TANDEM_SP = 2, TANDEM_A0 = 10, TANDEM_A7 = 17 };

// The interrupted program. It resumes as the handler leaves this, so exchanging two frames is a
// context switch.
struct tandem_frame {
    uint64_t x[32];
    uint64_t pc; // mepc: the instruction that trapped, or the next one to run
    uint64_t status;
    uint64_t cause;
    uint64_t value; // mtval
#ifdef __riscv_flen
    uint64_t f[32]; // their bits
    uint64_t fcsr;
#endif
};

// Runs with interrupts off, on the interrupted program's stack. An FPU is on, with fcsr 0.
typedef void tandem_handler(struct tandem_frame *frame);

// Installs a handler and unmasks its interrupt; NULL masks it. tandem_interrupts_on starts
// delivery.
void tandem_on_interrupt(enum tandem_interrupt interrupt, tandem_handler *handler);

// Installs a handler; NULL restores the default, which emulates misaligned loads and stores,
// answers the ecalls of RARS, Ripes and Linux, and treats all else as fatal.
void tandem_on_exception(enum tandem_exception exception, tandem_handler *handler);

// Makes the program resume after the instruction that trapped.
void tandem_skip_instruction(struct tandem_frame *frame);

// Reports the trap on the console and ends the program with status 123.
__attribute__((noreturn)) void tandem_fatal_trap(const struct tandem_frame *frame);

static inline void tandem_interrupts_on(void) {
    tandem_csr_set(mstatus, TANDEM_MSTATUS_MIE);
}

// Gives whether they were on, for tandem_interrupts_restore.
static inline bool tandem_interrupts_off(void) {
    return tandem_csr_clear(mstatus, TANDEM_MSTATUS_MIE) & TANDEM_MSTATUS_MIE;
}

static inline void tandem_interrupts_restore(bool were_on) {
    if (were_on) tandem_interrupts_on();
}

// Sleeps until an unmasked interrupt is pending, even while interrupts are off.
static inline void tandem_wait_for_interrupt(void) {
    __asm__ volatile("wfi" : : : "memory");
}

// Call it with interrupts off, after finding nothing to do: one that came since is not slept
// through. It sleeps, lets the handlers run, and turns interrupts off again.
static inline void tandem_sleep_and_handle(void) {
    tandem_wait_for_interrupt();
    tandem_interrupts_on();
    tandem_interrupts_off();
}

#endif
