#include "board/board.h"
#include "generate/levels/levels.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <string.h>

enum { MOST_LEVELS = 400 };

struct made_levels {
    struct level_request request;
    thinice_board levels[MOST_LEVELS];
    int count;
    enum level_outcome outcome;
    char message[256];
};

static void make(struct made_levels *batch, struct level_request request, int wanted)
{
    struct level_maker *maker = level_maker_new(&request);
    assert_non_null(maker);
    *batch = (struct made_levels){.request = request};
    while (batch->count < wanted && batch->outcome == LEVEL_MADE) {
        batch->outcome = level_maker_next(maker, &batch->levels[batch->count]);
        batch->count += batch->outcome == LEVEL_MADE;
    }
    strncat(batch->message, level_maker_message(maker), sizeof batch->message - 1);
    level_maker_free(maker);
}

static void release(struct made_levels *batch)
{
    for (int i = 0; i < MOST_LEVELS; i++) {
        board_release(&batch->levels[i]);
    }
}

static bool brute_force_approves(const struct level_request *request, const thinice_board *board)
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
    const struct level_request *request = &batch->request;
    for (const thinice_board *level = batch->levels; level < batch->levels + batch->count;
         level++) {
        assert_true(level->rows == request->rows && level->columns == request->columns);
        assert_int_equal(level->steps, request->puzzle == THINICE_BONE ? request->moves : 0);
        assert_true(brute_force_approves(request, level));
        assert_int_equal(count_images(batch, level), 1);
    }
}

static struct level_request request_for(thinice_puzzle puzzle, int rows, int columns, long moves,
                                        bool unique)
{
    return (struct level_request){
        .puzzle = puzzle, .rows = rows, .columns = columns, .moves = moves, .unique = unique};
}

TEST(levels_meet_the_request_by_brute_force)
{
    const struct level_request requests[] = {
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

struct roll_call {
    const struct made_levels *batch;
    int fitting;
};

static void assert_made_if_fitting(thinice_board *board, void *context)
{
    struct roll_call *call = context;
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
        for (int moves = cells < 8 ? 0 : 3; moves <= cells; moves++) {
            for (thinice_puzzle puzzle = THINICE_BONE; puzzle <= THINICE_CURLING; puzzle++) {
                struct made_levels batch;
                make(&batch, request_for(puzzle, SIDES[i][0], SIDES[i][1], moves, moves & 1),
                     MOST_LEVELS);
                assert_int_equal(batch.outcome, LEVEL_IMPOSSIBLE);
                assert_non_null(strstr(batch.message, "impossible"));
                assert_levels_are_right(&batch);
                struct roll_call call = {&batch, 0};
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
    struct level_request request = request_for(THINICE_CURLING, 5, 5, 23, false);
    request.effort = 1;
    struct made_levels batch;
    make(&batch, request, 1);
    assert_int_equal(batch.outcome, LEVEL_GAVE_UP);
    assert_non_null(strstr(batch.message, "gave up"));
    assert_null(strstr(batch.message, "impossible"));
    release(&batch);
}

static uint64_t digest_of(struct level_request request, uint64_t seed, unsigned effort)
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
    struct level_request bone = request_for(THINICE_BONE, 8, 8, 21, true);
    struct level_request curling = request_for(THINICE_CURLING, 8, 8, 8, true);
    assert_int_equal(digest_of(bone, 1, 0), UINT64_C(0xb3a22f925d7272ea));
    assert_int_equal(digest_of(curling, 1, 0), UINT64_C(0x23ac5471e67a9328));
    bone.portable = curling.portable = true;
    assert_int_equal(digest_of(bone, 1, 50), UINT64_C(0xb3a22f925d7272ea));
    assert_int_equal(digest_of(curling, 1, 500), UINT64_C(0x23ac5471e67a9328));
    assert_int_not_equal(digest_of(curling, 1, 0), digest_of(curling, 2, 0));
}

static bool cancel_on_third_call(void *context, const struct level_progress *progress)
{
    assert_in_range(progress->percent, 0, 100);
    return ++*(int *)context == 3;
}

TEST(the_callback_cancels)
{
    int calls = 0;
    struct level_request request = request_for(THINICE_CURLING, 5, 5, 23, false);
    request.cancelled = cancel_on_third_call;
    request.context = &calls;
    struct made_levels batch;
    make(&batch, request, 1);
    assert_int_equal(batch.outcome, LEVEL_CANCELLED);
    assert_int_equal(calls, 3);
    release(&batch);
}

TEST(a_request_out_of_range_is_refused)
{
    const struct level_request requests[] = {
        request_for(THINICE_ANY_PUZZLE, 4, 4, 3, false), request_for(THINICE_BONE, 0, 4, 3, false),
        request_for(THINICE_BONE, 4, 1025, 3, false), request_for(THINICE_BONE, 4, 4, -1, false)};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        struct made_levels batch;
        make(&batch, requests[i], 1);
        assert_int_equal(batch.outcome, LEVEL_BAD_REQUEST);
    }
}

TEST(any_allocation_may_fail)
{
    const struct level_request requests[] = {request_for(THINICE_BONE, 8, 8, 9, true),
                                             request_for(THINICE_CURLING, 2, 30, 3, true)};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        bool refused = true;
        for (long successes = 0; refused; successes += 1 + successes / 8) {
            thinice_board level;
            board_init(&level);
            allocations_fail_after(successes);
            struct level_maker *maker = level_maker_new(&requests[i]);
            enum level_outcome outcome =
                maker ? level_maker_next(maker, &level) : LEVEL_OUT_OF_MEMORY;
            refused = allocations_restore();
            assert_true(outcome == LEVEL_MADE || (refused && outcome == LEVEL_OUT_OF_MEMORY));
            level_maker_free(maker);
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
