// The steps of loading that only make sense on the core.
#ifndef LOADER_INSTALL_H
#define LOADER_INSTALL_H

#include "firmware/loader/link.h"

// Checks the module and, if it passes, writes it at `base` ready to run.
bool loader_install(struct link *link, uintptr_t base);

void loader_construct(const struct link *link);

struct destructors {
    void (**start)(void), (**end)(void);
};

struct destructors loader_destructors(const struct link *link);
void loader_destruct(struct destructors destructors);

#endif
