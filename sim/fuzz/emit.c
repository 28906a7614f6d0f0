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

void emit_offset(generator_t *g, unsigned rd, label_t label, int32_t offset) {
    const unsigned start = claim(g), end = claim(g);
    emit_address(g, start, LABEL_START, 0);
    emit_address(g, end, label, offset);
    emit(g, r_type(MATCH_sub, rd, end, start));
    release(g, end);
    release(g, start);
}

void emit_constant(generator_t *g, unsigned rd, uint64_t value) {
    const uint64_t upper = (value + 0x800) & ~UINT64_C(0xfff);
    if (value == (uint64_t)(int32_t)value) {
        if (upper) emit(g, u_type(MATCH_lui, rd, upper));
    } else {
        const unsigned zeros = __builtin_ctzll(upper);
        emit_constant(g, rd, (int64_t)upper >> zeros);
        emit(g, i_type(MATCH_slli, rd, rd, zeros));
    }
    const uint32_t add = value == (uint64_t)(int32_t)value ? MATCH_addiw : MATCH_addi;
    if (value != upper || !upper) emit(g, i_type(add, rd, upper ? rd : ZERO, value));
}

void emit_csr(generator_t *g, uint32_t match, unsigned csr, uint64_t value) {
    const unsigned bits = claim(g);
    emit_constant(g, bits, value);
    emit(g, i_type(match, ZERO, bits, csr));
    release(g, bits);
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

void place_after(generator_t *g, label_t label, uint32_t distance) {
    add_item(g, (item_t){.kind = ITEM_PLACE, .label = label, .offset = (int32_t)distance});
}
