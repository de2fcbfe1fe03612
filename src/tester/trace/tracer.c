#include "tester/trace/tracer.h"

#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "tester/trace/instrument.h"

#include <stdlib.h>

enum { MOST_BUILDS = 4, RECORDING_SECONDS = 5 /* beyond the program's own limit */ };

thinice_status tracer_open(struct run_tracer *tracer, struct runner runner)
{
    const struct build *build = runner.build;
    *tracer = (struct run_tracer){.runner = runner};
    tracer->runner.kind = BUILD_TRACED;
    if (build->source.language == LANGUAGE_COMMAND) {
        return THINICE_UNKNOWN;
    }
    thinice_status status = tree_parse(&tracer->tree, &build->source.text, build->compiled_as);
    if (status != THINICE_OK) {
        return status;
    }
    tracer->left_alone = calloc((size_t)tracer->tree.node_count, sizeof(bool));
    return tracer->left_alone ? THINICE_OK : THINICE_ERROR_MEMORY;
}

void tracer_close(struct run_tracer *tracer)
{
    tree_release(&tracer->tree);
    free(tracer->left_alone);
    run_release(&tracer->run);
}

/* Takes the probes out of the statements on each line that the compiler objected to. Returns false
 * if there is nothing more to take out. */
static bool avoid_errors(struct run_tracer *tracer, const struct buffer *messages)
{
    const struct source *source = &tracer->runner.build->source;
    const char *at = buffer_text(messages);
    if (!tracer->keeps_headers && strstr(buffer_text(&source->text), "stdc++.h") &&
        mentions(at, SAYS_UNKNOWN_NAME)) {
        return tracer->keeps_headers = true;
    }
    bool changed = false;
    int last_line = 0;
    for (struct diagnostic said; next_diagnostic(source, &at, &said);) {
        if (said.severity == SEVERITY_ERROR && said.line > 0 && said.line != last_line) {
            last_line = said.line;
            changed |= leave_line_alone(&tracer->tree, tracer->left_alone, said.line);
        }
    }
    return changed;
}

thinice_status tracer_build(struct run_tracer *tracer, const bool *only, int most_records,
                            bool stops)
{
    struct build *build = tracer->runner.build;
    struct buffer text = {0}, messages = {0};
    bool built = false;
    for (int round = 0; round < MOST_BUILDS && !built && !text.failed &&
                        (round == 0 || avoid_errors(tracer, &messages));
         round++) {
        buffer_clear(&text);
        write_instrumented(&text, &(struct instrumentation){
                                      &tracer->tree, buffer_text(&build->source.copy),
                                      tracer->left_alone, only, tracer->keeps_headers,
                                      build->compiled_as == LANGUAGE_CPP, most_records, stops});
        built = !text.failed && build_text(build, BUILD_TRACED, &text, COMPILE_SECONDS, &messages);
    }
    thinice_status status = built         ? THINICE_OK
                            : text.failed ? THINICE_ERROR_MEMORY
                                          : THINICE_UNKNOWN;
    buffer_release(&text);
    buffer_release(&messages);
    return status;
}

thinice_status tracer_record(struct run_tracer *tracer, const struct buffer *input, bool links,
                             struct recording *recording)
{
    *recording = (struct recording){0};
    thinice_status status = runner_run(&tracer->runner, input,
                                       tracer->runner.time_limit + RECORDING_SECONDS, &tracer->run);
    if (status == THINICE_OK) {
        status = recording_read(recording, &tracer->tree, &tracer->run.output, links);
    }
    buffer_release(&tracer->run.output);
    return status;
}

bool tracer_agrees(const struct run_tracer *tracer, const struct recording *recording,
                   const struct run *real)
{
    const struct buffer *ours = &recording->output, *theirs = &real->output;
    size_t common = ours->size < theirs->size ? ours->size : theirs->size;
    if (memcmp(buffer_text(ours), buffer_text(theirs), common) != 0) {
        return false;
    }
    /* A crash loses what was still in a buffer, and an endless run is cut short. */
    return real->end == RUN_OK ? tracer->run.end == RUN_OK && ours->size == theirs->size
                               : tracer->run.end == real->end || recording->is_cut;
}
