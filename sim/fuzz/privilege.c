// From one stretch to the next: up to M mode through the handlers, and down with new settings.
#include "sim/fuzz/paging.h"

enum { ENTRY_DAMAGE = 1, PROTECTION_DAMAGE = 2, NO_UPDATES = 4, NO_SUM = 8 };

void emit_undamaged_settings(generator_t *g, unsigned temporary) {
    emit_constant(g, temporary, STATUS_SUM);
    emit(g, i_type(MATCH_csrrs, ZERO, temporary, MSTATUS));
    emit_constant(g, temporary, ENVCFG_ADUE);
    emit(g, i_type(MATCH_csrrs, ZERO, temporary, MENVCFG));
    emit_open_protection(g, temporary);
    emit(g, MATCH_sfence_vma);
}

void emit_satp(generator_t *g, bool paged) {
    const uint64_t sv39 = UINT64_C(8) << 60, asid = g->portable ? 0 : below(g, 1 << 16);
    emit_csr(g, MATCH_csrrw, SATP,
             paged ? sv39 | asid << 44 | table_address(ROOT_TABLE, 0) >> 12 : 0);
    if (g->portable) emit(g, MATCH_sfence_vma);
    g->stretch.paged = paged;
}

void fence_translations(generator_t *g) {
    const unsigned address = chance(g, 50) ? ZERO : any_source(g);
    if (chance(g, 30) && may_sweep(g))
        emit_satp(g, g->stretch.paged);
    else
        emit(g, r_type(MATCH_sfence_vma, 0, address, chance(g, 70) ? ZERO : any_source(g)));
    stall_behind(g);
}

// It arrives with interrupts off and nothing damaged.
static void rise(generator_t *g) {
    const label_t arrival = new_label(g);
    emit_offset(g, g->resume, arrival, 1);
    emit(g, MATCH_ecall);
    place_label(g, arrival);
    g->stretch = (stretch_t){.mode = MACHINE, .paged = g->stretch.paged};
}

// The data's addresses are those of the window in which the code now runs.
static void move_bases(generator_t *g) {
    emit(g, r_type(MATCH_sub, g->table, g->table, g->fixed_base));
    emit_address(g, g->fixed_base, LABEL_DATA, 0);
    emit(g, r_type(MATCH_add, g->table, g->table, g->fixed_base));
    emit(g, i_type(MATCH_addi, g->moving_base, g->fixed_base, 0));
}

void return_to_machine_mode(generator_t *g, bool paged) {
    rise(g);
    if (paged != g->stretch.paged) emit_satp(g, paged);
    emit_csr(g, MATCH_csrrw, MSTATUS, STATUS_SUM | STATUS_FS | (g->portable ? 0 : STATUS_MIE));
    move_bases(g);
}

static uint64_t window_for(generator_t *g, privilege_t mode) {
    return g->stretch.paged && mode != MACHINE ? any_window(g, mode) : TANDEM_RAM_BASE;
}

static unsigned choose_damage(generator_t *g, const stretch_t *next) {
    if (next->mode == MACHINE && !next->lends_privilege) return 0;
    unsigned damage = some_bits(g, PROTECTION_DAMAGE, 30);
    if (!next->paged) return damage;
    damage |= some_bits(g, ENTRY_DAMAGE, 45);
    damage |= some_bits(g, NO_SUM, 10);
    return damage | (g->portable ? 0 : some_bits(g, NO_UPDATES, 25));
}

// S mode's handler must be able to call M mode's, and must not be sent its own fetch faults.
static void delegate_exceptions(generator_t *g, bool may_fault) {
    const unsigned call = 1U << (g->calls_with_ebreak ? BREAKPOINT : SUPERVISOR_ECALL);
    const unsigned fetch_faults = may_fault ? 1U << FETCH_FAULT | 1U << FETCH_PAGE_FAULT : 0;
    emit_csr(g, MATCH_csrrw, MEDELEG, some_bits(g, 0xffff & ~(call | fetch_faults), 70));

    const unsigned vector = claim(g);
    const bool vectored = chance(g, 40);
    emit_address_in(g, vector, window_for(g, SUPERVISOR),
                    vectored ? LABEL_S_VECTORS : LABEL_S_HANDLER, vectored);
    emit(g, i_type(MATCH_csrrw, ZERO, vector, STVEC));
    release(g, vector);
}

