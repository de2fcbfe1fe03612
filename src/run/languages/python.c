/* Gets Python ready to run: by Python 3 or, if it is Python 2, by that or as a translation. */
#include "run/language.h"

#include "messages/messages.h"
#include "source/pasted.h"
#include "source/python2.h"
#include "text/state/decoder.h"

#define CHECK_MARK "thinice-python "

/* Prints the version and the real interpreter, since what PATH finds may be a slow wrapper or, on
 * Windows, only an advertisement. Then it checks the syntax. */
static const char CHECK[] =
    "import sys, traceback, warnings\n"
    "warnings.simplefilter('ignore')\n"
    "sys.stdout.write('" CHECK_MARK "%d %s\\n' % (sys.version_info[0], sys.executable))\n"
    "try:\n"
    "    compile(open(sys.argv[1], 'rU' if sys.version < '3' else 'rb').read(), sys.argv[1], "
    "'exec')\n"
    "except (SyntaxError, ValueError):\n"
    "    sys.exit(''.join(traceback.format_exception_only(*sys.exc_info()[:2])))\n";

static enum compile_result run_check(struct build *build, enum build_kind kind,
                                     const struct buffer *text, double seconds,
                                     struct buffer *messages)
{
    struct string_list command = {0};
    const char *file = buffer_text(&build->source.copy);
    string_list_add(&command, "%s", build->tools.items[0]);
    string_list_add(&command, "-c");
    string_list_add(&command, "%s", CHECK);
    string_list_add(&command, "%s", file);
    const struct compilation compilation = {.kind = kind,
                                            .command = &command,
                                            .file = file,
                                            .text = text,
                                            .prelude = &build->prelude,
                                            .seconds = seconds,
                                            .language = LANGUAGE_PYTHON};
    enum compile_result result = build_compile(build, &compilation, messages);
    string_list_release(&command);
    return result;
}

enum compile_result compile_python(struct build *build, enum build_kind kind,
                                   const struct buffer *text, double seconds,
                                   struct buffer *messages)
{
    enum compile_result result = run_check(build, kind, text, seconds, messages);
    if (starts_with(buffer_text(messages), CHECK_MARK)) {
        size_t skipped = (size_t)(next_line_start(messages->bytes) - messages->bytes);
        messages->size -= skipped;
        memmove(messages->bytes, messages->bytes + skipped, messages->size + 1);
    }
    if (result == COMPILE_DONE) {
        string_list_add(&build->commands[kind], "%s", build->tools.items[0]);
        build_add_path(build, kind, "/solution.py", &build->commands[kind]);
    }
    return result;
}

/* Whether the tool runs, as this version. If so, the real interpreter takes its place. */
static bool answers_as(struct build *build, char version)
{
    struct buffer said = {0}, nothing = {0};
    bool ran = run_check(build, BUILD_OPTIMISED, &nothing, COMPILE_SECONDS, &said) == COMPILE_DONE;
    bool right = ran && starts_with(buffer_text(&said), CHECK_MARK) &&
                 said.bytes[strlen(CHECK_MARK)] == version;
    if (right) {
        struct string_list real = {0};
        char *path = said.bytes + strlen(CHECK_MARK) + strlen("3 ");
        path[strcspn(path, "\r\n")] = '\0';
        if (*path && build->host->find_tool(build->host->context, path, &real) && !real.failed) {
            string_list_release(&build->tools);
            build->tools = real;
        } else {
            string_list_release(&real);
        }
    }
    buffer_release(&said);
    return right;
}

static bool find_python(struct build *build, char version)
{
    static const char *const NAMES[][4] = {{"python2", "python2.7", "pypy", "python"},
                                           {"python3", "python", "py", "pypy3"}};
    for (size_t index = 0; index < COUNT_OF(NAMES[0]); index++) {
        string_list_release(&build->tools);
        if (build_find_tool(build, NAMES[version == '3'][index], &build->tools) &&
            answers_as(build, version)) {
            return true;
        }
    }
    return false;
}

static bool declares_encoding(const struct buffer *text)
{
    const char *word = strstr(buffer_text(text), "coding");
    return word && word < line_start(text, 3);
}

/* The check passes bytes in a comment that running the file then refuses. */
static void repair_encoding(struct source *source)
{
    if (!is_utf8(source->text.bytes, source->text.size) && !declares_encoding(&source->text)) {
        source_recode(source);
        source_add_repair(source, "%s", tr("The file is not saved as UTF-8, which Python needs."));
    }
}

/* Python 2 refuses even a comment that is not ASCII, unless the encoding is declared. */
static void repair_comments(struct source *source)
{
    struct buffer *text = &source->text;
    bool changed = false;
    if (declares_encoding(text)) {
        return;
    }
    for (size_t at = 0, inert; at<text->size; at += inert> 0 ? inert : 1) {
        char *start = text->bytes + at;
        inert = inert_length(start, LANGUAGE_PYTHON);
        for (size_t index = 0; *start == '#' && index < inert; index++) {
            if ((unsigned char)start[index] >= 0x80) {
                start[index] = ' ';
                changed = true;
            }
        }
    }
    if (changed) {
        source_add_repair(
            source, "%s",
            tr("Python 2 needs the first line `# coding: utf-8` for comments that are not ASCII."));
    }
}

static enum compile_result check_source(struct build *build)
{
    struct source *source = &build->source;
    return compile_python(build, BUILD_OPTIMISED, &source->text, COMPILE_SECONDS,
                          &source->messages);
}

static bool check_leniently(struct build *build)
{
    enum compile_result result = check_source(build);
    if (result == COMPILE_REFUSED && repair_pasted(&build->source)) {
        result = check_source(build);
    }
    return result == COMPILE_DONE;
}

static bool build_translation(struct build *build, int line)
{
    struct source *source = &build->source;
    repair_pasted(source);
    build->translated = python2_translate(&source->text) && check_source(build) == COMPILE_DONE;
    if (build->translated) {
        source_add_repair(source,
                          tr("It is Python 2 (see line %d), which is not installed, so it was "
                             "translated to Python 3."),
                          line);
    } else {
        buffer_printf(&source->messages,
                      tr("It is Python 2 (see line %d), which is not installed, and it cannot be "
                         "translated safely. Install Python 2, or rewrite it for Python 3.\n"),
                      line);
    }
    return build->translated;
}

bool build_python(struct build *build)
{
    struct source *source = &build->source;
    /* Under its own name it might hide a module, as queue.py does. */
    buffer_add_text(&source->copy, "solution.py");
    int old_line = python2_line(&source->text);
    if (old_line && find_python(build, '2')) {
        source_add_note(source, tr("It is Python 2 (see line %d), and was run as that."), old_line);
        repair_comments(source);
        return check_leniently(build);
    }
    if (!find_python(build, '3')) {
        buffer_printf(&build->missing, "%s",
                      tr("python3 is not installed, or not on PATH; install Python (on Debian: apt "
                         "install python3)"));
        return false;
    }
    repair_encoding(source);
    return old_line ? build_translation(build, old_line) : check_leniently(build);
}
