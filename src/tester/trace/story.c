#include "tester/trace/story.h"

#include "messages/messages.h"
#include "tester/trace/words.h"

enum { LONGEST_TOKEN = 30 };

/* A statement does its work after the calls in it. */
static int time_of(const struct story *story, int event)
{
    const struct event *at = &story->recording->events[event];
    return at->kind == EVENT_STEP && at->source ? 2 * at->source + 1 : 2 * event;
}

/* Returns the event's step, or NULL if there is no room for another. */
static struct told_step *step_for(struct story *story, int event)
{
    struct trace *trace = story->trace;
    const struct event *at = &story->recording->events[event];
    event = at->kind == EVENT_PARAMETER ? story->recording->frames[at->frame].enter : event;
    size_t place = 0;
    while (place < trace->step_count &&
           time_of(story, trace->steps[place].event) < time_of(story, event)) {
        place++;
    }
    struct told_step *step = &trace->steps[place];
    if (place < trace->step_count && step->event == event) {
        return step;
    }
    if (!event || trace->step_count == MOST_STEPS) {
        return NULL;
    }
    memmove(step + 1, step, (trace->step_count++ - place) * sizeof *step);
    *step = (struct told_step){event, event_line(story->recording, event), {0}};
    int size = event == story->print ? (int)strcspn(story->token, " \t\r\n") : 0;
    if (size > 0) {
        write_print(&step->text, story->recording, event, story->token,
                    size < LONGEST_TOKEN ? size : LONGEST_TOKEN);
    } else {
        write_event(&step->text, story->recording, event);
    }
    return step;
}

void tell(struct story *story, int event)
{
    step_for(story, event);
}

void tell_more(struct story *story, int event, const char *format, ...)
{
    struct told_step *step = step_for(story, event);
    struct buffer sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sentence, format, arguments);
    va_end(arguments);
    if (step && !strstr(buffer_text(&step->text), buffer_text(&sentence))) {
        buffer_add_text(&step->text, user_language() == THINICE_ENGLISH ? " " : "");
        buffer_add_buffer(&step->text, &sentence);
    }
    buffer_release(&sentence);
}

/* Returns whether the line is new, and there was room for it. */
static bool add_suspect(struct story *story, int line, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
static bool add_suspect(struct story *story, int line, const char *format, va_list arguments)
{
    struct suspects *suspects = &story->trace->suspects;
    if (!line || story->has_cause || suspects->count == MOST_SUSPECTS ||
        suspects_find(suspects, line)) {
        return false;
    }
    struct buffer reason = {0};
    buffer_vprintf(&reason, format, arguments);
    suspects_add(suspects, line, EVIDENCE_TRACE, "%s", buffer_text(&reason));
    suspects->failed |= reason.failed;
    buffer_release(&reason);
    return true;
}

void blame(struct story *story, int event, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (event && add_suspect(story, event_line(story->recording, event), format, arguments)) {
        const struct told_step *step = step_for(story, event);
        story->trace->wrong = story->trace->wrong || !step ? story->trace->wrong : step->event;
    }
    va_end(arguments);
}

void blame_line(struct story *story, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_suspect(story, line, format, arguments);
    va_end(arguments);
}
