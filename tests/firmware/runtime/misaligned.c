// Every form of misaligned load and store gives what it gives on a machine that allows them.
#include <assert.h>
#include <string.h>
#include <tandem/trap.h>

static _Alignas(8) unsigned char bytes[24];

#define WIDE(text) ".option push\n.option norvc\n" text "\n.option pop"
#define THROUGH_SP(text) "mv t0, sp\nmv sp, a1\n" text "\nmv sp, t0"

// The instruction has its address in a1 and its data in a0.
// NOLINTBEGIN(bugprone-macro-parentheses): asm takes a bare string
#define RUN(instruction, data, offset)                                                             \
    __extension__({                                                                                \
        register uint64_t a0 __asm__("a0") = (data);                                               \
        register void *a1 __asm__("a1") = bytes + (offset);                                        \
        __asm__ volatile(instruction : "+r"(a0), "+r"(a1) : : "t0", "memory");                     \
        a0;                                                                                        \
    })
// NOLINTEND(bugprone-macro-parentheses)

#define TEST_LOAD(type, instruction)                                                               \
    for (int offset = 1; offset < 8; offset++) {                                                   \
        type expected;                                                                             \
        memcpy(&expected, bytes + offset, sizeof expected);                                        \
        assert(RUN(instruction, 0, offset) == (uint64_t)expected);                                 \
    }

#define TEST_STORE(size, instruction)                                                              \
    for (int offset = 1; offset < 8; offset++) {                                                   \
        const uint64_t data = 0x8877665544332211;                                                  \
        unsigned char expected[sizeof bytes] = {0};                                                \
        memcpy(expected + offset, &data, size);                                                    \
        memset(bytes, 0, sizeof bytes);                                                            \
        RUN(instruction, data, offset);                                                            \
        assert(!memcmp(bytes, expected, sizeof bytes));                                            \
    }

static void test_loads(void) {
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)(0x71 + 0x55 * i);
    TEST_LOAD(int16_t, "lh a0, 0(a1)")
    TEST_LOAD(uint16_t, "lhu a0, 0(a1)")
    TEST_LOAD(int32_t, WIDE("lw a0, 0(a1)"))
    TEST_LOAD(uint32_t, "lwu a0, 0(a1)")
    TEST_LOAD(uint64_t, WIDE("ld t0, 0(a1)\nmv a0, t0"))
    TEST_LOAD(uint64_t, "addi a1, a1, 100\nld a1, -100(a1)\nmv a0, a1")
    TEST_LOAD(int32_t, "c.lw a0, 0(a1)")
    TEST_LOAD(uint64_t, "c.ld a0, 0(a1)")
    assert(RUN("ld zero, 0(a1)\nmv a0, zero", 1, 1) == 0);
}

static void test_stores(void) {
    TEST_STORE(2, "sh a0, 0(a1)")
    TEST_STORE(4, WIDE("sw a0, 0(a1)"))
    TEST_STORE(8, "mv t0, a0\nsd t0, 0(a1)")
    TEST_STORE(0, "sd zero, 0(a1)")
    TEST_STORE(4, "c.sw a0, 0(a1)")
    TEST_STORE(8, "c.sd a0, 0(a1)")
}

// The handler builds its frame below sp, so the data lies above a stack of its own.
static void test_stack_forms(void) {
    static _Alignas(8) char stack[1024];
    register uint64_t a0 __asm__("a0") = 0xf877665584332211;
    register char *a1 __asm__("a1") = stack + sizeof stack - 19;
    uint64_t word = 0, doubleword = 0;
    __asm__ volatile(
        THROUGH_SP("c.sdsp a0, 0(sp)\nc.swsp a0, 8(sp)\nc.ldsp %1, 0(sp)\nc.lwsp %0, 8(sp)")
        : "=&r"(word), "=&r"(doubleword)
        : "r"(a0), "r"(a1)
        : "t0", "memory");
    assert(doubleword == 0xf877665584332211 && word == 0xffffffff84332211);
}

static void in_a_handler(struct tandem_frame *frame) {
    test_loads();
    tandem_skip_instruction(frame);
}

int main(void) {
    test_loads();
    test_stores();
    test_stack_forms();
    tandem_on_exception(TANDEM_ECALL, in_a_handler);
    __asm__ volatile("ecall" : : : "memory");
    return 0;
}
