// printf's formats. picolibc's misreads a long double and a wide string, rounds some ties the wrong
// way, and gives zeros after 17 digits.
#include "firmware/libc/print.h"
#include <errno.h>

enum { NOT_AN_ARGUMENT = -1, NEXT_ARGUMENT = 0 };

// A conversion as it is written, with the positions of the arguments that it takes.
struct specification {
    struct conversion conversion;
    int value_from, width_from, precision_from;
};

struct arguments {
    va_list all, rest;
    struct text format;
};

void __tandem_put(struct output *out, wint_t character) {
    FILE *stream = out->stream;
    if (!stream) {
        if (out->count < out->room) out->array[out->count] = (wchar_t)character;
    } else if (character > UCHAR_MAX) {
        errno = EILSEQ;
        out->failed = true;
    } else if (!out->failed && stream->put((char)character, stream) < 0) {
        stream->flags |= __SERR;
        out->failed = true;
    }
    out->count++;
}

void __tandem_repeat(struct output *out, char character, long count) {
    for (; count > 0; count--)
        __tandem_put(out, character);
}

long __tandem_begin_field(struct output *out, const struct conversion *conversion, char sign,
                          char radix, long length) {
    long padding = conversion->width - length - !!sign - (radix ? 2 : 0);
    if (!conversion->left && !conversion->zeros) __tandem_repeat(out, ' ', padding);
    if (sign) __tandem_put(out, sign);
    if (radix) __tandem_put(out, '0'), __tandem_put(out, in_case(conversion, radix));
    if (!conversion->left && conversion->zeros) __tandem_repeat(out, '0', padding);
    return conversion->left ? padding : 0;
}

static bool take_flag(struct text *format, struct conversion *conversion) {
    switch (text_peek(*format)) {
    case '-': conversion->left = true; break;
    case '+': conversion->plus = true; break;
    case ' ': conversion->space = true; break;
    case '#': conversion->alternative = true; break;
    case '0': conversion->zeros = true; break;
    case '\'': break; // the C locale groups no digits
    default: return false;
    }
    return text_next(format);
}

// Gives the position of the argument that holds it, if it is a star.
static int take_amount(struct text *format, long *amount) {
    if (text_take(format, '*')) return __tandem_take_position(format);
    *amount = __tandem_take_number(format);
    return NOT_AN_ARGUMENT;
}

// Takes what follows a percent sign.
static void take_specification(struct text *format, struct specification *taken) {
    struct conversion *conversion = &taken->conversion;
    *conversion = (struct conversion){.precision = NO_PRECISION};
    taken->value_from = __tandem_take_position(format);
    while (take_flag(format, conversion)) {
    }
    taken->width_from = take_amount(format, &conversion->width);
    taken->precision_from =
        text_take(format, '.') ? take_amount(format, &conversion->precision) : NOT_AN_ARGUMENT;
    conversion->length = __tandem_take_length(format);
    wint_t letter = text_next(format);
    conversion->upper_case = letter - 'A' < 26;
    conversion->letter = conversion->upper_case ? letter - 'A' + 'a' : letter;
}

static bool is_real(wint_t letter) {
    return letter == 'a' || letter == 'e' || letter == 'f' || letter == 'g';
}

static bool takes_long_double(const struct conversion *conversion) {
    return conversion->length == LONG_DOUBLE && is_real(conversion->letter);
}

static bool is_long_double_at(struct text format, int position) {
    for (wint_t character; (character = text_next(&format));) {
        if (character != '%') continue;
        struct specification next;
        take_specification(&format, &next);
        if (next.value_from == position) return takes_long_double(&next.conversion);
    }
    return false;
}

// In the calling convention, any other argument of printf's fills one word.
static unsigned __int128 take_argument(struct arguments *arguments, int position,
                                       bool is_long_double) {
    if (position != NEXT_ARGUMENT) {
        va_end(arguments->rest);
        va_copy(arguments->rest, arguments->all);
        for (int before = 1; before < position; before++)
            take_argument(arguments, NEXT_ARGUMENT, is_long_double_at(arguments->format, before));
    }
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): __tandem_print has copied it
    return is_long_double ? va_arg(arguments->rest, unsigned __int128)
                          : va_arg(arguments->rest, uint64_t);
}

