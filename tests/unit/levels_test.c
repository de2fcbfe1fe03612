#include "board/board.h"
#include "core/compiler.h"
#include "core/random.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <string.h>

enum { MOST_LEVELS = 400 };

struct wanted_levels {
    thinice_puzzle puzzle;
    int rows, columns;
    bool unique, portable;
    long moves;
    uint64_t seed, effort;
    thinice_generator_callback *callback;
    void *context;
};

struct made_levels {
    struct wanted_levels request;
    thinice_board levels[MOST_LEVELS];
    int count;
    thinice_status outcome;
    char message[256];
};

/* NULL if out of memory. */
static thinice_generator *generator_for(const struct wanted_levels *request)
{
    const uint64_t options[][2] = {{THINICE_LEVEL_ROWS, (uint64_t)request->rows},
                                   {THINICE_LEVEL_COLUMNS, (uint64_t)request->columns},
                                   {THINICE_LEVEL_MOVES, (uint64_t)request->moves},
                                   {THINICE_LEVEL_UNIQUE, request->unique},
                                   {THINICE_LEVEL_PORTABLE, request->portable},
                                   {THINICE_LEVEL_SEED, request->seed},
                                   {THINICE_LEVEL_EFFORT, request->effort ? request->effort : 100}};
    thinice_generator *generator = thinice_generator_new(request->puzzle);
    for (size_t i = 0; generator && i < COUNT_OF(options); i++) {
        assert_int_equal(
            thinice_generator_set(generator, (thinice_level_option)options[i][0], options[i][1]),
            THINICE_OK);
        thinice_generator_set_callback(generator, request->callback, request->context);
    }
    return generator;
}

static void make(struct made_levels *batch, struct wanted_levels request, int wanted)
{
    thinice_generator *generator = generator_for(&request);
    assert_non_null(generator);
    *batch = (struct made_levels){.request = request};
    while (batch->count < wanted && batch->outcome == THINICE_OK) {
        batch->outcome = thinice_generate_level(generator, &batch->levels[batch->count]);
        batch->count += batch->outcome == THINICE_OK;
    }
    strncat(batch->message, thinice_generator_message(generator), sizeof batch->message - 1);
    thinice_generator_free(generator);
}

static void release(struct made_levels *batch)
{
    for (int i = 0; i < MOST_LEVELS; i++) {
        board_release(&batch->levels[i]);
    }
}

static bool brute_force_approves(const struct wanted_levels *request, const thinice_board *board)
{
    uint64_t routes[BRUTE_MAX_LENGTH + 1] = {0};
    int moves = (int)request->moves;
    if (request->puzzle == THINICE_BONE) {
        brute_bone_routes(board, routes);
    } else if (brute_curling(board, moves, &routes[moves]) != moves) {
        return false;
    }
    return request->unique ? routes[moves] == 1 : routes[moves] > 0;
}

static int count_images(const struct made_levels *batch, const thinice_board *board)
{
    bool is_image[MOST_LEVELS] = {false};
    thinice_board turned;
    board_init(&turned);
    int images = 0;
    for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
        assert_int_equal(board_turn(&turned, board, symmetry), THINICE_OK);
        for (int i = 0; i < batch->count; i++) {
            if (!is_image[i] && board_equal(&turned, &batch->levels[i])) {
                is_image[i] = true;
                images++;
            }
        }
    }
    board_release(&turned);
    return images;
}

static void assert_levels_are_right(const struct made_levels *batch)
{
    const struct wanted_levels *request = &batch->request;
    for (const thinice_board *level = batch->levels; level < batch->levels + batch->count;
         level++) {
        assert_true(level->rows == request->rows && level->columns == request->columns);
        assert_int_equal(level->steps, request->puzzle == THINICE_BONE ? request->moves : 0);
        assert_true(brute_force_approves(request, level));
        assert_int_equal(count_images(batch, level), 1);
    }
}

static struct wanted_levels request_for(thinice_puzzle puzzle, int rows, int columns, long moves,
                                        bool unique)
{
    return (struct wanted_levels){
        .puzzle = puzzle, .rows = rows, .columns = columns, .moves = moves, .unique = unique};
}

