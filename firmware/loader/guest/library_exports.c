// What plug-ins may use of the C library and libgcc. Firmware that asks for this list links it all.
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <tandem/loader.h>

// clang-format off
#define SOFT_FLOAT(X, mode) \
    X(__add##mode##3) X(__sub##mode##3) X(__mul##mode##3) X(__div##mode##3) X(__eq##mode##2) \
    X(__ne##mode##2) X(__lt##mode##2) X(__le##mode##2) X(__gt##mode##2) X(__ge##mode##2) \
    X(__unord##mode##2) X(__fix##mode##si) X(__fix##mode##di) X(__fixuns##mode##si) \
    X(__fixuns##mode##di) X(__floatsi##mode) X(__floatdi##mode) X(__floatunsi##mode) \
    X(__floatundi##mode)

#ifdef __riscv_float_abi_double
#define FLOAT_HELPERS(X)
#else
#define FLOAT_HELPERS(X) SOFT_FLOAT(X, sf) SOFT_FLOAT(X, df) X(__extendsfdf2) X(__truncdfsf2)
#endif

#define FUNCTIONS(X) \
    X(printf) X(fprintf) X(sprintf) X(snprintf) X(vprintf) X(vfprintf) X(vsnprintf) X(puts) \
    X(fputs) X(fputc) X(putchar) X(fwrite) X(fflush) X(fgetc) X(fgets) X(getchar) X(ungetc) \
    X(scanf) X(sscanf) \
    X(memchr) X(memcmp) X(memcpy) X(memmove) X(memset) X(stpcpy) X(strcat) X(strchr) X(strcmp) \
    X(strcpy) X(strdup) X(strlen) X(strncmp) X(strncpy) X(strrchr) X(strstr) X(tolower) X(toupper) \
    X(malloc) X(calloc) X(realloc) X(free) X(abort) X(exit) X(__assert_func) X(atoi) X(strtol) \
    X(strtoul) X(qsort) X(bsearch) X(rand) X(srand) X(clock) X(setjmp) X(longjmp) \
    X(__tls_get_addr) \
    FLOAT_HELPERS(X) \
    X(__ashlti3) X(__ashrti3) X(__lshrti3) X(__multi3) X(__divti3) X(__modti3) X(__udivti3) \
    X(__umodti3) X(__clzdi2) X(__ctzdi2) X(__ffsdi2) X(__popcountdi2) X(__paritydi2) \
    X(__bswapsi2) X(__bswapdi2)
// clang-format on

// Only their addresses matter here, and libgcc's have no header.
#define DECLARE(name) void exported_##name(void) __asm__(#name);
#define EXPORT(name) {#name, (uintptr_t)exported_##name, 0, TANDEM_FUNCTION},
FUNCTIONS(DECLARE)

// The ctype table has an entry for EOF and for each byte, and in newer picolibc for negative chars.
#ifdef _CTYPE_OFFSET
#define CTYPE_TABLE "_ctype_b", (uintptr_t)_ctype_b, _CTYPE_OFFSET + 257
#else
#define CTYPE_TABLE "_ctype_", (uintptr_t)_ctype_, 257
#endif

const struct tandem_exports *tandem_library_exports(void) {
    static const struct tandem_export fixed[] = {TANDEM_EXPORT_CONSTANT(stdin),
                                                 TANDEM_EXPORT_CONSTANT(stdout),
                                                 TANDEM_EXPORT_CONSTANT(stderr),
                                                 {CTYPE_TABLE, TANDEM_CONSTANT},
                                                 FUNCTIONS(EXPORT)};
    static const struct tandem_exports rest = {fixed, sizeof fixed / sizeof *fixed, NULL};
    static struct tandem_export thread_local_errno;
    static const struct tandem_exports all = {&thread_local_errno, 1, &rest};
    thread_local_errno = (struct tandem_export)TANDEM_EXPORT_VARIABLE(errno);
    return &all;
}
