// Exceptions, returns from them, and devices. The handlers skip 4 bytes after an exception.
#include "sim/fuzz/generator.h"

#include "tandem/isa.h"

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

// What would leave or stop the program if the mode allowed it.
static uint32_t any_forbidden(generator_t *g) {
    const uint32_t all[] = {MATCH_mret, MATCH_sret, MATCH_wfi, MATCH_sfence_vma};
    return all[g->stretch.mode == USER ? below(g, COUNT(all)) : 0];
}

void exception(generator_t *g) {
    static const uint32_t calls[] = {MATCH_ecall, MATCH_ebreak, C_EBREAK, 0};
    const uint32_t bits = g->stretch.mode <= SUPERVISOR && chance(g, 20) ? any_forbidden(g)
                          : chance(g, 35)                                ? ONE_OF(g, calls)
                                                                         : any_illegal(g);
    emit(g, bits);
    if (is_compressed(bits)) emit(g, C_NOP);
    stall_behind(g);
}

// Gives the mret or sret that will go to `target` and keep the mode. An interrupt or an exception
// before it would spoil the address.
uint32_t prepare_return(generator_t *g, unsigned target) {
    const privilege_t mode = g->stretch.mode;
    set_enable(g, false);
    if (g->config->ext_s || g->portable)
        emit_csr(g, MATCH_csrrs, csr_of(mode, MSTATUS), mode == MACHINE ? STATUS_MPP : STATUS_SPP);
    emit(g, i_type(MATCH_csrrw, ZERO, target, csr_of(mode, MEPC)));
    return mode == MACHINE ? MATCH_mret : MATCH_sret;
}

// A return outside the handler.
void trap_return(generator_t *g) {
    if (g->stretch.mode != MACHINE && g->stretch.mode != SUPERVISOR) return;
    const unsigned target = claim(g);
    const label_t next = new_label(g);
    emit_address(g, target, next, (int32_t)below(g, 2) * !g->portable);
    const uint32_t bits = prepare_return(g, target);
    release(g, target);
    if (g->stretch.mode == MACHINE) filler(g);
    emit(g, bits);
    stall_behind(g);
    place_label(g, next);
}

// Not the console's data or status, which would need a terminal's help to repeat.
void device_access(generator_t *g) {
    static const uint32_t words[] = {MSIP,       MTIMECMP,   0x10010000, 0x10010000,
                                     0x10011000, 0x10012000, 0x10012008};
    enum { UART_IIR = 2, UART_SCR = 7, DOORBELL = 0x10001050 };
    const unsigned address = claim(g), kind = below(g, 8), rd = any_destination(g);
    const uint32_t word = g->config->ext_s && may_sweep(g) ? DOORBELL : ONE_OF(g, words);
    emit_constant(g, address, kind == 0 ? UART : kind == 1 ? MTIME : word);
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
