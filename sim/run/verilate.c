#include "sim/run/verilate.h"

#include "sim/support/files.h"
#include "sim/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <fts.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static words_t paths; // every path made here, kept to the end

// FNV-1a.
static uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3;
    return hash;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static uint64_t hash_sources(uint64_t hash, const char *folder) {
    FTS *tree = allocated(fts_open((char *[]){(char *)folder, NULL}, FTS_LOGICAL, by_name));
    for (FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_info != FTS_F ||
            fnmatch("*.@(sv|svh|v|vh|f|h|cpp|sh)", entry->fts_name, FNM_EXTMATCH | FNM_PERIOD) != 0)
            continue;
        contents_t source = read_file(entry->fts_path);
        hash = hash_bytes(hash, entry->fts_name, entry->fts_namelen);
        hash = hash_bytes(hash, source.bytes, source.size + 1);
        free(source.bytes);
    }
    fts_close(tree);
    return hash;
}

// The size of RAM is an input of the simulation, so --ram needs no rebuild.
static contents_t package_of(tandem_config_t config) {
    tandem_config_t preset;
    tandem_config_init(&preset, config.name, &(tandem_error_t){0});
    if (config.memory == TANDEM_MEMORY_IDEAL) config.ram_bytes = preset.ram_bytes;

    contents_t package;
    FILE *text = allocated(open_memstream(&package.bytes, &package.size));
    tandem_config_print(&config, TANDEM_FORMAT_SV, text);
    fclose(text);
    return package;
}

static void build(const char *path, const char *package, const char *rtl, const char *harness,
                  const char *kind) {
    output_t config = output_open(scratch_path("tandem_config.sv"));
    fputs(package, config.stream);
    output_close(&config);

    words_t command = {0};
    words_add(&command, "%s/build.sh", harness);
    words_add(&command, "%s", config.path);
    words_add(&command, "%s", rtl);
    words_add(&command, "%s", kind);
    const char *log = scratch_path("build.log");
    if (!run_tool(&command, log)) {
        print_file(log, stderr);
        refuse("the RTL in %s did not build; the messages above say why, and --engine timing needs "
               "no build",
               rtl);
    }
    words_free(&command);

    int folder_length = (int)(basename(config.path) - config.path);
    output_t simulator = output_open(path);
    print_file(words_add(&paths, "%.*ssimulator.so", folder_length, config.path), simulator.stream);
    output_close(&simulator);
}

// Of the processes that want the same simulator, one builds it and the others wait.
static int take_lock(const char *path) {
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) {
        exit_if_signalled();
        refuse("cannot lock %s (%s); set TANDEM_CACHE to a local folder", path, strerror(errno));
    }
    return lock;
}

const char *find_simulator(const tandem_config_t *config, const char *folder, bool with_waves) {
    const char *harness = words_add(&paths, "%s/source/harness", home_folder());
    const char *rtl = folder ? folder : words_add(&paths, "%s/source/rtl", home_folder());
    if (access(words_add(&paths, "%s/files.f", rtl), R_OK) != 0)
        refuse("%s has no files.f; --rtl takes a copy of Tandem's rtl folder", rtl);

    const char *kind = with_waves ? "wave" : "plain";
    contents_t package = package_of(*config);
    uint64_t hash = hash_bytes(0xcbf29ce484222325, package.bytes, package.size);
    hash = hash_sources(hash_sources(hash, rtl), harness);
    const char *name = words_add(&paths, "%s-%s-%016" PRIx64 ".so", config->name, kind, hash);

    const char *path = words_add(&paths, "%s/simulators/%s", home_folder(), name);
    if (access(path, F_OK) != 0) path = words_add(&paths, "%s/%s", cache_folder(), name);
    if (access(path, F_OK) != 0) {
        const char *lock_path = words_add(&paths, "%s.lock", path);
        int lock = take_lock(lock_path);
        if (access(path, F_OK) != 0) {
            say("building the RTL%s; later runs will reuse it", with_waves ? " with tracing" : "");
            build(path, package.bytes, rtl, harness, kind);
            unlink(lock_path);
        }
        close(lock);
    }
    free(package.bytes);
    return path;
}
