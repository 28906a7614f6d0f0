#include "sim/abi/instruction.h"

#include "sim/support/message.h"
#include "tandem/isa.h"

#include <string.h>

static role_t role_of(const char *operation) {
    static const struct {
        const char *operation;
        role_t role;
    } roles[] = {
        {"addi", ROLE_OFFSET}, {"add", ROLE_SUM},   {"sub", ROLE_SUM},     {"and", ROLE_SUM},
        {"andi", ROLE_SUM},    {"sb", ROLE_STORE},  {"sh", ROLE_STORE},    {"sw", ROLE_STORE},
        {"sd", ROLE_STORE},    {"jal", ROLE_JAL},   {"auipc", ROLE_AUIPC}, {"jalr", ROLE_JALR},
        {"mret", ROLE_MRET},   {"fsw", ROLE_STORE}, {"fsd", ROLE_STORE},
    };
    for (size_t i = 0; i < COUNT(roles); i++)
        if (!strcmp(operation, roles[i].operation)) return roles[i].role;
    return ROLE_OTHER;
}

static instruction_t decode(uint32_t bits) {
    tandem_operands_t operands = tandem_operands(bits);
    role_t role = role_of(operands.operation);
    // `mv` is an addi of zero or, when compressed, an add to x0.
    if (!strcmp(operands.operation, "add") && !operands.rs1) {
        operands.rs1 = operands.rs2;
        role = ROLE_COPY;
    }
    if (role == ROLE_OFFSET && !operands.imm) role = ROLE_COPY;
    if (!strncmp(operands.operation, "fsgnj_", 6) && operands.rs1 == operands.rs2) role = ROLE_COPY;

    register_set_t reads = ONLY(operands.rs1) | ONLY(operands.rs2) | ONLY(operands.rs3);
    return (instruction_t){.bits = bits,
                           .reads = reads,
                           .uses = role == ROLE_STORE ? ONLY(operands.rs1) : reads,
                           .role = role,
                           .rd = operands.rd,
                           .rs1 = operands.rs1,
                           .length = operands.length};
}

void classify_into(instruction_t *set, uint32_t bits) {
    const instruction_t found = set[1].bits == bits ? set[1] : decode(bits);
    set[1] = set[0];
    set[0] = found;
}
