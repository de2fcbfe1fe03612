#include "problem/any/clock_seed.h"

#include "run/languages/languages.h"
#include "run/runner.h"

/* The clock still runs, in case the generator waits for it. */
static const char NATIVE_CLOCK[] =
    "#include <stdlib.h>\n"
    "#include <time.h>\n"
    "static time_t thinice_time(time_t *stored) {\n"
    "    static time_t start;\n"
    "    time_t now = time(0);\n"
    "    if (!start) start = now;\n"
    "    now += 1000000000 + atol(getenv(\"" SEED_VARIABLE "\")) % 100000 * 7919 - start;\n"
    "    if (stored) *stored = now;\n"
    "    return now;\n"
    "}\n"
    "#line 1\n";

static const char PYTHON_CLOCK[] =
    "(time.time() + 7919 * int(__import__('os').environ['" SEED_VARIABLE "']))";

/* Whether a call of the library's `time` begins here, and not a declaration or a member's call. */
static bool is_native_call(const struct buffer *outline, const char *word)
{
    const char *open = skip_blanks(word + strlen("time")), *before = outline_before(outline, word);
    const char *argument = *open == '(' ? skip_blanks(open + 1) : "";
    return (*argument == '&' || is_one_of(argument, "0 NULL nullptr")) &&
           (!before || *before != '.');
}

/* Copies the source with each call changed, and returns whether there was any. */
static bool change_calls(const struct source *source, struct buffer *out)
{
    static const char PYTHON_CALL[] = "time.time()", SPACE[] = "std::";
    bool is_python = source->language == LANGUAGE_PYTHON;
    struct buffer outline = {0};
    source_outline(&outline, &source->text, source->language);
    const char *start = buffer_text(&outline), *text = buffer_text(&source->text);
    size_t copied = 0;
    for (const char *word = start; (word = outline_find(&outline, word, "time"));
         word += strlen("time")) {
        size_t at = (size_t)(word - start);
        if (is_python ? starts_with(word, PYTHON_CALL) : is_native_call(&outline, word)) {
            bool in_space = at >= strlen(SPACE) && starts_with(word - strlen(SPACE), SPACE);
            buffer_add(out, text + copied, at - copied - (in_space ? strlen(SPACE) : 0));
            buffer_add_text(out, is_python ? PYTHON_CLOCK : "thinice_time");
            copied = at + strlen(is_python ? PYTHON_CALL : "time");
        }
    }
    buffer_add(out, text + copied, source->text.size - copied);
    buffer_release(&outline);
    return copied > 0;
}

void seed_clock_of(struct build *generator)
{
    const struct source *source = &generator->source;
    bool is_python = source->language == LANGUAGE_PYTHON;
    struct buffer text = {0}, unread = {0};
    buffer_add_text(&text, is_python ? "" : NATIVE_CLOCK);
    if ((is_python || is_native_build(generator)) && change_calls(source, &text) &&
        build_text(generator, BUILD_CANDIDATE, &text, COMPILE_SECONDS, &unread)) {
        generator->ordinary = BUILD_CANDIDATE;
    }
    buffer_release(&text);
    buffer_release(&unread);
}
