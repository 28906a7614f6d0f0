// A submission's verdicts, for a person, a spreadsheet and Gradescope.
#ifndef SIM_GRADE_REPORT_H
#define SIM_GRADE_REPORT_H

#include "sim/grade/assignment.h"

// A student's text as a JSON string, with '?' for what is not UTF-8 or would steer a terminal.
json_t *safe_text(const char *text);

bool passed_all(const json_t *verdicts);

void print_feedback(const assignment_t *assignment, const char *name, const json_t *verdicts,
                    FILE *out);
void write_csv_header(const assignment_t *assignment, FILE *out);
void write_csv_row(const assignment_t *assignment, const char *name, const json_t *verdicts,
                   FILE *out);
void write_gradescope(const assignment_t *assignment, const json_t *verdicts, FILE *out);

#endif
