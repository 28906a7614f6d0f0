// Separates a running program's output from the two marks that travel with it: the runtime's
// receipt for input, and the boot ROM's notice that the program has ended.
#ifndef SIM_LOAD_OUTPUT_H
#define SIM_LOAD_OUTPUT_H

#include "firmware/boot/protocol.h"
#include "sim/load/buffer.h"

enum { MARK_BYTES = sizeof BOOT_NOTICE - 1 };

// Starts as {0}.
typedef struct {
    uint8_t receipt[MARK_BYTES]; // all zero if the program sends none
    uint64_t receipts;
    buffer_t text; // the program's own

    // The program might print a notice itself, so these are held until that is settled.
    uint32_t notices;
    uint8_t held[MARK_BYTES]; // after them, the start of a mark
    size_t held_count;
} output_filter_t;

// Chooses a receipt that the program cannot print by chance.
void output_choose_receipt(output_filter_t *filter);

void output_sift(output_filter_t *filter, const uint8_t *bytes, size_t size);

// Passes on as the program's text all the held notices but the last `roms`.
void output_release(output_filter_t *filter, uint32_t roms);

#endif
