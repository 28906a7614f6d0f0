#include "sim/batch/junit.h"

#include "sim/support/files.h"
#include "sim/support/message.h"
#include "sim/support/xml.h"

#include <string.h>

enum { MOST_OUTPUT_BYTES = 64 << 10 };

// Writes the end of a file, which is where a failure shows.
static void write_tail(const char *path, FILE *out) {
    static char tail[MOST_OUTPUT_BYTES];
    FILE *in = fopen(path, "rbe");
    if (!in) return;
    if (fseek(in, -(long)sizeof tail, SEEK_END) == 0 && ftell(in) > 0)
        fprintf(out, "[the first %ld bytes are left out]\n", ftell(in));
    write_xml_text(tail, fread(tail, 1, sizeof tail, in), out);
    fclose(in);
}

junit_t junit_start(const char *title) {
    return (junit_t){.title = title, .cases = allocated(fopen(scratch_path("cases"), "w+e"))};
}

void junit_add(junit_t *junit, const junit_case_t *result) {
    FILE *out = junit->cases;
    junit->count++;
    junit->failures += result->status != 0;
    junit->seconds += result->seconds;

    fprintf(out, "    <testcase classname=\"%s\" name=\"", junit->title);
    write_xml_text(result->name, strlen(result->name), out);
    fprintf(out, "\" time=\"%.3f\">\n", result->seconds);
    if (result->status)
        fprintf(out, "      <failure message=\"exit status %d\">", result->status);
    else
        fputs("      <system-err>", out);
    write_tail(result->messages_path, out);
    fprintf(out, "</%s>\n      <system-out>", result->status ? "failure" : "system-err");
    write_tail(result->output_path, out);
    fputs("</system-out>\n    </testcase>\n", out);
}

void junit_finish(junit_t *junit, FILE *out) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" time=\"%.3f\">\n",
            junit->title, junit->count, junit->failures, junit->seconds);
    if (fflush(junit->cases) != 0) refuse("cannot gather the results; make room in TMPDIR");
    rewind(junit->cases);
    for (int c; (c = getc_unlocked(junit->cases)) != EOF;)
        putc_unlocked(c, out);
    fputs("  </testsuite>\n</testsuites>\n", out);
    fclose(junit->cases);
}
