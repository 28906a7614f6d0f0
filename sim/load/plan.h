// The requests that put a program into a board and start it, whatever carries them there.
#ifndef SIM_LOAD_PLAN_H
#define SIM_LOAD_PLAN_H

#include "firmware/boot/protocol.h"
#include "sim/load/buffer.h"
#include "sim/program/program.h"

typedef struct {
    boot_header_t request;
    const void *body; // in the program's image
} step_t;

// The last step is the BOOT_RUN. The owner frees `steps`.
typedef struct {
    step_t *steps;
    size_t count;
    uint64_t body_bytes;
} plan_t;

// Refuses a program that does not fit the system, or needs an extension that it lacks.
plan_t plan_load(const program_t *program, const boot_system_t *system);

// A configuration as the ROM would report it, and the reverse as far as a compiler or a kernel
// cares.
boot_system_t system_of(const tandem_config_t *config);
tandem_config_t config_of(const boot_system_t *system);

#endif
