#include "sim/os/disk_image.h"

#include "sim/support/message.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK = TANDEM_DISK_BLOCK_BYTES };

void disk_image_open(disk_image_t *image) {
    const char *path = image->path;
    const int file = open(path, (image->is_saved ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        refuse("cannot open the disk image %s%s (%s); check its name and permissions", path,
               image->is_saved ? " to save it" : "", strerror(errno));
    if (!S_ISREG(status.st_mode) || !status.st_size)
        refuse("%s is empty or not a file; make a disk image with `mkfs.ext2 FILE 16M`", path);
    char magic[5] = "";
    if (pread(file, magic, 4, 0) > 0 && !strcmp(magic, "QFI\xfb"))
        refuse("%s is in QEMU's qcow format; convert it with `qemu-img convert -O raw`", path);
    if (status.st_size % TANDEM_SECTOR_BYTES)
        refuse("%s has %" PRIu64 " bytes, which is not whole sectors; if it is a raw disk image, "
               "pad it with `truncate -s %%512`",
               path, (uint64_t)status.st_size);
    if (flock(file, (image->is_saved ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        refuse("another run is using %s, and one of the two would save it; wait, or use a copy",
               path);
    image->descriptor = file;
    image->size = status.st_size;
}

tandem_disk_t disk_view_open(const disk_image_t *image) {
    if (!image->path) return (tandem_disk_t){0};
    void *bytes = mmap(NULL, image->size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE,
                       image->descriptor, 0);
    if (bytes == MAP_FAILED)
        refuse("cannot map %s into memory (%s); use a smaller image, or one on a local disk",
               image->path, strerror(errno));
    return (tandem_disk_t){bytes, image->size,
                           allocated(calloc(image->size / BLOCK + 1, sizeof(bool)))};
}

void disk_view_close(tandem_disk_t *view) {
    if (view->size) munmap(view->bytes, view->size);
    free(view->changed);
}

static size_t block_bytes(const tandem_disk_t *view, uint64_t at) {
    return view->size - at < BLOCK ? view->size - at : BLOCK;
}

void disk_view_copy(tandem_disk_t *to, const tandem_disk_t *from) {
    for (uint64_t at = 0; at < to->size; at += BLOCK)
        if ((to->changed[at / BLOCK] |= from->changed[at / BLOCK]))
            memcpy(to->bytes + at, from->bytes + at, block_bytes(to, at));
}

// Both return an errno, or zero.
static int reserve_block(int file, const uint8_t *bytes, off_t at, off_t size) {
    (void)bytes;
    return posix_fallocate(file, at, size);
}

static int write_block(int file, const uint8_t *bytes, off_t at, off_t size) {
    errno = ENOSPC; // a short write sets none
    return pwrite(file, bytes + at, size, at) == size ? 0 : errno;
}

static int for_changed_blocks(const tandem_disk_t *view, int file,
                              int (*act)(int, const uint8_t *, off_t, off_t)) {
    int error = 0;
    for (uint64_t at = 0; at < view->size && !error; at += BLOCK)
        if (view->changed[at / BLOCK])
            error = act(file, view->bytes, (off_t)at, (off_t)block_bytes(view, at));
    return error;
}

// Room comes first, because an image is often sparse.
void disk_view_save(const tandem_disk_t *view, const disk_image_t *image) {
    int error = for_changed_blocks(view, image->descriptor, reserve_block);
    if (error)
        refuse("cannot save %s (%s), which is as it was; make room, and run again", image->path,
               strerror(error));
    error = for_changed_blocks(view, image->descriptor, write_block);
    if (error || fsync(image->descriptor) != 0)
        refuse("saving %s failed part of the way (%s); check it with fsck", image->path,
               strerror(error ? error : errno));
}
