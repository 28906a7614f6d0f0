// Runs blocks. Each operation has a label whose code ends in a jump to the next slot's, so the host
// predicts every dispatch apart. The labels hold no meaning of their own: that is in meaning.h.
#include "isa/blocks.h"
#include "isa/step.h"

#define RS1 x[slot->rs1]
#define RS2 x[slot->rs2]
#define RD x[slot->rd]
#define DISPATCH() goto *(slot->handler) // NOLINT(bugprone-macro-parentheses): a statement
#define NEXT()                                                                                     \
    slot++;                                                                                        \
    DISPATCH()

// Leaves a block, having run `count` of its instructions, for the one at `target`.
#define FOLLOW_LINK(count, target)                                                                 \
    budget -= (count);                                                                             \
    if (LIKELY(slot->link && budget >= 0)) {                                                       \
        slot = slots + slot->link;                                                                 \
        DISPATCH();                                                                                \
    }                                                                                              \
    pc = (target);                                                                                 \
    goto make_link

#define RUN_ALU(op, format, size)                                                                  \
    RD = compute(op, RS1, (format) == FORMAT_REG ? RS2 : (uint64_t)slot->imm, slot->pc);           \
    NEXT()
#define RUN_SHIFT RUN_ALU
#define RUN_SCALED RUN_ALU
#define RUN_COMPARE RUN_ALU
#define RUN_SELECT RUN_ALU
#define RUN_COUNT RUN_ALU
#define RUN_MUL RUN_ALU
#define RUN_MULH RUN_ALU
#define RUN_DIV RUN_ALU

#define RUN_BRANCH(op, format, size)                                                               \
    if (!branch_taken(op, RS1, RS2)) {                                                             \
        NEXT();                                                                                    \
    }                                                                                              \
    FOLLOW_LINK(slot->before + 1, (uint64_t)slot->pc + slot->imm)

#define RUN_JAL(op, format, size)                                                                  \
    RD = slot->pc + slot->rs2;                                                                     \
    NEXT()

#define RUN_JALR(op, format, size)                                                                 \
    pc = jalr_target(RS1, slot->imm);                                                              \
    if (UNLIKELY(pc == slot->pc)) goto leave_to_step;                                              \
    RD = slot->pc + slot->rs2;                                                                     \
    budget -= slot->before + 1;                                                                    \
    goto enter

#define RUN_LOAD(op, format, size)                                                                 \
    offset = memory_locate(&memory, RS1 + slot->imm, false);                                       \
    if (UNLIKELY(offset == NOT_MEMORY || misaligned(offset, size))) goto leave_to_step;            \
    RD = loaded_value(op, size, read_bytes(memory.bytes + offset, size));                          \
    NEXT()

#define RUN_STORE(op, format, size)                                                                \
    offset = memory_locate(&memory, RS1 + slot->imm, true);                                        \
    if (UNLIKELY(offset == NOT_MEMORY || misaligned(offset, size) ||                               \
                 blocks_watch(cache, offset, size)))                                               \
        goto leave_to_step;                                                                        \
    write_bytes(memory.bytes + offset, size, RS2);                                                 \
    NEXT()

#define RUN_FENCE(op, format, size) NEXT()

#define RUN_SYSTEM(op, format, size) goto leave_to_step
#define RUN_WAIT RUN_SYSTEM
#define RUN_CSR RUN_SYSTEM
#define RUN_LR RUN_SYSTEM
#define RUN_SC RUN_SYSTEM
#define RUN_AMO RUN_SYSTEM

void blocks_run(tandem_machine_t *machine, uint64_t cycle_limit) {
    static const void *const handlers[SLOT_TYPES] = {
        [SLOT_STEP] = &&leave_to_step,
        [SLOT_CONTINUE] = &&continue_block,
#define INSN(name, ...) [OP_##name] = &&run_##name,
#include "isa/encodings.def"
    };
    hart_t *hart = &machine->hart;
    uint64_t *const x = hart->x;
    const memory_t memory = machine->memory;
    block_cache_t *const cache = machine->blocks;
    slot_t *const slots = cache->slots;

    // A block is entered only while the budget is not negative, so all of it fits before the limit.
    const int64_t whole_budget =
        (int64_t)earlier(cycle_limit - hart->cycle, INT64_MAX) - BLOCK_MAX_INSNS - 1;
    int64_t budget = whole_budget;
    uint64_t pc = hart->pc, offset;
    uint32_t first;
    slot_t *slot;
    blocks_make_room(machine);

enter:
    first = blocks_find(cache, pc);
    if (UNLIKELY(budget < 0) || (UNLIKELY(!first) && !(first = blocks_get(machine, pc, handlers))))
        goto leave;
    slot = slots + first;
    DISPATCH();

#define INSN(name, match, format, extension, kind)                                                 \
    run_##name : RUN_##kind(OP_##name, FORMAT_##format, field(match, 13, 12));
#include "isa/encodings.def"

continue_block:
    FOLLOW_LINK(slot->before, slot->pc);

make_link:
    if (budget < 0 || !(slot->link = blocks_get(machine, pc, handlers))) goto leave;
    slot = slots + slot->link;
    DISPATCH();

leave_to_step:
    budget -= slot->before;
    pc = slot->pc;
leave:
    hart->pc = pc;
    hart->cycle += whole_budget - budget;
    hart->instret += whole_budget - budget;
}
