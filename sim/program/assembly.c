#include "sim/program/assembly.h"

#include "sim/support/files.h"
#include "sim/support/message.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static bool has_line(const char *text, phrase_t pattern) {
    regex_t regex;
    regcomp(&regex, pattern.text, REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

static bool forgets_to_export(const char *text, const char *label) {
    return has_line(text, phrase("^\\s*%s\\s*:", label)) &&
           !has_line(text, phrase("^[^#/]*\\.(globa?l|weak)\\s.*\\b%s\\b", label));
}

static phrase_t missing_export(const char *text) {
    if (forgets_to_export(text, "_start")) return phrase(".globl _start\n");
    return phrase("%s", forgets_to_export(text, "main") ? ".globl main\n" : "");
}

static void mark_line(FILE *out, const char *directive, const char *path) {
    fprintf(out, "%s \"", directive);
    for (const char *c = path; *c; c++)
        fprintf(out, "\\%03o", (unsigned char)*c);
    fputs("\"\n", out);
}

static const char *wrap(words_t *flags, const char *path, const char *before, const char *after) {
    contents_t source = read_lf_text(path);
    const char *text = skip_byte_order_mark(source.bytes);
    phrase_t export = missing_export(text);
    if (text != source.bytes || *export.text || *before || *after) {
        output_t copy = output_open(scratch_path(basename(path)));
        fprintf(copy.stream, "%s%s", export.text, before);
        // The preprocessor heeds only the first of these, and the assembler only the second.
        mark_line(copy.stream, "#line 0", path);
        mark_line(copy.stream, "# 1", path);
        fprintf(copy.stream, "%s\n%s", text, after);
        output_close(&copy);
        words_add(flags, "-iquote%.*s.", (int)(basename(path) - path), path);
        path = copy.path;
    }
    free(source.bytes);
    return path;
}

const char *mend_assembly(words_t *flags, const char *path) {
    return wrap(flags, path, "", "");
}

// It exits by ecall, because many programs have a label of their own named `exit`.
const char *complete_assembly(words_t *flags, const char *path, bool start_at_top) {
    return wrap(flags, path, start_at_top ? ".globl main\nmain:\n" : "",
                ".text; li a7, 10; ecall\n");
}
