// The PLIC, and the two ways in which it lets a driver quieten the UART, as docs/soc.md gives them.
#include "../check.inc"

#define UART_BIT (1 << TANDEM_UART_SOURCE)
#define MEIP 0x800
#define SEIP 0x200
#define IER_IDLE 2

.macro expect_word place, value
    lw a0, \place
    expect a0, \value
.endm

.macro put_word place, value
    li a0, \value
    sw a0, \place
.endm

.macro expect_lines lines
    gap 8
    csrr a0, mip
    li a1, MEIP | SEIP
    and a0, a0, a1
    expect a0, \lines
.endm

// The transmitter is idle, so this raises the UART's line anew.
.macro raise_uart
    sb zero, 1(s0)
    li a0, IER_IDLE
    sb a0, 1(s0)
.endm

    begin
    li s0, TANDEM_UART
    li s1, TANDEM_PLIC + 4 * TANDEM_UART_SOURCE // its priority
    li s2, TANDEM_PLIC + 0x1000                 // pending
    li s3, TANDEM_PLIC + 0x2000                 // M's enables, and at 0x80 S's
    li s4, TANDEM_PLIC + 0x200000               // M's threshold and claim
    li s5, TANDEM_PLIC + 0x201000               // S's

    // From reset, the UART reaches M mode as if there were no PLIC.
    expect_lines 0
    expect_word 4(s4), 0
    raise_uart
    expect_lines MEIP
    expect_word 0(s2), UART_BIT

    // Only what is wired can be written.
    put_word 0(s1), -1
    expect_word 0(s1), 7
    put_word 4(s1), -1
    expect_word 4(s1), 0
    put_word 0x80(s3), -1
    expect_word 0x80(s3), UART_BIT | 1 << TANDEM_DISK_SOURCE
    expect_lines MEIP | SEIP

    // A priority must be above the threshold.
    put_word 0(s4), -1
    expect_word 0(s4), 7
    put_word 0(s5), 6
    expect_lines SEIP
    put_word 0(s5), 7
    expect_lines 0

    // A claim pays no heed to the threshold. It ends the transmitter's interrupt, but not in IIR.
    expect_word 4(s5), TANDEM_UART_SOURCE
    expect_word 4(s5), 0
    put_word 0(s5), 0
    put_word 4(s5), TANDEM_UART_SOURCE
    expect_lines 0
    lbu a0, 2(s0)
    expect a0, 2
    lbu a0, 2(s0)
    expect a0, 1

    // A claimed source waits for its completion, from a context in which it is enabled.
    raise_uart
    expect_word 4(s5), TANDEM_UART_SOURCE
    raise_uart
    expect_word 0(s2), 0
    put_word 0(s3), 0
    put_word 4(s4), TANDEM_UART_SOURCE
    put_word 4(s5), TANDEM_DISK_SOURCE
    expect_lines 0
    put_word 4(s5), TANDEM_UART_SOURCE
    expect_lines SEIP

    // Priority 0 is never claimed.
    put_word 0(s1), 0
    expect_lines 0
    expect_word 4(s5), 0
    put_word 0(s1), 1

    // Reading IIR ends the interrupt, and sending a byte brings it back.
    lbu a0, 2(s0)
    expect_lines 0
    li a0, '\n'
    sb a0, 0(s0)
    expect_lines SEIP
    sb zero, 1(s0)

    li s0, TANDEM_PLIC + (4 << 20)
    expect_word -4(s0), 0
    traps LOAD_FAULT, lw a0, 0(s0)
    pass
