#include "firmware/libc/format.h"

int __tandem_take_number(struct text *format) {
    long number = 0;
    while (text_peek(*format) - '0' < 10) {
        number = 10 * number + (text_next(format) - '0');
        if (number > INT_MAX) number = INT_MAX;
    }
    return (int)number;
}

int __tandem_take_position(struct text *format) {
    struct text rest = *format;
    int position = __tandem_take_number(&rest);
    if (!text_take(&rest, '$')) return 0;
    *format = rest;
    return position;
}

enum length __tandem_take_length(struct text *format) {
    switch (text_peek(*format)) {
    case 'h': text_next(format); return text_take(format, 'h') ? CHAR : SHORT;
    case 'l':
    case 'j':
    case 'z':
    case 't': text_next(format), text_take(format, 'l'); return LONG;
    case 'L': text_next(format); return LONG_DOUBLE;
    default: return PLAIN;
    }
}

void __tandem_store_integer(void *place, enum length length, uint64_t value) {
    switch (length) {
    case CHAR: *(uint8_t *)place = (uint8_t)value; break;
    case SHORT: *(uint16_t *)place = (uint16_t)value; break;
    case PLAIN: *(uint32_t *)place = (uint32_t)value; break;
    default: *(uint64_t *)place = value;
    }
}
