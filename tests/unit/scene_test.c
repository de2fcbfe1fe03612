#include "draw/draw.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

static const struct scene_limits JUDGE = {10, THINICE_UNLIMITED, "Lift it."};

static void assert_contains(const struct buffer *text, const char *part)
{
    if (!strstr(buffer_text(text), part)) {
        fail_msg("\"%s\" is not in:\n%s", part, buffer_text(text));
    }
}

/* These two free the board. */
static struct scene solved(thinice_board *board, const struct scene_limits *limits)
{
    struct scene scene = {0};
    thinice_solver *solver = thinice_solver_new();
    assert_true(scene_solve(&scene, board, solver, limits) > THINICE_OK);
    thinice_solver_free(solver);
    thinice_board_free(board);
    return scene;
}

static struct scene replayed(thinice_board *board, const char *route)
{
    struct scene scene = {0};
    assert_int_equal(scene_replay(&scene, board, route), THINICE_OK);
    thinice_board_free(board);
    return scene;
}

/* Releases the scene. */
static void assert_picture(struct scene scene, const char *expected)
{
    struct buffer text = {0};
    draw_text(&text, &scene, &(struct text_style){.board_only = true});
    assert_string_equal(buffer_text(&text), expected);
    buffer_release(&text);
    scene_release(&scene);
}

TEST(steps_are_numbered_and_linked)
{
    assert_picture(solved(bone_board("SX./..D", 3), &JUDGE), "    1    2    3\n"
                                                             "  +-------------+\n"
                                                             "1 | S    X    . |\n"
                                                             "  | v           |\n"
                                                             "2 | 1 >  2 >  D |\n"
                                                             "  +-------------+\n"
                                                             "Route: DRR\n");
}

TEST(throws_are_numbered_on_the_blocks_that_they_break)
{
    assert_picture(solved(curling_board("S..#.G"), &JUDGE),
                   "    1  2  3  4  5  6\n"
                   "  +------------------+\n"
                   "1 | S  >  1 [1] >  G |\n"
                   "  +------------------+\n"
                   "S start   G goal   # block   1 end of throw 1   [1] block that it breaks\n"
                   "Route: RR\n"
                   "  1. right to row 1, column 3\n"
                   "  2. right into the goal\n");
}

TEST(parity_is_drawn_as_a_chessboard)
{
    assert_picture(solved(bone_board("SD/..", 2), &JUDGE),
                   "    1  2\n"
                   "  +------+\n"
                   "1 | S :D:|\n"
                   "2 |::: . |\n"
                   "  +------+\n"
                   ". reached at even seconds only   : at odd seconds only\n");
}

TEST(a_lost_stone_is_drawn_to_the_edge)
{
    assert_picture(replayed(curling_board("GS.."), "RL"),
                   "    1  2  3  4\n"
                   "  +------------+\n"
                   "1 | G  S  >  > !\n"
                   "  +------------+\n"
                   "S start   G goal   # block   ! the illegal move\n");
}

