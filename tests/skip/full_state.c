// As state.c, for what `full` adds. It passes `midway` in S mode, at a high virtual address.
#include "paged.h"

#include <assert.h>
#include <stdlib.h>
#include <tandem/board.h>

// clang-format off
#define EACH_CSR(DO) \
    DO(medeleg, 0xb100) DO(mideleg, 0x222) DO(mie, 0x820) DO(mcounteren, 5) \
    DO(menvcfg, 0x8000000000000001) DO(stvec, 0xffffffc000001230) DO(scounteren, 6) DO(senvcfg, 1) \
    DO(sscratch, 0x1122334455667788) DO(sepc, 0x3456) DO(scause, 13) DO(stval, 0x99aabbccddeeff) \
    DO(stimecmp, 0x123456789abc) DO(sip, 2) DO(fcsr, 0x45) DO(pmpaddr0, 0x1000400) \
    DO(pmpaddr1, 0x1000800)
#define EACH_WORD(DO) \
    DO(TANDEM_PLIC + 4, 3) DO(TANDEM_PLIC + 40, 5) DO(TANDEM_PLIC + 0x2000, 2) \
    DO(TANDEM_PLIC + 0x2080, 0x400) DO(TANDEM_PLIC + 0x200000, 6) DO(TANDEM_PLIC + 0x201000, 4) \
    DO(TANDEM_DISK + 0x70, 3) DO(TANDEM_DISK + 0x44, 1)
// clang-format on

#define WORD(address) TANDEM_REGISTER(uint32_t, address)
#define SET_WORD(address, value) WORD(address) = (value);
#define CHECK_WORD(address, value) assert(WORD(address) == (value));
#define SET_CSR(name, value) tandem_csr_write(name, value);
#define CHECK_CSR(name, value) assert(tandem_csr_read(name) == (value));

enum { LOCKED_RANGE = 0x89 << 8 };
enum { CLAIM = TANDEM_PLIC + 0x201004, IER = TANDEM_UART + 1, ON_IDLE = 2, UART_SOURCE = 10 };

static __attribute__((aligned(4))) void back_in_machine_mode(void) {
    assert(tandem_csr_read(mcause) == 9); // an ecall from S mode
    EACH_CSR(CHECK_CSR)
    assert((tandem_csr_read(pmpcfg0) & 0xffff) == LOCKED_RANGE);
    EACH_WORD(CHECK_WORD)

    // The claim has quietened the UART until its interrupt is enabled anew.
    WORD(CLAIM) = UART_SOURCE;
    assert(WORD(CLAIM) == 0);
    TANDEM_REGISTER(uint8_t, IER) = 0;
    TANDEM_REGISTER(uint8_t, IER) = ON_IDLE;
    assert(WORD(CLAIM) == UART_SOURCE);
    exit(0);
}

void midway(void) {}

static void supervise(void) {
    register double kept __asm__("fs11") = 1.25;
    __asm__ volatile("" : "+f"(kept));
    midway();
    __asm__ volatile("" : "+f"(kept));
    assert(kept == 1.25);
    __asm__ volatile("ecall");
}

int main(void) {
    EACH_WORD(SET_WORD)
    TANDEM_REGISTER(uint8_t, IER) = ON_IDLE;
    assert(WORD(CLAIM) == UART_SOURCE);
    EACH_CSR(SET_CSR)
    tandem_csr_write(pmpcfg0, LOCKED_RANGE);
    tandem_csr_write(mtvec, back_in_machine_mode);
    enter_supervisor(supervise);
}
