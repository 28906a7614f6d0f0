// Puts a value of its own in each piece of state, passes `midway`, and then checks them all. Its
// input is "xy".
#include <assert.h>
#include <tandem/csr.h>
#include <tandem/timer.h>
#include <tandem/uart.h>

#define BYTE(address) TANDEM_REGISTER(uint8_t, address)
enum { IER = 1, LCR = 3, SCR = 7, SELECT = 4 };

// clang-format off
#define EACH_CSR(DO) \
    DO(mscratch, 0x1122334455667788) DO(mepc, 0x80001234) DO(mcause, 7) DO(mtval, 0x99aabbccddeeff) \
    DO(mie, 0x880) DO(mcountinhibit, 4) DO(minstret, 0x123456789)
#define EACH_BYTE(DO) \
    DO(TANDEM_MSIP, 1) DO(TANDEM_MTIMECMP + 6, 0x12) DO(TANDEM_UART + IER, 4) \
    DO(TANDEM_UART + LCR, 3) DO(TANDEM_UART + SCR, 0x5a) DO(TANDEM_GPIO, 0xa5) \
    DO(TANDEM_SPI + SELECT, 1) DO(TANDEM_LOW_RAM + 0x7ff0, 0x77)
// clang-format on

#define SET_CSR(name, value) tandem_csr_write(name, value);
#define CHECK_CSR(name, value) assert(tandem_csr_read(name) == (value));
#define SET_BYTE(address, value) BYTE(address) = (value);
#define CHECK_BYTE(address, value) assert(BYTE(address) == (value));

void midway(void) {}

int main(void) {
    while (!tandem_uart_readable())
        continue;
    BYTE(TANDEM_SPI) = 0;
    EACH_CSR(SET_CSR)
    EACH_BYTE(SET_BYTE)
    tandem_csr_write(mcycle, 1000000);
    tandem_csr_write(mhpmcounter4, 0x4444);
    tandem_csr_write(mhpmevent3, 5);
    tandem_csr_set(mstatus, TANDEM_MSTATUS_MPIE);
    const uint64_t time = tandem_timer_now(), vector = tandem_csr_read(mtvec);
    const uint64_t count = tandem_csr_read(mhpmcounter4), event = tandem_csr_read(mhpmevent3);

    midway();

    EACH_CSR(CHECK_CSR)
    EACH_BYTE(CHECK_BYTE)
    assert(BYTE(TANDEM_SPI) == 0xff);
    assert(tandem_csr_read(mcycle) > 1000000);
    assert(tandem_csr_read(mhpmcounter4) == count && tandem_csr_read(mhpmevent3) == event);
    assert(tandem_csr_read(mstatus) & TANDEM_MSTATUS_MPIE);
    assert(tandem_timer_now() > time && tandem_csr_read(mtvec) == vector);
    assert(tandem_uart_get() == 'x');
    assert(tandem_uart_get() == 'y');
    assert(tandem_uart_get() < 0);
    return 0;
}
