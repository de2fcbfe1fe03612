#include "tester/trace/run_json.h"

#include "tester/trace/words.h"
#include "text/write.h"

enum { MOST_VALUES_OF_A_STEP = 12, MOST_PRINTED_BYTES = 200 };

/* Whether a step of the JSON begins here. A statement that calls is shown again when it goes on. */
static bool begins_step(const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    return is_step(at) || at->frame != at[-1].frame;
}

static void add_values(struct buffer *out, const struct recording *recording, int first, int end,
                       bool written)
{
    struct buffer text = {0};
    int count = 0;
    buffer_add_text(out, written ? ",\"writes\":[" : ",\"reads\":[");
    for (int event = first; event < end && count < MOST_VALUES_OF_A_STEP; event++) {
        const struct event *at = &recording->events[event];
        if (written ? !is_write(at) : at->kind != EVENT_READ || !has_value(at)) {
            continue;
        }
        buffer_clear(&text);
        write_place(&text, recording, event);
        buffer_add_text(out, count++ > 0 ? ",[" : "[");
        write_json_text(out, buffer_text(&text));
        buffer_clear(&text);
        write_value(&text, recording, event);
        buffer_add_char(out, ',');
        write_json_text(out, buffer_text(&text));
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, ']');
    buffer_release(&text);
}

static void add_step(struct buffer *out, const struct story *story, int first, int end)
{
    const struct recording *recording = story->recording;
    const struct event *at = &recording->events[first], *last = &recording->events[end - 1];
    int line = at->kind == EVENT_ENTER ? at->node->mark->line : event_line(recording, first);
    buffer_printf(out, "{\"line\":%d,\"depth\":%d", line, recording->frames[at->frame].depth);
    add_values(out, recording, first, end, false);
    add_values(out, recording, first, end, true);
    if (last->kind == EVENT_BRANCH) {
        buffer_printf(out, ",\"outcome\":%s", last->number ? "true" : "false");
    }
    size_t printed = (end < recording->count ? (size_t)last[1].printed : recording->output.size) -
                     (size_t)at->printed;
    if (printed > 0) {
        buffer_add_text(out, ",\"printed\":");
        write_json_string(out, recording->output.bytes + at->printed,
                          printed < MOST_PRINTED_BYTES ? printed : MOST_PRINTED_BYTES);
    }
    int visit = story->visits.count > 0 ? story->visits.owners[first] : 0;
    if (visit) {
        buffer_printf(out, ",\"visit\":%d", visit);
    }
    for (const struct told_step *told = story->trace->steps;
         told < story->trace->steps + story->trace->step_count; told++) {
        if (told->event >= first && told->event < end) {
            write_json_member(out, "text", &told->text);
            break;
        }
    }
    buffer_add_text(
        out, story->trace->wrong >= first && story->trace->wrong < end ? ",\"wrong\":true}" : "}");
}

/* Those that the steps from `first` to `end` belong to, and all that led to them. */
static void add_visits(struct buffer *out, const struct visits *visits, int first, int end)
{
    int count = 0, opening = visits->count > 0 ? visits->owners[first] : 0;
    buffer_add_text(out, ",\"visits\":{");
    for (int index = 1; index < visits->count && count < 2 * MOST_RUN_STEPS; index++) {
        const struct visit *visit = &visits->items[index];
        if (visit->first >= end || (visit->last < first && !leads_to(visits, index, opening))) {
            continue;
        }
        buffer_printf(out, "%s\"%d\":{\"parent\":%d", count++ > 0 ? "," : "", index, visit->parent);
        if (visit->has_cell) {
            buffer_printf(out, ",\"cell\":[%d,%d]", visit->cell.row + 1, visit->cell.column + 1);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
}

void write_run_json(struct buffer *out, const struct story *story)
{
    const struct recording *recording = story->recording;
    int first = story->trace->wrong ? story->trace->wrong
                : story->print      ? story->print
                                    : recording->count - 1,
        end = first + 1;
    for (int steps = 1; steps < MOST_RUN_STEPS && (first > 1 || end < recording->count);) {
        steps += first > 1 && begins_step(recording, --first);
        steps += end < recording->count && begins_step(recording, end++);
    }
    buffer_printf(out, "{\"version\":1,\"from_start\":%s,\"to_end\":%s",
                  first == 1 ? "true" : "false",
                  end == recording->count && !recording->is_cut ? "true" : "false");
    add_visits(out, &story->visits, first, end);
    buffer_add_text(out, ",\"steps\":[");
    for (int at = first, next, steps = 0; at < end && steps < MOST_RUN_STEPS; at = next) {
        for (next = at + 1; next < end && !begins_step(recording, next); next++) {
        }
        buffer_add_text(out, steps++ > 0 ? "," : "");
        add_step(out, story, at, next);
    }
    buffer_add_text(out, "]}");
}
