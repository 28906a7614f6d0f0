#include "isa/csr.h"

#include "machine_state.h"
#include "tandem/isa.h"

// Whether `number` is one of the 29 event registers in the block that starts at `base`.
static bool is_hpm(unsigned number, unsigned base) {
    return number >= base + COUNTER_FIRST_HPM && number < base + COUNTERS;
}

// A bit for each counter that can count and be written.
static uint32_t real_counters(const tandem_config_t *config) {
    return 1 << COUNTER_CYCLE | 1 << COUNTER_INSTRET |
           ((1U << config->hpm_counters) - 1) << COUNTER_FIRST_HPM;
}

// What a counter follows, up to the start of the present cycle or up to its end.
static uint64_t counted(const hart_t *hart, unsigned counter, bool to_end) {
    if (hart->mcountinhibit >> counter & 1) return 0;
    if (counter == COUNTER_CYCLE) return hart->cycle + to_end;
    if (counter == COUNTER_INSTRET) return hart->instret + to_end;
    unsigned event = hart->mhpmevent[counter];
    return hart->events[event] + (to_end && hart->events_now >> event & 1);
}

static uint64_t counter_value(const hart_t *hart, unsigned counter, bool at_end) {
    return hart->counter_offset[counter] + counted(hart, counter, at_end);
}

static void set_counter_at_end(hart_t *hart, unsigned counter, uint64_t value) {
    hart->counter_offset[counter] = value - counted(hart, counter, true);
}

// The present cycle still counts under the old settings.
static void configure_counter(hart_t *hart, unsigned counter, bool inhibit, unsigned event) {
    uint64_t value = counter_value(hart, counter, true);
    hart->mcountinhibit = (hart->mcountinhibit & ~(1U << counter)) | (inhibit ? 1U << counter : 0);
    hart->mhpmevent[counter] = event;
    set_counter_at_end(hart, counter, value);
}

static uint64_t misa(const tandem_config_t *config) {
    const uint64_t rv64 = UINT64_C(2) << 62;
    return rv64 | 1 << ('I' - 'A') | 1 << ('M' - 'A') | 1 << ('C' - 'A') | config->ext_a |
           config->ext_b << ('B' - 'A') | config->ext_fd << ('F' - 'A') |
           config->ext_fd << ('D' - 'A') | config->ext_s << ('S' - 'A') |
           config->ext_s << ('U' - 'A');
}

uint64_t csr_mstatus(const tandem_machine_t *machine) {
    const uint64_t status = machine->hart.mstatus;
    return status | (machine->config.ext_s ? MSTATUS_UXL_64 | MSTATUS_SXL_64 : 0) |
           ((status & MSTATUS_FS) == MSTATUS_FS ? MSTATUS_SD : 0);
}

void csr_set_mstatus(tandem_machine_t *machine, uint64_t value) {
    const uint64_t with_s = MSTATUS_SIE | MSTATUS_SPIE | MSTATUS_SPP | MSTATUS_MPP | MSTATUS_MPRV |
                            MSTATUS_SUM | MSTATUS_MXR | MSTATUS_TVM | MSTATUS_TW | MSTATUS_TSR;
    hart_t *hart = &machine->hart;
    hart->mstatus =
        value & (MSTATUS_MIE | MSTATUS_MPIE | (machine->config.ext_fd ? MSTATUS_FS : 0));
    hart->mstatus |= machine->config.ext_s ? value & with_s : MSTATUS_MPP;
    if (hart_mpp(hart) == 2) hart->mstatus &= ~MSTATUS_MPP;
}

static bool read_csr(const tandem_machine_t *machine, unsigned number, bool at_end,
                     uint64_t *value) {
    const hart_t *hart = &machine->hart;
    switch (number) {
    case CSR_fflags: *value = hart->fflags; return machine->config.ext_fd;
    case CSR_frm: *value = hart->frm; return machine->config.ext_fd;
    case CSR_fcsr: *value = hart->frm << 5 | hart->fflags; return machine->config.ext_fd;
    case CSR_mstatus: *value = csr_mstatus(machine); break;
    case CSR_misa: *value = misa(&machine->config); break;
    case CSR_mie: *value = hart->mie; break;
    case CSR_mtvec: *value = hart->mtvec; break;
    case CSR_mcountinhibit: *value = hart->mcountinhibit; break;
    case CSR_mscratch: *value = hart->mscratch; break;
    case CSR_mepc: *value = hart->mepc; break;
    case CSR_mcause: *value = hart->mcause; break;
    case CSR_mtval: *value = hart->mtval; break;
    case CSR_mip: *value = hart->mip; break;
    case CSR_time: *value = clint_mtime(&machine->devices.clint, hart->cycle); break;
    case CSR_mcycle:
    case CSR_minstret:
    case CSR_cycle:
    case CSR_instret: *value = counter_value(hart, number % COUNTERS, at_end); break;
    case CSR_mvendorid:
    case CSR_marchid:
    case CSR_mimpid:
    case CSR_mhartid:
    case CSR_mconfigptr: *value = 0; break;
    default:
        if (is_hpm(number, CSR_mcountinhibit))
            *value = hart->mhpmevent[number % COUNTERS];
        else if (is_hpm(number, CSR_mcycle) ||
                 (is_hpm(number, CSR_cycle) && machine->config.hpm_counters))
            *value = counter_value(hart, number % COUNTERS, at_end);
        else
            return machine->config.ext_s && supervisor_read(machine, number, value);
    }
    return true;
}

