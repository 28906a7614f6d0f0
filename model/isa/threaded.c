// Runs blocks. Each operation has a label whose code ends in a jump to the next slot's. Those jumps
// are most of the cost, so each pair of common operations has a label too.
#include "isa/blocks.h"
#include "isa/step.h"

// The operations that compiled code runs most. Longer lists gain little and compile slowly.
// clang-format off
#define FOR_EACH_FIRST(X) \
    X(addi) X(addiw) X(add) X(addw) X(andi) X(xor) X(slli) X(srli) X(ld) X(lw) X(lbu) X(sd) X(beq) \
    X(bne) X(jal)
#define FOR_EACH_SECOND(X, a) \
    X(a, addi) X(a, addiw) X(a, add) X(a, addw) X(a, andi) X(a, xor) X(a, or) X(a, slli) \
    X(a, srli) X(a, ld) X(a, lw) X(a, lh) X(a, lbu) X(a, sd) X(a, beq) X(a, bne) X(a, bltu)
// clang-format on

typedef enum { GO_ON, BRANCH_TAKEN, JUMP_INDIRECT, ACCESS_CSR, NEEDS_PAGE, NEEDS_STEP } outcome_t;

typedef struct {
    hart_t *hart;
    uint8_t *memory;
    uint64_t direct_bytes; // of RAM that loads and stores reach with no translation: all or none
    soft_page_t *loads;    // the table for stores follows
    const block_cache_t *cache;
    uint64_t to_virtual; // from the pc of a slot in the present block
    uint64_t target;     // of an indirect jump
    access_t missed;
} runner_t;

ALWAYS_INLINE uint64_t virtual_pc(const runner_t *runner, const slot_t *slot) {
    return slot->pc + runner->to_virtual;
}

// To be done again whenever mstatus may have changed.
ALWAYS_INLINE void choose_data_pages(runner_t *runner, tandem_machine_t *machine) {
    const bool is_direct =
        mmu_is_off(runner->hart, ACCESS_LOAD) && !machine->points.set.watchpoint_count;
    runner->direct_bytes = is_direct ? machine->memory.ram_bytes : 0;
    runner->loads = soft_table(&machine->blocks->tlb, runner->hart, ACCESS_LOAD);
}

ALWAYS_INLINE uint64_t run_atomic(hart_t *hart, op_t op, kind_t kind, unsigned size,
                                  uint64_t physical, uint8_t *at, uint64_t rs2) {
    if (kind == KIND_SC) {
        const bool holds = hart_holds_reservation(hart, physical);
        if (holds) write_bytes(at, size, rs2);
        hart->reserved = false;
        return !holds;
    }
    const uint64_t old = read_bytes(at, size);
    if (kind == KIND_LR)
        hart_reserve(hart, physical);
    else
        write_bytes(at, size, amo_result(op, size, old, rs2));
    return loaded_value(op, size, old);
}

ALWAYS_INLINE outcome_t run_access(runner_t *runner, const slot_t *slot, op_t op, kind_t kind,
                                   unsigned size) {
    uint64_t *x = runner->hart->x;
    const uint64_t addr = x[slot->rs1] + slot->imm;
    const bool writes = !kind_loads(kind) && kind != KIND_LR;
    uint64_t offset = addr - TANDEM_RAM_BASE, physical = addr;
    if (LIKELY(offset < runner->direct_bytes)) {
        if (UNLIKELY(misaligned(offset, size))) return NEEDS_STEP;
    } else {
        const soft_page_t *page = soft_page(runner->loads + (writes ? SOFT_TABLE_PAGES : 0), addr);
        if (UNLIKELY(page->key != soft_key(addr, size))) {
            runner->missed = writes ? ACCESS_STORE : ACCESS_LOAD;
            return misaligned(addr, size) ? NEEDS_STEP : NEEDS_PAGE;
        }
        offset = page->offset + addr % PAGE_BYTES;
        physical = page->frame + addr % PAGE_BYTES;
    }
    uint8_t *at = runner->memory + offset;
    if (writes && UNLIKELY(blocks_watch(runner->cache, offset, size))) return NEEDS_STEP;
    if (kind_is_atomic(kind))
        x[slot->rd] = run_atomic(runner->hart, op, kind, size, physical, at, x[slot->rs2]);
    else if (kind_loads(kind))
        x[slot->rd] = loaded_value(op, size, read_bytes(at, size));
    else
        write_bytes(at, size, x[slot->rs2]);
    if (kind_is_float(kind)) float_note_result(runner->hart, kind, 0);
    return GO_ON;
}

