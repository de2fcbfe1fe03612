/* bone on boards of any size: cheap bounds, then a search of every route. */
#include "bone/bone.h"

#include "board/board.h"

struct walk {
    struct search *search;
    int stride, start, door, cells;
    int *distance; /* to the door, plus one; 0 for a cell that is walled off or in use */
    int *saved;
    char *route;
    long shortest, longest;
};

static bool walk_open(struct walk *walk, struct search *search, const thinice_board *board)
{
    int stride = board->columns + 1;
    size_t size = (size_t)(board->rows + 2) * (size_t)stride;
    *walk = (struct walk){.search = search,
                          .stride = stride,
                          .start = (board->start.row + 1) * stride + board->start.column,
                          .door = (board->goal.row + 1) * stride + board->goal.column};
    walk->distance = budget_alloc(&search->budget, size, 2 * sizeof(int) + 1);
    if (!walk->distance) {
        return false;
    }
    walk->saved = walk->distance + size;
    walk->route = (char *)(walk->saved + size);
    const int offsets[] = {1, stride, -1, -stride};
    walk->saved[walk->cells++] = walk->door;
    walk->distance[walk->door] = 1;
    for (int i = 0; i < walk->cells; i++) {
        for (int way = 0; way < 4; way++) {
            int next = walk->saved[i] + offsets[way];
            if (thinice_board_cell(board, next / stride - 1, next % stride) != THINICE_WALL &&
                !walk->distance[next]) {
                walk->distance[next] = walk->distance[walk->saved[i]] + 1;
                walk->saved[walk->cells++] = next;
            }
        }
    }
    walk->shortest = walk->distance[walk->start] - 1;
    walk->longest = walk->cells - 1 - ((walk->cells - 1 - walk->shortest) & 1);
    if (walk->shortest >= 0) {
        search->lower = walk->shortest;
        search->upper = walk->longest;
    }
    return true;
}

static bool refute(struct walk *walk, long steps)
{
    struct search *search = walk->search;
    bool odd = walk->shortest & 1;
    if (walk->shortest < 0) {
        search_refute(search, "walled-off", "Walls cut S off from D.");
    } else if ((steps ^ walk->shortest) & 1) {
        search_refute(search, "parity",
                      "S and D are on %s, so every route takes an %s number of steps.",
                      odd ? "different chessboard colours" : "the same chessboard colour",
                      odd ? "odd" : "even");
    } else if (steps < walk->shortest) {
        search_refute(search, "too-far", "The shortest route takes %ld steps.", walk->shortest);
    } else if (steps > walk->longest) {
        search_refute(search, "too-long", "Only %d cells can be reached.", walk->cells);
    } else {
        return false;
    }
    return true;
}

/* Counts routes of `least` to `most` steps, up to the limit. */
static uint64_t walk_routes(struct walk *walk, long least, long most,
                            const struct count_request *request)
{
    static const char LETTERS[] = "RDLU";
    const int offsets[] = {1, walk->stride, -1, -walk->stride};
    uint64_t found = 0;
    int at = walk->start;
    int depth = 0;
    int way = 0;
    walk->saved[0] = walk->distance[at];
    walk->distance[at] = 0;
    while (way < 4 || depth > 0) {
        if (way == 4) {
            walk->distance[at] = walk->saved[depth--];
            for (way = 0; LETTERS[way] != walk->route[depth];) {
                way++;
            }
            at -= offsets[way++];
            continue;
        }
        if (found == request->limit || !budget_spend(&walk->search->budget, 1)) {
            way = 4;
            continue;
        }
        int next = at + offsets[way];
        walk->route[depth] = LETTERS[way++];
        if (next == walk->door && depth + 1 >= least && depth + 1 <= most) {
            walk->route[depth + 1] = '\0';
            buffer_clear(&walk->search->route);
            buffer_add_text(&walk->search->route, walk->route);
            found++;
            if (request->on_route) {
                request->on_route(request->context, walk->route);
            }
        } else if (walk->distance[next] > 1 && depth + walk->distance[next] <= most) {
            walk->saved[++depth] = walk->distance[next];
            walk->distance[next] = 0;
            at = next;
            way = 0;
        }
    }
    walk->distance[at] = walk->saved[0];
    return found;
}

static void refute_by_search(struct search *search, long steps)
{
    search_refute(search, "no-such-length", "No route takes exactly %ld steps.", steps);
}

thinice_status bone_count(struct search *search, const thinice_board *board,
                          const struct count_request *request)
{
    struct walk walk;
    if (!walk_open(&walk, search, board)) {
        return THINICE_UNKNOWN;
    }
    long least = request->all_lengths ? walk.shortest : board->steps;
    long most = request->all_lengths ? walk.longest : board->steps;
    uint64_t found = 0;
    if (!refute(&walk, least)) {
        found = walk_routes(&walk, least, most, request);
        if (found == 0 && !budget_stopped(&search->budget)) {
            refute_by_search(search, least);
        }
    }
    budget_free(&search->budget, walk.distance);
    if (budget_stopped(&search->budget)) {
        return THINICE_UNKNOWN;
    }
    buffer_printf(&search->count, "%llu", (unsigned long long)found);
    search->moves = found > 0 && !request->all_lengths ? board->steps : NO_BOUND;
    return found > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}

thinice_status bone_solve(struct search *search, const thinice_board *board)
{
    thinice_status status = bone_count(search, board, &(struct count_request){.limit = 1});
    buffer_clear(&search->count);
    return status;
}

void bone_explain(struct search *search, const thinice_board *board)
{
    struct walk walk;
    if (!walk_open(&walk, search, board) || !refute(&walk, board->steps)) {
        refute_by_search(search, board->steps);
    }
    budget_free(&search->budget, walk.distance);
}

thinice_status bone_find_lengths(struct search *search, const thinice_board *board)
{
    struct walk walk;
    if (!walk_open(&walk, search, board)) {
        return THINICE_UNKNOWN;
    }
    if (!refute(&walk, walk.shortest)) {
        search->lengths = budget_alloc(&search->budget, (size_t)walk.cells, sizeof(long));
        for (long steps = walk.shortest; search->lengths && steps <= walk.longest; steps += 2) {
            if (walk_routes(&walk, steps, steps, &(struct count_request){.limit = 1}) > 0) {
                search->lengths[search->length_count++] = steps;
            }
        }
    }
    budget_free(&search->budget, walk.distance);
    if (budget_stopped(&search->budget)) {
        return THINICE_UNKNOWN;
    }
    return search->length_count > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}
