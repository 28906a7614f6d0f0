#include "firmware/loader/relocation.h"

#define TYPE(number, name, formula, field) [number] = {#name, FORMULA_##formula, FIELD_##field}

// clang-format off
static const struct relocation_type types[] = {
    TYPE( 0, NONE,         NONE,         NONE),
    TYPE( 1, 32,           ABSOLUTE,     ADDRESS32),
    TYPE( 2, 64,           ABSOLUTE,     BITS64),
    TYPE( 3, RELATIVE,     BASE,         BITS64),
    TYPE( 5, JUMP_SLOT,    ABSOLUTE,     BITS64),
    TYPE( 7, TLS_DTPMOD64, TLS_MODULE,   BITS64),
    TYPE( 8, TLS_DTPREL32, DTV_RELATIVE, BITS32),
    TYPE( 9, TLS_DTPREL64, DTV_RELATIVE, BITS64),
    TYPE(11, TLS_TPREL64,  TP_RELATIVE,  BITS64),
    TYPE(16, BRANCH,       JUMP,         B),
    TYPE(17, JAL,          JUMP,         J),
    TYPE(18, CALL,         JUMP,         U_I),
    TYPE(19, CALL_PLT,     JUMP,         U_I),
    TYPE(20, GOT_HI20,     GOT,          U),
    TYPE(21, TLS_GOT_HI20, TLS_GOT,      U),
    TYPE(22, TLS_GD_HI20,  TLS_GD,       U),
    TYPE(23, PCREL_HI20,   PC_RELATIVE,  U),
    TYPE(24, PCREL_LO12_I, PARTNER,      I),
    TYPE(25, PCREL_LO12_S, PARTNER,      S),
    TYPE(26, HI20,         ABSOLUTE,     U),
    TYPE(27, LO12_I,       ABSOLUTE,     I),
    TYPE(28, LO12_S,       ABSOLUTE,     S),
    TYPE(29, TPREL_HI20,   TP_RELATIVE,  U),
    TYPE(30, TPREL_LO12_I, TP_RELATIVE,  I),
    TYPE(31, TPREL_LO12_S, TP_RELATIVE,  S),
    TYPE(32, TPREL_ADD,    NONE,         NONE),
    TYPE(33, ADD8,         ADD,          BITS8),
    TYPE(34, ADD16,        ADD,          BITS16),
    TYPE(35, ADD32,        ADD,          BITS32),
    TYPE(36, ADD64,        ADD,          BITS64),
    TYPE(37, SUB8,         SUBTRACT,     BITS8),
    TYPE(38, SUB16,        SUBTRACT,     BITS16),
    TYPE(39, SUB32,        SUBTRACT,     BITS32),
    TYPE(40, SUB64,        SUBTRACT,     BITS64),
    TYPE(41, GOT32_PCREL,  GOT,          OFFSET32),
    TYPE(43, ALIGN,        NONE,         NONE),
    TYPE(44, RVC_BRANCH,   JUMP,         CB),
    TYPE(45, RVC_JUMP,     JUMP,         CJ),
    TYPE(51, RELAX,        NONE,         NONE),
    TYPE(52, SUB6,         SUBTRACT,     BITS6),
    TYPE(53, SET6,         ABSOLUTE,     BITS6),
    TYPE(54, SET8,         ABSOLUTE,     BITS8),
    TYPE(55, SET16,        ABSOLUTE,     BITS16),
    TYPE(56, SET32,        ABSOLUTE,     BITS32),
    TYPE(57, 32_PCREL,     PC_RELATIVE,  OFFSET32),
    TYPE(59, PLT32,        PC_RELATIVE,  OFFSET32),
    TYPE(60, SET_ULEB128,  ABSOLUTE,     NONE), // only the difference has to fit
    TYPE(61, SUB_ULEB128,  SUBTRACT,     ULEB128),
};
// clang-format on

const struct relocation_type *loader_relocation_type(uint32_t number) {
    return number < sizeof types / sizeof *types && types[number].name ? &types[number] : NULL;
}

