// The two things that GDB reads as files: the target description, and the program's ELF file. Both
// come from memory, so no request reaches a file of the host.
#include "sim/gdb/registers.h"
#include "sim/gdb/server.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DATA = PACKET_BYTES / 2 - 16 }; // which fits even if it must all be escaped
enum { DESCRIPTOR = 1, NO_SUCH_FILE = 2, BAD_REQUEST = 22 };

// The part of `whole` that a request covers.
static contents_t part_of(contents_t whole, size_t offset, size_t size) {
    if (offset > whole.size) offset = whole.size;
    if (size > whole.size - offset) size = whole.size - offset;
    return (contents_t){whole.bytes + offset, size < MOST_DATA ? size : MOST_DATA};
}

static void reply_with_part(server_t *server, contents_t whole, const char *range) {
    size_t offset, size;
    if (!range || sscanf(range, ":%16zx,%16zx", &offset, &size) != 2) {
        fputs("E00", server->reply);
        return;
    }
    const contents_t part = part_of(whole, offset, size);
    fputc(part.bytes + part.size < whole.bytes + whole.size ? 'm' : 'l', server->reply);
    fwrite(part.bytes, 1, part.size, server->reply);
}

void answer_features(server_t *server, const char *text) {
    contents_t description;
    FILE *out = allocated(open_memstream(&description.bytes, &description.size));
    write_target_description(server->session->machine, &server->session->options->machine.config,
                             out);
    fclose(out);
    reply_with_part(server, description, text);
    free(description.bytes);
}

// GDB asks the server only for a name that is absolute.
static phrase_t file_name(const server_t *server) {
    return phrase("/%s", basename(server->session->program->name));
}

void answer_file_name(server_t *server, const char *text) {
    if (!server->session->program->elf) return; // a flat kernel is of no use to GDB
    phrase_t name = file_name(server);
    reply_with_part(server, (contents_t){name.text, strlen(name.text)}, strchr(text, ':'));
}

static bool names_the_file(const server_t *server, const char *request) {
    const phrase_t name = file_name(server);
    char digits[2 * sizeof name.text], asked[sizeof name.text] = "";
    unsigned flags;
    return sscanf(request, "open:%1023[^,],%8x", digits, &flags) == 2 && !flags &&
           read_hex(digits, asked, strlen(name.text)) && !strcmp(asked, name.text);
}

// The protocol's struct stat, which is big-endian.
static void reply_with_status(server_t *server, size_t file_size) {
    const struct __attribute__((packed)) {
        uint32_t device, inode, mode, links, user, group, special_device;
        uint64_t size, block_size, blocks;
        uint32_t times[3];
    } status = {.mode = htobe32(0100444), .size = htobe64(file_size)};
    fprintf(server->reply, "F%zx;", sizeof status);
    fwrite(&status, sizeof status, 1, server->reply);
}

void answer_file_request(server_t *server, const char *text) {
    const contents_t file = server->session->program->file;
    size_t size, offset;
    if (names_the_file(server, text)) {
        fprintf(server->reply, "F%x", DESCRIPTOR);
    } else if (sscanf(text, "pread:1,%16zx,%16zx", &size, &offset) == 2) {
        const contents_t part = part_of(file, offset, size);
        fprintf(server->reply, "F%zx;", part.size);
        fwrite(part.bytes, 1, part.size, server->reply);
    } else if (!strcmp(text, "fstat:1")) {
        reply_with_status(server, file.size);
    } else if (!strcmp(text, "close:1") || !strncmp(text, "setfs:", strlen("setfs:"))) {
        fputs("F0", server->reply);
    } else {
        fprintf(server->reply, "F-1,%x",
                strncmp(text, "open:", strlen("open:")) ? BAD_REQUEST : NO_SUCH_FILE);
    }
}
