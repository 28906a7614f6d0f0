// A driver for the virtio disk, which has 16 sectors whose bytes are all 'a' + their number. It
// ends by writing 'Z' over the last.
#include <assert.h>
#include <stdbool.h>
#include <string.h>
#include <tandem/board.h>

#define REGISTER(offset) TANDEM_REGISTER(uint32_t, TANDEM_DISK + (offset))
#define PLIC(offset) TANDEM_REGISTER(uint32_t, TANDEM_PLIC + (offset))
#define FENCE() __asm__ volatile("fence" : : : "memory")

enum { DEVICE_ID = 0x08, QUEUE_SIZE = 0x38, READY = 0x44, NOTIFY = 0x50, INTERRUPTS = 0x60 };
enum { ACKNOWLEDGE = 0x64, STATUS = 0x70, AREAS = 0x80, CAPACITY = 0x100 };
enum { DRIVER_OK = 15, NEEDS_RESET = 0x40, NEXT = 1, DEVICE_WRITES = 2 };
enum { READ, WRITE, GET_ID = 8 };
enum { OK, IO_ERROR, UNSUPPORTED, UNTOUCHED };
enum { SLOTS = 4, SECTOR = 512, SECTORS = 16, CLAIM = 0x200004 };

static struct {
    void *addr;
    uint32_t size;
    uint16_t flags, next;
} descriptors[SLOTS];

static struct {
    uint16_t flags, count;
    uint16_t ring[SLOTS];
} available;

static struct {
    uint16_t flags, count;
    uint32_t ring[SLOTS][2];
} used;

static uint64_t header[2];
static uint8_t data[2 * SECTOR], result;

static void reset(void) {
    const void *areas[] = {descriptors, &available, &used};
    REGISTER(STATUS) = available.count = used.count = 0;
    REGISTER(QUEUE_SIZE) = SLOTS;
    for (int i = 0; i < 3; i++)
        REGISTER(AREAS + 16 * i) = (uint32_t)(uintptr_t)areas[i];
    REGISTER(READY) = 1;
    REGISTER(STATUS) = DRIVER_OK;
}

// The data is cut in two, at a place that is no sector's end.
static void prepare(uint32_t kind, uint64_t sector, uint32_t size) {
    const uint16_t flags = NEXT | (kind == WRITE ? 0 : DEVICE_WRITES);
    header[0] = kind;
    header[1] = sector;
    result = UNTOUCHED;
    descriptors[0] = (typeof(*descriptors)){header, sizeof header, NEXT, 1};
    descriptors[1] = (typeof(*descriptors)){data, 100, flags, 2};
    descriptors[2] = (typeof(*descriptors)){data + 100, size - 100, flags, 3};
    descriptors[3] = (typeof(*descriptors)){&result, 1, DEVICE_WRITES, 0};
}

__attribute__((noinline)) void submit(void) {
    available.count++;
    FENCE();
    REGISTER(NOTIFY) = 0;
    FENCE();
}

static uint8_t request(uint32_t kind, uint64_t sector, uint32_t size) {
    prepare(kind, sector, size);
    submit();
    assert(used.count == available.count);
    assert(PLIC(CLAIM) == TANDEM_DISK_SOURCE && REGISTER(INTERRUPTS) == 1);
    REGISTER(ACKNOWLEDGE) = 1;
    PLIC(CLAIM) = TANDEM_DISK_SOURCE;
    assert(PLIC(CLAIM) == 0);
    return result;
}

static bool holds(uint8_t first, uint8_t second) {
    for (size_t i = 0; i < sizeof data; i++)
        if (data[i] != (i < SECTOR ? first : second)) return false;
    return true;
}

static void expect_breakdown(void) {
    submit();
    assert(REGISTER(STATUS) & NEEDS_RESET && REGISTER(INTERRUPTS) == 2 && result == UNTOUCHED);
    reset();
    prepare(READ, 0, SECTOR);
}

static void try_malformed_requests(void) {
    prepare(READ, 0, SECTOR);
    descriptors[2].next = 1;
    expect_breakdown();
    descriptors[2].next = SLOTS;
    expect_breakdown();
    descriptors[1].addr = (void *)TANDEM_UART;
    expect_breakdown();
    descriptors[1].size = UINT32_MAX;
    expect_breakdown();
    descriptors[0].size--;
    expect_breakdown();
    available.count = SLOTS;
    expect_breakdown();
}

int main(void) {
    if (!REGISTER(DEVICE_ID)) return 9;
    assert(REGISTER(CAPACITY) == SECTORS);
    PLIC(4 * TANDEM_DISK_SOURCE) = 1;
    PLIC(0x2000) = 1 << TANDEM_DISK_SOURCE;
    reset();
    assert(request(READ, 3, sizeof data) == OK && holds('d', 'e'));
    assert(used.ring[0][1] == sizeof data + 1);
    assert(request(READ, SECTORS - 1, sizeof data) == IO_ERROR);
    assert(request(WRITE, UINT64_C(1) << 55, SECTOR) == IO_ERROR);
    assert(request(WRITE, 0, SECTOR + 1) == IO_ERROR);
    assert(request(GET_ID, 0, SECTOR) == UNSUPPORTED);
    try_malformed_requests();

    memset(data, 'Z', sizeof data);
    assert(request(WRITE, SECTORS - 1, SECTOR) == OK);
    assert(request(READ, SECTORS - 2, sizeof data) == OK && holds('o', 'Z'));
    return 0;
}
