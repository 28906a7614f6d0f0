#include "sim/grade/sandbox.h"

#include "sim/support/files.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// What is shown of a prefix such as /usr. Not all of it: src/ or share/ may hold a course's files.
static const char *const prefix_parts[] = {
    "bin",     "lib",        "lib64",           "libexec",
    "include", "share/perl", "share/verilator", "riscv64-unknown-elf"};

static void add_if_new(words_t *folders, const char *path) {
    for (size_t i = 0; i < folders->count; i++)
        if (!strcmp(folders->items[i], path)) return;
    if (!access(path, F_OK)) words_add(folders, "%s", path);
}

static void add_prefix(words_t *folders, const char *prefix) {
    for (size_t i = 0; i < COUNT(prefix_parts); i++)
        add_if_new(folders, phrase("%s/%s", prefix, prefix_parts[i]).text);
}

// Adds the prefix of the tool that PATH finds, looking past ccache's stand-ins.
static void add_tool(words_t *folders, words_t *bins, const char *tool) {
    const char *search = getenv("PATH");
    char *path = allocated(strdup(search ? search : "")), *rest = path;
    char real[PATH_MAX];
    for (char *folder; (folder = strsep(&rest, ":"));) {
        if (!realpath(phrase("%s/%s", folder, tool).text, real) || strstr(real, "/ccache"))
            continue;
        add_if_new(bins, dirname(real));
        add_prefix(folders, dirname(real));
        break;
    }
    free(path);
}

typedef struct {
    words_t folders; // each is shown at its own path
    words_t bins;
} toolchain_t;

static const toolchain_t *toolchain(void) {
    static toolchain_t tools;
    if (tools.folders.count) return &tools;
    add_prefix(&tools.folders, "/usr");
    add_prefix(&tools.folders, "");
    add_if_new(&tools.folders, "/etc/alternatives");
    add_if_new(&tools.folders, "/etc/ld.so.cache");
    add_tool(&tools.folders, &tools.bins, "riscv64-unknown-elf-gcc");
    add_tool(&tools.folders, &tools.bins, "verilator");
    return &tools;
}

void sandbox_refuse_if_visible(const char *folder) {
    const words_t *shown = &toolchain()->folders;
    char real[PATH_MAX], parent[PATH_MAX];
    if (!realpath(folder, real)) return;
    for (size_t i = 0; i < shown->count; i++) {
        size_t length = realpath(shown->items[i], parent) ? strlen(parent) : 0;
        if (length && !strncmp(real, parent, length) && strchr("/", real[length]))
            refuse("%s is inside %s, which submissions can read while they compile; move it",
                   folder, parent);
    }
}

void sandbox_show(words_t *mounts, const char *path, const char *inside) {
    words_add(mounts, "--ro-bind");
    words_add(mounts, "%s", path);
    words_add(mounts, "%s", inside);
}

static void add_each(words_t *command, const char *spaced) {
    for (size_t length; *spaced; spaced += length + (spaced[length] == ' ')) {
        length = strcspn(spaced, " ");
        words_add(command, "%.*s", (int)length, spaced);
    }
}

static void show_tools(words_t *command) {
    static const char *const own[] = {"tandem", "runtime", "simulators", "source/rtl",
                                      "source/harness"};
    const toolchain_t *tools = toolchain();
    for (size_t i = 0; i < tools->folders.count; i++)
        sandbox_show(command, tools->folders.items[i], tools->folders.items[i]);
    for (size_t i = 0; i < COUNT(own); i++) {
        phrase_t path = phrase("%s/%s", home_folder(), own[i]);
        if (!access(path.text, F_OK))
            sandbox_show(command, path.text, phrase("/tandem/%s", own[i]).text);
    }
    phrase_t path = phrase("/usr/bin:/bin");
    for (size_t i = 0; i < tools->bins.count; i++)
        path = phrase("%s:%s", tools->bins.items[i], path.text);
    add_each(command, "--setenv PATH");
    words_add(command, "%s", path.text);
}

outcome_t sandbox_run(const char *work, const words_t *mounts, const words_t *arguments,
                      const char *input, limits_t limits) {
    words_t command = {0};
    add_each(&command, "bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session "
                       "--clearenv --proc /proc --dev /dev --tmpfs /tmp --setenv HOME /tmp "
                       "--setenv TANDEM_CACHE " SANDBOX_WORK "/.cache --setenv CCACHE_DISABLE 1 "
                       "--chdir " SANDBOX_WORK " --bind");
    words_add(&command, "%s", work);
    words_add(&command, SANDBOX_WORK);
    show_tools(&command);
    words_add_all(&command, mounts);
    words_add(&command, "/tandem/tandem");
    words_add_all(&command, arguments);
    outcome_t outcome = run_within_limits(&command, input, limits);
    words_free(&command);
    return outcome;
}

static outcome_t try_compiler(const words_t *options) {
    words_t arguments = {0};
    add_each(&arguments, "cc -E -include stdio.h -xc /dev/null -o /dev/null");
    words_add_all(&arguments, options);
    outcome_t outcome = sandbox_run(scratch_path(""), &(words_t){0}, &arguments, "",
                                    (limits_t){.seconds = 60, .output_bytes = 1 << 16});
    outcome.messages.bytes[strcspn(outcome.messages.bytes, "\n")] = '\0';
    words_free(&arguments);
    return outcome;
}

void sandbox_check(const assignment_t *assignment) {
    outcome_t probe = try_compiler(&(words_t){0});
    if (probe.status)
        refuse("the sandbox cannot run the compiler (%s), so nothing is graded; install "
               "bubblewrap, as `make setup` does, and allow it user namespaces",
               probe.messages.bytes);
    outcome_free(&probe);
    for (const test_t *test = assignment->tests; test < assignment->tests + assignment->test_count;
         test++) {
        if (!test->options.count) continue;
        probe = try_compiler(&test->options);
        if (probe.status)
            refuse("the options of the test '%s' do not work (%s); correct them in check.json",
                   test->name, probe.messages.bytes);
        outcome_free(&probe);
    }
}
