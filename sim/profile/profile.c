#include "sim/profile/counts.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// The profile's part of a frame.
typedef struct {
    arc_t *arc;       // null in a context's outermost frame
    uint64_t costs[]; // so far, less those of a callee that has not returned
} activation_t;

static activation_t *activation_of(const frame_t *frame) {
    return (activation_t *)frame->data;
}

static size_t cost_bytes(const profile_t *profile) {
    return profile->cost_count * sizeof(uint64_t);
}

// A page begins with its number, so a number alone will do as a key.
static int compare_pages(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static site_page_t *find_page(profile_t *profile, uint64_t number) {
    site_page_t **known = tfind(&number, &profile->pages, compare_pages);
    if (known) return *known;
    site_page_t *page = allocated(calloc(1, sizeof *page));
    page->number = number;
    allocated(tsearch(page, &profile->pages, compare_pages));
    return page;
}

static site_t *site_at(profile_t *profile, uint64_t addr) {
    const uint64_t number = addr / 2 / SITES_IN_PAGE;
    site_page_t **page = &profile->recent_pages[number % RECENT_PAGES];
    if (!*page || (*page)->number != number) *page = find_page(profile, number);
    site_t **slot = &(*page)->sites[addr / 2 % SITES_IN_PAGE];
    if (!*slot) {
        *slot = allocated(calloc(1, sizeof(site_t) + cost_bytes(profile)));
        (*slot)->addr = addr;
        profile->site_count++;
    }
    return *slot;
}

static int compare_arcs(const void *a, const void *b) {
    uint64_t first = ((const arc_t *)a)->callee->addr, second = ((const arc_t *)b)->callee->addr;
    return (first > second) - (first < second);
}

static arc_t *arc_between(profile_t *profile, site_t *from, site_t *callee) {
    arc_t **known = tfind(&(arc_t){.callee = callee}, &from->arc_index, compare_arcs);
    if (known) return *known;
    arc_t *arc = allocated(calloc(1, sizeof *arc + cost_bytes(profile)));
    *arc = (arc_t){.next = from->arcs, .callee = callee};
    allocated(tsearch(arc, &from->arc_index, compare_arcs));
    return from->arcs = arc;
}

static void begin_call(profile_t *profile, const frame_t *frame) {
    activation_t *activation = activation_of(frame);
    site_t *callee = site_at(profile, frame->entry);
    callee->calls++;
    memset(activation->costs, 0, cost_bytes(profile));
    activation->arc =
        frame->caller ? arc_between(profile, site_at(profile, frame->site), callee) : NULL;
    if (activation->arc) activation->arc->calls++;
}

static void end_call(profile_t *profile, const frame_t *frame) {
    const activation_t *activation = activation_of(frame);
    if (activation->arc) add_costs(profile, activation->arc->costs, activation->costs);
    if (frame->caller) add_costs(profile, activation_of(frame->caller)->costs, activation->costs);
    if (frame != profile->last_frame) return;
    if (activation->arc) profile->ended[profile->ended_count++] = activation->arc;
    profile->last_frame = frame->caller;
}

// A tail call counts as the next call from the same place, so a chain of them takes no room.
static void on_frame(void *context, frame_event_t event, frame_t *frame) {
    if (event >= FRAME_RETURNED || event == FRAME_TAIL_CALLED) end_call(context, frame);
    if (event == FRAME_STARTED || event == FRAME_ENTERED || event == FRAME_TAIL_CALLED)
        begin_call(context, frame);
}

static void charge(profile_t *profile, site_t *site, size_t cost, uint64_t cycles) {
    site->costs[cost] += cycles;
    activation_of(profile->stack.top)->costs[cost] += cycles;
    profile->totals[cost] += cycles;
}

static void charge_last(profile_t *profile, size_t cost, uint64_t cycles) {
    profile->last_site->costs[cost] += cycles;
    for (size_t i = 0; i < profile->ended_count; i++)
        profile->ended[i]->costs[cost] += cycles;
    if (profile->last_frame) activation_of(profile->last_frame)->costs[cost] += cycles;
    profile->totals[cost] += cycles;
}

// Charges the cycles lost before `cycle`: to the latest instruction if it emptied the pipeline, and
// else to the one that had to wait.
static void charge_lost(profile_t *profile, site_t *waiting, uint64_t cycle) {
    if (!profile->timing) {
        charge(profile, waiting, RETIRED + 1, cycle - profile->next_cycle);
        return;
    }
    tandem_timing_stats_t stats;
    tandem_timing_stats(profile->timing, &stats);
    for (size_t cost = RETIRED + 1; cost < profile->cost_count; cost++) {
        uint64_t cycles = stats.lost_cycles[cost - 1].count - profile->totals[cost];
        if (!cycles) continue;
        if (profile->is_aftermath[cost] ||
            (profile->last_was_amo && !strcmp(profile->cost_names[cost], "atomic")))
            charge_last(profile, cost, cycles);
        else
            charge(profile, waiting, cost, cycles);
    }
}

void profile_follow(profile_t *profile, const tandem_retirement_t *retired, uint64_t cycle) {
    site_t *site = site_at(profile, retired->pc);
    if (cycle != profile->next_cycle) charge_lost(profile, site, cycle);
    if (!retired->trap) charge(profile, site, RETIRED, 1);
    profile->next_cycle = cycle + !retired->trap;

    profile->last_site = site;
    profile->last_was_amo = retired->mem_read && retired->mem_write;
    profile->last_frame = profile->stack.top;
    profile->ended_count = 0;
    const instruction_t insn = call_stack_classify(&profile->stack, retired);
    call_stack_follow(&profile->stack, retired, &insn);
}

// Whether the cycles lost to a cause come after the instruction that is to blame.
static bool is_aftermath(const char *cause) {
    static const char *const flushes[] = {"mispredict", "predicted_taken", "jump",    "trap",
                                          "mret",       "csr_write",       "fence_i", "fence_vma",
                                          "tohost"};
    for (size_t i = 0; i < COUNT(flushes); i++)
        if (!strcmp(cause, flushes[i])) return true;
    return false;
}

profile_t *profile_open(program_t *program, tandem_machine_t *machine,
                        const tandem_timing_t *timing) {
    profile_t *profile = allocated(calloc(1, sizeof *profile));
    profile->program = program;
    profile->timing = timing;
    profile->next_cycle = tandem_machine_cycles(machine);
    profile->ended = allocated(calloc(MAX_FRAMES, sizeof(arc_t *)));

    tandem_timing_stats_t stats = {.lost_cycles = {{.name = "lost"}}};
    if (timing) tandem_timing_stats(timing, &stats);
    profile->cost_names[profile->cost_count++] = "instructions";
    for (const tandem_count_t *cause = stats.lost_cycles; cause->name; cause++) {
        profile->is_aftermath[profile->cost_count] = is_aftermath(cause->name);
        profile->cost_names[profile->cost_count++] = cause->name;
    }
    call_stack_open(&profile->stack, program, machine, on_frame, profile,
                    sizeof(activation_t) + cost_bytes(profile));
    profile->last_site = site_at(profile, tandem_machine_pc(machine));
    return profile;
}

void profile_set_timing(profile_t *profile, const tandem_timing_t *timing) {
    profile->timing = timing;
}

// A function starts at its symbol, or at whatever was called: a local label, or code with no names.
static void name_sites(profile_t *profile) {
    const span_t *last_symbol = NULL;
    for (size_t i = 0; i < profile->site_count; i++) {
        site_t *site = profile->sites[i];
        const span_t *symbol = program_span(profile->program, SPAN_FUNCTION, site->addr);
        site->location = program_locate(profile->program, site->addr);
        bool is_entry = site->calls && (!site->location.function || !site->location.offset);
        site->function =
            !i || is_entry || symbol != last_symbol ? site : profile->sites[i - 1]->function;
        last_symbol = symbol;
    }
}

static void list_sites(const void *node, VISIT visit, void *closure) {
    const site_page_t *page = *(site_page_t *const *)node;
    site_t ***next = closure;
    if (visit != postorder && visit != leaf) return; // so that pages come in order
    for (size_t slot = 0; slot < SITES_IN_PAGE; slot++)
        if (page->sites[slot]) *(*next)++ = page->sites[slot];
}

void profile_finish(profile_t *profile) {
    const tandem_machine_t *machine = profile->stack.machine;
    if (tandem_machine_cycles(machine) != profile->next_cycle)
        charge_lost(profile, site_at(profile, tandem_machine_pc(machine)),
                    tandem_machine_cycles(machine));
    call_stack_close(&profile->stack);

    site_t **next = profile->sites = allocated(calloc(profile->site_count, sizeof(site_t *)));
    twalk_r(profile->pages, list_sites, &next);
    tdestroy(profile->pages, free);
    name_sites(profile);
}

void profile_free(profile_t *profile) {
    for (size_t i = 0; i < profile->site_count; i++) {
        tdestroy(profile->sites[i]->arc_index, free);
        free(profile->sites[i]);
    }
    free(profile->sites);
    free(profile->ended);
    free(profile);
}

phrase_t function_name(const profile_t *profile, const site_t *site) {
    const site_t *first = site->function;
    return printable(first->location.function ? first->location.function
                                              : code_name(profile->program, first->addr).text);
}
