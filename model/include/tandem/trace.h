// What a core does in one cycle: the mirror of rtl/pkg/trace_pkg.sv and of bus_request_t. A field
// that does not apply is zero and no struct has padding, so memcmp compares them.
#ifndef TANDEM_TRACE_H
#define TANDEM_TRACE_H

#include <stdbool.h>
#include <stdint.h>

enum { TANDEM_MAX_STAGES = 8, TANDEM_MAX_CAUSES = 16 };
enum { TANDEM_MODE_USER = 0, TANDEM_MODE_SUPERVISOR = 1, TANDEM_MODE_MACHINE = 3 };
enum { TANDEM_FIRST_F = 32 }; // the number of f0 in `rd`

// An instruction that retires or traps.
typedef struct {
    uint64_t pc;
    uint64_t rd_value;
    uint64_t mem_addr;
    uint64_t mem_wdata; // in the low bytes, the rest zero
    uint64_t csr_value; // as it would read back
    uint64_t cause;
    uint64_t tval;
    uint32_t insn; // 16 bits if compressed; zero for a fetch fault or an interrupt
    uint16_t csr;
    uint16_t fflags; // that the instruction raised
    bool valid;
    bool trap; // an exception or interrupt is taken in the instruction's place
    uint8_t mode;
    uint8_t rd;
    bool mem_read;
    bool mem_write;
    uint8_t mem_size; // log2 of the bytes
    bool csr_write;   // a CSR instruction wrote, or mret or sret wrote mstatus
} tandem_retirement_t;

typedef struct {
    uint64_t wdata; // of a write: each byte in the lane that its address names, other lanes zero
    uint32_t addr;
    bool valid;
    bool write;
    uint8_t size;  // log2 of the bytes
    uint8_t beats; // words after the first
} tandem_bus_request_t;

// What a floating-point instruction writes after it has retired.
typedef struct {
    uint64_t value;
    uint32_t rd; // zero if there is nothing
    uint32_t fflags;
} tandem_float_result_t;

typedef struct {
    uint32_t pc[TANDEM_MAX_STAGES]; // zero where a stage is empty
    uint32_t occupied;              // a bit for each stage, fetch in bit 0
    uint16_t stall;                 // why no instruction issues; zero if one does
    uint16_t flush;                 // why younger instructions are dropped; zero if not
    tandem_bus_request_t bus;
    tandem_retirement_t retired;
    tandem_float_result_t float_result;
} tandem_cycle_t;

#endif
