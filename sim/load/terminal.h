// Joins standard input and output to a program on a board, until it ends.
#ifndef SIM_LOAD_TERMINAL_H
#define SIM_LOAD_TERMINAL_H

#include "sim/load/link.h"
#include "sim/load/output.h"
#include "sim/os/typist.h"
#include "sim/program/program.h"

// Starts as {0}.
typedef struct {
    output_filter_t output;
    bool mid_line;

    buffer_t input; // read, and not yet sent
    uint64_t sent;
    bool input_ended, end_is_owed;
    double next_send, last_heard;

    bool has_keyboard, has_typist, script_is_over; // for an operating system
    typist_t typist;
} terminal_t;

// Turns on flow control in the program's image, if it reads its input through the runtime.
void terminal_prepare(terminal_t *terminal, program_t *program);

// From here on a keyboard is taken over, and a pipe goes through a typist.
void terminal_serve_os(terminal_t *terminal, bool quiet);

// Returns true, with the outcome in `link->hello`, once the program has ended; false on a signal,
// or once the typist has nothing more to try.
bool terminal_run(terminal_t *terminal, link_t *link);

#endif
