#include "run/languages/languages.h"

#include "run/language.h"
#include "source/traceback.h"

/* How each language is built and run. Its other traits are in source/language.c. */
static const struct language_entry {
    enum runtime runtime;
    first_builder *build;
    text_builder *compile;
    traceback_reader *read_traceback; /* NULL if it takes a sanitizer to tell the line */
    rebuilder *rebuild;               /* NULL if a crash never calls for another tool */
} LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {RUNTIME_NATIVE, build_native, compile_native, NULL, NULL},
    [LANGUAGE_CPP] = {RUNTIME_NATIVE, build_native, compile_native, NULL, NULL},
    [LANGUAGE_PYTHON] = {RUNTIME_INTERPRETER, build_python, compile_python, read_python_traceback,
                         rebuild_python},
    [LANGUAGE_JAVA] = {RUNTIME_JVM, build_java, compile_java, read_java_trace, NULL},
};

bool build_source(struct build *build)
{
    const struct language_entry *entry = &LANGUAGES[build->source.language];
    build->runtime = entry->runtime;
    build->compiled_as = build->source.language;
    return entry->build(build);
}

bool build_again(struct build *build, const char *errors)
{
    return build->may_rebuild && LANGUAGES[build->source.language].rebuild(build, errors);
}

bool build_text(struct build *build, enum build_kind kind, const struct buffer *text,
                double seconds, struct buffer *messages)
{
    text_builder *compile = LANGUAGES[build->source.language].compile;
    return compile && compile(build, kind, text, seconds, messages) == COMPILE_DONE;
}

bool read_crash(const struct source *source, const char *errors, struct suspects *suspects)
{
    traceback_reader *read = LANGUAGES[source->language].read_traceback;
    return read && read(source, errors, suspects);
}

bool ensure_build(struct build *build, enum build_kind kind)
{
    struct buffer unread = {0};
    bool built = build->commands[kind].count > 0 ||
                 build_text(build, kind, &build->source.text, COMPILE_SECONDS, &unread);
    buffer_release(&unread);
    return built;
}