// Returns whether S mode gets a timer.
static bool set_timers_and_interrupts(generator_t *g, bool delegates, bool updates) {
    const uint64_t lines = delegates ? some_bits(g, SUPERVISOR_LINES, 75) : 0;
    const uint64_t counters = some_bits(g, 0x7ff, 75), timer = some_bits(g, ENVCFG_STCE, 75);
    emit_csr(g, MATCH_csrrw, MIDELEG, lines);
    emit_csr(g, MATCH_csrrw, MCOUNTEREN, counters);
    emit_csr(g, MATCH_csrrw, SCOUNTEREN, some_bits(g, 0x7ff, 75));
    emit_csr(g, MATCH_csrrw, MENVCFG, timer | (updates ? ENVCFG_ADUE : 0));
    if (g->portable) return false;
    emit_csr(g, MATCH_csrrw, MIP, some_bits(g, SUPERVISOR_LINES, 15));
    emit_csr(g, MATCH_csrrw, MIE, some_bits(g, MACHINE_LINES | SUPERVISOR_LINES, 80));
    return lines & TIMER_LINE >> 2 && counters >> (TIME - CYCLE) & 1 && timer;
}

// A handler in S mode needs sret. Only U mode does without the floating-point unit for long.
static uint64_t any_status(generator_t *g, privilege_t mode, bool delegates) {
    uint64_t status = some_bits(g, STATUS_SIE | STATUS_SPIE | STATUS_MPIE | STATUS_MXR, 65);
    status |= some_bits(g, STATUS_TVM | STATUS_TW | (delegates ? 0 : STATUS_TSR), 20);
    // QEMU 7.2 does not clear MPRV on the way down.
    if (mode == MACHINE || !g->portable) status |= some_bits(g, STATUS_MPRV, 50);
    if (mode != USER || chance(g, 95)) status |= STATUS_FS_LOW * (uint64_t)(1 + below(g, 3));
    return status;
}

static void descend(generator_t *g, privilege_t mode, uint64_t status, uint64_t window,
                    label_t label) {
    const bool by_sret = chance(g, 25);
    const unsigned target = claim(g);
    emit_address_in(g, target, window, label, 0);
    emit(g, i_type(MATCH_csrrw, ZERO, target, by_sret ? SEPC : MEPC));
    release(g, target);
    emit_csr(g, MATCH_csrrw, MSTATUS,
             status | (uint64_t)mode * (by_sret ? STATUS_SPP : STATUS_MPP_LOW));
    emit(g, by_sret ? MATCH_sret : MATCH_mret);
    stall_behind(g);
}

void change_mode(generator_t *g) {
    static const privilege_t modes[] = {USER,       USER,       USER,    SUPERVISOR,
                                        SUPERVISOR, SUPERVISOR, MACHINE, MACHINE};
    const label_t start = new_label(g);
    rise(g);
    if (chance(g, g->paged_percent) != g->stretch.paged && may_sweep(g))
        emit_satp(g, !g->stretch.paged);

    const privilege_t mode = ONE_OF(g, modes);
    const bool delegates = chance(g, g->delegated_percent);
    const uint64_t window = window_for(g, mode);
    uint64_t status = any_status(g, mode, delegates);
    stretch_t next = {.mode = mode,
                      .paged = g->stretch.paged,
                      .lends_privilege = mode == MACHINE && status & STATUS_MPRV,
                      .traps_wfi = mode == SUPERVISOR && status & STATUS_TW,
                      .traps_fence = mode == SUPERVISOR && status & STATUS_TVM};
    const unsigned damage = choose_damage(g, &next);
    if (!(damage & NO_SUM)) status |= STATUS_SUM;

    if (delegates)
        delegate_exceptions(g, damage & ~(mode == USER ? ENTRY_DAMAGE : 0));
    else
        emit(g, i_type(MATCH_csrrw, ZERO, ZERO, MEDELEG));
    next.owns_timer =
        set_timers_and_interrupts(g, delegates, !(damage & NO_UPDATES)) && mode == SUPERVISOR;
    if (damage) emit_constant(g, g->damaged, SAVED_ENTRY);
    if (damage & ENTRY_DAMAGE) damage_entry(g, window, mode, start);
    if (damage & PROTECTION_DAMAGE) damage_protection(g, start);
    if (damage && (g->portable || chance(g, 80))) emit(g, MATCH_sfence_vma);

    if (mode == MACHINE)
        emit_csr(g, MATCH_csrrw, MSTATUS, status | STATUS_MIE | some_bits(g, STATUS_MPP_LOW, 70));
    else
        descend(g, mode, status, window, start);
    place_label(g, start);
    g->stretch = next;
    move_bases(g);
}
