#include "explain/inquiry.h"

thinice_status inquiry_ask(struct inquiry *inquiry,
                           thinice_status (*search)(thinice_solver *, const thinice_board *))
{
    uint64_t share = inquiry->work_left / 2 + 1;
    thinice_solver_set(inquiry->solver, THINICE_OPTION_WORK_LIMIT, share);
    thinice_status status = search(inquiry->solver, &inquiry->scene->board);
    uint64_t work = thinice_result_work(inquiry->solver);
    inquiry->work_left -= status != THINICE_UNKNOWN && work < share ? work : share - 1;
    return status;
}

void inquiry_quote_solver(const struct inquiry *inquiry)
{
    const char *text = thinice_result_reason_text(inquiry->solver);
    if (text) {
        scene_say(inquiry->scene, "%s", text);
    }
}

thinice_status inquiry_take_route(const struct inquiry *inquiry, enum scene_role role)
{
    const char *route = thinice_result_route(inquiry->solver);
    return route ? scene_set_route(inquiry->scene, route, role) : THINICE_OK;
}
