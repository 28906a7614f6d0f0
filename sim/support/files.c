#include "sim/support/files.h"

#include "sim/support/message.h"
#include "sim/support/process.h"
#include "sim/support/words.h"

#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_INPUT = 1 << 30 };

// Paths that this process removes when it exits. A forked child starts a list of its own.
static words_t temporaries;
static pid_t temporaries_owner;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

static void remove_temporaries(void) {
    if (temporaries_owner != getpid()) return;
    for (size_t i = 0; i < temporaries.count; i++)
        nftw(temporaries.items[i], remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static words_t *own_temporaries(void) {
    if (!temporaries_owner) atexit(remove_temporaries);
    if (temporaries_owner != getpid()) temporaries = (words_t){0};
    temporaries_owner = getpid();
    return &temporaries;
}

static const char *variable_or(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

const char *home_folder(void) {
    static char *folder;
    if (!folder) folder = dirname(allocated(realpath("/proc/self/exe", NULL)));
    return folder;
}

const char *cache_folder(void) {
    static words_t paths;
    if (!paths.count) {
        const char *usual = words_add(&paths, "%s/.cache", variable_or("HOME", "."));
        const char *ours = words_add(&paths, "%s/tandem", variable_or("XDG_CACHE_HOME", usual));
        words_add(&paths, "%s/", variable_or("TANDEM_CACHE", ours));
        char *path = paths.items[paths.count - 1];
        for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
            *slash = '\0';
            mkdir(path, 0700);
            if (slash[1]) *slash = '/';
        }
        if (access(path, W_OK | X_OK) != 0)
            refuse("cannot write to the cache %s (%s); set TANDEM_CACHE to a folder of your own",
                   path, strerror(errno));
    }
    return paths.items[paths.count - 1];
}

const char *scratch_path(const char *name) {
    const char *parent = variable_or("TMPDIR", "/tmp");
    char *folder = words_add(own_temporaries(), "%s/tandem-XXXXXX", parent);
    if (!mkdtemp(folder))
        refuse("cannot make a folder in %s (%s); set TMPDIR to one that you can write to", parent,
               strerror(errno));
    return words_add(own_temporaries(), "%s/%s", folder, name);
}

contents_t read_file(const char *path) {
    FILE *in = fopen(path, "rbe");
    struct stat status;
    if (!in || fstat(fileno(in), &status) != 0)
        refuse("cannot read %s (%s); check its name and permissions", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        refuse("%s is %s; name a file", path,
               S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    if (status.st_size > LARGEST_INPUT)
        refuse("%s is over the limit of %s; check that it is the file you meant", path,
               in_bytes(LARGEST_INPUT).text);

    contents_t contents = {.bytes = allocated(calloc(1, (size_t)status.st_size + 1))};
    contents.size = fread(contents.bytes, 1, (size_t)status.st_size, in);
    if (ferror(in)) refuse("cannot read %s (%s); check the disk", path, strerror(errno));
    fclose(in);
    return contents;
}

contents_t read_text(const char *path) {
    contents_t text = read_file(path);
    if (strlen(text.bytes) != text.size)
        refuse("%s is UTF-16 or not text at all; save it as UTF-8", path);
    return text;
}

contents_t read_lf_text(const char *path) {
    contents_t text = read_text(path);
    if (strchr(text.bytes, '\r') && !strchr(text.bytes, '\n'))
        refuse("%s ends its lines with CR alone; save it with LF or CRLF", path);
    return text;
}

const char *skip_byte_order_mark(const char *text) {
    static const char mark[] = "\xef\xbb\xbf";
    return strncmp(text, mark, strlen(mark)) ? text : text + strlen(mark);
}

FILE *open_regular(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
}

void print_file(const char *path, FILE *out) {
    FILE *in = fopen(path, "rbe");
    if (!in) return;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, in));)
        fwrite(block, 1, size, out);
    fclose(in);
    fflush(out);
}

void refuse_output(const char *path) {
    exit_if_signalled();
    refuse("cannot write %s (%s); check that its folder exists, is writable and has room", path,
           strerror(errno));
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat open;
    return !fstat(descriptor, &open) && open.st_dev == file->st_dev && open.st_ino == file->st_ino;
}

output_t output_open(const char *path) {
    if (!*path) refuse("the name of a file to write is empty; give the option a name");
    if (!strcmp(path, "-")) path = "/dev/stdout";
    output_t output = {.path = path, .partial = path};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && (is_open_as(STDOUT_FILENO, &status) || is_open_as(STDERR_FILENO, &status))) {
        int standard = is_open_as(STDOUT_FILENO, &status) ? STDOUT_FILENO : STDERR_FILENO;
        output.stream = fdopen(dup(standard), "w");
    } else if (exists && !S_ISREG(status.st_mode)) {
        output.stream = fopen(path, "we");
    } else if (exists && access(path, W_OK) != 0) {
        refuse("%s is read-only; make it writable, or name another file", path);
    } else {
        // Beside the file itself, so that a link to it stays a link.
        static words_t targets;
        char target[PATH_MAX];
        if (realpath(path, target)) output.path = words_add(&targets, "%s", target);
        output.partial = words_add(own_temporaries(), "%s.%d.partial", output.path, getpid());
        output.stream = fopen(output.partial, "wxe");
        if (!output.stream && errno == EEXIST)
            refuse("two options would both write %s; give each a file of its own", path);
        if (output.stream && exists) fchmod(fileno(output.stream), status.st_mode & ACCESSPERMS);
    }
    if (!output.stream) refuse_output(path);
    return output;
}

output_t output_open_by_name(const char *path, const char *ending) {
    struct stat status;
    const bool is_special = !stat(path, &status) && !S_ISREG(status.st_mode);
    const output_t output = is_special ? (output_t){0} : output_open(path);
    if (output.partial == output.path)
        refuse("%s is a folder, a pipe, a device or standard output; name a file", path);
    words_add(own_temporaries(), "%s%s", output.partial, ending);
    return output;
}

void output_close(output_t *output) {
    struct stat opened;
    if (output->partial != output->path && !fstat(fileno(output->stream), &opened) &&
        !opened.st_nlink)
        chmod(output->partial, opened.st_mode & ACCESSPERMS); // it has been made anew
    bool failed = ferror(output->stream);
    if (fclose(output->stream) != 0 || failed) refuse_output(output->path);
    if (output->partial != output->path && rename(output->partial, output->path) != 0)
        refuse_output(output->path);
    output->stream = NULL;
}
