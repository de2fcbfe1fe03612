#include "repair/search/sanitize.h"

#include "run/languages/languages.h"

enum { MOST_SANITIZED_FILES = 12 };

bool may_have_sanitizers(const struct build *build)
{
    return is_native_build(build) && !build->host->is_windows &&
           !string_list_contains(&build->refused_flags[BUILD_CHECKED], "-fsanitize=address");
}

static int count_mentions(const char *text, const char *phrase)
{
    int count = 0;
    for (; (text = strstr(text, phrase)); text++) {
        count++;
    }
    return count;
}

/* Each sanitizer reports a place once in a run. Returns the most places in any run. */
static int count_reports(struct subject *subject)
{
    const struct case_groups *groups = &subject->groups;
    const struct case_group *tried[] = {subject->failure,    groups->quick,       groups->broad,
                                        groups->thorough[0], groups->thorough[1], NULL};
    struct judge judge = subject_judge(subject, BUILD_CHECKED);
    int most = 0;
    for (size_t index = 0; tried[index]; index++) {
        for (size_t file = 0; file < tried[index]->file_count && judge.runs < MOST_SANITIZED_FILES;
             file++) {
            enum run_end end =
                judge_try(&judge, cases_of_file(tried[index], file), judge.runner.time_limit);
            const char *errors = buffer_text(&judge.latest.run.errors);
            int count = count_mentions(errors, ": runtime error: ") +
                        count_mentions(errors, "ERROR: AddressSanitizer: ");
            most = count > most ? count : most;
            judge.runs = end == RUN_OUT_OF_TIME && index > 0 ? MOST_SANITIZED_FILES : judge.runs;
        }
    }
    subject_end_judge(subject, &judge);
    return most;
}

bool adds_sanitizer_report(struct subject *subject)
{
    int reports = count_reports(subject);
    if (reports > 0 && subject->own_reports < 0) {
        string_list_release(&subject->build->commands[BUILD_CHECKED]);
        subject->own_reports =
            ensure_build(subject->build, BUILD_CHECKED) ? count_reports(subject) : 0;
    }
    return reports > 0 && reports > subject->own_reports;
}
