#include "sim/os/typist.h"

#include "tandem/machine.h"

#include <string.h>

// How long a guest that shows no prompt must be silent. One that never has may still be starting.
static const double SILENCE_SECONDS = 1, FIRST_SILENCE_SECONDS = 10;

enum { CONTROL_D = 4, MOST_ENDS = 2 }; // a shell within a shell takes two

// Ordinary output, too, often pauses after one of the second kind.
#define SHELL_MARKS "$#%>"
#define PROMPT_MARKS SHELL_MARKS "):?"

static bool is_after(const typist_t *typist, const char *marks) {
    return typist->shown[0] && strchr(marks, typist->shown[0]) && typist->shown[1] == ' ';
}

void typist_sees(typist_t *typist, uint8_t byte, double now) {
    typist->shown[0] = typist->shown[1];
    typist->shown[1] = byte;
    typist->line_hash = byte == '\n' ? 0 : typist->line_hash * 257 + byte;
    typist->last_activity = now;
}

bool typist_is_ready(typist_t *typist, double now) {
    const double silence = now - typist->last_activity;
    const bool is_prompted = is_after(typist, PROMPT_MARKS) && silence >= typist->prompt_seconds;
    typist->has_seen_prompt |= is_prompted;
    return typist->mid_line || is_prompted ||
           silence >= (typist->has_seen_prompt ? SILENCE_SECONDS : FIRST_SILENCE_SECONDS);
}

// Silence may be a command that reads its input, or one that is busy. Only the same prompt again
// shows that a Ctrl-D has not been enough.
static int end_input(typist_t *typist, double silence) {
    if (typist->mid_line) return '\n';
    if (is_after(typist, PROMPT_MARKS)) {
        if (!is_after(typist, SHELL_MARKS) && silence < SILENCE_SECONDS)
            return TANDEM_INPUT_NOT_YET;
        if (typist->line_hash != typist->ended_line_hash) typist->ends_at_prompt = 0;
        typist->ended_line_hash = typist->line_hash;
        return typist->ends_at_prompt++ < MOST_ENDS ? CONTROL_D : TANDEM_INPUT_END;
    }
    if (typist->ended_in_silence) return TANDEM_INPUT_NOT_YET;
    typist->ended_in_silence = true;
    return CONTROL_D;
}

// A terminal takes either of CR and LF for the Enter key, so the pair would press it twice.
static int key_for(typist_t *typist, int byte) {
    static const uint8_t mark[] = {0xef, 0xbb, 0xbf};
    const bool in_mark = typist->taken < sizeof mark && byte == mark[typist->taken];
    typist->taken = in_mark ? typist->taken + 1 : sizeof mark;
    const bool ends_pair = typist->after_return && byte == '\n';
    typist->after_return = byte == '\r';
    return in_mark || ends_pair ? TANDEM_INPUT_NOT_YET : byte == '\r' ? '\n' : byte;
}

int typist_types(typist_t *typist, int next, double now) {
    if (next == TANDEM_INPUT_NOT_YET) return next;
    int typed = next == TANDEM_INPUT_END ? end_input(typist, now - typist->last_activity)
                                         : key_for(typist, next);
    if (typed < 0) return typed;
    typist->mid_line = typed != '\n' && next != TANDEM_INPUT_END;
    typist->shown[0] = typist->shown[1] = 0;
    typist->line_hash = 0;
    typist->last_activity = now;
    return typed;
}