TEST(levels_meet_the_request_by_brute_force)
{
    const struct wanted_levels requests[] = {
        request_for(THINICE_BONE, 8, 8, 21, true),
        request_for(THINICE_BONE, 5, 6, 1, true),
        request_for(THINICE_BONE, 6, 5, 24, true),
        request_for(THINICE_BONE, 5, 5, 24, false),
        request_for(THINICE_BONE, 1, 30, 7, true),
        request_for(THINICE_BONE, 4, 7, 10, false),
        request_for(THINICE_CURLING, 8, 8, 8, true),
        request_for(THINICE_CURLING, 9, 5, 1, true),
        request_for(THINICE_CURLING, 1, 20, 6, false),
        request_for(THINICE_CURLING, 7, 9, 12, false),
        request_for(THINICE_CURLING, 40, 30, 5, true),
    };
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        struct made_levels batch;
        make(&batch, requests[i], 4);
        assert_int_equal(batch.count, 4);
        assert_levels_are_right(&batch);
        release(&batch);
    }
}

TEST(unique_bone_levels_are_not_bare_corridors)
{
    struct made_levels batch;
    make(&batch, request_for(THINICE_BONE, 8, 8, 21, true), 5);
    assert_int_equal(batch.count, 5);
    for (int i = 0; i < batch.count; i++) {
        uint64_t routes[BRUTE_MAX_LENGTH + 1];
        brute_bone_routes(&batch.levels[i], routes);
        uint64_t too_short = 0;
        for (int length = 1; length < 21; length++) {
            too_short += routes[length];
        }
        assert_true(too_short >= 3);
    }
    release(&batch);
}

struct fitting_count {
    const struct made_levels *batch;
    int fitting;
};

static void assert_made_if_fitting(thinice_board *board, void *context)
{
    struct fitting_count *call = context;
    thinice_board_set_steps(board, call->batch->request.moves);
    if (brute_force_approves(&call->batch->request, board)) {
        call->fitting++;
        assert_int_equal(count_images(call->batch, board), 1);
    }
}

TEST(impossible_means_that_no_other_level_exists)
{
    static const int SIDES[][2] = {{1, 2}, {3, 1}, {1, 6}, {2, 2}, {2, 3}, {4, 2}, {3, 3}};
    int fitting = 0;
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++) {
        int cells = SIDES[i][0] * SIDES[i][1];
        for (int moves = cells < 8 ? 1 : 3; moves <= cells; moves++) {
            for (thinice_puzzle puzzle = THINICE_BONE; puzzle <= THINICE_CURLING; puzzle++) {
                struct made_levels batch;
                make(&batch, request_for(puzzle, SIDES[i][0], SIDES[i][1], moves, moves & 1),
                     MOST_LEVELS);
                assert_int_equal(batch.outcome, THINICE_IMPOSSIBLE);
                assert_non_null(strstr(batch.message, "impossible"));
                assert_levels_are_right(&batch);
                struct fitting_count call = {&batch, 0};
                for_each_board(puzzle, SIDES[i][0], SIDES[i][1], assert_made_if_fitting, &call);
                fitting += call.fitting;
                release(&batch);
            }
        }
    }
    assert_true(fitting > 1000);
}

TEST(giving_up_never_reads_as_impossible)
{
    struct wanted_levels request = request_for(THINICE_CURLING, 5, 5, 23, false);
    request.effort = 1;
    struct made_levels batch;
    make(&batch, request, 1);
    assert_int_equal(batch.outcome, THINICE_UNKNOWN);
    assert_non_null(strstr(batch.message, "gave up"));
    assert_null(strstr(batch.message, "impossible"));
    release(&batch);
}

static uint64_t digest_of(struct wanted_levels request, uint64_t seed, unsigned effort)
{
    request.seed = seed;
    request.effort = effort;
    struct made_levels batch;
    make(&batch, request, 3);
    assert_int_equal(batch.count, 3);
    uint64_t digest = 0;
    for (int i = 0; i < batch.count; i++) {
        digest = random_mix(digest + board_hash(&batch.levels[i]));
    }
    release(&batch);
    return digest;
}

