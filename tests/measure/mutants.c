// Finds the mutants that a program catches. Most runs would be of mutants that survive it, so those
// are woken many at a time, and only a group that fails is searched.
//
// A mutant counts as caught only if it fails alone. One could hide another in a group, and that
// would make a survivor too many.
#include "tests/measure/suite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_MUTANTS = 8191 }; // see mutant_pkg.sv

typedef struct {
    unsigned number, expression;
    unsigned quarrels; // how often it has failed in a group, and not alone
    unsigned lane;     // only those of one lane are woken together
    bool caught;
} mutant_t;

static mutant_t mutants[MOST_MUTANTS];
static size_t alive, group_size = 1;

typedef struct {
    runner_t *run;
    run_options_t options;
    program_t *program;
} hunt_t;

void read_mutants(const char *list) {
    FILE *file = fopen(list, "r");
    if (!file) refuse("cannot read %s", list);
    char *line = NULL, *rest;
    for (size_t size = 0; getline(&line, &size, file) > 0; alive++) {
        const unsigned number = strtoul(line, &rest, 10);
        if (number > MOST_MUTANTS || alive == MOST_MUTANTS) refuse("%s has too many mutants", list);
        mutants[alive] = (mutant_t){.number = number, .expression = strtoul(rest, NULL, 10)};
    }
    free(line);
    fclose(file);
}

// As the runner, with some mutants awake. It has a process of its own, since it may crash.
static uint64_t run_awake(hunt_t hunt, const mutant_t *group, size_t count, uint64_t limit) {
    static uint64_t *result;
    if (!result)
        result =
            mmap(NULL, sizeof *result, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    *result = hunt.options.max_cycles = limit;
    fflush(stdout);
    const pid_t child = fork();
    if (child < 0) refuse("cannot fork");
    if (!child) {
        static char awake[MOST_MUTANTS + 2];
        memset(awake, '0', MOST_MUTANTS + 1);
        for (size_t i = 0; i < count; i++)
            awake[group[i].number] = '1';
        setenv("TANDEM_AWAKE", awake, true);
        if (freopen("/dev/null", "w", stdout) && (!count || freopen("/dev/null", "w", stderr)))
            *result = hunt.run(&hunt.options, hunt.program);
        _exit(0);
    }
    waitpid(child, NULL, 0);
    return *result;
}

// The last of the shortest prefix that fails.
static size_t suspect(hunt_t hunt, const mutant_t *group, size_t count, uint64_t limit) {
    size_t passing = 0;
    while (count - passing > 1) {
        const size_t middle = (passing + count) / 2;
        *(run_awake(hunt, group, middle, limit) ? &count : &passing) = middle;
    }
    return passing;
}

static void sift(hunt_t hunt, mutant_t *group, size_t count) {
    const uint64_t whole = hunt.options.max_cycles;
    for (uint64_t limit; count && (limit = run_awake(hunt, group, count, whole)); count--) {
        const size_t i = suspect(hunt, group, count, limit);
        mutant_t found = group[i];
        found.caught = count == 1 || run_awake(hunt, &found, 1, whole);
        found.quarrels++;
        group[i] = group[count - 1];
        group[count - 1] = found;
    }
}

static int by_lane(const void *a, const void *b) {
    const mutant_t *x = a, *y = b;
    return x->lane != y->lane ? (int)(x->lane - y->lane) : (int)(x->number - y->number);
}

// An expression can show only one of its faults at a time.
static void assign_lanes(void) {
    for (size_t i = 0; i < alive; i++) {
        mutants[i].lane = mutants[i].quarrels;
        for (size_t j = 0; j < i;)
            if (mutants[j].expression == mutants[i].expression &&
                mutants[j].lane == mutants[i].lane)
                mutants[i].lane++, j = 0;
            else
                j++;
    }
    qsort(mutants, alive, sizeof *mutants, by_lane);
}

bool hunt_mutants(runner_t *run, const run_options_t *options, program_t *program) {
    const hunt_t hunt = {run, *options, program};
    assign_lanes();
    for (size_t first = 0, end = 0; first < alive; first = end) {
        while (end < alive && end - first < group_size && mutants[end].lane == mutants[first].lane)
            end++;
        sift(hunt, mutants + first, end - first);
    }

    const size_t before = alive;
    alive = 0;
    for (size_t i = 0; i < before; i++)
        if (mutants[i].caught)
            printf("%u\n", mutants[i].number);
        else
            mutants[alive++] = mutants[i];
    // So that about one group in two will fail on the next program.
    const size_t suitable = 1 + alive / (2 * (before - alive) + 1);
    group_size = suitable < 4 * group_size ? suitable : 4 * group_size;
    return alive == before || !run_awake(hunt, NULL, 0, options->max_cycles);
}
