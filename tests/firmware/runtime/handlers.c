// Interrupt and exception handlers in C.
#include <assert.h>
#include <stddef.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

#define SOFTWARE_PENDING TANDEM_REGISTER(uint32_t, TANDEM_MSIP)

enum { NOWHERE = 0x200000 };

static volatile int ticks, software_interrupts;
static volatile uint64_t fault_address;

static bool is_pending(enum tandem_interrupt interrupt) {
    return tandem_csr_read(mip) >> interrupt & 1;
}

static void on_software(struct tandem_frame *frame) {
    assert(frame->cause == (1UL << 63 | TANDEM_SOFTWARE_INTERRUPT));
    SOFTWARE_PENDING = 0;
    while (is_pending(TANDEM_SOFTWARE_INTERRUPT)) {
    }
    software_interrupts++;
}

// It lets another interrupt in, and leaves interrupts on.
static void on_tick(struct tandem_frame *frame) {
    (void)frame;
    tandem_timer_set(TANDEM_NEVER);
    while (is_pending(TANDEM_TIMER_INTERRUPT)) {
    }
    int before = software_interrupts;
    SOFTWARE_PENDING = 1;
    tandem_interrupts_on();
    while (software_interrupts == before) {
    }
    ticks++;
}

static void on_fault(struct tandem_frame *frame) {
    fault_address = frame->value;
    tandem_skip_instruction(frame);
}

static void on_ecall(struct tandem_frame *frame) {
    frame->x[TANDEM_A0] += frame->x[TANDEM_A7];
    tandem_skip_instruction(frame);
}

// Every register but sp holds its own number across a trap; gp and tp hold nonsense meanwhile.
__attribute__((naked)) static long registers_changed_by_ecall(void) {
#define EACH(text)                                                                                 \
    ".irp "                                                                                        \
    "n,1,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n" text   \
    "\n.endr\n"
    __asm__("addi sp, sp, -256\n" EACH(
        "sd x\\n, 8*\\n(sp)\nli x\\n, \\n") "ecall\naddi a0, a0, -17\n" EACH("addi x\\n, x\\n, "
                                                                             "-\\n")
                EACH("or a0, a0, x\\n") "sd a0, 80(sp)\n" EACH(
                    "ld x\\n, 8*\\n(sp)") "addi sp, sp, 256\nret");
}

int main(void) {
    tandem_on_exception(TANDEM_ECALL, on_ecall);
    assert(!registers_changed_by_ecall());

    // A misaligned access to nothing is an access fault.
    tandem_on_exception(TANDEM_LOAD_FAULT, on_fault);
    (void)TANDEM_REGISTER(uint64_t, NOWHERE);
    assert(fault_address == NOWHERE);
    __asm__ volatile("ld zero, 9(%0)" : : "r"(NOWHERE) : "memory");
    assert(fault_address / 8 == NOWHERE / 8 + 1);

    tandem_on_interrupt(TANDEM_SOFTWARE_INTERRUPT, on_software);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, on_tick);
    tandem_timer_set(0);
    tandem_wait_for_interrupt();
    assert(!ticks && !tandem_interrupts_off());
    tandem_interrupts_restore(true);
    while (!ticks) {
    }
    assert(ticks == 1 && software_interrupts == 1 && tandem_interrupts_off());

    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, NULL);
    assert(tandem_csr_read(mie) == 1 << TANDEM_SOFTWARE_INTERRUPT);
    return 0;
}
