/* The maze is planar, so a pocket lies between two faces that both touch its two mouths. Faces
 * only suggest where to look: a flood from the first mouth proves that the pocket is one. */
#include "bone/longest/pockets.h"

enum {
    MOST_POCKET_CELLS = 200,
    MOST_RIM_STEPS = 200,
    POCKET_ALLOWANCE = 20000,
    MOST_PASSES = 4,
    IN_POCKET = 1 << WAYS
};

struct finder {
    struct maze *maze;
    struct window *window;
    int *faces; /* for each cell and way out, the face on the left */
    int *cells; /* of the pocket, from its first mouth */
    int count;
};

/* Keeping the left hand on the wall, the way out of a cell that was entered by `way`. */
static int way_along_face(unsigned exits, int way)
{
    way = (way + WAYS - 1) % WAYS;
    while (!has_way(exits, way)) {
        way = (way + 1) % WAYS;
    }
    return way;
}

static void label_faces(struct finder *finder)
{
    const struct maze *maze = finder->maze;
    for (int side = 0; side < WAYS * maze->size; side++) {
        finder->faces[side] = NONE;
    }
    for (int side = 0; side < WAYS * maze->size && !budget_stopped(maze->budget); side++) {
        int cell = side / WAYS;
        int way = side % WAYS;
        while (has_way(maze->exits[cell], way) && finder->faces[WAYS * cell + way] == NONE &&
               budget_spend(maze->budget, 1)) {
            finder->faces[WAYS * cell + way] = side;
            cell += maze->offsets[way];
            way = way_along_face(maze->exits[cell], way);
        }
    }
}

static bool touches_face(const struct finder *finder, int cell, int face)
{
    const int *faces = &finder->faces[WAYS * cell];
    return faces[0] == face || faces[1] == face || faces[2] == face || faces[3] == face;
}

/* Follows the face on the left of `way` to the first other cell that touches `far_face`. */
static int find_second_mouth(const struct finder *finder, int mouth, int way, int far_face)
{
    const struct maze *maze = finder->maze;
    int cell = mouth + maze->offsets[way];
    for (int steps = 0; steps < MOST_RIM_STEPS && cell != mouth; steps++) {
        if (touches_face(finder, cell, far_face)) {
            return cell;
        }
        way = way_along_face(maze->exits[cell], way);
        cell += maze->offsets[way];
        budget_spend(maze->budget, 1);
    }
    return NONE;
}

static int corridor_end(const struct maze *maze, int cell, int way)
{
    cell += maze->offsets[way];
    for (int steps = 0; steps < MOST_RIM_STEPS && count_ways(maze->exits[cell]) == 2; steps++) {
        way = way_onward(maze->exits[cell], way);
        cell += maze->offsets[way];
    }
    return cell;
}

static void include(struct finder *finder, int cell)
{
    finder->cells[finder->count++] = cell;
    finder->window->exits[cell] = IN_POCKET;
}

/* Collects in the window the edges that the `fan` of ways leads to, up to the second mouth. Whether
 * they make a pocket: every other cell is then sealed in, and only the fan joins it to the first.
 */
static bool flood_pocket(struct finder *finder, int mouth, unsigned fan, int second_mouth)
{
    const struct maze *maze = finder->maze;
    uint8_t *exits = finder->window->exits;
    finder->count = 0;
    include(finder, mouth);
    exits[second_mouth] = IN_POCKET;
    for (int i = 0; i < finder->count; i++) {
        int cell = finder->cells[i];
        if (i > 0 && (maze_is_end(maze, cell) || finder->count > MOST_POCKET_CELLS)) {
            return false;
        }
        unsigned ways = (i == 0 ? fan : maze->exits[cell]) & ~(unsigned)exits[cell];
        for (; ways; ways &= ways - 1) {
            int way = lowest_bit_index(ways);
            if (!exits[cell + maze->offsets[way]]) {
                include(finder, cell + maze->offsets[way]);
            }
            maze_toggle(maze, exits, cell, way);
        }
    }
    return exits[mouth] == (IN_POCKET | fan) && exits[second_mouth] != IN_POCKET;
}

static bool keep_longest_crossing(struct finder *finder)
{
    struct junction_graph *graph = &finder->window->graph;
    junction_graph_begin(graph, finder->window->exits);
    for (int i = 0; i < finder->count; i++) {
        junction_graph_offer(graph, finder->cells[i], i == 0 || i == finder->count - 1);
    }
    junction_graph_pair(graph, finder->cells[0], finder->cells[finder->count - 1]);
    /* A second loop costs more than all the cells are worth. */
    return window_solve(finder->window, WINDOW_MOST_CELLS, POCKET_ALLOWANCE, finder->maze->exits);
}

static bool try_fan(struct finder *finder, int mouth, int first_way, int width)
{
    unsigned exits = finder->maze->exits[mouth];
    unsigned fan = 0;
    int way = first_way;
    for (int i = 0; i < width; i++) {
        fan |= way_bit(way);
        way = way_along_face(exits, opposite_way(way)); /* the next one clockwise */
    }
    int second_mouth =
        find_second_mouth(finder, mouth, first_way, finder->faces[WAYS * mouth + way]);
    /* The two ends of any corridor share two faces, but what they seal in is the whole maze. */
    if (second_mouth == NONE || (width + 1 == count_ways(exits) &&
                                 second_mouth == corridor_end(finder->maze, mouth, way))) {
        return false;
    }
    bool sealed = flood_pocket(finder, mouth, fan, second_mouth);
    finder->cells[finder->count++] = second_mouth;
    for (int i = 0; i < finder->count; i++) {
        finder->window->exits[finder->cells[i]] &= IN_POCKET - 1;
    }
    bool straightened = sealed && keep_longest_crossing(finder);
    for (int i = 0; i < finder->count; i++) {
        finder->window->exits[finder->cells[i]] = 0;
    }
    budget_spend(finder->maze->budget, (uint64_t)finder->count);
    return straightened;
}

static bool straighten_at(struct finder *finder, int cell)
{
    bool changed = false;
    for (int width = 2; width < count_ways(finder->maze->exits[cell]); width++) {
        for (int way = 0; way < WAYS; way++) {
            unsigned exits = finder->maze->exits[cell];
            if (has_way(exits, way) && width < count_ways(exits)) {
                changed |= try_fan(finder, cell, way, width);
            }
        }
    }
    return changed;
}

bool pockets_straighten(struct maze *maze, struct window *window)
{
    struct arena arena = {.budget = maze->budget};
    struct finder finder = {.maze = maze, .window = window};
    finder.faces = arena_take(&arena, WAYS * maze->size, sizeof(int));
    finder.cells = arena_take(&arena, MOST_POCKET_CELLS + 2 * WAYS, sizeof(int));
    bool changed = !arena.failed;
    for (int pass = 0; pass < MOST_PASSES && changed; pass++) {
        label_faces(&finder);
        changed = false;
        for (int cell = 0; cell < maze->size && budget_spend(maze->budget, 1); cell++) {
            changed |= straighten_at(&finder, cell);
        }
    }
    arena_release(&arena);
    return !arena.failed && !budget_stopped(maze->budget);
}
