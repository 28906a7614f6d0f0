// Two tasks that take turns. The ecall handler switches between them by exchanging frames; a timer
// handler that did the same would be a preemptive scheduler.
#include <stdio.h>
#include <tandem/trap.h>

static struct tandem_frame waiting;
static _Alignas(16) char second_stack[2048];

static void switch_tasks(struct tandem_frame *frame) {
    tandem_skip_instruction(frame);
    struct tandem_frame running = *frame;
    *frame = waiting;
    waiting = running;
}

static void yield(void) {
    __asm__ volatile("ecall" : : : "memory");
}

static void second_task(void) {
    for (int round = 1;; round++) {
        printf("pong %d\n", round);
        yield();
    }
}

// A new task needs its creator's gp, tp and mstatus, so it starts as a copy.
static void create_second_task(struct tandem_frame *frame) {
    tandem_skip_instruction(frame);
    waiting = *frame;
    waiting.pc = (uintptr_t)second_task;
    waiting.x[TANDEM_SP] = (uintptr_t)(second_stack + sizeof second_stack);
    tandem_on_exception(TANDEM_ECALL, switch_tasks);
}

int main(void) {
    tandem_on_exception(TANDEM_ECALL, create_second_task);
    yield();
    for (int round = 1; round <= 3; round++) {
        printf("ping %d\n", round);
        yield();
    }
    return 0;
}
