// The trap handlers. M mode's mends damage and grants M mode; S mode's passes both on to it.
#include "sim/fuzz/generator.h"

// Only an address in tval is the same on every machine.
static void add_trap_to_sum(generator_t *g, privilege_t mode, unsigned s) {
    enum { LOAD_MISALIGNED = 4 };
    const label_t done = new_label(g);
    emit(g, i_type(MATCH_csrrs, s, ZERO, csr_of(mode, MEPC)));
    emit(g, r_type(MATCH_add, g->sum, g->sum, s));
    emit(g, i_type(MATCH_csrrs, s, ZERO, csr_of(mode, MCAUSE)));
    emit(g, r_type(MATCH_add, g->sum, g->sum, s));
    emit(g, i_type(MATCH_addi, g->sum, g->sum, 16 * mode));
    emit(g, i_type(MATCH_andi, s, s, LOAD_MISALIGNED));
    emit_transfer(g, r_type(MATCH_beq, 0, s, ZERO), done);
    emit(g, i_type(MATCH_csrrs, s, ZERO, csr_of(mode, MTVAL)));
    emit(g, r_type(MATCH_add, g->sum, g->sum, s));
    place_label(g, done);
}

static void mend_or_grant(generator_t *g, label_t mend, label_t grant) {
    const unsigned s = g->scratch;
    place_label(g, mend);
    emit_constant(g, s, SAVED_ENTRY);
    emit(g, i_type(MATCH_ld, s, s, 0));
    emit(g, s_type(MATCH_sd, g->damaged, s, 0));
    emit_constant(g, g->damaged, 0);
    emit_undamaged_settings(g, s);
    emit(g, MATCH_mret);

    place_label(g, grant);
    emit_address(g, s, LABEL_START, -1);
    emit(g, r_type(MATCH_add, g->resume, g->resume, s));
    emit(g, i_type(MATCH_jalr, ZERO, g->resume, 0));
}

static void pass_on(generator_t *g, label_t mend, label_t grant) {
    place_label(g, mend);
    place_label(g, grant);
    emit(g, g->calls_with_ebreak ? MATCH_ebreak : MATCH_ecall);
    emit(g, MATCH_sret);
}

// S mode may be about to wait for one of its own, so M mode leaves those enabled.
static void mask_interrupts(generator_t *g, privilege_t mode, unsigned s) {
    const bool spares_delegated = mode == MACHINE && g->config->ext_s;
    if (spares_delegated) emit(g, i_type(MATCH_csrrs, s, ZERO, MIDELEG));
    emit(g, i_type(MATCH_xori, s, spares_delegated ? s : ZERO,
                   SOFTWARE_LINE | TIMER_LINE | SUPERVISOR_LINES));
    emit(g, i_type(MATCH_csrrc, ZERO, s, csr_of(mode, MIE)));
}

static void branch_on_cause(generator_t *g, privilege_t mode, unsigned s, unsigned cause,
                            label_t target) {
    emit(g, i_type(MATCH_csrrs, s, ZERO, csr_of(mode, MCAUSE)));
    emit(g, i_type(MATCH_xori, s, s, cause));
    emit_transfer(g, r_type(MATCH_beq, 0, s, ZERO), target);
}

static void handler(generator_t *g, privilege_t mode, label_t vectors, label_t entry) {
    enum { VECTORS = 12 };
    const unsigned s = mode == MACHINE ? g->scratch : g->supervisor_scratch;
    const unsigned epc = csr_of(mode, MEPC);
    const uint32_t leave = mode == MACHINE ? MATCH_mret : MATCH_sret;
    const label_t interrupt = new_label(g), fetch_fault = new_label(g);
    const label_t mend = new_label(g), grant = new_label(g);
    g->piece++;
    emit_align(g, 4);
    place_label(g, vectors);
    for (unsigned cause = 0; cause < VECTORS; cause++)
        emit_transfer(g, MATCH_jal, cause % 2 ? interrupt : entry);

    g->piece++;
    emit_align(g, 4);
    place_label(g, entry);
    emit(g, i_type(MATCH_csrrs, s, ZERO, csr_of(mode, MCAUSE)));
    emit_transfer(g, r_type(MATCH_blt, 0, s, ZERO), interrupt);
    if (g->portable) add_trap_to_sum(g, mode, s);
    if (g->config->ext_s) {
        emit_transfer(g, r_type(MATCH_bne, 0, g->damaged, ZERO), mend);
        emit(g, i_type(MATCH_andi, s, g->resume, 1));
        emit_transfer(g, r_type(MATCH_bne, 0, s, ZERO), grant);
        branch_on_cause(g, mode, s, FETCH_PAGE_FAULT, fetch_fault);
    }
    branch_on_cause(g, mode, s, FETCH_FAULT, fetch_fault);
    emit(g, i_type(MATCH_csrrs, s, ZERO, epc));
    emit(g, i_type(MATCH_addi, s, s, 4));
    emit(g, i_type(MATCH_csrrw, ZERO, s, epc));
    emit(g, leave);

    place_label(g, fetch_fault);
    emit(g, i_type(MATCH_csrrw, ZERO, g->resume, epc));
    emit(g, leave);

    place_label(g, interrupt);
    mask_interrupts(g, mode, s);
    emit(g, leave);

    if (g->config->ext_s) (mode == MACHINE ? mend_or_grant : pass_on)(g, mend, grant);
}

void handlers(generator_t *g) {
    handler(g, MACHINE, LABEL_VECTORS, LABEL_HANDLER);
    if (g->config->ext_s) handler(g, SUPERVISOR, LABEL_S_VECTORS, LABEL_S_HANDLER);
}
