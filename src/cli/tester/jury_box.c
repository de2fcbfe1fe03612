#include "cli/tester/jury_box.h"

#include "cli/report.h"
#include "cli/tester/prepare.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/interrupt.h"
#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "tester/report/pieces.h"

#include <stdatomic.h>

enum { INPUT_LINES = 30, SAID_LINES = 12 };

void jury_box_add(struct jury_box *box, const char *path, const char *name, const char *role,
                  struct jury_program *seat)
{
    struct juror *juror = &box->jurors[box->count++];
    *juror = (struct juror){path, role, seat, .program.name = name, .build.source.name = name};
    juror->build.host = &juror->program.host;
    juror->build.starts_often = true;
    juror->build.source.convert_gbk = convert_gbk;
}

static void report_lines(const struct buffer *text, size_t most)
{
    struct buffer lines = {0};
    add_foreign_lines(&lines, &(struct source){.convert_gbk = convert_gbk}, buffer_text(text),
                      text->size, most);
    for (const char *line = buffer_text(&lines); *line; line = next_line_start(line)) {
        report_located(EXIT_DONE, "%.*s", (int)strcspn(line, "\n"), line);
    }
    buffer_release(&lines);
}

void jury_box_report(void *context, const struct jury_fault *fault)
{
    struct jury_box *box = context;
    box->exit_code = report(EXIT_BAD_INPUT, "%s", fault->sentence);
    if (fault->input) {
        report_lines(fault->input, INPUT_LINES);
    }
    if (fault->said && !is_white_from(fault->said, 0)) {
        report_located(EXIT_DONE, "%s", tr("It says:"));
        report_lines(fault->said, SAID_LINES);
    }
    report_located(EXIT_DONE, "%s",
                   tr("That is no fault of the program under test, so there is no verdict."));
}

void jury_box_lock(void *context, bool take)
{
    struct jury_box *box = context;
    (take ? mutex_lock : mutex_unlock)(&box->lock);
}

/* ---- Building -------------------------------------------------------------------------------- */

struct jury_building {
    struct jury_box *box;
    const char *scratch;
    atomic_size_t taken;
};

static void *build_jurors(void *context)
{
    struct jury_building *building = context;
    for (size_t index; (index = building->taken++) < building->box->count && !interrupted();) {
        struct juror *juror = &building->box->jurors[index];
        struct build *build = &juror->build;
        if (program_open(&juror->program, building->scratch)) {
            prepare_file(&juror->program, build, juror->path, NULL);
        }
        /* An accepted program may lack a `return` that only an old compiler forgives. */
        if (build->commands[BUILD_OPTIMISED].count > 0 && build->can_fall_off &&
            ensure_build(build, BUILD_PLAIN)) {
            build->ordinary = BUILD_PLAIN;
        }
    }
    return NULL;
}

static void report_compile_error(struct jury_box *box, const struct juror *juror)
{
    const struct source *source = &juror->build.source;
    struct buffer sentence = {0};
    buffer_printf(&sentence, tr("%s %s does not compile"), juror->role, source->name);
    if (mentions(buffer_text(&source->messages), "testlib.h: No such|'testlib.h' file not found")) {
        buffer_add_text(&sentence, tr("; put testlib.h in the same folder"));
    }
    jury_box_report(box, &(struct jury_fault){buffer_text(&sentence), .said = &source->messages});
    buffer_release(&sentence);
}

bool jury_box_build(struct jury_box *box, const char *scratch, bool confined)
{
    struct jury_building building = {box, scratch, 0};
    struct buffer why_not = {0};
    struct thread helper;
    box->sandbox = confined && box->count > 0 ? sandbox_new(NULL, &why_not) : NULL;
    buffer_release(&why_not);
    for (struct juror *juror = box->jurors; juror < box->jurors + box->count; juror++) {
        juror->program.sandbox = language_of(juror->path) != LANGUAGE_COMMAND ? box->sandbox : NULL;
    }
    bool helped = box->count > 1 && thread_start(&helper, build_jurors, &building);
    build_jurors(&building);
    if (helped) {
        thread_join(&helper);
    }
    for (struct juror *juror = box->jurors;
         juror < box->jurors + box->count && !interrupted() && !jury_box_exit_code(box); juror++) {
        if (juror->build.commands[BUILD_OPTIMISED].count == 0) {
            report_compile_error(box, juror);
        }
        juror->seat->build = &juror->build;
    }
    return !interrupted() && jury_box_exit_code(box) == EXIT_DONE;
}

int jury_box_exit_code(const struct jury_box *box)
{
    int code = box->exit_code;
    for (size_t index = 0; index < box->count && code == EXIT_DONE; index++) {
        code = box->jurors[index].program.exit_code;
    }
    return code;
}

void jury_box_release(struct jury_box *box)
{
    for (struct juror *juror = box->jurors; juror < box->jurors + box->count; juror++) {
        program_close(&juror->program);
        build_release(&juror->build);
        program_release(&juror->program);
    }
    sandbox_free(box->sandbox);
}
