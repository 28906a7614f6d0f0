// Reading one field for scanf.
#ifndef LIBC_SCAN_H
#define LIBC_SCAN_H

#include "firmware/libc/format.h"

enum { NOT_A_DIGIT = 36 };

// The next character, which stays in the input; WEOF at the end of that or of the field.
wint_t __tandem_peek(struct input *in);
void __tandem_advance(struct input *in);

// Takes the character if it is next; a letter in either case.
bool __tandem_accept(struct input *in, char wanted);

// Takes a sign, if there is one.
bool __tandem_accept_minus(struct input *in);

// `place` may be null. False if the input is no number.
bool __tandem_scan_real(struct input *in, void *place, enum length length);

static inline unsigned digit_value(wint_t character) {
    if (character - '0' < 10) return character - '0';
    return (character | ' ') - 'a' < 26 ? (character | ' ') - 'a' + 10 : NOT_A_DIGIT;
}

#endif
