// Finds submissions, and the files in them. Links are never followed: one could lead to a solution.
#ifndef SIM_GRADE_SUBMISSIONS_H
#define SIM_GRADE_SUBMISSIONS_H

#include "sim/grade/assignment.h"

// The paths of the submissions in a class's folder, in order of name.
words_t list_submissions(const assignment_t *assignment, const char *folder);

// Copies the files that the assignment asks for into `work`. Gives what is wrong, or nothing.
phrase_t gather_submission(const assignment_t *assignment, const char *submission,
                           const char *work);

#endif
