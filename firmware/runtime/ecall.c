// The console and exit calls of RARS, Ripes and Linux: a7 picks one, and a0 takes its result.
// They avoid stdio and errno, because a student's program may have used tp for something else.
#include "runtime.h"
#include <ctype.h>
#include <tandem/timer.h>
#include <tandem/uart.h>
#include <unistd.h>

enum {
    PRINT_INTEGER = 1,
    PRINT_STRING = 4,
    READ_INTEGER = 5,
    READ_STRING = 8,
    ALLOCATE = 9,
    EXIT = 10,
    PRINT_CHARACTER = 11,
    READ_CHARACTER = 12,
    MILLISECONDS = 30,
    CYCLES = 31,
    PRINT_HEX = 34,
    PRINT_BINARY = 35,
    PRINT_UNSIGNED = 36,
    READ = 63,
    WRITE = 64,
    EXIT_WITH_STATUS = 93,
    EXIT_GROUP = 94,
};

enum { LINUX_EBADF = 9 };

void __tandem_print_number(uint64_t value, unsigned base, int least_digits) {
    char digits[64];
    int count = 0;
    for (; value || count < least_digits; value /= base)
        digits[count++] = "0123456789abcdef"[value % base];
    while (count)
        tandem_uart_put(digits[--count]);
}

static void print_signed(uint64_t value) {
    if ((int64_t)value < 0) tandem_uart_put('-');
    __tandem_print_number((int64_t)value < 0 ? -value : value, 10, 1);
}

// RARS prints 32 bits, and a register holds such a word sign-extended. A wider value stays whole.
static uint64_t as_word(uint64_t value) {
    return (int64_t)value == (int32_t)value ? (uint32_t)value : value;
}

static void print_bits(const char *prefix, uint64_t value, int bits_a_digit) {
    value = as_word(value);
    tandem_uart_print(prefix);
    __tandem_print_number(value, 1U << bits_a_digit, (value >> 32 ? 64 : 32) / bits_a_digit);
}

// Reports the ecall as a trap, so that the simulator names its source line.
_Noreturn static void reject(const struct tandem_frame *frame, const char *why) {
    tandem_uart_print("\necall with a7 = ");
    print_signed(frame->x[TANDEM_A7]);
    tandem_uart_print(why);
    tandem_fatal_trap(frame);
}

static char *buffer_at(const struct tandem_frame *frame, uint64_t address, uint64_t size) {
    if (size && !(__tandem_is_memory(address) && __tandem_is_memory(address + size - 1)))
        reject(frame, " was given an address with no memory; take one with la");
    return (char *)address;
}

static uint64_t read_integer(const struct tandem_frame *frame) {
    int next;
    while (isspace(next = tandem_uart_get())) {
    }
    bool negative = next == '-';
    if (negative || next == '+') next = tandem_uart_get();
    if (!isdigit(next)) reject(frame, " found no integer in the input");

    uint64_t value = 0, most = (uint64_t)INT64_MAX + negative;
    for (; isdigit(next); next = tandem_uart_get()) {
        unsigned digit = (unsigned)next - '0';
        if (value > (most - digit) / 10) reject(frame, " read an integer of over 64 bits");
        value = value * 10 + digit;
    }
    while (next >= 0 && next != '\n' && isspace(next))
        next = tandem_uart_get();
    if (next >= 0 && next != '\n') reject(frame, " wants one integer on a line, and found more");
    return negative ? -value : value;
}

// As in RARS, the rest of a line that does not fit is dropped.
static void read_string(char *buffer, uint64_t size) {
    uint64_t length = 0;
    for (int next = 0; next != '\n' && (next = tandem_uart_get()) >= 0;)
        if (next != '\r' && length + 1 < size) buffer[length++] = (char)next;
    if (size) buffer[length] = '\0';
}

static uint64_t allocate(const struct tandem_frame *frame, uint64_t size) {
    void *block = size >> 32 ? (void *)-1 : sbrk((ptrdiff_t)(size + 7) & -8);
    if (block == (void *)-1) reject(frame, " asked for more memory than there is");
    return (uintptr_t)block;
}

static void give_halves(uint64_t *a, uint64_t value) {
    a[0] = (uint64_t)(int32_t)value;
    a[1] = value >> 32;
}

void __tandem_answer_ecall(struct tandem_frame *frame) {
    uint64_t *a = &frame->x[TANDEM_A0];
    switch (a[7]) {
    case PRINT_INTEGER: print_signed(a[0]); break;
    case PRINT_UNSIGNED: __tandem_print_number(as_word(a[0]), 10, 1); break;
    case PRINT_HEX: print_bits("0x", a[0], 4); break;
    case PRINT_BINARY: print_bits("", a[0], 1); break;
    case PRINT_CHARACTER: tandem_uart_put((char)a[0]); break;
    case PRINT_STRING: tandem_uart_print(buffer_at(frame, a[0], 1)); break;
    case READ_INTEGER: a[0] = read_integer(frame); break;
    case READ_CHARACTER: a[0] = (uint64_t)tandem_uart_get(); break;
    case READ_STRING: read_string(buffer_at(frame, a[0], a[1]), a[1]); break;
    case ALLOCATE: a[0] = allocate(frame, a[0]); break;
    case MILLISECONDS: give_halves(a, tandem_timer_now() / (TANDEM_MTIME_HZ / 1000)); break;
    case CYCLES: give_halves(a, tandem_csr_read(mcycle)); break;
    case READ:
    case WRITE:
        if (a[0] > STDERR_FILENO)
            a[0] = (uint64_t)-LINUX_EBADF;
        else if (a[7] == READ)
            a[0] = __tandem_read_console(buffer_at(frame, a[1], a[2]), a[2]);
        else
            a[0] = __tandem_write_console(buffer_at(frame, a[1], a[2]), a[2]);
        break;
    case EXIT: _exit(0);
    case EXIT_WITH_STATUS:
    case EXIT_GROUP: _exit((int)a[0]);
    default: reject(frame, " is not a call that the runtime offers; see docs/classroom.md");
    }
    tandem_skip_instruction(frame);
}
