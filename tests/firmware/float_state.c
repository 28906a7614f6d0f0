// Traps, emulation and longjmp keep the f registers.
#include <assert.h>
#include <fenv.h>
#include <setjmp.h>
#include <string.h>
#include <tandem/trap.h>

// clang-format off
#define EACH_F(text) \
    ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n" \
    text "\n.endr\n"
// clang-format on

enum { FS = 0x6000, FS_CLEAN = 0x4000, ROUND_UP_AND_OVERFLOW = 3 << 5 | 4 };

static uint64_t before[32], after[32];

// It does to the f registers what a context switch would, so the caller holds no real of its own.
__attribute__((noinline)) static void fill(uint64_t first) {
    for (int i = 0; i < 32; i++)
        before[i] = first + i;
    __asm__ volatile(EACH_F("fld f\\n, 8 * \\n(%0)") : : "r"(before) : "memory");
}

__attribute__((noinline)) static void observe(void) {
    __asm__ volatile(EACH_F("fsd f\\n, 8 * \\n(%0)") : : "r"(after) : "memory");
}

static void on_ecall(struct tandem_frame *frame) {
    assert(tandem_csr_read(fcsr) == 0 && frame->f[31] == before[31]);
    __asm__ volatile(EACH_F("fdiv.d f\\n, f\\n, f0"));
    frame->f[5] = before[5] = 77;
    tandem_skip_instruction(frame);
}

static void test_handler(void) {
    tandem_on_exception(TANDEM_ECALL, on_ecall);
    fill(100);
    tandem_csr_write(fcsr, ROUND_UP_AND_OVERFLOW);
    tandem_csr_clear(mstatus, FS);
    __asm__ volatile("ecall" : : : "memory");
    assert(!(tandem_csr_set(mstatus, FS) & FS));
    observe();
    assert(tandem_csr_write(fcsr, 0) == ROUND_UP_AND_OVERFLOW);
    assert(!memcmp(before, after, sizeof before));
}

// The handler builds its frame below sp, so the data lies above a stack of its own.
static void test_misaligned(void) {
    static _Alignas(8) char stack[2048];
    register char *odd __asm__("a1") = stack + sizeof stack - 35;
    fill(0x1122334455667700);
    __asm__ volatile("csrc mstatus, %1\n"
                     "mv t0, sp\nmv sp, a1\n"
                     "c.fsd f8, 0(a1)\nc.fsdsp f0, 8(sp)\nfsd f31, 16(a1)\nfsw f2, 24(a1)\n"
                     "c.fldsp f1, 0(sp)\nc.fld f9, 8(a1)\nfld f30, 16(a1)\nflw f0, 24(a1)\n"
                     "mv sp, t0"
                     :
                     : "r"(odd), "r"(FS - FS_CLEAN)
                     : "t0", "memory");
    assert((tandem_csr_read(mstatus) & FS) == FS);
    observe();
    before[1] = before[8], before[9] = before[0], before[30] = before[31];
    before[0] = 0xffffffff55667702;
    assert(!memcmp(before, after, sizeof before));
}

static void test_longjmp(void) {
    static jmp_buf escape;
    fill(200);
    if (!setjmp(escape)) {
        fill(300);
        longjmp(escape, 1);
    }
    observe();
    for (int i = 8; i < 28; i = i == 9 ? 18 : i + 1)
        assert(after[i] == 200U + i);
}

static void test_environment(void) {
    volatile double one = 1, three = 3;
    volatile double nearest = one / three;
    assert(!fesetround(FE_UPWARD) && !feclearexcept(FE_ALL_EXCEPT));
    volatile double above = one / three;
    assert(above > nearest && fetestexcept(FE_ALL_EXCEPT) == FE_INEXACT);
}

int main(void) {
    test_handler();
    test_misaligned();
    test_longjmp();
    test_environment();
    return 0;
}