static void print_integer(struct output *out, struct conversion conversion, uint64_t value) {
    const wint_t letter = conversion.letter;
    const unsigned unused = conversion.length < LONG ? 64 - 8 * conversion.length : 0;
    const bool is_signed = letter == 'd' || letter == 'i';
    const bool negative = is_signed && (int64_t)(value << unused) < 0;
    value = (negative ? -value : value) << unused >> unused;

    const unsigned digit_bits = letter == 'x' ? 4 : letter == 'o' ? 3 : letter == 'b' ? 1 : 0;
    char digits[64];
    long count = 0;
    for (uint64_t rest; value; value = rest) {
        rest = digit_bits ? value >> digit_bits : tenth(value);
        digits[count++] = (char)(value - (digit_bits ? rest << digit_bits : 10 * rest));
    }

    long zeros = (conversion.precision == NO_PRECISION ? 1 : conversion.precision) - count;
    if (zeros <= 0) zeros = conversion.alternative && letter == 'o';
    if (conversion.precision != NO_PRECISION) conversion.zeros = false;
    const bool shows_radix = conversion.alternative && count && (letter == 'x' || letter == 'b');
    long after =
        __tandem_begin_field(out, &conversion, is_signed ? sign_of(&conversion, negative) : 0,
                             shows_radix ? (char)letter : 0, zeros + count);
    __tandem_repeat(out, '0', zeros);
    while (count)
        __tandem_put(out, digit_character(&conversion, digits[--count]));
    __tandem_repeat(out, ' ', after);
}

static void print_string(struct output *out, const struct conversion *conversion,
                         struct text text) {
    if (!text.at) text = (struct text){"(null)", false};
    long length = 0;
    for (struct text rest = text; length != conversion->precision && text_next(&rest);)
        length++;
    long after = __tandem_begin_field(out, conversion, 0, 0, length);
    while (length--)
        __tandem_put(out, text_next(&text));
    __tandem_repeat(out, ' ', after);
}

static void print_character(struct output *out, const struct conversion *conversion, wint_t value) {
    long after = __tandem_begin_field(out, conversion, 0, 0, 1);
    __tandem_put(out, value);
    __tandem_repeat(out, ' ', after);
}

// False for a letter that it does not know.
static bool print_value(struct output *out, struct conversion *conversion,
                        unsigned __int128 value) {
    const bool is_wide = conversion->length == LONG || conversion->upper_case;
    switch (conversion->letter) {
    case 'p':
        conversion->letter = 'x';
        conversion->length = LONG;
        conversion->alternative = true; // fall through
    case 'b':
    case 'd':
    case 'i':
    case 'o':
    case 'u':
    case 'x': print_integer(out, *conversion, (uint64_t)value); return true;
    case 'c':
        print_character(out, conversion, is_wide ? (wint_t)value : (uint8_t)value);
        return true;
    case 's':
        print_string(out, conversion, (struct text){(void *)(uintptr_t)value, is_wide});
        return true;
    case 'n':
        __tandem_store_integer((void *)(uintptr_t)value, conversion->length, out->count);
        return true;
    default:
        if (is_real(conversion->letter)) __tandem_print_real(out, *conversion, value);
        return is_real(conversion->letter);
    }
}

// A conversion that makes no sense is printed as it is written.
static void convert(struct output *out, struct text *format, struct arguments *arguments) {
    struct text rest = *format;
    struct specification taken;
    struct conversion *conversion = &taken.conversion;
    take_specification(&rest, &taken);
    if (taken.width_from != NOT_AN_ARGUMENT) {
        long width = (int)take_argument(arguments, taken.width_from, false);
        conversion->left |= width < 0;
        conversion->width = width < 0 ? -width : width;
    }
    if (taken.precision_from != NOT_AN_ARGUMENT) {
        long precision = (int)take_argument(arguments, taken.precision_from, false);
        conversion->precision = precision < 0 ? NO_PRECISION : precision;
    }
    if (conversion->letter - 'a' < 26 &&
        print_value(out, conversion,
                    take_argument(arguments, taken.value_from, takes_long_double(conversion))))
        *format = rest;
    else
        __tandem_put(out, '%');
}

int __tandem_print(struct output *out, struct text format, va_list arguments) {
    if (out->stream && !(out->stream->flags & __SWR)) return EOF;
    struct arguments list;
    list.format = format;
    va_copy(list.all, arguments);
    va_copy(list.rest, arguments);
    for (wint_t character; (character = text_next(&format));) {
        if (character != '%' || text_take(&format, '%'))
            __tandem_put(out, character);
        else
            convert(out, &format, &list);
    }
    va_end(list.rest);
    va_end(list.all);
    if (out->count > INT_MAX) errno = EOVERFLOW;
    return out->failed || out->count > INT_MAX ? EOF : (int)out->count;
}