size_t loader_field_bytes(enum field field, const uint8_t *place, size_t room) {
    switch (field) {
    case FIELD_NONE: return 0;
    case FIELD_BITS6:
    case FIELD_BITS8: return 1;
    case FIELD_BITS16:
    case FIELD_CB:
    case FIELD_CJ: return 2;
    case FIELD_BITS64:
    case FIELD_U_I: return 8;
    case FIELD_ULEB128:
        for (size_t last = 0; last < room && last < 10; last++)
            if (place[last] < 0x80) return last + 1;
        return SIZE_MAX;
    default: return 4;
    }
}

static struct field_range even_offsets(unsigned bits) {
    return (struct field_range){-(1 << (bits - 1)), (1 << (bits - 1)) - 2};
}

struct field_range loader_field_range(enum field field, size_t bytes) {
    switch (field) {
    case FIELD_ADDRESS32: return (struct field_range){INT32_MIN, UINT32_MAX};
    case FIELD_OFFSET32: return (struct field_range){INT32_MIN, INT32_MAX};
    case FIELD_U:
    case FIELD_U_I: return (struct field_range){(int64_t)INT32_MIN - 0x800, INT32_MAX - 0x800};
    case FIELD_B: return even_offsets(13);
    case FIELD_J: return even_offsets(21);
    case FIELD_CB: return even_offsets(9);
    case FIELD_CJ: return even_offsets(12);
    case FIELD_ULEB128:
        if (bytes < 10) return (struct field_range){0, INT64_MAX >> (63 - 7 * bytes)};
        break;
    default: break;
    }
    return (struct field_range){INT64_MIN, INT64_MAX};
}

uint64_t loader_field_read(enum field field, const uint8_t *place, size_t bytes) {
    uint64_t value = 0;
    while (bytes--)
        value =
            field == FIELD_ULEB128 ? value << 7 | (place[bytes] & 0x7f) : value << 8 | place[bytes];
    return field == FIELD_BITS6 ? value & 0x3f : value;
}

// Bits `high` to `low` of the value, moved so that the lowest is bit `to`.
static uint64_t bits(uint64_t value, unsigned high, unsigned low, unsigned to) {
    return (value >> low & ((2U << (high - low)) - 1)) << to;
}

static uint64_t scatter(enum field field, uint64_t v) {
    switch (field) {
    case FIELD_BITS6: return bits(v, 5, 0, 0);
    case FIELD_U: return bits(v, 31, 12, 12);
    case FIELD_I: return bits(v, 11, 0, 20);
    case FIELD_S: return bits(v, 11, 5, 25) | bits(v, 4, 0, 7);
    case FIELD_B:
        return bits(v, 12, 12, 31) | bits(v, 10, 5, 25) | bits(v, 4, 1, 8) | bits(v, 11, 11, 7);
    case FIELD_J:
        return bits(v, 20, 20, 31) | bits(v, 10, 1, 21) | bits(v, 11, 11, 20) | bits(v, 19, 12, 12);
    case FIELD_CB:
        return bits(v, 8, 8, 12) | bits(v, 4, 3, 10) | bits(v, 7, 6, 5) | bits(v, 2, 1, 3) |
               bits(v, 5, 5, 2);
    case FIELD_CJ:
        return bits(v, 11, 11, 12) | bits(v, 4, 4, 11) | bits(v, 9, 8, 9) | bits(v, 10, 10, 8) |
               bits(v, 6, 6, 7) | bits(v, 7, 7, 6) | bits(v, 3, 1, 3) | bits(v, 5, 5, 2);
    default: return v;
    }
}

void loader_field_write(enum field field, uint8_t *place, size_t bytes, uint64_t value) {
    if (field == FIELD_U_I) {
        loader_field_write(FIELD_U, place, 4, value);
        loader_field_write(FIELD_I, place + 4, 4, value);
    } else if (field == FIELD_ULEB128) {
        for (size_t i = 0; i < bytes; i++, value >>= 7)
            place[i] = (uint8_t)((value & 0x7f) | (i + 1 < bytes ? 0x80 : 0));
    } else {
        if (field == FIELD_U) value = (uint64_t)loader_high_part(value) << 12;
        uint64_t mask = scatter(field, UINT64_MAX), filled = scatter(field, value);
        for (size_t i = 0; i < bytes; i++, mask >>= 8, filled >>= 8)
            place[i] = (uint8_t)((place[i] & ~mask) | filled);
    }
}
