// The core traps on a misaligned load or store; this finishes it a byte at a time.
#include "runtime.h"

enum { OPCODE_LOAD = 0x03, OPCODE_STORE = 0x23, OPCODE_FLOAT_BIT = 0x04 };

struct access {
    unsigned bytes; // zero for an atomic, which cannot be split
    unsigned data_register;
    bool is_unsigned, is_float;
};

static struct access decode(uintptr_t pc, bool is_store) {
    uint32_t insn = TANDEM_REGISTER(uint16_t, pc);
    unsigned quadrant = insn & 3;
    if (quadrant != 3) {
        unsigned number = quadrant == 0 ? 8 + (insn >> 2 & 7) : insn >> (is_store ? 2 : 7) & 31;
        return (struct access){insn & 1U << 13 ? 8 : 4, number, false, !(insn & 1U << 14)};
    }
    if ((insn & 0x7f & ~OPCODE_FLOAT_BIT) != (is_store ? OPCODE_STORE : OPCODE_LOAD))
        return (struct access){0};
    insn |= (uint32_t)TANDEM_REGISTER(uint16_t, pc + 2) << 16;
    return (struct access){1U << (insn >> 12 & 3), insn >> (is_store ? 20 : 7) & 31, insn >> 14 & 1,
                           insn & OPCODE_FLOAT_BIT};
}

static uint64_t *register_in(struct tandem_frame *frame, struct access access) {
#ifdef __riscv_flen
    if (access.is_float) return &frame->f[access.data_register];
#endif
    return &frame->x[access.data_register];
}

// A single is NaN-boxed, and the program's mstatus says that an f register has changed.
static void finish_float_load(struct tandem_frame *frame, struct access access) {
    if (access.bytes == 4) *register_in(frame, access) |= UINT64_MAX << 32;
    frame->status |= MSTATUS_FS_DIRTY;
}

bool __tandem_is_memory(uintptr_t address) {
    return (address >= TANDEM_RAM || address >> 24 == TANDEM_LOW_RAM >> 24) &&
           __tandem_is_readable(address);
}

bool __tandem_emulate_misaligned(struct tandem_frame *frame) {
    bool is_store = frame->cause == TANDEM_MISALIGNED_STORE;
    struct access access = decode(frame->pc, is_store);
    if (!access.bytes) return false;

    uintptr_t address = frame->value;
    if (!__tandem_is_memory(address) || !__tandem_is_memory(address + access.bytes - 1)) {
        frame->cause = is_store ? TANDEM_STORE_FAULT : TANDEM_LOAD_FAULT;
        return false;
    }

    uint64_t *data = register_in(frame, access);
    if (is_store) {
        for (unsigned i = 0; i < access.bytes; i++)
            TANDEM_REGISTER(uint8_t, address + i) = (uint8_t)(*data >> 8 * i);
    } else {
        uint64_t value = 0;
        for (unsigned i = 0; i < access.bytes; i++)
            value = value >> 8 | (uint64_t)TANDEM_REGISTER(uint8_t, address + i) << 56;
        unsigned unused_bits = 64 - 8 * access.bytes;
        *data =
            access.is_unsigned ? value >> unused_bits : (uint64_t)((int64_t)value >> unused_bits);
        if (access.is_float) finish_float_load(frame, access);
    }
    tandem_skip_instruction(frame);
    return true;
}
