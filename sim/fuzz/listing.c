#include "sim/fuzz/listing.h"

#include "sim/fuzz/encode.h"

#include <stdlib.h>

void listing_add(listing_t *listing, item_t item) {
    if (listing->count == listing->capacity) {
        listing->capacity = 2 * listing->capacity + 1024;
        listing->items = allocated(reallocarray(listing->items, listing->capacity, sizeof item));
    }
    listing->items[listing->count++] = item;
}

void listing_free(listing_t *listing) {
    free(listing->items);
    free(listing->places);
}

bool item_is_instruction(const item_t *item) {
    return item->kind <= ITEM_HALF && item->fate == KEPT;
}

bool item_is_padding(const item_t *item) {
    return item->kind == ITEM_ALIGN || item->fate == BLANKED;
}

size_t listing_instructions(const listing_t *listing) {
    size_t count = 0;
    for (const item_t *item = listing->items; item < listing->items + listing->count; item++)
        count += item_is_instruction(item);
    return count;
}

static uint32_t size_of(const listing_t *listing, const item_t *item) {
    if (item->kind == ITEM_DATA) return 8;
    if (item->fate == LEFT_OUT) return 0;
    switch (item->kind) {
    case ITEM_CODE:
    case ITEM_TRANSFER: return is_compressed(item->value) ? 2 : 4;
    case ITEM_ADDRESS: return 8;
    case ITEM_HALF: return 2;
    case ITEM_SERIES: return 8 * item->count;
    case ITEM_ALIGN: return (item->offset - item->at) & (item->value - 1);
    case ITEM_PLACE: {
        uint32_t wanted = listing->places[item->label] + item->offset;
        return wanted > item->at ? wanted - item->at : 0;
    }
    default: return 0;
    }
}

void listing_lay_out(listing_t *listing) {
    if (!listing->places) listing->places = allocated(calloc(listing->labels, sizeof(uint32_t)));
    listing->size = 0;
    for (item_t *item = listing->items; item < listing->items + listing->count; item++) {
        item->at = listing->size;
        item->size = size_of(listing, item);
        if (item->kind == ITEM_LABEL) listing->places[item->label] = item->at;
        listing->size += item->size;
    }
}

// Moves bits high:low of `value` down or up to `to`.
static uint32_t move(uint32_t value, unsigned high, unsigned low, unsigned to) {
    return (value >> low & ((2U << (high - low)) - 1)) << to;
}

uint32_t with_distance(uint32_t bits, int32_t distance) {
    const uint32_t d = distance;
    if (bits == C_J)
        return bits | move(d, 11, 11, 12) | move(d, 4, 4, 11) | move(d, 9, 8, 9) |
               move(d, 10, 10, 8) | move(d, 6, 6, 7) | move(d, 7, 7, 6) | move(d, 3, 1, 3) |
               move(d, 5, 5, 2);
    if (is_compressed(bits))
        return bits | move(d, 8, 8, 12) | move(d, 4, 3, 10) | move(d, 7, 6, 5) | move(d, 2, 1, 3) |
               move(d, 5, 5, 2);
    if ((bits & OPCODE) == MATCH_jal)
        return bits | move(d, 20, 20, 31) | move(d, 10, 1, 21) | move(d, 11, 11, 20) |
               move(d, 19, 12, 12);
    return bits | move(d, 12, 12, 31) | move(d, 10, 5, 25) | move(d, 4, 1, 8) | move(d, 11, 11, 7);
}

uint64_t item_bytes(const listing_t *listing, const item_t *item) {
    const uint32_t distance = listing->places[item->label] + item->offset - item->at;
    if (item->fate != KEPT) return 0;
    if (item->kind == ITEM_TRANSFER) return with_distance(item->value, (int32_t)distance);
    if (item->kind != ITEM_ADDRESS) return item->value;
    const unsigned rd = item->value;
    return (uint64_t)i_type(MATCH_addi, rd, rd, distance) << 32 |
           u_type(MATCH_auipc, rd, distance + 0x800);
}

phrase_t label_name(label_t label) {
    static const char *const names[NAMED_LABELS] = {"_start",    "handler", "vectors", "s_handler",
                                                    "s_vectors", "data",    "tohost"};
    return label < NAMED_LABELS ? phrase("%s", names[label]) : phrase(".L%u", label);
}
