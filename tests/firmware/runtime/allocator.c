// Random allocations keep their contents and their alignment, and all the memory comes back.
#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STEPS = 1500, SLOTS = 40 };

static struct slot {
    unsigned char *block, fill;
    size_t bytes;
} slots[SLOTS];

static size_t below(size_t limit) {
    return (size_t)rand() % limit;
}

static void expect_filled(const struct slot *slot, size_t bytes, unsigned char fill) {
    assert(!bytes || (slot->block[0] == fill && slot->block[bytes / 2] == fill &&
                      slot->block[bytes - 1] == fill));
}

static void change(struct slot *slot) {
    size_t bytes = below(below(4) ? 100 : 2000), alignment = 16, choice = below(5);
    expect_filled(slot, slot->bytes, slot->fill);
    if (choice < 2) {
        slot->block = realloc(slot->block, bytes);
        expect_filled(slot, bytes < slot->bytes ? bytes : slot->bytes, slot->fill);
    } else {
        free(slot->block);
        if (choice == 2) alignment <<= below(5);
        slot->block = choice == 2   ? aligned_alloc(alignment, bytes)
                      : choice == 3 ? calloc(bytes, 1)
                                    : malloc(bytes);
        if (choice == 3) expect_filled(slot, bytes, 0);
    }
    assert(slot->block && (uintptr_t)slot->block % alignment == 0);
    slot->bytes = malloc_usable_size(slot->block);
    slot->fill = (unsigned char)below(256);
    assert(slot->bytes >= bytes);
    memset(slot->block, slot->fill, slot->bytes);
}

static void test_refusals(void) {
    volatile size_t huge = SIZE_MAX - 8;
    void *block = malloc(1);
    assert(!malloc(huge) && !calloc(huge / 2 + 6, 2) && !memalign(64, huge) && errno == ENOMEM);
    assert(!memalign(huge / 2 + 5, 1) && !realloc(block, huge / 2));
    assert(!memalign(48, 1) && errno == EINVAL);
    free(block);
}

int main(void) {
    // Most of it runs in a new stretch of heap, after bytes that the program took.
    char *taken = NULL;
    for (int step = 0; step < STEPS; step++) {
        if (step == STEPS / 20) taken = strcpy(sbrk(5), "mine");
        change(&slots[below(SLOTS)]);
    }
    test_refusals();
    for (struct slot *slot = slots; slot < slots + SLOTS; slot++) {
        expect_filled(slot, slot->bytes, slot->fill);
        free(slot->block);
    }
    struct mallinfo usage = mallinfo();
    assert(!usage.uordblks && usage.ordblks == 2 && usage.arena < 60000 && !strcmp(taken, "mine"));
    return 0;
}
