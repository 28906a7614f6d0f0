// Branches, loops, calls and jumps. Only a counted loop goes backwards.
#include "sim/fuzz/generator.h"

// A body of at most this many items is within reach of a compressed branch, and of a full one.
enum { SHORT_REACH = 24, BRANCH_REACH = 480 };

uint32_t any_branch(generator_t *g) {
    static const uint32_t matches[] = {MATCH_beq, MATCH_bne,  MATCH_blt,
                                       MATCH_bge, MATCH_bltu, MATCH_bgeu};
    const unsigned rs1 = any_source(g), rs2 = any_source(g);
    return r_type(ONE_OF(g, matches), 0, rs1, rs2);
}

// Jumps to the address in a register. Bit 0 of the sum is ignored, so it may be set.
void emit_jump_to(generator_t *g, unsigned link, unsigned target) {
    if (link <= RA && chance(g, g->compressed_percent))
        emit(g, (link ? C_JALR : C_JR) | target << 7);
    else
        emit(g, i_type(MATCH_jalr, link, target, chance(g, 10)));
    if (link) note_written(g, link);
}

// The transfer is chosen once the body is there, since its reach must cover that.
void skip(generator_t *g) {
    const label_t end = new_label(g);
    const unsigned tested = any_source(g), link = any_destination(g);
    const size_t first = g->listing.count;
    emit_transfer(g, any_branch(g), end);
    if (chance(g, 90)) pieces(g, 3);
    place_label(g, end);

    uint64_t *bits = &g->listing.items[first].value;
    const size_t length = g->listing.count - first;
    const bool is_short = length <= SHORT_REACH && chance(g, g->compressed_percent);
    if (length > BRANCH_REACH || chance(g, 10))
        *bits = is_short ? C_J : r_type(MATCH_jal, link, 0, 0);
    else if (is_short && SHORT_REGISTERS >> tested & 1)
        *bits = (chance(g, 50) ? C_BEQZ : C_BNEZ) | tested % 8 << 7;
}

void loop(generator_t *g) {
    const unsigned counter = borrow(g);
    if (!counter) return;
    const label_t top = new_label(g), end = new_label(g);
    if (chance(g, 30)) {
        emit(g, i_type(MATCH_andi, counter, any_source(g), 3));
        emit(g, i_type(MATCH_addi, counter, counter, 1));
    } else {
        emit(g, i_type(MATCH_addi, counter, ZERO, 2 + below(g, g->depth > 1 ? 3 : 8)));
    }
    const size_t first = g->listing.count;
    place_label(g, top);
    if (chance(g, 95)) pieces(g, 4);
    emit(g, i_type(MATCH_addi, counter, counter, -1));
    filler(g);

    const size_t length = g->listing.count - first;
    if (length > BRANCH_REACH || chance(g, 15)) {
        emit_transfer(g, r_type(MATCH_bge, 0, ZERO, counter), end);
        emit_transfer(g, length <= SHORT_REACH && chance(g, 50) ? C_J : MATCH_jal, top);
        place_label(g, end);
    } else if (length <= SHORT_REACH && SHORT_REGISTERS >> counter & 1) {
        emit_transfer(g, C_BNEZ | counter % 8 << 7, top);
    } else {
        emit_transfer(g, r_type(MATCH_blt, 0, ZERO, counter), top);
    }
    release(g, counter);
}

static void emit_call(generator_t *g, unsigned link, label_t callee) {
    const unsigned target = claim(g), through = chance(g, 30) ? link : target;
    emit_address(g, through, callee, 0);
    // On tiny, low RAM is the same memory at another address.
    const tandem_config_t *config = g->config;
    if (config->pipeline == TANDEM_PIPELINE_TINY && config->low_ram_bytes >= config->ram_bytes &&
        !g->portable && through != target && chance(g, 30)) {
        emit(g, i_type(MATCH_slli, link, link, 40));
        emit(g, i_type(MATCH_srli, link, link, 40));
        emit_constant(g, target, TANDEM_LOW_RAM_BASE);
        emit(g, r_type(MATCH_or, link, link, target));
    }
    filler(g);
    emit_jump_to(g, link, through);
    release(g, target);
}

// A function in the middle of its caller, with a few calls of it. It may be inside another.
void function(generator_t *g) {
    const unsigned link = chance(g, 75) ? RA : T0, saved = borrow(g);
    if (!saved) return;
    const label_t entry = new_label(g), calls = new_label(g);
    emit_transfer(g, MATCH_jal, calls);
    place_label(g, entry);
    emit(g, i_type(MATCH_addi, saved, link, 0));
    pieces(g, 3);
    emit(g, i_type(MATCH_addi, link, saved, 0));
    filler(g);
    emit_jump_to(g, ZERO, link);
    release(g, saved);

    place_label(g, calls);
    for (unsigned count = 1 + below(g, 3); count; count--) {
        if (chance(g, 65))
            emit_transfer(g, r_type(MATCH_jal, link, 0, 0), entry);
        else
            emit_call(g, link, entry);
        filler(g);
    }
}

// Into a run of instructions, at a place that the data chooses.
void computed_jump(generator_t *g) {
    const unsigned target = claim(g), offset = claim(g), mask = chance(g, 50) ? 4 : 12;
    const label_t table = new_label(g);
    emit_address(g, target, table, 0);
    emit(g, i_type(MATCH_andi, offset, any_source(g), mask));
    emit(g, r_type(MATCH_add, target, target, offset));
    release(g, offset);
    filler(g);
    release(g, target);
    emit_jump_to(g, any_destination(g), target);
    place_label(g, table);
    for (unsigned at = 0; at < mask; at += 4)
        emit(g, any_operation(g, any_destination(g)));
}

// Calls that never return and returns with no call, which turn the return stack round.
void unbalanced_link(generator_t *g) {
    const bool calls = chance(g, 50);
    for (unsigned count = chance(g, 90) ? 1 : 18; count; count--) {
        const label_t next = new_label(g);
        const unsigned link = chance(g, 75) ? RA : T0;
        if (calls) {
            emit_transfer(g, r_type(MATCH_jal, link, 0, 0), next);
        } else {
            emit_address(g, link, next, 0);
            emit_jump_to(g, chance(g, 80) ? ZERO : link ^ RA ^ T0, link);
        }
        place_label(g, next);
    }
}

void call_twins(generator_t *g) {
    if (!g->twins_exist) return;
    const label_t *pair = ONE_OF(g, g->twins);
    for (unsigned count = 1 + below(g, 4); count; count--)
        emit_call(g, RA, pair[below(g, 2)]);
}
