#include "cli/tester/sandbox_choice.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/path.h"
#include "run/languages/languages.h"

static size_t count_sources(const struct string_list *programs)
{
    size_t count = 0;
    for (size_t index = 0; index < programs->count; index++) {
        count += language_of(programs->items[index]) != LANGUAGE_COMMAND;
    }
    return count;
}

static struct sandbox *open_sandbox(const struct arguments *arguments,
                                    const struct string_list *programs, struct buffer *why_not)
{
    struct string_list hidden = {.failed = programs->failed};
    static const char *const SECRET[] = {"input", "problem", "reference"};
    for (size_t index = 0; index < COUNT_OF(SECRET); index++) {
        if (flag_given(arguments, SECRET[index])) {
            path_absolute(&hidden, flag_text(arguments, SECRET[index]));
        }
    }
    for (size_t index = 0; programs->count > 1 && index < programs->count; index++) {
        path_absolute(&hidden, programs->items[index]);
    }
    struct sandbox *sandbox = sandbox_new(&hidden, why_not);
    string_list_release(&hidden);
    return sandbox;
}

int sandbox_choose(const struct arguments *arguments, const struct string_list *programs,
                   struct sandbox **sandbox)
{
    bool demanded = flag_given(arguments, "sandbox"), waived = flag_given(arguments, "no-sandbox");
    size_t sources = count_sources(programs);
    *sandbox = NULL;
    if (demanded && waived) {
        return report_usage(arguments, "%s", tr("give --sandbox or --no-sandbox, not both"));
    }
    if (waived || (!demanded && sources == 0)) {
        return EXIT_DONE;
    }
    struct buffer why_not = {0};
    int code = EXIT_DONE;
    *sandbox = open_sandbox(arguments, programs, &why_not);
    if (!*sandbox && (demanded || sources > 1)) {
        code = report(EXIT_SYSTEM, "%s", buffer_text(&why_not));
    }
    if (code != EXIT_DONE && !demanded) {
        report(code, "%s",
               tr("nothing was tested, as several sources may be other people's; --no-sandbox "
                  "runs them with all your own rights"));
    }
    buffer_release(&why_not);
    return code;
}
