// packets SEED COUNT: prints that many packets for the server, some sound and some damaged.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICK(array) (array)[random() % (sizeof(array) / sizeof *(array))]

// In these, A is an address, N a number, V a register's value, H hexadecimal data and B binary.
static const char *const shapes[] = {
    "g",
    "pN",
    "PN=V",
    "P20=V",
    "mA,N",
    "MA,8:V",
    "MA,N:H",
    "XA,N:B",
    "XA,10:V",
    "Z0,A,N",
    "z0,A,N",
    "Z2,A,N",
    "Z3,A,N",
    "ZN,A,N",
    "z2,A,N",
    "zN,A,N",
    "vCont;c",
    "vCont;s:N",
    "vCont;rA,A",
    "vCont;B",
    "c",
    "s",
    "sA",
    "bs",
    "bc",
    "qRcmd,H",
    "qRcmd,706970656c696e65",
    "qRcmd,7374617473",
    "?",
    "qXfer:features:read:target.xml:N,N",
    "qXfer:exec-file:read::N,N",
    "qXfer:exec-file:read:B",
    "vFile:open:H,N,N",
    "vFile:pread:1,N,N",
    "vFile:fstat:1",
    "vFile:B",
    "qB",
    "vCont?B",
};

static const uint64_t numbers[] = {0,  1,     2,      3,      4,          8,         32,
                                   65, 0xfff, 0x2000, 0x1041, UINT32_MAX, UINT64_MAX};
static const uint64_t addresses[] = {
    0,          0x1000,     0x2004000,  0x8000000,  0xc200000,  0x10000000,
    0x10001050, 0x800fff00, 0x80100100, 0x80100000, 0x87fffff8, UINT64_MAX - 8,
};

static uint64_t any_address(void) {
    return PICK(addresses) + (random() % 2 ? 0 : random() % 256);
}

static void fill(char letter, FILE *out) {
    const long length = random() % 64 ? random() % 20 : random() % 20000;
    switch (letter) {
    case 'A': fprintf(out, "%" PRIx64, any_address()); break;
    case 'N':
        fprintf(out, "%" PRIx64, random() % 2 ? PICK(numbers) : (uint64_t)random() % 0x400);
        break;
    case 'V': fprintf(out, "%016" PRIx64, __builtin_bswap64(any_address())); break;
    case 'H':
    case 'B':
        for (long i = 0; i < length; i++)
            fprintf(out, letter == 'H' ? "%02x" : "%c",
                    (int)(random() % 256) | (letter == 'B') << 7);
        break;
    default: fputc(letter, out);
    }
}

static void print_framed(const char *bytes, size_t size) {
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum += bytes[i];
    putchar('$');
    fwrite(bytes, 1, size, stdout);
    printf("#%02x", sum);
}

static void print_packet(void) {
    const char *shape = PICK(shapes);
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    for (const char *letter = shape; *letter; letter++)
        fill(*letter, out);
    fclose(out);
    // The first byte stays, so that no packet becomes one that ends the session.
    if (size > 1 && random() % 8 == 0) bytes[1 + random() % (size - 1)] = PICK("}#,:;-f\3\xff");
    if (size > 1 && random() % 16 == 0) size = 1 + random() % size;

    // A run that has ended would exit if it went on, but a write gives it another life.
    char revival[32];
    if (strchr("cs", *shape) || !strncmp(shape, "vCont", strlen("vCont"))) {
        print_framed("P20=0000008000000000", strlen("P20=0000008000000000"));
        print_framed(revival, sprintf(revival, "P5=%016lx", random()));
    }
    print_framed(bytes, size);
    if (random() % 16 == 0)
        fputs(PICK(((const char *[]){"+", "-", "\3", "$m", "#", "$g#0x"})), stdout);
    free(bytes);
}

int main(int count, char **words) {
    if (count != 3) return 2;
    srandom(strtoul(words[1], NULL, 0));
    // So that most runs are short.
    print_framed("Z4,80000000,8000000", strlen("Z4,80000000,8000000"));
    for (long left = strtol(words[2], NULL, 0); left; left--)
        print_packet();
    return 0;
}
