// Descriptors 0 to 2 are the console. There are no files, so fopen fails as C allows it to.
#include "runtime.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <tandem/uart.h>
#include <unistd.h>

static int fail(int error) {
    errno = error;
    return -1;
}

static bool is_console(int descriptor) {
    return descriptor >= STDIN_FILENO && descriptor <= STDERR_FILENO;
}

size_t __tandem_read_console(char *bytes, size_t size) {
    size_t count = 0;
    for (int byte = 0; count < size && byte != '\n' && (byte = tandem_uart_get()) >= 0;)
        bytes[count++] = (char)byte;
    return count;
}

size_t __tandem_write_console(const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        tandem_uart_put(bytes[i]);
    return size;
}

REPLACEABLE ssize_t read(int descriptor, void *buffer, size_t size) {
    return is_console(descriptor) ? (ssize_t)__tandem_read_console(buffer, size) : fail(EBADF);
}

REPLACEABLE ssize_t write(int descriptor, const void *buffer, size_t size) {
    return is_console(descriptor) ? (ssize_t)__tandem_write_console(buffer, size) : fail(EBADF);
}

REPLACEABLE int close(int descriptor) {
    return is_console(descriptor) ? 0 : fail(EBADF);
}

REPLACEABLE int isatty(int descriptor) {
    return is_console(descriptor);
}

REPLACEABLE off_t lseek(int descriptor, off_t offset, int whence) {
    (void)offset, (void)whence;
    return fail(is_console(descriptor) ? ESPIPE : EBADF);
}

REPLACEABLE int fstat(int descriptor, struct stat *status) {
    if (!is_console(descriptor)) return fail(EBADF);
    *status = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

REPLACEABLE int open(const char *path, int flags, ...) {
    (void)path;
    return fail(flags & O_CREAT ? EROFS : ENOENT);
}

REPLACEABLE int stat(const char *path, struct stat *status) {
    (void)path, (void)status;
    return fail(ENOENT);
}

REPLACEABLE int unlink(const char *path) {
    (void)path;
    return fail(ENOENT);
}

REPLACEABLE int rename(const char *from, const char *to) {
    (void)from, (void)to;
    return fail(ENOENT);
}
