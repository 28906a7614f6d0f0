// The guest's console: standard output, and input from a pipe, a terminal or a recording.
//
// A pipe is read whenever the guest asks, however long that takes, so the guest alone decides when
// each byte arrives. Typing arrives when it will, so it is recorded: for each byte, how many times
// the guest had asked before.
#ifndef SIM_CONSOLE_H
#define SIM_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct console console_t;

// Each path may be null.
console_t *console_open(const char *record, const char *replay);
void console_close(console_t *console);

// Makes it an operating system's terminal: a keyboard is taken over, and a pipe goes through a
// typist.
void console_serve_os(console_t *console, uint32_t clock_hz, bool quiet);

// Whether the typist has nothing more to try. The guest is never told that its input has ended.
bool console_script_is_over(const console_t *console);

void console_write(console_t *console, uint8_t byte);
int console_read(console_t *console); // a byte or a TANDEM_INPUT_ value

// Called many times a second: shows what was written, takes what was typed and, on a terminal,
// shows how far a long run has come.
void console_refresh(console_t *console, uint64_t cycles, uint64_t instret);

// Leaves the terminal ready for Tandem to speak.
void console_end_line(console_t *console);

bool console_took_piped_input(const console_t *console);

// Piped input is in what the second saves only if the first was called before the run.
void console_keep_input(console_t *console);
void console_save_input(const console_t *console, const char *path);

// A recording that repeats this run's input, saved now if need be; null if nothing was typed.
const char *console_recording(console_t *console);

// Hides the progress, and ends a wait for a pipe when `descriptor` can be read; -1 for none.
void console_serve_debugger(console_t *console, int descriptor);

// Returns when that can be read or a signal has come, which an operating system's keyboard may
// send.
void console_await_debugger(console_t *console);

typedef struct {
    uint64_t requests, written;
    size_t replayed;
    bool script_is_over;
} console_position_t;

// After going back, which needs console_keep_input, the guest gets the same input again, and its
// output is dropped until it is new.
console_position_t console_position(const console_t *console);
void console_go_back(console_t *console, console_position_t position);

// The run takes another course from here: all output is new, and the input not yet read still
// comes.
void console_diverge(console_t *console);

#endif
