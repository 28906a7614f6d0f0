// Small guest programs, written in assembly, on a machine of their own.
#ifndef TESTS_MODEL_GUEST_H
#define TESTS_MODEL_GUEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tandem/timing.h"

enum { RA = 1, A0 = 10, A1, A2, A3, A4, A5 };
enum { IMAGE_BYTES = 1 << 16, LONG_ENOUGH = 5000000 };

// Ends a program through the finisher. It uses t5 and t6.
#define PASS "li t5, 0x100000; li t6, 0x5555; sw t6, (t5);"
#define TINY "pipeline=tiny ext_a=0 ext_b=0 ext_zicond=0 hpm_counters=0"
#define FULL "ext_fd=1 ext_s=1 icache_bytes=16k cache_ways=4"

// Goes on in S mode at HIGH, where RAM is mapped a second time. Devices keep their addresses. The
// root table is at ROOT, and t0 to t2 are used.
#define HIGH 0xffffffc000000000
#define ROOT "0x80040000"
#define SUPERVISOR                                                                                 \
    "li t0, " ROOT "; li t1, 0xc7; sd t1, (t0); li t1, 0x200000cf; sd t1, 16(t0);"                 \
    "addi t2, t0, 2040; sd t1, 8(t2); li t1, 8 << 60; srli t0, t0, 12; or t0, t0, t1;"             \
    "csrw satp, t0; li t0, -1; csrw pmpaddr0, t0; csrw mcounteren, t0; csrwi pmpcfg0, 0x1f;"       \
    "li t0, 0x2800; csrs mstatus, t0; la t0, 9f; li t1, 0xffffffbf80000000; add t0, t0, t1;"       \
    "csrw mepc, t0; mret; 9:"
#define FULL_SIZE ".option norvc;"

typedef struct {
    uint8_t bytes[IMAGE_BYTES];
    size_t size;
} image_t;

typedef enum { ISA, TIMING, ENGINES } engine_t;

typedef struct {
    tandem_machine_t *machine;
    tandem_timing_t *timing;
    const char *input; // ends with the string
    char output[256];
    size_t output_size;
    // If set, called for each retirement with `watcher`.
    void (*watch)(void *watcher, const tandem_retirement_t *retirement, uint64_t cycle);
    void *watcher;
} guest_t;

// Assembles `source`, then runs a shell command beside source.o. Close its output with pclose.
FILE *run_on_source(const char *source, const char *command);

// Linked at the start of RAM. The image lasts until the next call.
const image_t *assemble(const char *source);

// `settings` are KEY=VALUE words with spaces between them, applied to `fast`.
tandem_config_t configure(const char *settings);

// Loads a machine. Set the guest's `input`, `watch` and `watcher` first, and zero the rest.
void guest_open(guest_t *guest, const image_t *image, const char *settings);
tandem_stop_reason_t guest_run(guest_t *guest, engine_t engine, uint64_t cycle_limit);
void guest_close(guest_t *guest);

static inline uint64_t guest_register(const guest_t *guest, unsigned number) {
    return tandem_machine_register(guest->machine, number);
}

// SplitMix64.
static inline uint64_t next_random(uint64_t *state) {
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

#endif
