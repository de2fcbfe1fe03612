#include "run/build.h"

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

void build_add_path(const struct build *build, enum build_kind kind, const char *rest,
                    struct string_list *command)
{
    string_list_add(command, "%s/%s%s", build->host->folder, build_folder_name(kind), rest);
}
