// The profile in version 1 of Callgrind's format, which KCachegrind and callgrind_annotate read.
#include "sim/profile/counts.h"

#include <inttypes.h>
#include <string.h>

static phrase_t file_name(const site_t *site) {
    return printable(site->location.file ? location_path(&site->location).text : "???");
}

static void write_position(const site_t *site, FILE *out) {
    fprintf(out, "0x%" PRIx64 " %d", site->addr, site->location.line);
}

static void write_costs(const profile_t *profile, const uint64_t *costs, FILE *out) {
    fprintf(out, " %" PRIu64, cycles_in(profile, costs));
    for (size_t i = 0; i < profile->cost_count; i++)
        fprintf(out, " %" PRIu64, costs[i]);
    fputc('\n', out);
}

static void write_site(const profile_t *profile, const site_t *site, FILE *out) {
    write_position(site, out);
    write_costs(profile, site->costs, out);
    for (const arc_t *arc = site->arcs; arc; arc = arc->next) {
        // callgrind_annotate shortens the paths under its own folder, but not after `cfi`.
        const phrase_t file = file_name(arc->callee->function);
        if (strcmp(file.text, file_name(site).text) != 0) fprintf(out, "cfi=%s\n", file.text);
        fprintf(out, "cfn=%s\ncalls=%" PRIu64 " ", function_name(profile, arc->callee).text,
                arc->calls);
        write_position(arc->callee, out);
        fputc('\n', out);
        write_position(site, out);
        write_costs(profile, arc->costs, out);
    }
}

void profile_write_callgrind(const profile_t *profile, FILE *out) {
    const phrase_t program = printable(profile->program->name);
    fprintf(out, "# callgrind format\nversion: 1\ncreator: tandem\ncmd: %s\n", program.text);
    fputs("positions: instr line\nevents: cycles", out);
    for (size_t i = 0; i < profile->cost_count; i++)
        fprintf(out, " %s", profile->cost_names[i]);
    fputs("\nsummary:", out);
    write_costs(profile, profile->totals, out);
    fprintf(out, "\nob=%s\n", program.text);

    for (size_t i = 0; i < profile->site_count; i++) {
        const site_t *site = profile->sites[i];
        const phrase_t file = file_name(site);
        if (site == site->function)
            fprintf(out, "\nfl=%s\nfn=%s\n", file.text, function_name(profile, site).text);
        else if (strcmp(file.text, file_name(profile->sites[i - 1]).text) != 0)
            fprintf(out, "fi=%s\n", file.text); // code inlined from another file, or its end
        write_site(profile, site, out);
    }
}
