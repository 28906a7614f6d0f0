// --calls: prints each call, with its arguments and its result.
#ifndef SIM_ABI_CALL_TREE_H
#define SIM_ABI_CALL_TREE_H

#include "sim/program/program.h"

typedef struct call_tree call_tree_t;

// Takes one whole line, with its newline.
typedef void line_writer_t(void *context, const char *line);

// For a machine that is loaded and has not run. A library's calls to itself are left out unless
// `shows_library`.
call_tree_t *call_tree_open(program_t *program, tandem_machine_t *machine, bool shows_library,
                            line_writer_t *write, void *context);

// Writes the line that it was holding back.
void call_tree_close(call_tree_t *tree);

// Takes each retirement and trap, after its effects.
void call_tree_follow(call_tree_t *tree, const tandem_retirement_t *retired);

#endif
