// printf's %a, %e, %f and %g. Every digit is exact, and a tie goes to the even one.
#include "firmware/libc/print.h"
#include <stdlib.h>

// The leading bit of a significand is here, where a long double has it.
enum { POINT = 112, HEX_DIGITS = 1 + POINT / 4 };

// A limb holds eight decimal digits, and has room for them a byte each.
enum { LIMB = 100000000, LIMB_DIGITS = 8, MOST_TWOS = 36, MOST_FIVES = 15 };

// Multiplying by this divides any word by LIMB exactly.
#define LIMB_RECIPROCAL 0xabcc77118461cefd
enum { RECIPROCAL_BITS = 90 };

// The lowest comes first, and counts base^low. There is room for one more.
struct digits {
    uint8_t *at;
    long count, low;
    int base;
};

static int digit_at(const struct digits *digits, long power) {
    return power >= digits->low && power < digits->low + digits->count
               ? digits->at[power - digits->low]
               : 0;
}

static long top_power(const struct digits *digits) {
    return digits->count ? digits->low + digits->count - 1 : 0;
}

// That of the lowest digit that is not zero, or `most` if that is lower.
static long bottom_power(const struct digits *digits, long most) {
    for (long i = 0; i < digits->count && digits->low + i < most; i++)
        if (digits->at[i]) return digits->low + i;
    return most;
}

static void round_to(struct digits *digits, long power) {
    const long cut = power - digits->low;
    if (cut <= 0) return;
    const bool breaks_up = digit_at(digits, power) % 2 || bottom_power(digits, power) < power - 1;
    bool carry = digit_at(digits, power - 1) + breaks_up > digits->base / 2;
    const long dropped = cut < digits->count ? cut : digits->count;
    *digits = (struct digits){digits->at + dropped, digits->count - dropped, power, digits->base};
    for (long i = 0; carry; i++) {
        if (i == digits->count) digits->at[digits->count++] = 0;
        carry = ++digits->at[i] == digits->base;
        if (carry) digits->at[i] = 0;
    }
}

// Gives the new number of limbs.
static long multiply_add(uint64_t *limbs, long count, uint64_t factor, uint64_t carry) {
    for (long i = 0; i < count || carry; i++) {
        if (i == count) limbs[count++] = 0;
        const uint64_t sum = limbs[i] * factor + carry;
        carry = (uint64_t)((unsigned __int128)sum * LIMB_RECIPROCAL >> RECIPROCAL_BITS);
        limbs[i] = sum - carry * LIMB;
    }
    return count;
}

// The digits of whole * 2^twos, which is whole * 5^-twos * 10^twos.
static struct digits decimal_digits(uint64_t *limbs, unsigned __int128 whole, long twos) {
    long count = 0;
    for (int word = 0; word < 4; word++, whole <<= 32)
        count = multiply_add(limbs, count, UINT64_C(1) << 32, (uint64_t)(whole >> 96));
    for (long left = twos; left > 0; left -= MOST_TWOS)
        count = multiply_add(limbs, count, UINT64_C(1) << (left < MOST_TWOS ? left : MOST_TWOS), 0);
    for (long left = -twos; left > 0;) {
        uint64_t fives = 1;
        for (int i = 0; i < MOST_FIVES && left; i++, left--)
            fives *= 5;
        count = multiply_add(limbs, count, fives, 0);
    }

    struct digits digits = {(uint8_t *)limbs, 0, twos < 0 ? twos : 0, 10};
    for (long i = 0; i < count; i++) {
        uint64_t rest = limbs[i];
        for (int left = LIMB_DIGITS; left && (rest || i < count - 1); left--) {
            const uint64_t higher = rest * 0xcccccccd >> 35; // a tenth, without mulhu
            digits.at[digits.count++] = (uint8_t)(rest - 10 * higher);
            rest = higher;
        }
    }
    return digits;
}

// The point follows the digit for `unit`. An exponent comes after `marker`, unless that is zero.
struct layout {
    char sign, radix, marker;
    long first, unit, exponent;
};

