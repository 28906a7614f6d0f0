// CSRs, exceptions, devices and interrupts. The handler skips 4 bytes after an exception, and masks
// the software and timer interrupts after any interrupt; only noise ever leaves the external one
// up.
#include "sim/fuzz/generator.h"

#include "tandem/isa.h"

enum { MSIP = 0x02000000, MTIMECMP = 0x02004000, MTIME = 0x0200bff8 };
enum { UART_IER = 1, UART_IIR = 2, UART_SCR = 7, TRANSMITTER_IDLE = 2 };

static unsigned any_csr(generator_t *g) {
    static const unsigned plain[] = {MSTATUS, 0x301,  MIE,   0x320, MSCRATCH, MSCRATCH,
                                     MEPC,    MCAUSE, MTVAL, MIP,   MIP,      MTVEC};
    static const unsigned blocks[] = {0x320, 0xb00, 0xb00, 0xc00, 0xc00, 0xf10};
    const unsigned kind = below(g, 10), known = ONE_OF(g, plain), block = ONE_OF(g, blocks);
    if (kind < 4) return known;
    if (kind < 8) return block + below(g, chance(g, 85) ? 6 : 32);
    return (kind == 8 ? known : block + 2) ^ 1 << below(g, 12);
}

void csr_access(generator_t *g) {
    static const uint32_t matches[] = {MATCH_csrrw,  MATCH_csrrs,  MATCH_csrrc,
                                       MATCH_csrrwi, MATCH_csrrsi, MATCH_csrrci};
    const unsigned csr = g->portable ? MSCRATCH : any_csr(g), rd = any_destination(g);
    const unsigned source = any_source(g);
    if (csr == MTVEC || chance(g, 30))
        emit_result(g, i_type(chance(g, 70) ? MATCH_csrrs : MATCH_csrrci, rd, ZERO, csr), rd);
    else
        emit_result(g, i_type(ONE_OF(g, matches), rd, source, csr), rd);
}

static bool is_illegal(const generator_t *g, uint32_t bits) {
    const char *extension = tandem_missing_extension(g->config, bits);
    const bool is_csr = (bits & OPCODE) == MATCH_ecall && bits & 0x3000;
    // Another machine has every extension that any configuration has.
    return !is_csr && (*tandem_disassemble(bits, 0).text == '.' || (extension && !g->portable));
}

// Mostly a bit or two away from a legal encoding.
static uint32_t any_illegal(generator_t *g) {
    static const uint32_t matches[] = {
#define INSN(name, match, ...) match,
#include "isa/encodings.def"
    };
    for (;;) {
        const unsigned kind = below(g, 8);
        uint32_t bits = random_bits(g);
        if (kind < 5) {
            bits = (kind < 3 ? bits & r_type(0, 31, 31, kind ? 31 : 0) : 0) | ONE_OF(g, matches);
            for (unsigned flips = below(g, 3); flips; flips--)
                bits ^= 4U << below(g, 30);
        } else if (kind == 5) {
            bits &= random_bits(g) | 0xe003;
        }
        if (is_compressed(bits)) bits &= 0xffff;
        if (is_illegal(g, bits)) return bits;
    }
}

void exception(generator_t *g) {
    static const uint32_t calls[] = {MATCH_ecall, MATCH_ebreak, C_EBREAK, 0};
    const uint32_t bits = chance(g, 35) ? ONE_OF(g, calls) : any_illegal(g);
    emit(g, bits);
    if (is_compressed(bits)) emit(g, C_NOP);
    stall_behind(g);
}

static void set_enable(generator_t *g, bool enable) {
    emit(g, i_type(enable ? MATCH_csrrsi : MATCH_csrrci, ZERO, MSTATUS_ENABLE, MSTATUS));
}

static void set_csr_bits(generator_t *g, unsigned csr, uint32_t bits) {
    const unsigned value = claim(g);
    emit_constant(g, value, bits);
    emit(g, i_type(MATCH_csrrs, ZERO, value, csr));
    release(g, value);
}

// An mret outside the handler. An interrupt just before it would spoil mepc.
void trap_return(generator_t *g) {
    const unsigned target = claim(g);
    const label_t next = new_label(g);
    set_enable(g, false);
    if (g->portable) set_csr_bits(g, MSTATUS, 3 << 11); // where there is a user mode, avoid it
    emit_address(g, target, next, (int32_t)below(g, 2) * !g->portable);
    emit(g, i_type(MATCH_csrrw, ZERO, target, MEPC));
    release(g, target);
    filler(g);
    emit(g, MATCH_mret);
    stall_behind(g);
    place_label(g, next);
}

