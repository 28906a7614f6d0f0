// Prints what printf, scanf and their wide kin make of many cases, to compare with the host's.
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static uint64_t state = 1;

static uint64_t next_random(void) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return state ^ state >> 32;
}

static const char *random_format(const char *length, const char *letters) {
    static char format[32];
    char *end = stpcpy(format, "[%");
    for (const char *flag = "-+ #0"; *flag; flag++)
        if (next_random() % 4 == 0) *end++ = *flag;
    sprintf(end, "*.*%s%c]\n", length, letters[next_random() % strlen(letters)]);
    return format;
}

// Both are negative at times.
static int random_amount(void) {
    return (int)(next_random() % 28) - 6;
}

// Any bits, or a short binary fraction, which often ties.
static double random_real(void) {
    uint64_t bits = next_random();
    double real;
    memcpy(&real, &bits, sizeof real);
    return next_random() % 4 == 0 && !isnan(real) ? real : (double)(int16_t)bits / (1 << bits % 13);
}

static void print_at_random(void) {
    static const char *const lengths[] = {"hh", "h", "", "l", "ll", "z"};
    const int width = random_amount(), precision = random_amount();
    const uint64_t bits = next_random(), integer = bits >> next_random() % 64;
    const double real = random_real();
    printf(random_format(lengths[bits % 6], "diuoxX"), width, precision, bits % 7 ? integer : 0);
    printf(random_format("", "aAeEfgG"), width, precision, real);
    printf(random_format("L", "efg"), width, precision, (long double)real);
}

static void print_corners(void) {
    static const double reals[] = {0,    -0.0,    0.5,     1.5,          2.5,       9.5,
                                   0.1,  2.675,   99.9996, 1e-5,         999999,    1e23,
                                   1e-4, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, -INFINITY, NAN};
    for (size_t i = 0; i < COUNT(reals); i++)
        printf("%1$f %1$.0f %1$.2f %1$.30e %1$g %1$#.3g %1$a %1$.0a %1$08.1F\n", reals[i]);
    printf("%3$s %2$.*1$Lf %4$d\n", 3, 0.25L, "by position", 4);
    int count = 0;
    printf("%5s|%-5.2s|%3c|%ls|%4.2ls|%lc|%%|%p%n", "ab", "cde", 'f', L"wide", L"cut", L'w',
           (void *)16, &count);
    printf(" %d %d\n", count, snprintf(NULL, 0, "%.1000f", 0.1));
}

static void scan_numbers(void) {
    static const char *const inputs[] = {
        "",
        " ",
        "x",
        "-",
        "12",
        "+0x1fg",
        "-017 8",
        "1.5e3z",
        "-.25",
        "0x1.8p1",
        "InFinity!",
        "nan,",
        "1e400",
        "1e-310",
        "0.000000000000000000000000000000000000000000000000000000000000000000000000000000025e80",
        "1000000000000000000000000000000000000000000000000000000000000000000000000000e-75",
    };
    for (size_t i = 0; i < COUNT(inputs); i++) {
        int integer = 0, used = 0, count = sscanf(inputs[i], "%3i%n", &integer, &used);
        printf("%d %d %d", count, integer, used);
        float single = 0;
        double real = 0;
        count = sscanf(inputs[i], "%f", &single) + sscanf(inputs[i], "%lg%n", &real, &used);
        printf(" %d %a %a %d\n", count, single, real, used);
    }
}

static void scan_text(void) {
    char word[8] = "", set[8] = "", pair[3] = "";
    wchar_t wide[8] = L"";
    signed char small = 0;
    unsigned long large = 0;
    long double real = 0;
    int count = sscanf(" one,b]-a;skip 5 % -3 ff xy 2.5 wide",
                       "%3s,%[]a-c-];%*[^ ] %*d %% %hhd%lx %2c%Lf%ls", word, set, &small, &large,
                       pair, &real, wide);
    printf("%d %s %s %d %lu %s %Lg %ls\n", count, word, set, small, large, pair, real, wide);
    count = sscanf("1 z", "%2$lu %1$c", pair, &large);
    printf("%d %lu %c %d\n", count, large, *pair, sscanf("1", "%lu %lu", &large, &large));
}

static void use_wide_strings(void) {
    wchar_t text[32], word[8] = L"", *end;
    int number = 0, count = swprintf(text, 32, L"€%3ls %s %d", L"π", "narrow", 7);
    printf("%d %d", count, wcscmp(text, L"€  π narrow 7"));
    count = swscanf(text, L"€%ls %*s%d", word, &number);
    printf(" %d %x %d %d", count, word[0], number, swprintf(text, 3, L"%d", 123));
    const long double real = wcstold(L" 2.5€", &end);
    printf(" %Lg %x", real, *end);
    count = (int)wcsftime(text, 32, L"%Y-%m %EY%%", &(struct tm){.tm_year = 99, .tm_mday = 1});
    printf(" %d %ls\n", count, text);
}

int main(int argc, char **argv) {
    print_corners();
    scan_numbers();
    scan_text();
    use_wide_strings();
    for (long left = argc > 1 ? strtol(argv[1], NULL, 0) : 3000; left; left--)
        print_at_random();
    return 0;
}
