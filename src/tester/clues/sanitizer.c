#include "tester/clues/sanitizer.h"

#include "messages/messages.h"
#include "source/diagnostics.h"
#include "source/traceback.h"

#include <stdlib.h>

static const char UNDEFINED[] = ": runtime error: ", ADDRESS[] = "ERROR: AddressSanitizer: ";

/* The kinds of report whose cause can be told in plain words. Other kinds are ignored. */
static const struct report_kind {
    const char *names;
    enum evidence evidence;
    bool is_own_cause; /* it is blamed even if a stray access came before it */
    const char *words;
} KINDS[] = {
    {"stack-overflow", EVIDENCE_CRASH, true,
     TR_LATER("The stack runs out here: a recursion goes too deep, or an array is too large.")},
    {"FPE|division by zero", EVIDENCE_CRASH, true, TR_LATER("It divides by zero here.")},
    {"ABRT", EVIDENCE_CRASH, true,
     TR_LATER(
         "It aborts here, or fails an assertion, or throws an exception that nothing catches.")},
    {"SEGV", EVIDENCE_CRASH, false, TR_LATER("It reaches memory that is not the program's here.")},
    {"buffer-overflow|buffer-underflow", EVIDENCE_MEMORY, false,
     TR_LATER("It reads or writes outside an array here.")},
    {"use-after", EVIDENCE_MEMORY, false,
     TR_LATER("It uses memory here that has been freed, or has gone out of scope.")},
    {"double-free|attempting free", EVIDENCE_CRASH, false,
     TR_LATER("It frees memory here that is already free, or was never allocated.")}};

struct sanitizer_report {
    const struct report_kind *kind; /* NULL for an index that is out of bounds */
    int line;                       /* 0 if there is no such report */
    long index;
};

static const struct report_kind *kind_of(const char *headline)
{
    char text[LONGEST_QUOTED_NAME] = "";
    size_t length = strcspn(headline, "\n");
    strncat(text, headline, length < sizeof text ? length : sizeof text - 1);
    for (size_t index = 0; index < COUNT_OF(KINDS); index++) {
        if (mentions(text, KINDS[index].names)) {
            return &KINDS[index];
        }
    }
    return NULL;
}

/* Reads the report that begins on this line of output. The result's `line` is 0 if no report begins
 * here, or if the report names no line of the source. */
static struct sanitizer_report read_report(const struct source *source, const char *line)
{
    struct sanitizer_report report = {0};
    char text[LONGEST_DIAGNOSTIC] = "";
    size_t length = strcspn(line, "\n");
    strncat(text, line, length < sizeof text ? length : sizeof text - 1);
    const char *undefined = strstr(text, UNDEFINED), *address = strstr(text, ADDRESS), *at = text;
    if (undefined) {
        const char *what = undefined + strlen(UNDEFINED);
        bool is_index = starts_with(what, "index ");
        report.kind = is_index ? NULL : kind_of(what);
        report.index = is_index ? strtol(what + strlen("index "), NULL, 10) : 0;
        report.line = is_index || report.kind ? next_mention(source, &at, ":") : 0;
    } else if (address && (report.kind = kind_of(address + strlen(ADDRESS)))) {
        const char *end = strstr(line, "\n\n");
        at = line;
        report.line =
            report.kind == KINDS ? recursive_line(source, at, ":") : next_mention(source, &at, ":");
        report.line = end && at && at > end ? 0 : report.line;
    }
    return report;
}

/* Accepted programs read past their arrays too, so the first report need not be the fatal one. */
bool read_sanitizers(const struct source *source, const char *errors, bool crashed,
                     struct suspects *suspects)
{
    struct sanitizer_report best = {0};
    for (const char *line = errors; *line; line = next_line_start(line)) {
        struct sanitizer_report report = read_report(source, line);
        bool fatal = report.kind && report.kind->evidence == EVIDENCE_CRASH;
        if (report.line &&
            (fatal ? crashed && (!best.line || report.kind->is_own_cause) : !best.line)) {
            best = report;
        }
    }
    if (best.kind) {
        suspects_add(suspects, best.line, best.kind->evidence, "%s", tr(best.kind->words));
    } else {
        suspects_add(suspects, best.line, EVIDENCE_MEMORY,
                     tr("It uses index %ld here, which is outside the array."), best.index);
    }
    return best.line && !best.kind && best.index == -1;
}
