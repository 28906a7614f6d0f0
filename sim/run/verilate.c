#include "sim/run/verilate.h"

#include "sim/harness/shim.h"
#include "sim/support/files.h"
#include "sim/support/process.h"

#include <dlfcn.h>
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

// What goes into a simulator: the RTL, or only a peripheral.
typedef struct {
    tandem_config_t config;
    const char *rtl;
    const char *peripheral, *preprocessed; // paths; null for the RTL
    bool with_waves;
} design_t;

static const char *source_path(const char *name) {
    return words_add(&paths, "%s/source/%s", home_folder(), name);
}

static contents_t package_of(const tandem_config_t *config) {
    contents_t package;
    FILE *text = allocated(open_memstream(&package.bytes, &package.size));
    tandem_config_print(config, TANDEM_FORMAT_SV, text);
    fclose(text);
    return package;
}

static const char *kind_of(const design_t *design) {
    return design->with_waves ? "wave" : "plain";
}

static void run_step(const design_t *design, words_t *command) {
    const char *log = scratch_path("build.log");
    if (run_tool(command, log)) {
        words_free(command);
        return;
    }
    print_file(log, stderr);
    if (design->peripheral)
        refuse("%s did not build; the messages above say why. It must have a module named "
               "peripheral, with the ports that docs/peripheral.md lists",
               design->peripheral);
    refuse("the RTL in %s did not build; the messages above say why, and --engine timing needs no "
           "build",
           design->rtl);
}

static void build(const design_t *design, const char *package, const char *path) {
    say("building %s%s; later runs will reuse it",
        design->peripheral ? design->peripheral : "the RTL",
        design->with_waves ? " with tracing" : "");
    output_t config = output_open(scratch_path("tandem_config.sv"));
    fputs(package, config.stream);
    output_close(&config);

    words_t command = {0};
    words_add(&command, "%s", source_path("harness/build.sh"));
    words_add(&command, "%s", config.path);
    words_add(&command, "%s", design->rtl);
    words_add(&command, "%s", kind_of(design));
    if (design->peripheral) words_add(&command, "%s", design->preprocessed);
    run_step(design, &command);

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

static const char *find(const design_t *design) {
    contents_t package = package_of(&design->config);
    uint64_t hash = hash_bytes(0xcbf29ce484222325, package.bytes, package.size);
    hash = hash_sources(hash_sources(hash, design->rtl), source_path("harness"));
    if (design->peripheral) hash = hash_sources(hash, design->preprocessed);
    const char *name =
        words_add(&paths, "%s-%s-%016" PRIx64 ".so",
                  design->peripheral ? "peripheral" : design->config.name, kind_of(design), hash);

    const char *path = words_add(&paths, "%s/simulators/%s", home_folder(), name);
    if (access(path, F_OK) != 0) path = words_add(&paths, "%s/%s", cache_folder(), name);
    if (access(path, F_OK) != 0) {
        const char *lock_path = words_add(&paths, "%s.lock", path);
        int lock = take_lock(lock_path);
        if (access(path, F_OK) != 0) {
            build(design, package.bytes, path);
            unlink(lock_path);
        }
        close(lock);
    }
    free(package.bytes);
    return path;
}

const char *find_simulator(const tandem_config_t *config, const char *folder, bool with_waves) {
    design_t design = {*config, folder ? folder : source_path("rtl"), .with_waves = with_waves};
    if (access(words_add(&paths, "%s/files.f", design.rtl), R_OK) != 0)
        refuse("%s has no files.f; --rtl takes a copy of Tandem's rtl folder", design.rtl);

    // The size of RAM is an input of the simulation, so --ram needs no rebuild.
    tandem_config_t preset;
    tandem_config_init(&preset, config->name, &(tandem_error_t){0});
    if (config->memory == TANDEM_MEMORY_IDEAL) design.config.ram_bytes = preset.ram_bytes;
    return find(&design);
}

const char *find_peripheral(const tandem_config_t *config, const char *file, bool with_waves) {
    design_t design = {*config, source_path("rtl"), file, scratch_path("peripheral.sv"),
                       with_waves};
    design.config.peripheral = 1;
    free(read_lf_text(file).bytes);

    words_t command = {0};
    words_add(&command, "%s", source_path("harness/preprocess.sh"));
    words_add(&command, "%s", file);
    words_add(&command, "%s", design.preprocessed);
    run_step(&design, &command);
    return find(&design);
}

const void *load_shim(const char *path) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const void *api = library ? dlsym(library, SHIM_API_SYMBOL) : NULL;
    if (!api) refuse("cannot load a simulator (%s); delete it, and it will be rebuilt", dlerror());
    return api;
}
