// Interrupts. A handler masks what interrupted it, except M mode's external line, which only noise
// ever leaves up.
#include "sim/fuzz/generator.h"

enum { UART_IER = 1, TRANSMITTER_IDLE = 2 };

static bool is_privileged(const generator_t *g) {
    return g->stretch.mode == MACHINE || g->stretch.mode == SUPERVISOR;
}

void enable_interrupts(generator_t *g) {
    if (!is_privileged(g)) return;
    if (g->stretch.mode == MACHINE && chance(g, 20)) {
        const unsigned vector = claim(g);
        const bool vectored = chance(g, 50);
        emit_address(g, vector, vectored ? LABEL_VECTORS : LABEL_HANDLER, vectored);
        emit(g, i_type(MATCH_csrrw, ZERO, vector, MTVEC));
        release(g, vector);
    }
    emit_csr(g, MATCH_csrrs, csr_of(g->stretch.mode, MIE), MACHINE_LINES | SUPERVISOR_LINES);
    set_enable(g, true);
    stall_behind(g);
}

static unsigned any_ticks(generator_t *g) {
    return 1 + (uint64_t)below(g, 100) * 10000000 / g->config->clock_hz;
}

static void set_timer(generator_t *g) {
    const unsigned address = claim(g), time = claim(g);
    emit_constant(g, address, MTIME);
    emit(g, i_type(MATCH_ld, time, address, 0));
    emit(g, i_type(MATCH_addi, time, time, any_ticks(g)));
    emit_constant(g, address, MTIMECMP);
    emit(g, s_type(MATCH_sd, address, time, 0));
    release(g, time);
    release(g, address);
}

static void set_supervisor_timer(generator_t *g) {
    const unsigned time = claim(g);
    emit(g, i_type(MATCH_csrrs, time, ZERO, TIME));
    emit(g, i_type(MATCH_addi, time, time, any_ticks(g)));
    emit(g, i_type(MATCH_csrrw, ZERO, time, STIMECMP));
    release(g, time);
}

static void lower_interrupts(generator_t *g) {
    const unsigned ones = claim(g);
    emit(g, i_type(MATCH_addi, ones, ZERO, -1));
    emit_store_word(g, MTIMECMP + 4, ones);
    emit_store_word(g, MSIP, ZERO);
    release(g, ones);
}

void raise_interrupt(generator_t *g) {
    if (g->stretch.owns_timer && chance(g, 70))
        set_supervisor_timer(g);
    else if (g->config->ext_s && is_privileged(g) && chance(g, 30))
        emit_csr(g, MATCH_csrrs, csr_of(g->stretch.mode, MIP), some_bits(g, SUPERVISOR_LINES, 50));
    else if (chance(g, 70))
        set_timer(g);
    else
        emit_store_word(g, MSIP, any_source(g));
    enable_interrupts(g);
    pieces(g, 4);
    lower_interrupts(g);
}

static void set_uart_line(generator_t *g, bool high) {
    const unsigned address = claim(g), value = claim(g);
    emit_constant(g, address, UART);
    emit_constant(g, value, high ? TRANSMITTER_IDLE : 0);
    emit(g, s_type(MATCH_sb, address, value, UART_IER));
    release(g, value);
    release(g, address);
}

static void plic_access(generator_t *g) {
    enum { PLIC = 0x0c000000, UART_SOURCE = 10 };
    static const uint32_t words[] = {0,      4 * UART_SOURCE, 0x1000,  0x2000,
                                     0x2080, 0x200000,        0x201000};
    static const uint32_t values[] = {0, 1, 3, UART_SOURCE, UART_SOURCE, 1 << UART_SOURCE};
    const unsigned address = claim(g), value = claim(g);
    emit_constant(g, address, PLIC + ONE_OF(g, words));
    emit_constant(g, value, ONE_OF(g, values));
    if (chance(g, 50))
        emit(g, s_type(MATCH_sw, address, value, 4 * (int32_t)below(g, 2)));
    else
        access_at(g, address, 0);
    release(g, value);
    release(g, address);
}

// With the UART's line up. No handler lowers it, so its interrupts are only seen in mip.
void plic_accesses(generator_t *g) {
    if (g->stretch.mode != MACHINE) return;
    set_enable(g, false);
    set_uart_line(g, true);
    for (unsigned count = 1 + below(g, 8); count; count--) {
        plic_access(g);
        const unsigned rd = any_destination(g);
        emit_result(g, i_type(MATCH_csrrci, rd, below(g, 3), MIP), rd);
    }
    set_uart_line(g, false);
    set_enable(g, true);
}

static void wait_in_supervisor_mode(generator_t *g) {
    if (g->stretch.traps_wfi) {
        emit(g, MATCH_wfi);
    } else if (g->stretch.owns_timer) {
        set_enable(g, false);
        set_supervisor_timer(g);
        emit_csr(g, MATCH_csrrs, SIE, TIMER_LINE >> 2);
        emit(g, MATCH_wfi);
        set_enable(g, true);
    }
}

// With interrupts enabled, the handler could mask the timer before the wfi; only noise is sure.
void wait_for_interrupt(generator_t *g) {
    if (g->stretch.mode == SUPERVISOR) wait_in_supervisor_mode(g);
    if (g->stretch.mode != MACHINE) return;
    if (g->listing.noise.interrupts && chance(g, 15)) {
        emit_csr(g, MATCH_csrrs, MIE, MACHINE_LINES);
        emit(g, MATCH_wfi);
        return;
    }
    set_enable(g, false);
    if (g->config->ext_s || chance(g, 80)) {
        set_timer(g);
        emit_csr(g, MATCH_csrrs, MIE, TIMER_LINE);
        filler(g);
        emit(g, MATCH_wfi);
    } else {
        emit_csr(g, MATCH_csrrs, MIE, EXTERNAL_LINE);
        set_uart_line(g, true);
        emit(g, MATCH_wfi);
        set_uart_line(g, false);
    }
    set_enable(g, true);
    filler(g);
    lower_interrupts(g);
}