/* The digests pin the promise that a seed means the same under every compiler and platform. */
TEST(the_seed_alone_decides_the_levels)
{
    struct wanted_levels bone = request_for(THINICE_BONE, 8, 8, 21, true);
    struct wanted_levels curling = request_for(THINICE_CURLING, 8, 8, 8, true);
    assert_int_equal(digest_of(bone, 1, 0), UINT64_C(0xb3a22f925d7272ea));
    assert_int_equal(digest_of(curling, 1, 0), UINT64_C(0x23ac5471e67a9328));
    bone.portable = curling.portable = true;
    assert_int_equal(digest_of(bone, 1, 50), UINT64_C(0xb3a22f925d7272ea));
    assert_int_equal(digest_of(curling, 1, 500), UINT64_C(0x23ac5471e67a9328));
    assert_int_not_equal(digest_of(curling, 1, 0), digest_of(curling, 2, 0));
}

static int cancel_on_third_call(void *context, const thinice_generator *generator)
{
    uint64_t percent = UINT64_MAX;
    thinice_generator_get(generator, THINICE_LEVEL_PERCENT_SPENT, &percent);
    assert_in_range(percent, 0, 100);
    return ++*(int *)context == 3;
}

TEST(the_callback_cancels)
{
    int calls = 0;
    struct wanted_levels request = request_for(THINICE_CURLING, 5, 5, 23, false);
    request.callback = cancel_on_third_call;
    request.context = &calls;
    struct made_levels batch;
    make(&batch, request, 1);
    assert_int_equal(batch.outcome, THINICE_UNKNOWN);
    assert_non_null(strstr(batch.message, "cancelled"));
    assert_int_equal(calls, 3);
    release(&batch);
}

TEST(a_request_out_of_range_is_refused)
{
    assert_null(thinice_generator_new(THINICE_ANY_PUZZLE));
    thinice_generator *generator = thinice_generator_new(THINICE_BONE);
    const uint64_t refused[][2] = {{THINICE_LEVEL_ROWS, 1025}, {THINICE_LEVEL_MOVES, UINT64_MAX},
                                   {THINICE_LEVEL_UNIQUE, 2},  {THINICE_LEVEL_EFFORT, 0},
                                   {THINICE_LEVEL_MADE, 1},    {99, 1}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(
            thinice_generator_set(generator, (thinice_level_option)refused[i][0], refused[i][1]),
            THINICE_ERROR_ARGUMENT);
    }
    thinice_board *level = thinice_board_new();
    assert_int_equal(thinice_generate_level(generator, level), THINICE_ERROR_ARGUMENT);
    assert_non_null(strstr(thinice_generator_message(generator), "moves must be set"));
    thinice_generator_set(generator, THINICE_LEVEL_MOVES, 5);
    assert_int_equal(thinice_generate_level(generator, level), THINICE_OK);
    thinice_generator_set(generator, THINICE_LEVEL_LAST_MOVES, 4);
    assert_int_equal(thinice_generate_level(generator, level), THINICE_ERROR_ARGUMENT);
    thinice_board_free(level);
    thinice_generator_free(generator);
}

TEST(any_allocation_may_fail)
{
    const struct wanted_levels requests[] = {request_for(THINICE_BONE, 8, 8, 9, true),
                                             request_for(THINICE_CURLING, 2, 30, 3, true)};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        bool refused = true;
        for (long successes = 0; refused; successes += 1 + successes / 8) {
            thinice_board level;
            board_init(&level);
            allocations_fail_after(successes);
            thinice_generator *generator = generator_for(&requests[i]);
            thinice_status status =
                generator ? thinice_generate_level(generator, &level) : THINICE_ERROR_MEMORY;
            refused = allocations_restore();
            assert_true(status == THINICE_OK || (refused && status == THINICE_ERROR_MEMORY));
            thinice_generator_free(generator);
            board_release(&level);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_meet_the_request_by_brute_force),
        cmocka_unit_test(unique_bone_levels_are_not_bare_corridors),
        cmocka_unit_test(impossible_means_that_no_other_level_exists),
        cmocka_unit_test(giving_up_never_reads_as_impossible),
        cmocka_unit_test(the_seed_alone_decides_the_levels),
        cmocka_unit_test(the_callback_cancels),
        cmocka_unit_test(a_request_out_of_range_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
