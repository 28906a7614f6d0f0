// The steps of loading that only make sense on the core.
#ifndef LOADER_INSTALL_H
#define LOADER_INSTALL_H

#include "firmware/loader/link.h"

// Writes the module at its base, ready to run. It cannot fail after loader_check.
bool loader_install(const struct link *link);

void loader_construct(const struct link *link);

struct destructors {
    void (**start)(void), (**end)(void);
};

struct destructors loader_destructors(const struct link *link);
void loader_destruct(struct destructors destructors);

#endif