static void print_digits(struct output *out, const struct conversion *conversion,
                         const struct digits *digits, const struct layout *layout) {
    char tail[8];
    long tail_length = 0;
    if (layout->marker) {
        for (uint64_t rest = labs(layout->exponent); rest || tail_length < (layout->radix ? 1 : 2);
             rest = tenth(rest))
            tail[tail_length++] = (char)('0' + rest - 10 * tenth(rest));
        tail[tail_length++] = layout->exponent < 0 ? '-' : '+';
        tail[tail_length++] = in_case(conversion, layout->marker);
    }
    const long last = layout->unit - conversion->precision;
    const bool has_point = conversion->precision || conversion->alternative;
    long after = __tandem_begin_field(out, conversion, layout->sign, layout->radix,
                                      layout->first - last + 1 + has_point + tail_length);
    for (long power = layout->first; power >= last; power--) {
        __tandem_put(out, digit_character(conversion, digit_at(digits, power)));
        if (power == layout->unit && has_point) __tandem_put(out, '.');
    }
    while (tail_length)
        __tandem_put(out, tail[--tail_length]);
    __tandem_repeat(out, ' ', after);
}

static void print_hexadecimal(struct output *out, struct conversion *conversion, char sign,
                              unsigned __int128 significand, long exponent) {
    uint8_t room[HEX_DIGITS + 1];
    struct digits digits = {room, HEX_DIGITS, 1 - HEX_DIGITS, 16};
    const struct layout layout = {sign, 'x', 'p', .exponent = significand ? exponent : 0};
    for (int i = 0; i < HEX_DIGITS; i++, significand >>= 4)
        room[i] = significand % 16;
    if (conversion->precision == NO_PRECISION) conversion->precision = -bottom_power(&digits, 0);
    round_to(&digits, -conversion->precision);
    print_digits(out, conversion, &digits, &layout);
}

// Turns %g into %e or %f.
static void choose_style(struct conversion *conversion, struct digits *digits) {
    const long significant = conversion->precision ? conversion->precision : 1;
    round_to(digits, top_power(digits) - significant + 1);
    const long top = top_power(digits);
    conversion->letter = top >= -4 && top < significant ? 'f' : 'e';
    const long unit = conversion->letter == 'f' ? 0 : top;
    conversion->precision =
        unit - (conversion->alternative ? top - significant + 1 : bottom_power(digits, unit));
}

static void print_decimal(struct output *out, struct conversion *conversion, char sign,
                          unsigned __int128 whole, long twos) {
    if (!whole) twos = 0;
    for (; twos < 0 && !(uint8_t)whole; twos += 8)
        whole >>= 8;
    // A factor of two adds under 20/64 of a digit, and one of five under 45/64.
    uint64_t limbs[(20L * (POINT + 1) + (twos < 0 ? -45 : 20) * twos) / (64L * LIMB_DIGITS) + 2];
    struct digits digits = decimal_digits(limbs, whole, twos);

    if (conversion->precision == NO_PRECISION) conversion->precision = 6;
    if (conversion->letter == 'g') choose_style(conversion, &digits);
    const bool is_fixed = conversion->letter == 'f';
    round_to(&digits, (is_fixed ? 0 : top_power(&digits)) - conversion->precision);
    const long top = top_power(&digits);
    const struct layout layout = {sign, .marker = is_fixed ? '\0' : 'e',
                                  .first = is_fixed && top < 0 ? 0 : top,
                                  .unit = is_fixed ? 0 : top, .exponent = top};
    print_digits(out, conversion, &digits, &layout);
}

static void print_word(struct output *out, struct conversion *conversion, char sign,
                       const char word[3]) {
    conversion->zeros = false;
    long after = __tandem_begin_field(out, conversion, sign, 0, 3);
    for (int i = 0; i < 3; i++)
        __tandem_put(out, in_case(conversion, word[i]));
    __tandem_repeat(out, ' ', after);
}

void __tandem_print_real(struct output *out, struct conversion conversion, unsigned __int128 bits) {
    const bool is_long = conversion.length == LONG_DOUBLE;
    if (!is_long) bits <<= 64;
    const char sign = sign_of(&conversion, bits >> 127);
    const long bias = is_long ? 16383 : 1023;
    const long biased = (long)((uint64_t)(bits >> 63) >> (is_long ? 49 : 53));
    const unsigned __int128 fraction = (is_long ? bits << 16 : bits << 12) >> (128 - POINT);
    const unsigned __int128 significand = (unsigned __int128)(biased != 0) << POINT | fraction;
    const long exponent = (biased ? biased : 1) - bias;
    if (biased > 2 * bias)
        print_word(out, &conversion, sign, fraction ? "nan" : "inf");
    else if (conversion.letter == 'a')
        print_hexadecimal(out, &conversion, sign, significand, exponent);
    else
        print_decimal(out, &conversion, sign, significand, exponent - POINT);
}