void enable_interrupts(generator_t *g) {
    if (chance(g, 20)) {
        const unsigned vector = claim(g);
        const bool vectored = chance(g, 50);
        emit_address(g, vector, vectored ? LABEL_VECTORS : LABEL_HANDLER, vectored);
        emit(g, i_type(MATCH_csrrw, ZERO, vector, MTVEC));
        release(g, vector);
    }
    set_csr_bits(g, MIE, SOFTWARE_LINE | TIMER_LINE | EXTERNAL_LINE);
    set_enable(g, true);
}

// Not the console's data or status, which would need a terminal's help to repeat.
void device_access(generator_t *g) {
    static const uint32_t words[] = {MSIP,       MTIMECMP,   0x10010000, 0x10010000,
                                     0x10011000, 0x10012000, 0x10012008};
    const unsigned address = claim(g), kind = below(g, 8), rd = any_destination(g);
    emit_constant(g, address, kind == 0 ? UART : kind == 1 ? MTIME : ONE_OF(g, words));
    filler(g);
    if (kind == 0) {
        emit(g, s_type(MATCH_sb, address, any_source(g), UART_SCR));
        emit_result(g, i_type(MATCH_lb, rd, address, chance(g, 70) ? UART_SCR : UART_IIR), rd);
    } else if (kind == 1) {
        // Only the low half, so that a deadline never wraps round.
        if (chance(g, 30)) emit(g, s_type(MATCH_sw, address, any_source(g), 0));
        emit_result(g, i_type(MATCH_ld, rd, address, 0), rd);
    } else {
        for (unsigned count = 1 + below(g, 3); count; count--)
            access_at(g, address, 0);
    }
    release(g, address);
}

static void set_timer(generator_t *g) {
    const unsigned address = claim(g), time = claim(g);
    const unsigned ticks = 1 + (uint64_t)below(g, 100) * 10000000 / g->config->clock_hz;
    emit_constant(g, address, MTIME);
    emit(g, i_type(MATCH_ld, time, address, 0));
    emit(g, i_type(MATCH_addi, time, time, ticks));
    emit_constant(g, address, MTIMECMP);
    emit(g, s_type(MATCH_sd, address, time, 0));
    release(g, time);
    release(g, address);
}

static void lower_interrupts(generator_t *g) {
    const unsigned ones = claim(g);
    emit(g, i_type(MATCH_addi, ones, ZERO, -1));
    emit_store_word(g, MTIMECMP + 4, ones);
    emit_store_word(g, MSIP, ZERO);
    release(g, ones);
}

void raise_interrupt(generator_t *g) {
    if (chance(g, 70))
        set_timer(g);
    else
        emit_store_word(g, MSIP, any_source(g));
    enable_interrupts(g);
    pieces(g, 4);
    lower_interrupts(g);
}

static void wait_for_uart(generator_t *g) {
    const unsigned address = claim(g), value = claim(g);
    emit_constant(g, address, UART);
    emit_constant(g, value, TRANSMITTER_IDLE);
    emit(g, s_type(MATCH_sb, address, value, UART_IER));
    emit(g, MATCH_wfi);
    emit(g, s_type(MATCH_sb, address, ZERO, UART_IER));
    release(g, value);
    release(g, address);
}

// With interrupts enabled, the handler could mask the timer before the wfi; only noise is sure.
void wait_for_interrupt(generator_t *g) {
    if (g->listing.noise.interrupts && chance(g, 15)) {
        set_csr_bits(g, MIE, SOFTWARE_LINE | TIMER_LINE | EXTERNAL_LINE);
        emit(g, MATCH_wfi);
        return;
    }
    set_enable(g, false);
    if (chance(g, 80)) {
        set_timer(g);
        set_csr_bits(g, MIE, TIMER_LINE);
        filler(g);
        emit(g, MATCH_wfi);
    } else {
        set_csr_bits(g, MIE, EXTERNAL_LINE);
        wait_for_uart(g);
    }
    set_enable(g, true);
    filler(g);
    lower_interrupts(g);
}
