// Types piped input at an operating system as a person would: a line at a time, when it is wanted.
// A kernel throws away what comes while it starts, and has no end of input but Ctrl-D.
#ifndef SIM_OS_TYPIST_H
#define SIM_OS_TYPIST_H

#include <stdbool.h>
#include <stdint.h>

// Starts as {0} but for the first field. Times are in seconds, on any one clock.
typedef struct {
    double prompt_seconds; // the silence that tells a prompt from output that only looks like one
    uint8_t shown[2];      // the guest's last output since the last line was typed
    uint64_t line_hash;    // of the last line of that output
    double last_activity;
    bool has_seen_prompt, mid_line, after_return;
    unsigned taken;          // bytes, counted as far as a byte-order mark goes
    unsigned ends_at_prompt; // in a row, at one with this hash:
    uint64_t ended_line_hash;
    bool ended_in_silence;
} typist_t;

void typist_sees(typist_t *typist, uint8_t byte, double now);

// Whether it is time for the next byte.
bool typist_is_ready(typist_t *typist, double now);

// What to type, if that is a byte or TANDEM_INPUT_END: a byte; TANDEM_INPUT_NOT_YET; or
// TANDEM_INPUT_END, once Ctrl-D has failed to end the guest.
int typist_types(typist_t *typist, int next, double now);

#endif
