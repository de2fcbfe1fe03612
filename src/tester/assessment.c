#include "tester/assessment.h"

#include <stdlib.h>

void assessment_release(struct assessment *assessment)
{
    build_release(&assessment->build);
    findings_release(&assessment->findings);
    free(assessment->marks);
    location_release(&assessment->location);
}

enum verdict assessment_verdict(const struct assessment *assessment)
{
    bool marked = assessment->marks && assessment->findings.verdict != VERDICT_CE;
    for (size_t index = 0; marked && index < assessment->exam->given_count; index++) {
        if (assessment->marks[index].fault != RUN_OK) {
            return verdict_of(assessment->marks[index].fault);
        }
    }
    return assessment->findings.verdict;
}