bool tandem_machine_csr(const tandem_machine_t *machine, unsigned number, uint64_t *value) {
    return read_csr(machine, number, false, value);
}

uint64_t csr_write(tandem_machine_t *machine, unsigned number, uint64_t value) {
    hart_t *hart = &machine->hart;
    const uint32_t real = real_counters(&machine->config);
    const unsigned counter = number % COUNTERS;
    const bool ext_s = machine->config.ext_s;
    if (csr_is_float(number)) hart->mstatus |= MSTATUS_FS;
    switch (number) {
    case CSR_fflags: hart->fflags = field(value, 4, 0); break;
    case CSR_frm: hart->frm = field(value, 2, 0); break;
    case CSR_fcsr:
        hart->fflags = field(value, 4, 0);
        hart->frm = field(value, 7, 5);
        break;
    case CSR_mstatus: csr_set_mstatus(machine, value); break;
    case CSR_mie: hart->mie = value & (ext_s ? MIP_MACHINE | MIP_SUPERVISOR : MIP_MACHINE); break;
    case CSR_mtvec:
        hart->mtvec = (ext_s ? sext(value, VECTOR_BITS) : (uint32_t)value) & ~UINT64_C(2);
        break;
    case CSR_mscratch: hart->mscratch = value; break;
    case CSR_mepc: hart->mepc = value & ~UINT64_C(1); break;
    case CSR_mcause: hart->mcause = value & CAUSE_BITS; break;
    case CSR_mtval: hart->mtval = value; break;
    case CSR_mcountinhibit:
        for (unsigned i = 0; i < COUNTERS; i++)
            if (real >> i & 1) configure_counter(hart, i, value >> i & 1, hart->mhpmevent[i]);
        break;
    default:
        if (ext_s) supervisor_write(machine, number, value);
        if (!(real >> counter & 1)) break;
        if (number - counter == CSR_mcycle) set_counter_at_end(hart, counter, value);
        if (is_hpm(number, CSR_mcountinhibit))
            configure_counter(hart, counter, hart->mcountinhibit >> counter & 1,
                              value % HPM_EVENTS);
    }
    read_csr(machine, number, true, &value);
    return value;
}

const char *csr_missing_extension(const tandem_config_t *config, unsigned number) {
    if (csr_is_float(number)) return config->ext_fd ? NULL : "F";
    if ((number >= 0x008 && number <= 0x00f) || (number >= 0xc20 && number <= 0xc22)) return "V";
    const bool is_supervisors = field(number, 9, 8) == 1 || number == CSR_medeleg ||
                                number == CSR_mideleg || number == CSR_mcounteren ||
                                number == CSR_menvcfg;
    if (is_supervisors && !config->ext_s) return "S";
    if (csr_is_pmp(number) && !config->ext_s) return "PMP";
    return is_hpm(number, CSR_cycle) && !config->hpm_counters ? "Zihpm" : NULL;
}

tandem_text_t tandem_csr_name(unsigned number) {
    switch (number) {
#define CSR(name, number)                                                                          \
    case number: return (tandem_text_t){#name};
        CSR_LIST(CSR)
    default: break;
    }
    const char *family = is_hpm(number, CSR_mcountinhibit) ? "mhpmevent"
                         : is_hpm(number, CSR_mcycle)      ? "mhpmcounter"
                         : is_hpm(number, CSR_cycle)       ? "hpmcounter"
                                                           : NULL;
    tandem_text_t name;
    if (family)
        snprintf(name.text, sizeof name.text, "%s%u", family, number % COUNTERS);
    else if (csr_is_pmp(number) && number < CSR_PMPADDR)
        snprintf(name.text, sizeof name.text, "pmpcfg%u", number - CSR_PMPCFG);
    else if (csr_is_pmp(number))
        snprintf(name.text, sizeof name.text, "pmpaddr%u", number - CSR_PMPADDR);
    else
        snprintf(name.text, sizeof name.text, "0x%x", number);
    return name;
}

const char *tandem_cause_name(uint64_t mcause) {
    switch (mcause) {
    case CAUSE_FETCH_ACCESS: return "instruction access fault";
    case CAUSE_ILLEGAL_INSTRUCTION: return "illegal instruction";
    case CAUSE_BREAKPOINT: return "breakpoint";
    case CAUSE_LOAD_MISALIGNED: return "misaligned load";
    case CAUSE_LOAD_ACCESS: return "load access fault";
    case CAUSE_STORE_MISALIGNED: return "misaligned store";
    case CAUSE_STORE_ACCESS: return "store access fault";
    case CAUSE_MACHINE_ECALL: return "environment call";
    case CAUSE_USER_ECALL: return "environment call from U mode";
    case CAUSE_SUPERVISOR_ECALL: return "environment call from S mode";
    case CAUSE_FETCH_PAGE: return "instruction page fault";
    case CAUSE_LOAD_PAGE: return "load page fault";
    case CAUSE_STORE_PAGE: return "store page fault";
    case CAUSE_INTERRUPT | IRQ_S_SOFTWARE: return "supervisor software interrupt";
    case CAUSE_INTERRUPT | IRQ_S_TIMER: return "supervisor timer interrupt";
    case CAUSE_INTERRUPT | IRQ_S_EXTERNAL: return "supervisor external interrupt";
    case CAUSE_INTERRUPT | IRQ_SOFTWARE: return "software interrupt";
    case CAUSE_INTERRUPT | IRQ_TIMER: return "timer interrupt";
    case CAUSE_INTERRUPT | IRQ_EXTERNAL: return "external interrupt";
    default: return "unknown cause";
    }
}
