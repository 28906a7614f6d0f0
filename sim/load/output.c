#include "sim/load/output.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Both marks begin with a byte that neither has again, so a match never starts inside another.
void output_choose_receipt(output_filter_t *filter) {
    srandom((unsigned)(time(NULL) ^ getpid()));
    filter->receipt[0] = BOOT_NOTICE[0];
    for (size_t i = 1; i < MARK_BYTES; i++)
        filter->receipt[i] = (uint8_t)(random() | 0x80);
}

void output_release(output_filter_t *filter, uint32_t roms) {
    for (; filter->notices > roms; filter->notices--)
        buffer_add(&filter->text, BOOT_NOTICE, MARK_BYTES);
}

static bool continues(const output_filter_t *filter, const void *mark, uint8_t byte) {
    const uint8_t *bytes = mark;
    return *bytes && !memcmp(filter->held, bytes, filter->held_count) &&
           bytes[filter->held_count] == byte;
}

static void sift_byte(output_filter_t *filter, uint8_t byte) {
    bool in_notice = continues(filter, BOOT_NOTICE, byte);
    if (!in_notice && !continues(filter, filter->receipt, byte)) {
        size_t held = filter->held_count;
        output_release(filter, 0);
        buffer_add(&filter->text, filter->held, held);
        filter->held_count = 0;
        if (held)
            sift_byte(filter, byte);
        else
            buffer_put(&filter->text, byte);
        return;
    }
    filter->held[filter->held_count++] = byte;
    if (filter->held_count < MARK_BYTES) return;
    filter->held_count = 0;
    if (in_notice) {
        filter->notices++;
    } else {
        output_release(filter, 0);
        filter->receipts++;
    }
}

void output_sift(output_filter_t *filter, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        sift_byte(filter, bytes[i]);
}
