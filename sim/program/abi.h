// Which calling convention a program is built for: lp64d or lp64.
#ifndef SIM_PROGRAM_ABI_H
#define SIM_PROGRAM_ABI_H

#include "sim/support/words.h"
#include "tandem/config.h"

// Debian's lp64d libraries are for cores with atomics.
static inline bool offers_hard_float(const tandem_config_t *config) {
    return config->ext_fd && config->ext_a;
}

// The ABI of the code in an object or an archive. Null for other files, and for data alone.
const char *abi_of_file(const char *path);

// lp64d where that is offered, unless the compiler's arguments or the objects among them want lp64.
const char *abi_for(const tandem_config_t *config, const words_t *arguments);

#endif
