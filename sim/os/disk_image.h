// The file behind the virtio disk. A guest works on a private view of it, of which the host holds
// only the pages that have been touched.
#ifndef SIM_OS_DISK_IMAGE_H
#define SIM_OS_DISK_IMAGE_H

#include "tandem/machine.h"

typedef struct {
    const char *path; // null if there is no disk
    bool is_saved;
    int descriptor;
    uint64_t size;
} disk_image_t;

// Opens `path` and locks it, until this process ends, against another that would save it.
void disk_image_open(disk_image_t *image);

// Empty if there is no disk.
tandem_disk_t disk_view_open(const disk_image_t *image);
void disk_view_close(tandem_disk_t *view);

// Makes one view of an image the same as another.
void disk_view_copy(tandem_disk_t *to, const tandem_disk_t *from);

// Writes into the file the blocks that the guest has changed.
void disk_view_save(const tandem_disk_t *view, const disk_image_t *image);

#endif
