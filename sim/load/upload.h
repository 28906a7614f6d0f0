// Sends a program to a board's RAM or flash, and shows how far it has come.
#ifndef SIM_LOAD_UPLOAD_H
#define SIM_LOAD_UPLOAD_H

#include "sim/load/image.h"
#include "sim/load/link.h"

// On return the program is running, and `link->heard` may hold the start of its output.
void upload_and_start(link_t *link, const plan_t *plan, bool quiet);

// Replaces the stored program. With no plan, it only erases it.
void upload_to_flash(link_t *link, const plan_t *plan, const char *name, bool quiet);

#endif
