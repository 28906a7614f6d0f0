#include "sim/cli/help.h"

#include "sim/cli/option_list.h"

#include <string.h>

enum { WIDTH = 80, MEANING_COLUMN = 26 };

bool is_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h");
}

void print_version(FILE *out) {
    fputs("tandem " TANDEM_VERSION "\n", out);
}

void print_help(FILE *out) {
    fputs("Usage: tandem COMMAND [OPTION...]\nTandem is " TANDEM_SUMMARY ".\n\n", out);
    for (const command_t *const *command = commands; *command; command++)
        fprintf(out, "  %-10s%s\n", (*command)->name, (*command)->summary);
    fputs("\nStart with `tandem run hello.c`. `tandem COMMAND --help` lists a command's options,\n"
          "and `tandem --version` prints the version.\n",
          out);
}

// Prints the text up to any \v. The cursor is at `indent` already.
static void print_wrapped(const char *text, int indent, FILE *out) {
    while (*text && *text != '\v') {
        int length = (int)strcspn(text, "\n\v");
        if (*text != ' ' && length > WIDTH - indent) {
            const char *space = memrchr(text, ' ', (size_t)(WIDTH - indent) + 1);
            if (space) length = (int)(space - text);
        }
        fprintf(out, "%.*s\n", length, text);
        text += length;
        if (*text == ' ' || *text == '\n') text++;
        if (*text) fprintf(out, "%*s", indent, "");
    }
}

static void print_options(const command_t *command, FILE *out) {
    const option_list_t options = list_options(command);
    const char *heading = NULL;
    for (const option_t *option = options.items; option < options.items + options.count; option++) {
        if (option->hidden) continue;
        if (option->heading != heading) fprintf(out, "\n%s\n", heading = option->heading);
        const int used = fprintf(out, "  %s", option_synopsis(option->row).text);
        const bool fits = used + 2 <= MEANING_COLUMN;
        fprintf(out, "%s%*s", fits ? "" : "\n", MEANING_COLUMN - (fits ? used : 0), "");
        print_wrapped(option->row->doc, MEANING_COLUMN, out);
    }
}

void print_command_help(const command_t *command, FILE *out) {
    const struct argp *argp = &command->argp;
    fprintf(out, "Usage: tandem %s [OPTION...]%s%s\n", command->name, argp->args_doc ? " " : "",
            argp->args_doc ? argp->args_doc : "");
    print_wrapped(argp->doc, 0, out);
    fputs("\nExamples:\n  ", out);
    for (const char *c = command->examples; *c; c++)
        fprintf(out, *c == '\n' && c[1] ? "%c  " : "%c", *c);
    print_options(command, out);
    const char *notes = strchr(argp->doc, '\v');
    if (!notes) return;
    fputc('\n', out);
    print_wrapped(notes + 1, 0, out);
}
