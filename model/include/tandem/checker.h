// Checks another core's retirements, as its RVFI port gives them, against the ISA model.
//
// The checker cannot know that core's timing or devices. So it takes from the core when interrupts
// come, whether an sc fails, what accesses outside memory return or raise, and what the identity
// registers, mip, sip and the counters other than instret read.
#ifndef TANDEM_CHECKER_H
#define TANDEM_CHECKER_H

#include "tandem/machine.h"

// The signals of these names with `rvfi_` in front, in a cycle in which rvfi_valid is high.
typedef struct {
    uint64_t pc_rdata;
    uint32_t insn;
    bool trap;
    bool intr;         // the first instruction of a handler
    uint8_t rd_addr;   // zero for an f register
    uint64_t rd_wdata; // for an f register it is not compared, but gives what a device returned
    uint64_t mem_addr; // of the access, or of its word; virtual or physical
    uint8_t mem_rmask, mem_wmask;
    uint64_t mem_wdata;
    uint8_t interrupt; // not in RVFI: with `intr`, an interrupt's cause, such as 7
} tandem_rvfi_t;

typedef struct tandem_checker tandem_checker_t;

// Takes over a machine that is loaded and has not run. The machine must outlive it. Null if the
// host is out of memory.
tandem_checker_t *tandem_checker_new(tandem_machine_t *machine);
void tandem_checker_free(tandem_checker_t *checker);

// Runs one instruction in the model. False, with the first difference in `error`, if the core did
// something else; nothing after that can be checked.
bool tandem_check(tandem_checker_t *checker, const tandem_rvfi_t *rvfi, tandem_error_t *error);

#endif
