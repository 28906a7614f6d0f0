#include "tests/parsers/mutate.h"

#include "sim/support/message.h"

#include <ctype.h>
#include <elf.h>
#include <stdlib.h>
#include <string.h>

// Most changes go to the tables at the file's end, and use values at which checks tend to fail.
void mutate_binary(uint8_t *file, size_t size, unsigned short seed[3]) {
    static const uint64_t edges[] = {
        0, 1, 2, 4, 8, 0x2b, 0x3c, 0x3d, 0xfff2, 0x3fffffff, UINT32_MAX, INT64_MAX, UINT64_MAX};
    size_t reach = nrand48(seed) % 2 ? size : size / 4, width = 1U << nrand48(seed) % 4;
    size_t at = (size - width - (size_t)nrand48(seed) % (reach - width)) / width * width;
    if (nrand48(seed) % 32 == 0) at = at % sizeof(Elf64_Ehdr);
    uint64_t value = 0;
    memcpy(&value, file + at, width);
    switch (nrand48(seed) % 3) {
    case 0: value = edges[(size_t)nrand48(seed) % (sizeof edges / sizeof *edges)]; break;
    case 1: value += (uint64_t)(nrand48(seed) % 17 - 8); break;
    default: value = (uint64_t)nrand48(seed) % 64; break;
    }
    memcpy(file + at, &value, width);
}

const char *awkward_word(unsigned short seed[3]) {
    static const char *const words[] = {"",
                                        " ",
                                        "0",
                                        "1",
                                        "2",
                                        "-1",
                                        "64",
                                        "4K",
                                        "1G",
                                        "1e9",
                                        "1e99",
                                        "1e",
                                        "0x",
                                        "0x10",
                                        "1.5",
                                        "4294967296",
                                        "9223372036854775807",
                                        "18446744073709551615",
                                        "18446744073709551616",
                                        "1:2",
                                        "2:1",
                                        ":",
                                        "1/2",
                                        "0/0",
                                        "1,2",
                                        ",",
                                        "=",
                                        "%s%n",
                                        "\n",
                                        "\xff",
                                        "\xef\xbb\xbf",
                                        "null",
                                        "true",
                                        "[]",
                                        "{}",
                                        "[1]",
                                        "[\"\"]",
                                        "\"\"",
                                        "\"a.sv\"",
                                        "\"\\u0000\"",
                                        "-",
                                        "--",
                                        "."};
    static char long_word[5000];
    memset(long_word, '9', sizeof long_word - 1);
    const size_t choice = (size_t)nrand48(seed) % (COUNT(words) + 1);
    return choice < COUNT(words) ? words[choice] : long_word;
}

typedef struct {
    size_t start, end;
} range_t;

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || (c && strchr("\"_.-=", c));
}

static bool is_in_line(char c) {
    return c != '\n';
}

static range_t pick(const contents_t *text, bool (*belongs)(char), unsigned short seed[3]) {
    size_t at = (size_t)nrand48(seed) % (text->size + 1);
    while (at < text->size && !belongs(text->bytes[at]))
        at++;
    range_t range = {at, at};
    while (range.start && belongs(text->bytes[range.start - 1]))
        range.start--;
    while (range.end < text->size && belongs(text->bytes[range.end]))
        range.end++;
    return range;
}

void mutate_text(contents_t *text, unsigned short seed[3]) {
    const long kind = nrand48(seed) % 8;
    bool (*unit)(char) = kind == 0 ? is_in_line : is_in_word;
    range_t old = pick(text, unit, seed);
    const range_t other = pick(text, unit, seed);
    if (kind == 1) old.end = text->size;

    contents_t result;
    FILE *out = allocated(open_memstream(&result.bytes, &result.size));
    fwrite(text->bytes, 1, old.start, out);
    if (kind == 2)
        fputc((int)(nrand48(seed) % 256), out);
    else if (kind <= 4)
        fwrite(text->bytes + other.start, 1, other.end - other.start, out);
    else
        fputs(awkward_word(seed), out);
    fwrite(text->bytes + old.end, 1, text->size - old.end, out);
    fclose(out);
    free(text->bytes);
    *text = result;
}
