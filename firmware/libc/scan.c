// scanf's formats. picolibc's stores a float for a long double, and narrow text for wide.
#include "firmware/libc/scan.h"

typedef enum { MATCHED, MISMATCHED, ENDED } outcome_t;

wint_t __tandem_peek(struct input *in) {
    if (in->count == in->field_end) return WEOF;
    if (!in->stream) return text_peek(in->string) ? text_peek(in->string) : WEOF;
    return (wint_t)ungetc(getc(in->stream), in->stream);
}

void __tandem_advance(struct input *in) {
    if (in->stream)
        getc(in->stream);
    else
        text_next(&in->string);
    in->count++;
}

static bool accept_if(struct input *in, bool matches) {
    if (matches) __tandem_advance(in);
    return matches;
}

bool __tandem_accept(struct input *in, char wanted) {
    const wint_t next = __tandem_peek(in);
    return accept_if(in, (wanted >= 'a' ? next | ' ' : next) == (wint_t)wanted);
}

bool __tandem_accept_minus(struct input *in) {
    return !__tandem_accept(in, '+') && __tandem_accept(in, '-');
}

static bool is_space(wint_t character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static void skip_spaces(struct input *in) {
    while (accept_if(in, is_space(__tandem_peek(in)))) {
    }
}

// A base of zero is taken from the prefix. A number that is too large wraps round.
static bool scan_integer(struct input *in, void *place, enum length length, unsigned base) {
    const bool negative = __tandem_accept_minus(in);
    bool has_digits = __tandem_accept(in, '0');
    if (has_digits && base % 16 == 0 && __tandem_accept(in, 'x')) base = 16;
    if (!base) base = has_digits ? 8 : 10;
    uint64_t value = 0;
    for (unsigned digit; digit = digit_value(__tandem_peek(in)), accept_if(in, digit < base);) {
        value = value * base + digit;
        has_digits = true;
    }
    if (has_digits && place) __tandem_store_integer(place, length, negative ? -value : value);
    return has_digits;
}

// Takes a scan set, from after its opening bracket, and says whether it has the character.
static bool take_set(struct text *format, wint_t character) {
    const bool is_inverted = text_take(format, '^');
    bool is_listed = false;
    do {
        const wint_t first = text_next(format);
        struct text rest = *format;
        const bool is_range = text_take(&rest, '-') && text_peek(rest) != ']';
        const wint_t last = is_range ? text_next(&rest) : first;
        if (is_range) *format = rest;
        is_listed |= character >= first && character <= last;
    } while (text_peek(*format) && !text_take(format, ']'));
    return is_listed != is_inverted;
}

static bool belongs(wint_t character, wint_t letter, struct text set) {
    if (character == WEOF) return false;
    return letter == 'c' || (letter == 's' ? !is_space(character) : take_set(&set, character));
}

static void store_character(void *place, enum length length, size_t index, wint_t character) {
    if (place && length == LONG) ((wchar_t *)place)[index] = (wchar_t)character;
    if (place && length != LONG) ((char *)place)[index] = (char)character;
}

static bool scan_text(struct input *in, void *place, enum length length, wint_t letter,
                      struct text *format) {
    size_t count = 0;
    for (wint_t next; next = __tandem_peek(in), accept_if(in, belongs(next, letter, *format));)
        store_character(place, length, count++, next);
    if (count && letter != 'c') store_character(place, length, count, '\0');
    if (letter == '[') take_set(format, WEOF);
    return count;
}

static bool scan_field(struct input *in, void *place, enum length length, wint_t letter,
                       struct text *format) {
    switch (letter) {
    case 'c':
    case 's':
    case '[': return scan_text(in, place, length, letter, format);
    case 'b': return scan_integer(in, place, length, 2);
    case 'o': return scan_integer(in, place, length, 8);
    case 'd':
    case 'u': return scan_integer(in, place, length, 10);
    case 'x':
    case 'X': return scan_integer(in, place, length, 16);
    case 'p': return scan_integer(in, place, LONG, 16);
    case 'i': return scan_integer(in, place, length, 0);
    default:
        letter |= ' ';
        return (letter == 'a' || (letter >= 'e' && letter <= 'g')) &&
               __tandem_scan_real(in, place, length);
    }
}

// They are all pointers.
static void *argument_at(va_list arguments, int position) {
    va_list rest;
    va_copy(rest, arguments);
    void *argument = NULL;
    while (position--)
        argument = va_arg(rest, void *);
    va_end(rest);
    return argument;
}

struct progress {
    int arguments_taken, assigned;
};

static outcome_t convert(struct input *in, struct text *format, va_list arguments,
                         struct progress *progress) {
    const int position = __tandem_take_position(format);
    const bool assigns = !text_take(format, '*');
    const int width = __tandem_take_number(format);
    const enum length length = __tandem_take_length(format);
    const wint_t letter = text_next(format);
    void *place =
        assigns ? argument_at(arguments, position ? position : ++progress->arguments_taken) : NULL;
    if (letter == 'n') {
        if (place) __tandem_store_integer(place, length, in->count);
        return MATCHED;
    }
    if (letter != 'c' && letter != '[') skip_spaces(in);
    if (__tandem_peek(in) == WEOF) return ENDED;
    if (width || letter == 'c') in->field_end = in->count + (width ? width : 1);
    if (!scan_field(in, place, length, letter, format)) return MISMATCHED;
    progress->assigned += assigns;
    return MATCHED;
}

static outcome_t match(struct input *in, wint_t wanted) {
    if (is_space(wanted) || wanted == '%') skip_spaces(in);
    if (is_space(wanted)) return MATCHED;
    const wint_t next = __tandem_peek(in);
    return next == WEOF ? ENDED : accept_if(in, next == wanted) ? MATCHED : MISMATCHED;
}

int __tandem_scan(struct input *in, struct text format, va_list arguments) {
    struct progress progress = {0};
    outcome_t outcome = MATCHED;
    for (wint_t character; outcome == MATCHED && (character = text_next(&format));) {
        in->field_end = SIZE_MAX;
        outcome = character != '%' || text_take(&format, '%')
                      ? match(in, character)
                      : convert(in, &format, arguments, &progress);
    }
    return outcome == ENDED && !progress.assigned ? EOF : progress.assigned;
}
