#include "sim/cli/help.h"
#include "sim/cli/option_list.h"

#include <string.h>

typedef struct {
    const char *name, *meaning;
} entry_t;

static const entry_t parameters[] = {
#define NUMBER(key, fast, tiny, full, least, most, meaning) {#key, meaning},
#define POWER2 NUMBER
#define CHOICE(key, KEY, fast, tiny, full, meaning) {#key, meaning},
#include "tandem/config_rows.h"
};

static const entry_t environment[] = {
    {"TANDEM_CACHE", "where simulators and typed input are kept; by default tandem in "
                     "$XDG_CACHE_HOME or ~/.cache"},
    {"TANDEM_PORT", "the serial port of `tandem load`"},
    {"TMPDIR", "where temporary files go"},
};

// One line of roff that shows these characters as they are, and `this` in bold.
static void print_line(const char *text, size_t length, FILE *out) {
    bool bold = false;
    fputs("\\&", out);
    for (const char *c = text; c < text + length; c++) {
        switch (*c) {
        case '-': fputs("\\-", out); break;
        case '\\': fputs("\\e", out); break;
        case '\'': fputs("\\(aq", out); break;
        case '~': fputs("\\(ti", out); break;
        case '`': fputs((bold = !bold) ? "\\fB" : "\\fR", out); break;
        default: fputc(*c, out);
        }
    }
    fputc('\n', out);
}

// Prints the text up to any \v.
static void print_text(const char *text, FILE *out) {
    while (*text && *text != '\v') {
        const size_t length = strcspn(text, "\n\v");
        if (*text == ' ') fputs(".nf\n", out);
        print_line(text, length, out);
        if (*text == ' ') fputs(".fi\n", out);
        text += length + (text[length] == '\n');
    }
}

static void print_entry(const char *name, const char *meaning, FILE *out) {
    fputs(".TP\n", out);
    print_text(phrase("`%s`", name).text, out);
    print_text(meaning, out);
}

static void print_entries(const entry_t *entries, size_t count, FILE *out) {
    for (size_t i = 0; i < count; i++)
        print_entry(entries[i].name, entries[i].meaning, out);
}

// An option is explained under the first command that has it.
static const command_t *first_to_have(const struct argp_option *row) {
    for (const command_t *const *command = commands;; command++) {
        const option_list_t options = list_options(*command);
        for (size_t i = 0; i < options.count; i++)
            if (options.items[i].row == row) return *command;
    }
}

static void print_options(const command_t *command, FILE *out) {
    const option_list_t options = list_options(command);
    const char *heading = "";
    const command_t *before = NULL;
    for (const option_t *option = options.items; option < options.items + options.count; option++) {
        if (option->hidden) continue;
        const command_t *owner = first_to_have(option->row);
        if (option->heading != heading || owner != before) {
            heading = option->heading;
            fputs(".PP\n", out);
            print_text(heading, out);
            if (owner != command) print_text(phrase("as for `%s`,", owner->name).text, out);
        }
        before = owner;
        if (owner == command)
            print_entry(option_synopsis(option->row).text, option->row->doc, out);
        else
            print_text(phrase("`%s%s`", has_long_name(option->row) ? "--" : "",
                              option->row->name ? option->row->name : "")
                           .text,
                       out);
    }
}

static void print_command(const command_t *command, FILE *out) {
    const struct argp *argp = &command->argp;
    fprintf(out, ".SS tandem %s\n", command->name);
    const char *operands = argp->args_doc ? argp->args_doc : "";
    print_text(phrase("`tandem %s` [OPTION...] %s", command->name, operands).text, out);
    fputs(".PP\n", out);
    print_text(argp->doc, out);
    fputs(".PP\n.RS 2\n.EX\n", out);
    for (const char *line = command->examples; *line; line += strcspn(line, "\n") + 1)
        print_line(line, strcspn(line, "\n"), out);
    fputs(".EE\n.RE\n", out);
    print_options(command, out);
    const char *notes = strchr(argp->doc, '\v');
    if (!notes) return;
    fputs(".PP\n", out);
    print_text(notes + 1, out);
}

void print_manual(FILE *out) {
    fputs(".nr HY 0\n.TH TANDEM 1 \"\" \"Tandem " TANDEM_VERSION "\"\n.ad l\n"
          ".SH NAME\ntandem \\- " TANDEM_SUMMARY "\n"
          ".SH SYNOPSIS\n.B tandem\nCOMMAND [OPTION...]\n.SH DESCRIPTION\n",
          out);
    for (const command_t *const *command = commands; *command; command++)
        print_entry((*command)->name, (*command)->summary, out);
    print_entry("-h, --help", "list the commands or, after a command, its options", out);
    print_entry("--version", "print the version", out);
    fputs(".SH COMMANDS\n", out);
    for (const command_t *const *command = commands; *command; command++)
        print_command(*command, out);
    fputs(".SH PARAMETERS\n", out);
    print_text("These are the keys of `--set`. `tandem config` prints their values.", out);
    print_entries(parameters, COUNT(parameters), out);
    fputs(".SH ENVIRONMENT\n", out);
    print_entries(environment, COUNT(environment), out);
    fputs(".SH SEE ALSO\n", out);
    print_text(
        "The documents and examples in `share/doc/tandem`, under the same prefix as this page.",
        out);
}
