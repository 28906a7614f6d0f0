// The command under the sanitizers, on damaged input. Each round is a process that may end with any
// status, but not by a signal, late, or with a refusal that says nothing.
//
//   abuse ROUNDS file SAMPLE COPY COMMAND ARGUMENT...   runs the command with a damaged COPY
//   abuse ROUNDS options COMMAND ARGUMENT...            parses the arguments and some random ones
#include "sim/cli/complete.h"
#include "sim/cli/option_list.h"
#include "sim/support/words.h"
#include "tests/parsers/mutate.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS_ALLOWED = 60 };

static const char *const keys[] = {
#define NUMBER(key, ...) #key,
#define POWER2 NUMBER
#define CHOICE NUMBER
#include "tandem/config_rows.h"
};

static bool only_parses;

// A process that refuses does not free, and a guest can exit with any status.
const char *__asan_default_options(void) {
    return "abort_on_error=1:detect_leaks=0:allocator_may_return_null=1";
}

const char *__ubsan_default_options(void) {
    return "abort_on_error=1:print_stacktrace=1";
}

// The linker puts these in the place of the command's own. Random options never take effect.
void __real_parse_options(const command_t *command, int argc, char **argv, void *input);
void __wrap_parse_options(const command_t *command, int argc, char **argv, void *input) {
    __real_parse_options(command, argc, argv, input);
    if (only_parses) exit(0);
}

void __wrap_sandbox_check(const void *assignment) {
    (void)assignment;
    exit(0);
}

static void damage(const char *sample, const char *copy, long changes, unsigned short seed[3]) {
    contents_t file = read_file(sample);
    const bool is_text = strlen(file.bytes) == file.size;
    for (long i = 0; i < (is_text ? changes : 4 * changes); i++)
        is_text ? mutate_text(&file, seed) : mutate_binary((uint8_t *)file.bytes, file.size, seed);
    if (changes && nrand48(seed) % 50 == 0) file.size = (size_t)nrand48(seed) % (file.size + 1);
    output_t out = output_open(copy);
    fwrite(file.bytes, 1, file.size, out.stream);
    output_close(&out);
}

static const char *random_value(const char *kind, words_t *store, unsigned short seed[3]) {
    if (strstr(kind, "KEY=")) {
        const char *key = keys[(size_t)nrand48(seed) % COUNT(keys)], *first = awkward_word(seed);
        if (nrand48(seed) % 2) return words_add(store, "%s=%s", key, first);
        return words_add(store, "%s=%s,%s", key, first, awkward_word(seed));
    }
    if (!strchr(kind, '|') || nrand48(seed) % 4 == 0) return awkward_word(seed);
    for (long skipped = nrand48(seed) % 4; skipped && strchr(kind, '|'); skipped--)
        kind = strchr(kind, '|') + 1;
    return words_add(store, "%.*s", (int)strcspn(kind, "|"), kind);
}

static void add_option(words_t *words, const option_list_t *options, unsigned short seed[3]) {
    static words_t store;
    const struct argp_option *row = options->items[(size_t)nrand48(seed) % options->count].row;
    const char *value = random_value(row->arg ? row->arg : "", &store, seed);
    const char *name = has_long_name(row) ? row->name : "set";
    switch (nrand48(seed) % 16) {
    case 0: words_add(words, "%s", value); break;
    case 1: words_add(words, "-%s", value); break;
    case 2: words_add(words, "--%.3s", name); break;
    case 3: words_add(words, "-%c%s", has_letter(row) ? row->key : '-', value); break;
    case 4: words_add(words, "--%s=%s", name, value); break;
    default:
        words_add(words, "--%s", name);
        if (needs_value(row)) words_add(words, "%s", value);
    }
}

// The first round does no damage, to show that the command can succeed.
static int run_round(long round, char **argv) {
    // nrand48's low bits depend only on the seed's, so the round is spread over all of it.
    const uint64_t spread = (uint64_t)round * 0x9e3779b97f4a7c15;
    unsigned short seed[3] = {spread >> 16, spread >> 32, spread >> 48};
    const long changes = round ? 1 + round % 3 : 0;
    only_parses = !strcmp(argv[0], "options");
    if (!only_parses) damage(argv[1], argv[2], changes, seed);

    words_t words = {0};
    for (char **word = argv + (only_parses ? 1 : 3); *word; word++)
        words_add(&words, "%s", *word);
    const command_t *command = allocated((void *)find_command(words.count ? words.items[0] : ""));
    const option_list_t options = list_options(command);
    for (long i = 0; only_parses && i < changes; i++)
        add_option(&words, &options, seed);
    words_print(&words, stderr);
    fputc('\n', stderr);
    print_completions((int)words.count, words.items, stdout);
    return command->run((int)words.count, words.items);
}

int main(int argc, char **argv) {
    if (argc < 4) refuse("see the top of abuse.c for its arguments");
    const long rounds = strtol(argv[1], NULL, 10);
    long refused = 0;
    for (long round = 0; round < rounds; round++) {
        if (fork() == 0) {
            alarm(SECONDS_ALLOWED);
            if (!freopen("/dev/null", "w", stdout) || !freopen("messages", "w", stderr)) abort();
            setbuf(stderr, NULL);
            exit(run_round(round, argv + 2));
        }
        int status = 0;
        wait(&status);
        const contents_t said = read_file("messages");
        const bool refuses = WIFEXITED(status) && WEXITSTATUS(status) == STATUS_REFUSED;
        const bool explains = memmem(said.bytes, said.size, "\ntandem: ", strlen("\ntandem: "));
        free(said.bytes);
        refused += refuses;
        if (WIFEXITED(status) && (!refuses || explains) && (round || !status)) continue;
        print_file("messages", stderr);
        refuse("round %ld ended with wait status 0x%x", round, status);
    }
    printf("%ld of %ld were refused\n", refused, rounds);
    return refused == 0 || refused == rounds - 1;
}
