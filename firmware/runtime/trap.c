// Sends each trap to its handler.
#include "runtime.h"

enum { CAUSES = 16 };

static tandem_handler *interrupt_handlers[CAUSES];
static tandem_handler *exception_handlers[CAUSES];

void tandem_on_interrupt(enum tandem_interrupt interrupt, tandem_handler *handler) {
    unsigned cause = interrupt % CAUSES;
    tandem_csr_clear(mie, 1U << cause);
    interrupt_handlers[cause] = handler;
    if (handler) tandem_csr_set(mie, 1U << cause);
}

void tandem_on_exception(enum tandem_exception exception, tandem_handler *handler) {
    exception_handlers[exception % CAUSES] = handler;
}

void tandem_skip_instruction(struct tandem_frame *frame) {
    frame->pc += (TANDEM_REGISTER(uint16_t, frame->pc) & 3) == 3 ? 4 : 2;
}

static tandem_handler *handler_for(uint64_t cause) {
    return ((int64_t)cause < 0 ? interrupt_handlers : exception_handlers)[cause % CAUSES];
}

void __tandem_dispatch(struct tandem_frame *frame) {
    tandem_handler *handler = handler_for(frame->cause);
    if (!handler &&
        (frame->cause == TANDEM_MISALIGNED_LOAD || frame->cause == TANDEM_MISALIGNED_STORE)) {
        if (__tandem_emulate_misaligned(frame)) return;
        handler = handler_for(frame->cause);
    }
    if (!handler && frame->cause == TANDEM_ECALL) handler = __tandem_answer_ecall;
    if (!handler) tandem_fatal_trap(frame);
    handler(frame);
}
