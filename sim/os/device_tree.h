// The flattened device tree that describes a configuration to firmware and kernels.
#ifndef SIM_OS_DEVICE_TREE_H
#define SIM_OS_DEVICE_TREE_H

#include "sim/support/files.h"
#include "tandem/config.h"

enum { COMMAND_LINE_MAX = 1023 }; // Linux drops the rest

// What a run adds to the configuration.
typedef struct {
    bool has_disk;
    const char *command_line;          // may be null
    uint64_t initrd_start, initrd_end; // equal if there is none
} tree_choices_t;

contents_t device_tree(const tandem_config_t *config, const tree_choices_t *choices);

#endif
