// The F and D extensions in terms of MPFR.
#include "tests/fpu/operation.h"

#include <mpfr.h>

enum { INEXACT = 1, UNDERFLOW = 2, OVERFLOW = 4, BY_ZERO = 8, INVALID = 16 };
enum { WORKING_BITS = 100 };

typedef struct {
    uint64_t bits; // the canonical NaN if the register was not boxed
    bool negative, nan, signalling, subnormal;
    mpfr_ptr value;
} operand_t;

static uint64_t canonical_nan(format_t f) {
    return encode(f, false, 2 * f.bias + 1, UINT64_C(1) << (f.precision - 2));
}

static operand_t decode(format_t f, uint64_t bits, mpfr_ptr value) {
    if (f.bits == 32 && bits >> 32 != UINT32_MAX) bits = canonical_nan(f);
    uint64_t one = UINT64_C(1) << (f.precision - 1), fraction = bits % one;
    int top = 2 * f.bias + 1, exponent = (int)(bits / one & top);
    bool negative = bits >> (f.bits - 1) & 1, nan = exponent == top && fraction;
    if (nan)
        mpfr_set_nan(value);
    else if (exponent == top)
        mpfr_set_inf(value, 1);
    else
        mpfr_set_uj_2exp(value, exponent ? one + fraction : 2 * fraction,
                         exponent - f.bias - (f.precision - 1), MPFR_RNDN);
    mpfr_setsign(value, value, negative, MPFR_RNDN);
    return (operand_t){bits, negative, nan, nan && fraction < one / 2, !exponent && fraction,
                       value};
}

// Rounds to a multiple of 2^unit, and says whether that changed it.
static bool round_at(mpfr_ptr rounded, mpfr_srcptr value, long unit, unsigned mode) {
    static const mpfr_rnd_t modes[] = {MPFR_RNDN, MPFR_RNDZ, MPFR_RNDD, MPFR_RNDU};
    mpfr_div_2si(rounded, value, unit, MPFR_RNDN);
    bool inexact =
        mode == TO_AWAY ? mpfr_round(rounded, rounded) : mpfr_rint(rounded, rounded, modes[mode]);
    mpfr_mul_2si(rounded, rounded, unit, MPFR_RNDN);
    return inexact;
}

static outcome_t round_to_float(format_t f, mpfr_srcptr value, unsigned mode) {
    bool negative = mpfr_signbit(value);
    uint64_t infinity = encode(f, negative, 2 * f.bias + 1, 0), zero = encode(f, negative, 0, 0);
    if (mpfr_nan_p(value)) return (outcome_t){canonical_nan(f), 0};
    if (!mpfr_regular_p(value)) return (outcome_t){mpfr_inf_p(value) ? infinity : zero, 0};

    MPFR_DECL_INIT(rounded, WORKING_BITS + 1);
    long unit = mpfr_get_exp(value) - f.precision, least_unit = 2 - f.bias - f.precision;
    round_at(rounded, value, unit, mode);
    long exponent = mpfr_get_exp(rounded) - 1 + f.bias;
    if (exponent > 2L * f.bias) {
        bool stays_finite = mode == TO_ZERO || mode == (negative ? UP : DOWN);
        return (outcome_t){infinity - stays_finite, OVERFLOW | INEXACT};
    }

    if (unit < least_unit) unit = least_unit;
    bool inexact = round_at(rounded, value, unit, mode);
    mpfr_div_2si(rounded, rounded, unit, MPFR_RNDN);
    mpfr_abs(rounded, rounded, MPFR_RNDN);
    uint64_t bits =
        encode(f, negative, (int)(unit - least_unit), 0) + mpfr_get_uj(rounded, MPFR_RNDN);
    return (outcome_t){bits, !inexact ? 0 : exponent < 1 ? UNDERFLOW | INEXACT : INEXACT};
}

static uint64_t sign_extend(uint64_t word) {
    return (uint64_t)(int32_t)word;
}

// `type` is the instruction's rs2.
static outcome_t round_to_integer(unsigned type, operand_t a, unsigned mode) {
    bool is_signed = !(type & 1), wide = type & 2;
    uint64_t most = (wide ? UINT64_MAX : UINT32_MAX) >> is_signed;
    int64_t least = is_signed ? -(int64_t)most - 1 : 0;
    MPFR_DECL_INIT(rounded, WORKING_BITS);
    outcome_t out = {0, round_at(rounded, a.value, 0, mode) ? INEXACT : 0};
    if (a.nan || mpfr_cmp_ui(rounded, most) > 0)
        out = (outcome_t){most, INVALID};
    else if (mpfr_cmp_si(rounded, least) < 0)
        out = (outcome_t){least, INVALID};
    else
        out.value =
            is_signed ? (uint64_t)mpfr_get_sj(rounded, MPFR_RNDN) : mpfr_get_uj(rounded, MPFR_RNDN);
    if (!wide) out.value = sign_extend(out.value);
    return out;
}

static outcome_t from_integer(format_t f, unsigned type, uint64_t x, unsigned mode) {
    MPFR_DECL_INIT(value, WORKING_BITS);
    if (type & 1)
        mpfr_set_uj(value, type & 2 ? x : (uint32_t)x, MPFR_RNDN);
    else
        mpfr_set_sj(value, (int64_t)(type & 2 ? x : sign_extend(x)), MPFR_RNDN);
    return round_to_float(f, value, mode);
}

