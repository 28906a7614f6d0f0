// The disk: a virtio block device with one split queue, behind version 2 of the MMIO transport.
#ifndef MODEL_SOC_DISK_H
#define MODEL_SOC_DISK_H

#include "tandem/disk.h"

enum { DISK_BYTES = 0x1000, DISK_QUEUE_MAX = 256 };
enum { AREA_DESCRIPTORS, AREA_AVAILABLE, AREA_USED, AREAS };
enum { DISK_USED_BUFFER = 1, DISK_CONFIGURATION_CHANGED = 2 }; // bits of `interrupts`

// All that a reset clears.
typedef struct {
    uint32_t status, interrupts;
    uint32_t chosen_features, chosen_queue;
    uint32_t queue_size;
    bool queue_is_ready;
    uint64_t areas[AREAS];
    uint16_t served; // requests, counted as both rings count them
} disk_t;

// disk_queue.c: serves the waiting requests. False if the queue or one of them is malformed.
bool disk_serve(tandem_machine_t *machine, disk_t *disk);

#endif