// Every argument after `slot` is a constant, so this folds to a few host instructions.
ALWAYS_INLINE outcome_t run_slot(runner_t *runner, const slot_t *slot, op_t op, kind_t kind,
                                 format_t format, unsigned size) {
    hart_t *hart = runner->hart;
    uint64_t *x = hart->x;
    if (kind_computes(kind)) {
        uint64_t b = format == FORMAT_REG ? x[slot->rs2] : (uint64_t)slot->imm;
        x[slot->rd] = compute(op, x[slot->rs1], b, virtual_pc(runner, slot));
        return GO_ON;
    }
    if (kind_is_float(kind) && UNLIKELY(!float_may_run(hart, kind, slot->imm))) return NEEDS_STEP;
    if (kind_computes_float(kind)) {
        const tandem_float_t result =
            compute_float(op, kind, size, x[slot->rs1], x[slot->rs2], x[slot->rs3],
                          float_rounding(slot->imm, hart->frm));
        x[slot->rd] = result.value;
        float_note_result(hart, kind, result.flags);
        return GO_ON;
    }
    if (kind_loads(kind) || kind_stores(kind) || kind_is_atomic(kind))
        return run_access(runner, slot, op, kind, size);
    switch (kind) {
    case KIND_BRANCH: return branch_taken(op, x[slot->rs1], x[slot->rs2]) ? BRANCH_TAKEN : GO_ON;
    case KIND_JAL: x[slot->rd] = virtual_pc(runner, slot) + slot->length; return GO_ON;
    case KIND_JALR:
        runner->target = jalr_target(x[slot->rs1], slot->imm);
        if (UNLIKELY(runner->target == virtual_pc(runner, slot))) return NEEDS_STEP;
        x[slot->rd] = virtual_pc(runner, slot) + slot->length;
        return JUMP_INDIRECT;
    case KIND_CSR: return ACCESS_CSR;
    case KIND_FENCE: return GO_ON;
    default: return NEEDS_STEP;
    }
}

