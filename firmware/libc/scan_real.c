// scanf's %a, %e, %f and %g. It copies the number, at a bounded length, for strtod or its kin.
#include "firmware/libc/scan.h"
#include <stdlib.h>

// More digits than those functions use, and an exponent beyond which all overflows or underflows.
enum { MOST_DIGITS = 48, EXPONENT_DIGITS = 5, MOST_EXPONENT = 99999 };

struct copy {
    char text[MOST_DIGITS + EXPONENT_DIGITS + sizeof "-0x01p-"];
    size_t length;
};

static void add(struct copy *copy, int character) {
    copy->text[copy->length++] = (char)character;
}

static bool accept_word(struct input *in, const char *word) {
    while (*word && __tandem_accept(in, *word))
        word++;
    return !*word;
}

static bool copy_word(struct input *in, struct copy *copy, const char *word) {
    if (!accept_word(in, word)) return false;
    if (*word == 'i' && __tandem_accept(in, 'i') && !accept_word(in, "nity")) return false;
    while (*word)
        add(copy, *word++);
    return true;
}

// Copies the digits as a whole number, and gives in `scale` the power of the base that it counts.
static bool copy_digits(struct input *in, struct copy *copy, unsigned base, long *scale) {
    bool has_digits = false, has_point = false, has_lost = false;
    for (int kept = 0;;) {
        if (!has_point) has_point = __tandem_accept(in, '.');
        const wint_t next = __tandem_peek(in);
        if (digit_value(next) >= base) break;
        __tandem_advance(in);
        has_digits = true;
        *scale += (kept == MOST_DIGITS) - has_point;
        if (kept == MOST_DIGITS)
            has_lost |= next != '0';
        else if (kept || next != '0')
            add(copy, (int)next), kept++;
    }
    if (has_lost) add(copy, '1'), --*scale;
    return has_digits;
}

static long scan_exponent(struct input *in) {
    const bool negative = __tandem_accept_minus(in);
    long exponent = 0;
    for (unsigned digit; (digit = digit_value(__tandem_peek(in))) < 10; __tandem_advance(in))
        if (exponent < INT_MAX) exponent = 10 * exponent + digit;
    return negative ? -exponent : exponent;
}

static void add_exponent(struct copy *copy, long exponent) {
    if (exponent < 0) add(copy, '-');
    exponent = labs(exponent) < MOST_EXPONENT ? labs(exponent) : MOST_EXPONENT;
    for (int i = EXPONENT_DIGITS; i--; exponent /= 10)
        copy->text[copy->length + i] = (char)('0' + exponent % 10);
}

static bool copy_number(struct input *in, struct copy *copy) {
    const bool has_zero = __tandem_accept(in, '0'), is_hex = has_zero && __tandem_accept(in, 'x');
    if (is_hex) add(copy, '0'), add(copy, 'x');
    add(copy, '0');
    long scale = 0;
    if (!copy_digits(in, copy, is_hex ? 16 : 10, &scale) && !has_zero) return false;
    const char marker = is_hex ? 'p' : 'e';
    add(copy, marker);
    add_exponent(copy,
                 scale * (is_hex ? 4 : 1) + (__tandem_accept(in, marker) ? scan_exponent(in) : 0));
    return true;
}

bool __tandem_scan_real(struct input *in, void *place, enum length length) {
    struct copy copy = {0};
    if (__tandem_accept_minus(in)) add(&copy, '-');
    const wint_t first = __tandem_peek(in) | ' ';
    const bool is_number = first == 'i'   ? copy_word(in, &copy, "inf")
                           : first == 'n' ? copy_word(in, &copy, "nan")
                                          : copy_number(in, &copy);
    if (!is_number || !place) return is_number;
    if (length == LONG_DOUBLE)
        *(long double *)place = strtold(copy.text, NULL);
    else if (length == LONG)
        *(double *)place = strtod(copy.text, NULL);
    else
        *(float *)place = strtof(copy.text, NULL);
    return true;
}
