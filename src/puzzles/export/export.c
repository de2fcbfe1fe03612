#include "puzzles/export/export.h"

#include "core/embedded.h"
#include "messages/messages.h"

/* Each picture shows the boards of build_sample, with their routes. It is a PNG because TeX and
 * some judges take no SVG. A curling variant that is four cells wide lacks the second board. */
static void add_picture(struct buffer *png, const struct problem *problem, size_t boards)
{
    enum { CURLING_BOARDS = 3 };
    if (problem->puzzle == THINICE_BONE) {
        buffer_add(png, embedded_pictures_bone_png, embedded_pictures_bone_png_size);
    } else if (boards == CURLING_BOARDS) {
        buffer_add(png, embedded_pictures_curling_png, embedded_pictures_curling_png_size);
    } else {
        buffer_add(png, embedded_pictures_curling_narrow_png,
                   embedded_pictures_curling_narrow_png_size);
    }
}

thinice_status export_package(const struct export_format *format,
                              const struct suite_request *request,
                              const struct statement_choices *choices, const struct suite *suite,
                              struct package *package)
{
    if (format->has_no_tests) {
        format->write(package, &(struct export_content){.request = request});
        return package_failed(package) ? THINICE_ERROR_MEMORY : THINICE_OK;
    }
    const struct suite_test *sample = &suite->tests[0];
    struct buffer png = {0};
    struct statement statement;
    statement_init(&statement, &request->problem, choices, user_language());
    add_picture(&png, &request->problem, sample->case_count);
    const struct export_content content = {
        request,
        suite,
        &statement,
        {buffer_text(&sample->input), buffer_text(&sample->output), &png}};
    format->write(package, &content);
    bool failed = png.failed || package_failed(package);
    statement_release(&statement);
    buffer_release(&png);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}