// Folded once here, an operation is cheap for the compiler to copy into many pairs.
#define INSN(name, match, format, extension, kind)                                                 \
    ALWAYS_INLINE outcome_t run_##name(runner_t *runner, const slot_t *slot) {                     \
        return run_slot(runner, slot, OP_##name, KIND_##kind, FORMAT_##format,                     \
                        encoding_size(KIND_##kind, match));                                        \
    }
#include "isa/encodings.def"

#define DISPATCH() goto *(slot->handler) // NOLINT(bugprone-macro-parentheses): a statement

// Leaves a block, having run `count` of its instructions, for the one at the slot's offset.
#define FOLLOW_LINK(count)                                                                         \
    budget -= (count);                                                                             \
    if (LIKELY(slot->link && budget >= 0)) {                                                       \
        slot = slots + slot->link;                                                                 \
        DISPATCH();                                                                                \
    }                                                                                              \
    goto make_link

#define RUN(name)                                                                                  \
    switch (run_##name(&runner, slot)) {                                                           \
    case GO_ON: slot++; break;                                                                     \
    case BRANCH_TAKEN: FOLLOW_LINK(slot->before + 1);                                              \
    case JUMP_INDIRECT: goto jump_indirect;                                                        \
    case ACCESS_CSR: goto access_csr;                                                              \
    case NEEDS_PAGE: goto fill_page;                                                               \
    case NEEDS_STEP: goto leave_to_step;                                                           \
    }

#define PAIR_HANDLER(first, second) [OP_##first][OP_##second] = &&do_##first##_##second,
#define PAIR_HANDLERS(first) FOR_EACH_SECOND(PAIR_HANDLER, first)
#define PAIR_LABEL(first, second) do_##first##_##second : RUN(first) RUN(second) DISPATCH();
#define PAIR_LABELS(first) FOR_EACH_SECOND(PAIR_LABEL, first)

void blocks_run(tandem_machine_t *machine, uint64_t cycle_limit) {
    static const handlers_t handlers = {
        .step = &&leave_to_step,
        .go_on = &&continue_block,
        .pair = {FOR_EACH_FIRST(PAIR_HANDLERS)},
#define INSN(name, ...) .single[OP_##name] = &&do_##name,
#include "isa/encodings.def"
    };
    hart_t *hart = &machine->hart;
    block_cache_t *const cache = machine->blocks;
    slot_t *const slots = cache->slots;
    runner_t runner = {.hart = hart, .memory = machine->memory.bytes, .cache = cache};
    choose_data_pages(&runner, machine);
    const bool translates_fetch = !mmu_is_off(hart, ACCESS_FETCH);
    soft_page_t *const fetches = soft_table(&cache->tlb, hart, ACCESS_FETCH);

    // A block is entered only while the budget is not negative, so all of it fits before the limit.
    const int64_t whole_budget =
        (int64_t)earlier(cycle_limit - hart->cycle, INT64_MAX) - BLOCK_MAX_INSNS - 1;
    int64_t budget = whole_budget;
    uint64_t pc = hart->pc;
    uint32_t first;
    slot_t *slot;
    tandem_retirement_t retired;
    blocks_make_room(machine);

enter:
    if (translates_fetch) {
        const soft_page_t *page = soft_page(fetches, pc);
        if (UNLIKELY(page->key != soft_key(pc, 0)) && !soft_tlb_fill(machine, pc, ACCESS_FETCH))
            goto leave;
        runner.to_virtual = pc - pc % PAGE_BYTES - page->frame;
    }
    first = blocks_find(cache, pc - runner.to_virtual);
    if (UNLIKELY(!first)) first = blocks_get(machine, pc - runner.to_virtual, &handlers);
    if (UNLIKELY(budget < 0 || !first)) goto leave;
    slot = slots + first;
    DISPATCH();

#define INSN(name, ...) do_##name : RUN(name) DISPATCH();
#include "isa/encodings.def"
    FOR_EACH_FIRST(PAIR_LABELS)

jump_indirect:
    budget -= slot->before + 1;
    pc = runner.target;
    goto enter;

continue_block:
    FOLLOW_LINK(slot->before);

make_link:
    pc = virtual_pc(&runner, slot) + slot->imm;
    if (!blocks_may_link(machine, slot->pc, pc - runner.to_virtual)) goto enter;
    if (budget < 0 || !(slot->link = blocks_get(machine, pc - runner.to_virtual, &handlers)))
        goto leave;
    slot = slots + slot->link;
    DISPATCH();

access_csr:
    if (!step_csr(machine, decode(&machine->decoder, slot->bits), NULL, &retired))
        goto leave_to_step;
    hart->x[slot->rd] = retired.rd_value;
    choose_data_pages(&runner, machine);
    slot++;
    if (LIKELY(!hart_interrupts(hart, hart->mip))) DISPATCH();
    budget -= slot->before;
    pc = virtual_pc(&runner, slot - 1) + insn_length(slot[-1].bits);
    goto leave;

fill_page:
    if (soft_tlb_fill(machine, hart->x[slot->rs1] + slot->imm, runner.missed)) DISPATCH();
leave_to_step:
    budget -= slot->before;
    pc = virtual_pc(&runner, slot);
leave:
    hart->pc = pc;
    hart->cycle += whole_budget - budget;
    hart->instret += whole_budget - budget;
}
