// The host of the unit tests: sparse memory, and a console that types "hi" and then ends.
#include <stdint.h>
#include <stdio.h>

uint64_t host_memory_read(uint32_t addr);
void host_memory_write(uint32_t addr, uint64_t data, uint8_t lanes);
void host_console_write(uint8_t data);
int host_console_read(void);
int64_t host_peripheral_start(void);
int64_t host_peripheral_cycle(uint64_t access);

enum { WORDS = 1 << 20, CONSOLE_ENDED = -2 };

static uint64_t words[16][WORDS];

static uint64_t *word_at(uint32_t addr) {
    return &words[addr >> 28][addr / 8 % WORDS];
}

uint64_t host_memory_read(uint32_t addr) {
    return *word_at(addr);
}

void host_memory_write(uint32_t addr, uint64_t data, uint8_t lanes) {
    for (unsigned lane = 0; lane < 8; lane++)
        if (lanes >> lane & 1) ((uint8_t *)word_at(addr))[lane] = (uint8_t)(data >> 8 * lane);
}

int64_t host_peripheral_start(void) {
    return -1;
}

int64_t host_peripheral_cycle(uint64_t access) {
    (void)access;
    return -1;
}

void host_console_write(uint8_t data) {
    printf("sent %c\n", data);
}

int host_console_read(void) {
    static const char *rest = "hi";
    puts("asked");
    return *rest ? *rest++ : CONSOLE_ENDED;
}
