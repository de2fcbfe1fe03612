#include "run/languages/trial.h"

#include "messages/messages.h"

bool tools_pass_trial(const struct build *build, text_builder *compile, const char *file,
                      const char *program, struct buffer *complaint)
{
    enum { MOST_QUOTED_BYTES = 1000 };
    /* Nothing of the user's takes part, so no source can make this fail. */
    struct build trial = {.source = {.name = file,
                                     .language = build->compiled_as,
                                     .convert_gbk = build->source.convert_gbk},
                          .host = build->host,
                          .compiled_as = build->compiled_as,
                          .dialect = build->dialect,
                          .targets_msvc = build->targets_msvc};
    struct source *source = &trial.source;
    for (size_t index = 0; index < build->tools.count; index++) {
        string_list_add(&trial.tools, "%s", build->tools.items[index]);
    }
    buffer_add_text(&source->copy, file);
    buffer_add_text(&source->text, program);
    bool works = !trial.tools.failed && compile(&trial, BUILD_CANDIDATE, &source->text,
                                                COMPILE_SECONDS, &source->messages) == COMPILE_DONE;
    if (!works) {
        buffer_clear(complaint);
        buffer_printf(complaint,
                      tr("%s cannot build even an empty program, so the fault is not in the "
                         "source. It says:"),
                      build->tools.items[0]);
        for (const char *start = buffer_text(&source->messages), *line = start;
             *line && line < start + MOST_QUOTED_BYTES; line = next_line_start(line)) {
            buffer_printf(complaint, " %.*s", (int)strcspn(line, "\r\n"), line);
        }
    }
    build_release(&trial);
    return works;
}
