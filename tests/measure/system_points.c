// The trace port shows only when a walk begins and ends, so its course is read from the model.
#include "fast/core.h"
#include "tests/measure/points.h"

#include <string.h>

enum { MODES = 4, ACCESSES = ACCESS_NONE };
static const char *const mode_names[MODES] = {"U", "S", NULL, "M"};
static const char *const access_names[ACCESSES] = {"fetch", "load", "store"};

enum {
    BARE,
    BARE_REFUSED,
    NOT_CANONICAL,
    LEAF, // from here on, at each level
    UPDATE,
    PAGE_FAULT,
    READ_MISSES,
    READ_REFUSED,
    READ_FAILS,
    UPDATE_REFUSED,
    PAGE_REFUSED,
    OUTCOMES
};
static const char *const outcome_names[OUTCOMES] = {
    "bare",        "bare and refused", "not canonical", "a leaf",
    "an update",   "a page fault",     "a cache miss",  "a refused read",
    "a bus error", "a refused update", "a refused page"};

static struct {
    point_t trap[CAUSES][MODES][MODES], mret[MODES], sret[MODES][MODES];
    point_t walk[ACCESSES][MODES][OUTCOMES][WALK_LEVELS + 1];
} reached;

static unsigned outcome_of(const walk_t *walk) {
    if (!walk->page.paged) return walk->fault ? BARE_REFUSED : BARE;
    if (!walk->reads) return NOT_CANONICAL;
    if (!walk->fault) return walk->updates ? UPDATE : LEAF;
    if (walk->fault == FAULT_PAGE) return PAGE_FAULT;
    if (walk->refused) return walk->updates ? UPDATE_REFUSED : READ_REFUSED;
    return walk->page.rights & PTE_V ? PAGE_REFUSED : READ_FAILS;
}

void note_system(const moment_t *now) {
    const hart_t *hart = &now->session->machine->hart;
    const tandem_retirement_t *retired = &now->seen->retired;
    if (retired->trap) reach(&reached.trap[cause_index(retired->cause)][retired->mode][hart->mode]);
    if (now->retired.op == OP_mret) reach(&reached.mret[hart->mode]);
    if (now->retired.op == OP_sret) reach(&reached.sret[retired->mode][hart->mode]);
    if (!now->seen->flush || strcmp(now->flush, "tlb_miss") != 0) return;

    const walker_t *walker = &((const core_t *)now->session->timing)->walker;
    const unsigned privilege = access_privilege(hart, walker->access);
    point_t(*points)[WALK_LEVELS + 1] = reached.walk[walker->access][privilege];
    reach(&points[outcome_of(&walker->walk)][walker->walk.reads]);
    if (walker->reads_done < walker->walk.reads)
        reach(&points[READ_MISSES][walker->reads_done + 1]);
}

static void print_walks(access_t access, unsigned mode) {
    const unsigned outcomes = mode == TANDEM_MODE_MACHINE ? NOT_CANONICAL : OUTCOMES;
    const phrase_t name = phrase("walk for a %s in %s", access_names[access], mode_names[mode]);
    for (unsigned outcome = 0; outcome < outcomes; outcome++) {
        const point_t *points = reached.walk[access][mode][outcome];
        if (outcome < LEAF)
            print_point(*points, phrase("%s: %s", name.text, outcome_names[outcome]));
        for (unsigned reads = 1; outcome >= LEAF && reads <= WALK_LEVELS; reads++)
            print_point(points[reads], phrase("%s: %s at level %u", name.text,
                                              outcome_names[outcome], WALK_LEVELS - reads));
    }
}

// A trap never lowers the privilege, and never ends in U mode.
static void print_changes(const tandem_config_t *config, unsigned low, unsigned high) {
    const char *lower = mode_names[low], *higher = mode_names[high];
    if (high == TANDEM_MODE_MACHINE)
        print_point(reached.mret[low], phrase("mode mret to %s", lower));
    if (low != TANDEM_MODE_MACHINE)
        print_point(reached.sret[high][low], phrase("mode sret from %s to %s", higher, lower));
    for (unsigned cause = 0; cause < CAUSES; cause++)
        if (cause_name(config, cause))
            print_point(reached.trap[cause][low][high],
                        phrase("mode %s to %s by %s", lower, higher, cause_name(config, cause)));
}

void print_system_points(const tandem_config_t *config) {
    for (unsigned mode = 0; mode < MODES; mode++) {
        if (!mode_names[mode]) continue;
        for (access_t access = ACCESS_FETCH; access < ACCESS_NONE; access++)
            print_walks(access, mode);
        if (mode != TANDEM_MODE_MACHINE) print_changes(config, mode, TANDEM_MODE_SUPERVISOR);
        print_changes(config, mode, TANDEM_MODE_MACHINE);
    }
}