// An operand that the instruction does not read must be a finite number.
static outcome_t arithmetic(uint32_t insn, operand_t a, operand_t b, operand_t c, unsigned mode) {
    MPFR_DECL_INIT(near, WORKING_BITS);
    mpfr_rnd_t direction = mode == DOWN ? MPFR_RNDD : MPFR_RNDN; // for an exact zero's sign
    bool invalid = a.signalling || b.signalling || c.signalling;
    int error;
    mpfr_clear_flags();
    switch (kind_of(insn)) {
    case ADD: error = mpfr_add(near, a.value, b.value, direction); break;
    case SUBTRACT: error = mpfr_sub(near, a.value, b.value, direction); break;
    case MULTIPLY: error = mpfr_mul(near, a.value, b.value, direction); break;
    case DIVIDE: error = mpfr_div(near, a.value, b.value, direction); break;
    case ROOT: error = mpfr_sqrt(near, a.value, direction); break;
    case TO_FLOAT: error = mpfr_set(near, a.value, direction); break;
    default:
        // Infinity times zero is invalid even beside a quiet NaN.
        mpfr_mul(near, a.value, b.value, direction);
        invalid |= mpfr_nan_p(near) && !a.nan && !b.nan;
        if (insn & 8) mpfr_neg(a.value, a.value, direction);
        if (insn & 4) mpfr_neg(c.value, c.value, direction);
        error = mpfr_fma(near, a.value, b.value, c.value, direction);
    }
    invalid |= mpfr_nan_p(near) && !a.nan && !b.nan && !c.nan;
    unsigned flags = (invalid ? INVALID : 0) | (mpfr_divby0_p() ? BY_ZERO : 0);

    // One more bit, on the side of the true value, makes the second rounding right.
    MPFR_DECL_INIT(value, WORKING_BITS + 1);
    mpfr_set(value, near, direction);
    if (error > 0) mpfr_nextbelow(value);
    if (error < 0) mpfr_nextabove(value);
    outcome_t out = round_to_float(format(is_double(insn)), value, mode);
    out.flags |= flags;
    return out;
}

static uint64_t classify(operand_t a) {
    if (a.nan) return a.signalling ? 1 << 8 : 1 << 9;
    int size = mpfr_zero_p(a.value) ? 0 : a.subnormal ? 1 : mpfr_inf_p(a.value) ? 3 : 2;
    return 1 << (a.negative ? 3 - size : 4 + size);
}

static outcome_t compare(unsigned funct3, operand_t a, operand_t b) {
    bool less = mpfr_less_p(a.value, b.value), equal = mpfr_equal_p(a.value, b.value);
    bool invalid = funct3 == 2 ? a.signalling || b.signalling : a.nan || b.nan;
    return (outcome_t){(less && funct3 != 2) || (equal && funct3 != 1), invalid ? INVALID : 0};
}

static outcome_t min_max(format_t f, unsigned funct3, operand_t a, operand_t b) {
    (funct3 ? mpfr_max : mpfr_min)(a.value, a.value, b.value, MPFR_RNDN);
    return (outcome_t){round_to_float(f, a.value, TO_EVEN).value,
                       a.signalling || b.signalling ? INVALID : 0};
}

static uint64_t inject_sign(format_t f, unsigned funct3, operand_t a, operand_t b) {
    bool negative = b.negative != (funct3 == 2 ? a.negative : funct3 == 1);
    return a.bits ^ (uint64_t)(a.negative != negative) << (f.bits - 1);
}

outcome_t reference(operation_t o) {
    unsigned kind = kind_of(o.insn), funct3 = o.insn >> 12 & 7, rs2 = o.insn >> 20 & 31;
    unsigned mode = funct3 == DYNAMIC ? o.frm : funct3;
    bool wide = is_double(o.insn);
    format_t f = format(wide);
    uint64_t unread = encode(f, false, 0, 0);

    MPFR_DECL_INIT(a_value, 64);
    MPFR_DECL_INIT(b_value, 64);
    MPFR_DECL_INIT(c_value, 64);
    operand_t a = decode(kind == TO_FLOAT ? format(!wide) : f, o.a, a_value);
    operand_t b = decode(f, kind == ROOT || kind == TO_FLOAT ? unread : o.b, b_value);
    operand_t c = decode(f, kind == FUSED ? o.c : unread, c_value);

    switch (kind) {
    case INJECT_SIGN: return (outcome_t){inject_sign(f, funct3, a, b), 0};
    case MIN_MAX: return min_max(f, funct3, a, b);
    case COMPARE: return compare(funct3, a, b);
    case TO_INTEGER: return round_to_integer(rs2, a, mode);
    case FROM_INTEGER: return from_integer(f, rs2, o.a, mode);
    case TO_X: return (outcome_t){funct3 ? classify(a) : wide ? o.a : sign_extend(o.a), 0};
    case FROM_X: return (outcome_t){o.a | unread, 0};
    default: return arithmetic(o.insn, a, b, c, mode);
    }
}
