#include "run/build.h"

#include "messages/messages.h"
#include "run/languages/languages.h"

void build_release(struct build *build)
{
    source_release(&build->source);
    for (int kind = 0; kind < BUILD_KINDS; kind++) {
        string_list_release(&build->commands[kind]);
        string_list_release(&build->refused_flags[kind]);
    }
    string_list_release(&build->header_folders);
    string_list_release(&build->other_sources);
    string_list_release(&build->tools);
    buffer_release(&build->prelude);
    buffer_release(&build->missing);
}

bool build_find_tool(const struct build *build, const char *names, struct string_list *command)
{
    struct string_list choices = {0};
    string_list_split(&choices, names);
    bool found = false;
    for (size_t index = 0; index < choices.count && !found; index++) {
        found = build->host->find_tool(build->host->context, choices.items[index], command);
    }
    string_list_release(&choices);
    return found && !command->failed;
}

enum compile_result build_compile(struct build *build, const struct compilation *compilation,
                                  struct buffer *messages)
{
    string_list_release(&build->commands[compilation->kind]);
    buffer_clear(messages);
    struct buffer said = {0};
    enum compile_result result = build->host->compile(build->host->context, compilation, &said);
    source_decode(&build->source, messages, buffer_text(&said), said.size);
    buffer_release(&said);
    return result;
}

bool build_try_tools(const struct build *build, const char *file, const char *program,
                     struct buffer *complaint)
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
    bool works = !trial.tools.failed && build_text(&trial, BUILD_CANDIDATE, &source->text,
                                                   COMPILE_SECONDS, &source->messages);
    if (!works) {
        buffer_clear(complaint);
        buffer_printf(complaint,
                      tr("%s cannot build even an empty program, so the fault is not in the "
                         "source. It says:"),
                      build->tools.items[0]);
        for (const char *start = buffer_text(&source->messages), *line = start;
             *line && line < start + MOST_QUOTED_BYTES; line = next_line_start(line)) {
            buffer_printf(complaint, "\n  %.*s", (int)strcspn(line, "\r\n"), line);
        }
    }
    build_release(&trial);
    return works;
}

void build_add_path(const struct build *build, enum build_kind kind, const char *rest,
                    struct string_list *command)
{
    string_list_add(command, "%s/%s%s", build->host->folder, build_folder_name(kind), rest);
}
