// Control and status registers, by their assembler names: tandem_csr_read(mcycle).
#ifndef TANDEM_CSR_H
#define TANDEM_CSR_H

#include <stdint.h>

#define tandem_csr_read(name)                                                                      \
    __extension__({                                                                                \
        uint64_t csr_value_;                                                                       \
        __asm__ volatile("csrr %0, " #name : "=r"(csr_value_) : : "memory");                       \
        csr_value_;                                                                                \
    })

#define TANDEM_CSR_MODIFY(mnemonic, name, operand)                                                 \
    __extension__({                                                                                \
        uint64_t csr_old_;                                                                         \
        __asm__ volatile(mnemonic " %0, " #name ", %1"                                             \
                         : "=r"(csr_old_)                                                          \
                         : "rK"((uint64_t)(operand))                                               \
                         : "memory");                                                              \
        csr_old_;                                                                                  \
    })

// Each of these gives the register's old value.
#define tandem_csr_write(name, value) TANDEM_CSR_MODIFY("csrrw", name, value)
#define tandem_csr_set(name, bits) TANDEM_CSR_MODIFY("csrrs", name, bits)
#define tandem_csr_clear(name, bits) TANDEM_CSR_MODIFY("csrrc", name, bits)

#endif
