#include "source/traceback.h"

#include "messages/messages.h"
#include "source/diagnostics.h"

enum { LONGEST_CAUSE = 160, FRAMES_COMPARED = 64 };

static const char PYTHON_START[] = "Traceback (most recent call last)";
static const char JAVA_START[] = "Exception in thread \"";

bool has_traceback(const char *errors)
{
    return strstr(errors, PYTHON_START) || strstr(errors, JAVA_START);
}

int recursive_line(const struct source *source, const char *stack, const char *joint)
{
    int lines[FRAMES_COMPARED], count = 0, best = 0, most = 0;
    while (stack && count < FRAMES_COMPARED &&
           (lines[count] = next_mention(source, &stack, joint))) {
        int same = 0;
        for (int index = 0; index <= count; index++) {
            same += lines[index] == lines[count];
        }
        best = same > most ? lines[count] : best;
        most = same > most ? same : most;
        count++;
    }
    return best;
}

static void add_exception(struct suspects *suspects, int line, const char *cause)
{
    char text[LONGEST_CAUSE + 1] = "";
    size_t length = strcspn(cause, "\r\n");
    strncat(text, cause, length < LONGEST_CAUSE ? length : LONGEST_CAUSE);
    bool index = mentions(text, "IndexError|IndexOutOfBounds");
    suspects_add(suspects, line, index ? EVIDENCE_MEMORY : EVIDENCE_CRASH, "%s", text);
}

/* A traceback ends with the innermost call and the exception, the only line that is not indented.
 */
bool read_python_traceback(const struct source *source, const char *errors,
                           struct suspects *suspects)
{
    const char *start = NULL;
    for (const char *at = errors; (at = strstr(at, PYTHON_START)); at++) {
        start = at;
    }
    if (!start) {
        return false;
    }
    const char *cause = next_line_start(start), *at = start;
    while (*cause == ' ') {
        cause = next_line_start(cause);
    }
    int line = 0;
    for (int mention; (mention = next_mention(source, &at, PYTHON_JOINT)) && at < cause;) {
        line = mention;
    }
    bool too_deep = starts_with(cause, "RecursionError");
    add_exception(suspects, too_deep ? recursive_line(source, start, PYTHON_JOINT) : line, cause);
    return false;
}

/* Java's stack trace begins with the exception and the innermost call. */
bool read_java_trace(const struct source *source, const char *errors, struct suspects *suspects)
{
    const char *at = strstr(errors, JAVA_START);
    const char *cause = at ? strstr(at, "\" ") : NULL;
    if (!cause) {
        return false;
    }
    cause += strlen("\" ");
    int line = starts_with(cause, "java.lang.StackOverflowError") ? recursive_line(source, at, ":")
                                                                  : next_mention(source, &at, ":");
    add_exception(suspects, line, cause);
    const char *index = strstr(cause, "IndexOutOfBoundsException: ");
    const char *minus = index ? strstr(index, " -1") : NULL;
    return line && minus && minus < next_line_start(cause) && !is_word_letter(minus[3]);
}
