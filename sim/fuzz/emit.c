// Adds instructions and labels to the listing.
#include "sim/fuzz/generator.h"

void add_item(generator_t *g, item_t item) {
    item.piece = g->piece;
    listing_add(&g->listing, item);
}

void emit(generator_t *g, uint32_t bits) {
    add_item(g, (item_t){.kind = ITEM_CODE, .value = bits});
}

void emit_result(generator_t *g, uint32_t bits, unsigned rd) {
    emit(g, bits);
    note_written(g, rd);
    if (g->portable) emit(g, r_type(MATCH_add, g->sum, g->sum, rd));
}

void emit_transfer(generator_t *g, uint32_t bits, label_t target) {
    add_item(g, (item_t){.kind = ITEM_TRANSFER, .value = bits, .label = target});
}

void emit_address(generator_t *g, unsigned rd, label_t label, int32_t offset) {
    add_item(g, (item_t){.kind = ITEM_ADDRESS, .value = rd, .label = label, .offset = offset});
}

void emit_constant(generator_t *g, unsigned rd, uint32_t value) {
    const uint32_t upper = (value + 0x800) & 0xfffff000;
    if (upper) emit(g, u_type(MATCH_lui, rd, upper));
    if (value != upper || !upper) emit(g, i_type(MATCH_addiw, rd, upper ? rd : ZERO, value));
    if (value >> 31) {
        emit(g, i_type(MATCH_slli, rd, rd, 32));
        emit(g, i_type(MATCH_srli, rd, rd, 32));
    }
}

void emit_store_word(generator_t *g, uint32_t addr, unsigned rs2) {
    unsigned address = claim(g);
    emit_constant(g, address, addr);
    emit(g, s_type(MATCH_sw, address, rs2, 0));
    release(g, address);
}

void emit_align(generator_t *g, unsigned bytes) {
    add_item(g, (item_t){.kind = ITEM_ALIGN, .value = bytes});
}

label_t new_label(generator_t *g) {
    return g->listing.labels++;
}

void place_label(generator_t *g, label_t label) {
    add_item(g, (item_t){.kind = ITEM_LABEL, .label = label});
}
