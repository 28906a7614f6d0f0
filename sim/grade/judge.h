// Runs an assignment's tests on one submission.
#ifndef SIM_GRADE_JUDGE_H
#define SIM_GRADE_JUDGE_H

#include "sim/grade/assignment.h"

// A list with a verdict for each test: "passed", "cycles" (null unless the program exited), a
// "reason" of one line for a failure, and the tools' "messages".
json_t *judge_submission(const assignment_t *assignment, const char *submission);

#endif