TEST(a_given_route_stops_at_its_first_illegal_move_with_the_cause)
{
    static const struct {
        long steps; /* 0 for curling */
        const char *picture, *route, *legal, *words;
    } CASES[] = {
        {3, "SX./..D", "RD", "", "Step 1 (right) runs into the wall at row 1, column 2."},
        {3, "SX./..D", "DD", "D", "Step 2 (down) leaves the board."},
        {3, "SX./..D", "DU", "D", "returns to S"},
        {3, "SX./..D", "DRL", "DR", "row 2, column 1, which step 1 has used"},
        {3, "SX./..D", "DRRU", "DRR", "Step 4 (up) walks on from D."},
        {5, "SX./..D", "DRR", "DRR", "reaches D at second 3, but the door opens only at second 5"},
        {3, "SX./..D", "DR", "DR", "ends at row 2, column 2, which is not D"},
        {3, "SX./..D", "Dr", "D", "Character 2 of the route is 'r'."},
        {3, "SX./..D", "D\033[2J", "D", "Character 2 of the route is not a plain letter."},
        {0, "G#S.#", "L", "", "the block at row 1, column 2, right next to the stone"},
        {0, "G#S.#", "RR", "R", "Throw 2 (right) meets no block"},
        {0, "G#S.#", "RLLR", "RLL", "Throw 4 (right) comes after"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct scene scene = replayed(CASES[i].steps ? bone_board(CASES[i].picture, CASES[i].steps)
                                                     : curling_board(CASES[i].picture),
                                      CASES[i].route);
        assert_string_equal(buffer_text(&scene.route), CASES[i].legal);
        assert_contains(&scene.explanation, CASES[i].words);
        scene_release(&scene);
    }
}

TEST(a_gap_lists_the_lengths_that_work)
{
    struct scene scene = solved(bone_board("SD./.X./...", 5), &JUDGE);
    assert_contains(&scene.explanation, "work are 1 and 7.");
    assert_int_equal(scene.role, SCENE_NEAR_MISS);
    scene_release(&scene);
}

TEST(a_route_past_the_limit_is_drawn_with_the_advice)
{
    struct scene scene = solved(curling_board("S.##########G"), &JUDGE);
    assert_int_equal(scene.status, THINICE_IMPOSSIBLE);
    assert_int_equal(scene.role, SCENE_OVER_LIMIT);
    assert_contains(&scene.headline, "this needs 11 throws");
    assert_contains(&scene.explanation, "Lift it.");
    scene_release(&scene);
}

TEST(the_stones_reach_includes_cells_behind_broken_blocks)
{
    assert_picture(solved(curling_board("S.#./#..#/...G"), &JUDGE),
                   "    1  2  3  4\n"
                   "  +------------+\n"
                   "1 | S  o  %  o |\n"
                   "2 | #  o  .  # |\n"
                   "3 | .  o  .  G |\n"
                   "  +------------+\n"
                   "S start   G goal   # block   o ice in reach   % block in reach\n");
}

static void assert_bone_scene_is_true(const struct scene *scene, const uint64_t *routes)
{
    long shortest = -1;
    long longest = -1;
    for (long length = 0; length <= BRUTE_MAX_LENGTH; length++) {
        shortest = routes[length] && shortest < 0 ? length : shortest;
        longest = routes[length] ? length : longest;
    }
    long steps = scene->board.steps;
    long drawn = (long)scene->move_count;
    assert_int_equal(scene->status, routes[steps] ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    if (scene->role != SCENE_NO_ROUTE) {
        assert_true(same_place(scene_place_after(scene, scene->move_count), scene->board.goal));
    }
    if (routes[steps]) {
        assert_true(scene->role == SCENE_SOLUTION && drawn == steps);
    } else if (scene->marks) {
        assert_int_equal(longest, -1);
    } else if (scene->chessboard) {
        assert_true(longest < 0 || (longest ^ steps) & 1);
    } else if (steps < shortest) {
        assert_true(scene->role == SCENE_SHORTEST && drawn == shortest);
    } else if (steps > longest) {
        assert_true(scene->role == SCENE_LONGEST && drawn == longest);
    } else {
        assert_int_equal(scene->role, SCENE_NEAR_MISS);
    }
}

static void assert_curling_scene_is_true(const struct scene *scene, int limit)
{
    int fewest = brute_curling(&scene->board, 30, NULL);
    if (fewest < 0) {
        assert_int_equal(scene->role, SCENE_NO_ROUTE);
        assert_contains(&scene->headline, "any number");
        assert_non_null(scene->marks);
    } else {
        assert_int_equal(scene->role, fewest <= limit ? SCENE_SOLUTION : SCENE_OVER_LIMIT);
        assert_int_equal(scene->move_count, fewest);
    }
}

/* Colour adds nothing but escape codes, and without them all is printable ASCII. */
static void assert_renders(const struct scene *scene, int width)
{
    struct buffer plain = {0};
    struct buffer coloured = {0};
    draw_text(&plain, scene, &(struct text_style){.width = width});
    draw_text(&coloured, scene, &(struct text_style){.colour = true, .width = width});
    const char *next = buffer_text(&plain);
    for (const char *at = buffer_text(&coloured); *at; at++) {
        if (*at == '\033') {
            at += strcspn(at, "m");
        } else {
            assert_true(*at == *next++ && (*at == '\n' || (*at >= ' ' && *at <= '~')));
        }
    }
    assert_int_equal(*next, '\0');
    buffer_clear(&plain);
    draw_svg(&plain, scene);
    assert_contains(&plain, "</svg>");
    buffer_release(&plain);
    buffer_release(&coloured);
}

TEST(every_claim_agrees_with_brute_force)
{
    struct random random = {3};
    struct scene scene = {0};
    thinice_board *board = thinice_board_new();
    thinice_solver *solver = thinice_solver_new();
    int roles[SCENE_BEST_SO_FAR] = {0};
    for (int round = 0; round < 3000; round++) {
        bool bone = round & 1;
        int rows = random_between(&random, 1, 5);
        int columns = random_between(&random, 2, 5);
        scatter_board(board, &random, bone ? THINICE_BONE : THINICE_CURLING, rows, columns,
                      bone ? 20 : 35);
        if (bone) {
            thinice_board_set_steps(board, random_below(&random, rows * columns + 2));
        }
        scene_solve(&scene, board, solver, &(struct scene_limits){2, THINICE_UNLIMITED, NULL});
        if (bone) {
            uint64_t routes[BRUTE_MAX_LENGTH + 1];
            brute_bone_routes(board, routes);
            assert_bone_scene_is_true(&scene, routes);
        } else {
            assert_curling_scene_is_true(&scene, 2);
        }
        roles[scene.role]++;
        assert_renders(&scene, 80);
    }
    for (int role = 0; role < SCENE_BEST_SO_FAR; role++) {
        assert_true(roles[role] > 0 || role == SCENE_GIVEN);
    }
    scene_release(&scene);
    thinice_solver_free(solver);
    thinice_board_free(board);
}

TEST(any_route_renders_on_any_board_at_any_width)
{
    struct random random = {4};
    struct scene scene = {0};
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 150; round++) {
        int rows = random_between(&random, 1, round % 5 ? 12 : 130);
        int columns = random_between(&random, 2, round % 3 ? 12 : 130);
        scatter_board(board, &random, round & 1 ? THINICE_BONE : THINICE_CURLING, rows, columns,
                      25);
        char route[300] = "";
        for (int tries = 0; tries < 250; tries++) {
            route[scene.move_count * (tries > 0)] = "UDLR"[random_below(&random, 4)];
            assert_int_equal(scene_replay(&scene, board, route), THINICE_OK);
        }
        assert_renders(&scene, random_between(&random, 1, 300));
    }
    scene_release(&scene);
    thinice_board_free(board);
}

TEST(a_stopped_search_is_unknown_and_claims_nothing)
{
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    scatter_board(board, &random, THINICE_BONE, 40, 40, 0);
    thinice_board_set_steps(board, 1500 + ((abs(board->start.row - board->goal.row) +
                                            abs(board->start.column - board->goal.column)) &
                                           1));
    struct scene scene = solved(board, &(struct scene_limits){10, 10, NULL});
    assert_int_equal(scene.status, THINICE_UNKNOWN);
    assert_string_equal(reason_id(scene.reason_kind), "work-limit");
    assert_string_equal(buffer_text(&scene.headline), "UNKNOWN");
    assert_int_equal(scene.role, SCENE_NO_ROUTE);
    scene_release(&scene);
}

static void assert_survives_failed_allocations(thinice_board *board)
{
    for (long successes = 0;; successes++) {
        struct scene scene = {0};
        struct buffer out = {0};
        thinice_solver *solver = thinice_solver_new();
        allocations_fail_after(successes);
        thinice_status status = scene_solve(&scene, board, solver, &JUDGE);
        if (status > THINICE_OK) {
            draw_text(&out, &scene, &(struct text_style){0});
            draw_svg(&out, &scene);
        }
        bool refused = allocations_restore();
        assert_true(status == THINICE_IMPOSSIBLE || (refused && status == THINICE_ERROR_MEMORY));
        assert_true(refused || !out.failed);
        buffer_release(&out);
        scene_release(&scene);
        thinice_solver_free(solver);
        if (!refused) {
            break;
        }
    }
    thinice_board_free(board);
}

TEST(any_allocation_may_fail)
{
    assert_survives_failed_allocations(bone_board("SD./.X./...", 5));
    assert_survives_failed_allocations(bone_board("S.X/.XD", 3));
    assert_survives_failed_allocations(curling_board("S.##########G"));
    assert_survives_failed_allocations(curling_board("S.#./#..#/...G"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_numbered_and_linked),
        cmocka_unit_test(throws_are_numbered_on_the_blocks_that_they_break),
        cmocka_unit_test(parity_is_drawn_as_a_chessboard),
        cmocka_unit_test(a_lost_stone_is_drawn_to_the_edge),
        cmocka_unit_test(a_given_route_stops_at_its_first_illegal_move_with_the_cause),
        cmocka_unit_test(a_gap_lists_the_lengths_that_work),
        cmocka_unit_test(a_route_past_the_limit_is_drawn_with_the_advice),
        cmocka_unit_test(the_stones_reach_includes_cells_behind_broken_blocks),
        cmocka_unit_test(every_claim_agrees_with_brute_force),
        cmocka_unit_test(any_route_renders_on_any_board_at_any_width),
        cmocka_unit_test(a_stopped_search_is_unknown_and_claims_nothing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
