// The core traps on a misaligned load or store; this finishes it a byte at a time.
#include "runtime.h"

enum { OPCODE_LOAD = 0x03, OPCODE_STORE = 0x23 };

struct access {
    unsigned bytes; // zero for an atomic, which cannot be split
    unsigned data_register;
    bool is_unsigned;
};

static struct access decode(uintptr_t pc, bool is_store) {
    uint32_t insn = TANDEM_REGISTER(uint16_t, pc);
    unsigned quadrant = insn & 3;
    if (quadrant != 3) {
        unsigned bytes = insn & 1U << 13 ? 8 : 4;
        if (quadrant == 0) return (struct access){bytes, 8 + (insn >> 2 & 7), false};
        return (struct access){bytes, insn >> (is_store ? 2 : 7) & 31, false};
    }
    if ((insn & 0x7f) != (is_store ? OPCODE_STORE : OPCODE_LOAD)) return (struct access){0};
    insn |= (uint32_t)TANDEM_REGISTER(uint16_t, pc + 2) << 16;
    return (struct access){1U << (insn >> 12 & 3), insn >> (is_store ? 20 : 7) & 31,
                           insn >> 14 & 1};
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

    uint64_t *data = &frame->x[access.data_register];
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
    }
    tandem_skip_instruction(frame);
    return true;
}
