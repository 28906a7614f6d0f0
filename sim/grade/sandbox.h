// Runs `tandem` under bubblewrap, where it sees the toolchain, itself and one work folder.
#ifndef SIM_GRADE_SANDBOX_H
#define SIM_GRADE_SANDBOX_H

#include "sim/grade/assignment.h"
#include "sim/grade/limits.h"

// The work folder's path inside, which is the current folder there, and that of Tandem's RTL.
#define SANDBOX_WORK "/work"
#define SANDBOX_RTL "/tandem/source/rtl"

// Refuses unless a compiler can run in the sandbox, with each test's options.
void sandbox_check(const assignment_t *assignment);

// Refuses if the folder is inside one that the sandbox shows.
void sandbox_refuse_if_visible(const char *folder);

// Adds to `mounts` a file or folder to show, read-only, at `inside`.
void sandbox_show(words_t *mounts, const char *path, const char *inside);

outcome_t sandbox_run(const char *work, const words_t *mounts, const words_t *arguments,
                      const char *input, limits_t limits);

#endif
