#include "run/languages/languages.h"

#include "run/language.h"
#include "tester/clues/traceback.h"

#include <ctype.h>

static const struct language_entry {
    const char *endings;
    const char *telltales; /* words that a text in it has, and others seldom do */
    enum runtime runtime;
    first_builder *build;
    text_builder *compile;
    traceback_reader *read_traceback; /* NULL if it takes a sanitizer to tell the line */
} LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {"c", "include scanf printf puts getchar memset sizeof", RUNTIME_NATIVE,
                    build_native, compile_native, NULL},
    [LANGUAGE_CPP] = {"cpp cc cxx c++",
                      "include scanf printf puts getchar memset sizeof std namespace cin cout "
                      "iostream cstdio cstring cstdlib cmath stdc template",
                      RUNTIME_NATIVE, build_native, compile_native, NULL},
    [LANGUAGE_PYTHON] = {"py",
                         "import def elif range print input raw_input split sys True False in",
                         RUNTIME_INTERPRETER, build_python, compile_python, read_python_traceback},
    [LANGUAGE_JAVA] = {"java", "import java System String Scanner public println boolean args",
                       RUNTIME_JVM, build_java, compile_java, read_java_trace},
};

static bool has_ending(const char *ending, const char *endings)
{
    for (size_t length; *endings; endings += length + (endings[length] == ' ')) {
        size_t same = 0;
        length = strcspn(endings, " ");
        while (same < length && tolower((unsigned char)ending[same]) == endings[same]) {
            same++;
        }
        if (same == length && ending[same] == '\0') {
            return true;
        }
    }
    return false;
}

enum language language_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (enum language language = LANGUAGE_C; dot && language < LANGUAGE_COUNT; language++) {
        if (has_ending(dot + 1, LANGUAGES[language].endings)) {
            return language;
        }
    }
    return LANGUAGE_COMMAND;
}

static int count_telltales(const struct buffer *text, enum language language)
{
    struct buffer outline = {0};
    struct string_list words = {0};
    int count = 0;
    source_outline(&outline, text, language);
    string_list_split(&words, LANGUAGES[language].telltales);
    for (size_t index = 0; index < words.count; index++) {
        count += outline_find(&outline, buffer_text(&outline), words.items[index]) != NULL;
    }
    buffer_release(&outline);
    string_list_release(&words);
    return count;
}

enum language language_of_text(const struct buffer *text)
{
    enum language best = LANGUAGE_COMMAND;
    int most = 0;
    for (enum language language = LANGUAGE_C; language < LANGUAGE_COUNT; language++) {
        int count = count_telltales(text, language);
        best = count > most ? language : best;
        most = count > most ? count : most;
    }
    return best;
}

bool build_source(struct build *build)
{
    const struct language_entry *entry = &LANGUAGES[build->source.language];
    build->runtime = entry->runtime;
    build->compiled_as = build->source.language;
    return entry->build(build);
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
