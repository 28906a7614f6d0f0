// Where a function finds its arguments: the calling convention, applied to the types in its debug
// information.
#ifndef SIM_ABI_PROTOTYPE_H
#define SIM_ABI_PROTOTYPE_H

#include "sim/abi/flatten.h"
#include "sim/abi/instruction.h"

// Arguments fill a row of words: a0 to a7, then the stack from sp upwards.
enum { WORD_BYTES = 8, REGISTER_WORDS = 8 };

typedef enum {
    PASSED_IN_WORDS,
    PASSED_IN_FIELDS,
    PASSED_BY_REFERENCE,
    PASSED_AS_CONSTANT,
    NOT_PASSED
} passing_t;

typedef struct {
    const char *name;
    Dwarf_Die type;
    uint64_t size;
    passing_t passing;
    unsigned word;    // the first
    flat_t flat;      // each field in a register of its own, and one at least in an f register
    int64_t constant; // that the optimiser has put in its place
} parameter_t;

typedef struct {
    parameter_t result; // by reference, its address is the first argument
    register_set_t result_registers;
    parameter_t *parameters;
    size_t count;
    unsigned named_words;
    bool is_known, is_variadic;
} prototype_t;

// The widest real that the program's ABI passes in f registers: 8 for lp64d, and 0 for lp64.
unsigned float_bytes(const program_t *program);

// It is not known if there is no debug information for a function that starts at `entry`. The
// caller frees `parameters`.
void read_prototype(program_t *program, uint64_t entry, prototype_t *prototype);

#endif
