/* Gets Python ready to run: by Python 3, or by Python 2 once Python 3 has failed on it. */
#include "run/language.h"

#include "messages/messages.h"
#include "source/diagnostics.h"
#include "source/edit.h"
#include "source/pasted.h"
#include "source/traceback.h"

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

/* The name in a comment such as `# coding: gbk` on one of the first two lines, or NULL. */
static const char *declared_encoding(const struct buffer *text)
{
    const char *end = line_start(text, 3);
    for (const char *at = buffer_text(text); (at = strstr(at, "coding")) && at < end; at++) {
        const char *sign = at + strlen("coding");
        if ((*sign == ':' || *sign == '=') &&
            *skip_spaces(line_start(text, line_of(text, at))) == '#') {
            return skip_spaces(sign + 1);
        }
    }
    return NULL;
}

/* The text has been decoded, so the encoding that it declares is no longer its own. */
static void declare_utf8(struct buffer *text)
{
    struct text_edit edit;
    edit_begin(&edit, text, LANGUAGE_COMMAND);
    const char *name = declared_encoding(&edit.outline);
    if (name) {
        edit_replace(&edit, name, strcspn(name, " \t\r\n;"), "utf-8");
    }
    edit_end(&edit);
}

enum compile_result compile_python(struct build *build, enum build_kind kind,
                                   const struct buffer *text, double seconds,
                                   struct buffer *messages)
{
    struct buffer copy = {0};
    buffer_add_buffer(&copy, text);
    if (build->source.saved_as == SAVED_AS_GBK || build->source.saved_as == SAVED_AS_UTF16) {
        declare_utf8(&copy);
    }
    enum compile_result result = run_check(build, kind, &copy, seconds, messages);
    buffer_release(&copy);
    if (starts_with(buffer_text(messages), CHECK_MARK)) {
        size_t skipped = (size_t)(next_line_start(messages->bytes) - messages->bytes);
        messages->size -= skipped;
        memmove(messages->bytes, messages->bytes + skipped, messages->size + 1);
    }
    if (result == COMPILE_DONE) {
        string_list_add(&build->commands[kind], "%s", build->tools.items[0]);
        string_list_add(&build->commands[kind], "%s/%s/%s", build->host->folder,
                        build_folder_name(kind), buffer_text(&build->source.copy));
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

/* Keeps the tool that it had, if this version is not installed. */
static bool find_python(struct build *build, char version)
{
    static const char *const NAMES[][4] = {{"python2", "python2.7", "pypy", "python"},
                                           {"python3", "python", "py", "pypy3"}};
    struct string_list before = build->tools;
    for (size_t index = 0; index < COUNT_OF(NAMES[0]); index++) {
        struct string_list tools = {0};
        bool found = build_find_tool(build, NAMES[version == '3'][index], &tools);
        build->tools = tools;
        if (found && answers_as(build, version)) {
            string_list_release(&before);
            return true;
        }
        string_list_release(&build->tools);
    }
    build->tools = before;
    return false;
}

/* Python 2 refuses even a comment that is not ASCII, unless the encoding is declared. Returns
 * whether there was one. */
static bool blank_foreign_comments(struct buffer *text)
{
    bool changed = false;
    for (size_t at = 0; at < text->size;) {
        char *start = text->bytes + at;
        size_t inert = inert_length(start, LANGUAGE_PYTHON);
        for (size_t index = 0; *start == '#' && index < inert; index++) {
            if ((unsigned char)start[index] >= 0x80) {
                start[index] = ' ';
                changed = true;
            }
        }
        at += inert ? inert : 1;
    }
    return changed;
}

static enum compile_result check_source(struct build *build)
{
    struct source *source = &build->source;
    return compile_python(build, BUILD_OPTIMISED, &source->text, COMPILE_SECONDS,
                          &source->messages);
}

/* Python 3 has failed, and the source's messages say how. They stay if Python 2 refuses it too,
 * unless they are `sure` signs of Python 2. */
static bool build_with_python2(struct build *build, bool sure)
{
    struct source *source = &build->source;
    int line = count_errors(source, buffer_text(&source->messages)).first_line;
    if (!find_python(build, '2')) {
        string_list_release(&build->commands[BUILD_OPTIMISED]);
        build->lacks_old_tool = sure;
        if (sure) {
            buffer_printf(&source->messages,
                          tr("Line %d is Python 2, which is not installed. Install Python 2, or "
                             "rewrite it for Python 3.\n"),
                          line);
        }
        return false;
    }
    struct buffer messages = {0};
    bool blanked = !declared_encoding(&source->text) && blank_foreign_comments(&source->text);
    bool built = compile_python(build, BUILD_OPTIMISED, &source->text, COMPILE_SECONDS,
                                &messages) == COMPILE_DONE;
    if (built || sure) {
        buffer_clear(&source->messages);
        buffer_add_buffer(&source->messages, &messages);
        source_add_note(source, tr("It is Python 2 (see line %d), and was run as that."), line);
    }
    if (built && blanked) {
        source_add_repair(
            source, "%s",
            tr("Python 2 needs the first line `# coding: utf-8` for comments that are not ASCII."));
    }
    buffer_release(&messages);
    return built;
}

/* Python 2 may be good Python 3 as far as its syntax goes. It then dies for want of one of these
 * names, and Python 3 says so in one of these ways. */
static const char OLD_NAMES[] = "raw_input xrange maxint iteritems itervalues";
static const char OLD_NAME_ERRORS[] =
    "name 'raw_input' is not defined|name 'xrange' is not defined|"
    "'sys' has no attribute 'maxint'|cannot import name 'maxint' from 'sys'|"
    "dict' object has no attribute 'iter";

bool rebuild_python(struct build *build, const char *errors)
{
    struct source *source = &build->source;
    struct suspects crash = {0};
    read_python_traceback(source, errors, &crash);
    const char *cause = buffer_text(&crash.items[0].text);
    bool is_old = mentions(cause, OLD_NAME_ERRORS);
    if (is_old) {
        build->may_rebuild = false;
        buffer_clear(&source->messages);
        buffer_printf(&source->messages, "%s:%d: error: %s\n", buffer_text(&source->copy),
                      crash.items[0].line, tr("Python 3 does not have this name."));
        build_with_python2(build, true);
    }
    suspects_release(&crash);
    return is_old;
}

bool build_python(struct build *build)
{
    struct source *source = &build->source;
    /* Under its own name the file might hide a module, as queue.py does. If one of its modules has
     * our usual name, it gets one that no import can mean. */
    buffer_add_text(&source->copy,
                    outline_count(&source->text, "solution") && build->header_folders.count > 0
                        ? "main-file.py"
                        : "solution.py");
    if (!find_python(build, '3')) {
        buffer_printf(&build->missing, "%s",
                      tr("python3 is not installed, or not on PATH; install Python (on Debian: apt "
                         "install python3)"));
        return false;
    }
    if (source->saved_as == SAVED_AS_GBK && !declared_encoding(&source->text)) {
        source->saved_as = SAVED_AS_IS;
        source_add_repair(source, "%s", tr("The file is not saved as UTF-8, which Python needs."));
    }
    enum compile_result result = check_source(build);
    if (result == COMPILE_REFUSED && repair_pasted(source)) {
        result = check_source(build);
    }
    if (result == COMPILE_REFUSED) {
        return build_with_python2(
            build, mentions(buffer_text(&source->messages), "Missing parentheses in call to"));
    }
    build->may_rebuild = outline_count(&source->text, OLD_NAMES) > 0;
    return result == COMPILE_DONE;
}
