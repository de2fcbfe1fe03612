#include "generate/levels/request.h"

#include "messages/messages.h"

/* In bone each step takes a new cell. In curling each throw but the last breaks a block, and if
 * there are two the first also needs a free cell to stop on, besides the start and the goal. */
static long most_moves(const struct level_request *request)
{
    long cells = (long)request->rows * request->columns;
    return request->puzzle == THINICE_BONE || cells <= 2 ? cells - 1 : cells - 2;
}

bool request_has_room(const struct level_request *request)
{
    return request->moves > 0 && request->moves <= most_moves(request);
}

static void name_level(struct buffer *out, const struct level_request *request)
{
    thinice_language language = request->language;
    bool bone = request->puzzle == THINICE_BONE;
    buffer_printf(
        out,
        bone && request->unique ? tr_in(language, "unique bone level of %ld step%s at size %dx%d")
        : bone                  ? tr_in(language, "bone level of %ld step%s at size %dx%d")
        : request->unique ? tr_in(language, "unique curling level of %ld throw%s at size %dx%d")
                          : tr_in(language, "curling level of %ld throw%s at size %dx%d"),
        request->moves, PLURAL(request->moves), request->rows, request->columns);
}

static void tell_no_room(struct buffer *out, const struct level_request *request, const char *level)
{
    if (request->moves == 0 || most_moves(request) == 0) {
        buffer_printf(out,
                      tr_in(request->language, "impossible: there is no %s, as the start and the "
                                               "goal are different cells"),
                      level);
    } else {
        buffer_printf(out,
                      tr_in(request->language,
                            "impossible: there is no %s, as such a board has room for at most %ld"),
                      level, most_moves(request));
    }
}

static void tell_all_tried(struct buffer *out, thinice_language language, const char *level,
                           unsigned long long made)
{
    if (made == 0) {
        buffer_printf(out, tr_in(language, "impossible: every board was tried, and none is a %s"),
                      level);
    } else {
        buffer_printf(out,
                      tr_in(language, "impossible: every board was tried, and apart from rotations "
                                      "and mirror images only %llu make%s a %s"),
                      made, made == 1 ? "s" : "", level);
    }
}

void tell_outcome(struct buffer *out, const struct level_request *request,
                  enum level_outcome outcome, uint64_t made)
{
    thinice_language language = request->language;
    struct buffer level = {0};
    name_level(&level, request);
    switch (outcome) {
    case LEVEL_MADE:
        break;
    case LEVEL_NO_ROOM:
        tell_no_room(out, request, buffer_text(&level));
        break;
    case LEVEL_ALL_TRIED:
        tell_all_tried(out, language, buffer_text(&level), made);
        break;
    case LEVEL_GAVE_UP:
        buffer_printf(out,
                      made > 0
                          ? tr_in(language, "gave up looking for another %s; one may still exist")
                          : tr_in(language, "gave up looking for a %s; one may still exist"),
                      buffer_text(&level));
        break;
    case LEVEL_CANCELLED:
        buffer_add_text(out, tr_in(language, "the search for levels was cancelled"));
        break;
    case LEVEL_OUT_OF_MEMORY:
        buffer_add_text(out, tr_in(language, "out of memory"));
        break;
    }
    out->failed |= level.failed;
    buffer_release(&level);
}
