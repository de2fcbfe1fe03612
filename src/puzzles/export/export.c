#include "puzzles/export/export.h"

#include "messages/messages.h"
#include "puzzles/export/statement/picture.h"

thinice_status export_package(const struct export_format *format,
                              const struct suite_request *request, const struct suite *suite,
                              struct package *package)
{
    const struct suite_test *sample = &suite->tests[0];
    struct buffer png = {0};
    struct statement statement;
    statement_init(&statement, &request->problem, user_language());
    thinice_status status = draw_sample(&png, sample->boards, sample->case_count);
    if (status == THINICE_OK) {
        const struct export_content content = {
            request,
            suite,
            &statement,
            {buffer_text(&sample->input), buffer_text(&sample->output), &png}};
        format->write(package, &content);
        status = package_failed(package) ? THINICE_ERROR_MEMORY : THINICE_OK;
    }
    statement_release(&statement);
    buffer_release(&png);
    return status;
}
