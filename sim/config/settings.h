// A setting that can have no effect is refused, so that nobody measures a change that was not made.
#ifndef SIM_SETTINGS_H
#define SIM_SETTINGS_H

#include "sim/support/message.h"
#include "tandem/config.h"

// Whether the key changes only how many cycles a program takes.
bool is_timing_key(const char *key);

// Why the key has no effect on this machine, and what to do instead; empty if it has one.
phrase_t idle_key_text(const tandem_config_t *config, const char *key);

#endif
