#include "cli/grading/make_tests.h"

#include "cli/report.h"
#include "messages/messages.h"

int make_tests(const struct suite_request *request, struct suite *suite)
{
    progress_show("%s", tr("making and auditing the tests"));
    thinice_status status = suite_make(request, suite);
    progress_clear();
    if (status == THINICE_ERROR_INTERNAL) {
        return report(EXIT_SYSTEM, "%s",
                      tr("the tests failed their own audit, so none were written; try another "
                         "--seed, and please report this one"));
    }
    return status == THINICE_OK ? EXIT_DONE : report_status(status);
}
