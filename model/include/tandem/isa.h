// Instructions, registers and traps by name.
#ifndef TANDEM_ISA_H
#define TANDEM_ISA_H

#include "tandem/config.h"

typedef struct {
    char text[64];
} tandem_text_t;

// As `objdump -M no-aliases` prints it, with a space after the mnemonic and targets as 0x
// addresses. Only the low 16 bits of a compressed instruction count.
tandem_text_t tandem_disassemble(uint32_t insn, uint64_t pc);

// A compressed instruction is given as the one that it stands for. What it lacks is zero.
typedef struct {
    const char *operation; // "addi", "amoadd_w"; empty if illegal
    int32_t imm;
    uint8_t rd, rs1, rs2, rs3; // fn is 32 + n
    uint8_t length;            // in bytes
} tandem_operands_t;

tandem_operands_t tandem_operands(uint32_t insn);

// The extension that `insn` needs and the configuration lacks ("A", "Zbb", "D", "V"...), or null.
const char *tandem_missing_extension(const tandem_config_t *config, uint32_t insn);

const char *tandem_register_name(unsigned number); // "a0"; from 32 up, "fa0"
tandem_text_t tandem_csr_name(unsigned number);    // "mstatus", or "0x7c0" for one we lack
const char *tandem_cause_name(uint64_t mcause);    // "illegal instruction"

#endif
