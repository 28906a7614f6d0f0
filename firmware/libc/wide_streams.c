// Wide characters on streams. In the C locale each is a byte, so a stream needs no orientation.
// WEOF is EOF as a wint_t. Some names are in parentheses because they are macros too.
#include "firmware/runtime/runtime.h"
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <wchar.h>

REPLACEABLE int fwide(FILE *stream, int mode) {
    (void)stream;
    return mode;
}

REPLACEABLE wint_t fputwc(wchar_t character, FILE *stream) {
    if ((wint_t)character <= UCHAR_MAX) return (wint_t)putc(character, stream);
    errno = EILSEQ;
    return WEOF;
}

REPLACEABLE wint_t(putwc)(wchar_t character, FILE *stream) {
    return fputwc(character, stream);
}

REPLACEABLE wint_t(putwchar)(wchar_t character) {
    return fputwc(character, stdout);
}

REPLACEABLE int fputws(const wchar_t *string, FILE *stream) {
    while (*string)
        if (fputwc(*string++, stream) == WEOF) return EOF;
    return 0;
}

REPLACEABLE wint_t fgetwc(FILE *stream) {
    return (wint_t)getc(stream);
}

REPLACEABLE wint_t(getwc)(FILE *stream) {
    return fgetwc(stream);
}

REPLACEABLE wint_t(getwchar)(void) {
    return fgetwc(stdin);
}

REPLACEABLE wint_t ungetwc(wint_t character, FILE *stream) {
    return character <= UCHAR_MAX ? (wint_t)ungetc((int)character, stream) : WEOF;
}

REPLACEABLE wchar_t *fgetws(wchar_t *line, int room, FILE *stream) {
    int length = 0;
    for (wint_t next = 0; length + 1 < room && next != '\n' && (next = fgetwc(stream)) != WEOF;)
        line[length++] = (wchar_t)next;
    if (!length && room != 1) return NULL;
    line[length] = L'\0';
    return line;
}
