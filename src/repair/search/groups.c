#include "repair/search/groups.h"

#include "core/bits.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUICK_CASES = 20,
    FEW_THOROUGH = 8, /* groups, for a language in which each run is slow to start */

    /* Where cases cannot be joined, each is a job of its own, so the groups are smaller. */
    QUICK_FILES = 8,
    BROAD_FILES = 40,
    THOROUGH_APART = 4,

    FEW_CASES = 30,
    MOST_POOLED = 10000, /* cases that the groups are chosen from */

    /* The positions that the slowest right program may visit on a case of these groups. */
    QUICK_POSITIONS = 60,
    BROAD_POSITIONS = 300,

    /* The steps that a program is given for reading. */
    STEPS_FOR_A_CASE = 500,
    STEPS_FOR_A_CELL = 40,
    STEPS_FOR_A_BYTE = 400 /* if the input is no grid; this must pay for solving it too */
};

static const struct step_limits COMPILED = {8000000, 20000, 300000, 2000};
static const struct step_limits INTERPRETED = {1500000, 3000, 30000, BROAD_POSITIONS};

/* Several times what the slowest right program takes on a file of these cases. */
static int steps_for(const struct case_groups *groups, struct cases cases)
{
    const struct task *task = groups->task;
    int64_t most = groups->limits->most, steps = groups->spare_steps;
    for (size_t index = 0; index < cases.count && steps < most; index++) {
        const struct test_case *one = &cases.items[index];
        steps +=
            STEPS_FOR_A_CASE + (one->rows > 0 ? STEPS_FOR_A_CELL * (int64_t)one->rows * one->columns
                                              : STEPS_FOR_A_BYTE * (int64_t)one->input.size);
        if (task->positions) {
            int64_t each = task->steps_for_a_position;
            steps += each * task->positions(task, one, (long)(most / each));
        }
    }
    return (int)(steps < most ? steps : most);
}

static struct case_group *add_group(struct case_groups *groups, struct cases cases,
                                    size_t file_count)
{
    if (cases.count == 0 && !cases.failed) {
        return NULL;
    }
    struct case_group *group = cases.failed ? NULL : calloc(1, sizeof *group);
    if (!group) {
        groups->status = THINICE_ERROR_MEMORY;
        return NULL;
    }
    group->next = groups->all;
    groups->all = group;
    group->cases =
        (struct cases){.items = calloc(cases.count, sizeof *cases.items), .count = cases.count};
    group->was_right = calloc(2 * cases.count, sizeof *group->was_right);
    group->is_right = group->was_right ? group->was_right + cases.count : NULL;
    group->files = calloc(file_count, sizeof *group->files);
    group->file_count = group->files ? file_count : 0;
    bool failed = !group->cases.items || !group->was_right || !group->files;
    if (!failed) {
        memcpy(group->cases.items, cases.items, cases.count * sizeof *cases.items);
    }
    for (size_t file = 0; file < file_count && !failed; file++) {
        write_input(groups->task, cases_of_file(group, file), &group->files[file]);
        group->steps = max_int(group->steps, steps_for(groups, cases_of_file(group, file)));
        failed = group->files[file].failed;
    }
    groups->status = failed ? THINICE_ERROR_MEMORY : groups->status;
    return failed ? NULL : group;
}

struct case_group *groups_add(struct case_groups *groups, struct cases cases)
{
    return add_group(groups, cases, groups->task->join ? 1 : cases.count);
}

struct case_group *groups_add_apart(struct case_groups *groups, struct cases cases)
{
    return add_group(groups, cases, cases.count);
}

void groups_add_steps(struct case_groups *groups, int steps)
{
    groups->spare_steps += steps;
    for (struct case_group *group = groups->all; group; group = group->next) {
        group->steps = min_int(group->steps + steps, groups->limits->most);
    }
}

struct case_group *groups_add_rest(struct case_groups *groups, const struct case_group *group,
                                   uint64_t left_out)
{
    struct test_case items[BROAD_FILES];
    struct cases rest = {.items = items};
    for (size_t file = 0; file < group->file_count && file < BROAD_FILES; file++) {
        if (!(left_out >> file & 1)) {
            items[rest.count++] = group->cases.items[file];
        }
    }
    return groups_add(groups, rest);
}

void groups_release(struct case_groups *groups)
{
    while (groups->all) {
        struct case_group *group = groups->all;
        groups->all = group->next;
        for (size_t file = 0; file < group->file_count; file++) {
            buffer_release(&group->files[file]);
        }
        cases_release(&group->kept);
        free(group->cases.items);
        free(group->files);
        free(group->was_right);
        free(group);
    }
}

/* ---- Choosing -------------------------------------------------------------------------------- */

/* The test's cases in a shuffled order. */
struct case_pool {
    const struct test_case *cases[MOST_POOLED];
    size_t count, next;
    struct random random;
};

static void shuffle_in(struct case_pool *pool, struct cases cases)
{
    for (size_t index = 0; index < cases.count && pool->count < MOST_POOLED; index++) {
        size_t other = (size_t)random_below(&pool->random, (int)pool->count + 1);
        pool->cases[pool->count++] = pool->cases[other];
        pool->cases[other] = &cases.items[index];
    }
}

/* Whether a group that is to have `wanted` cases has its share of this answer already. "No
 * solution" may have two fifths of the group, "yes" three fifths, and any other answer one. */
static bool has_share_of(const struct task *task, struct cases group, size_t wanted,
                         const char *expected)
{
    size_t same = 0, length = strcspn(expected, "\n");
    for (size_t index = 0; index < group.count; index++) {
        same += strcmp(buffer_text(&group.items[index].expected), expected) == 0;
    }
    const char *no = task->constants.no;
    bool is_no = no && strlen(no) == length && strncmp(no, expected, length) == 0;
    return 5 * same >= (is_no ? 2 : task->constants.yes ? 3 : 1) * wanted;
}

/* Makes a group of the pool's next cases that are light enough. */
static struct case_group *pick(struct case_groups *groups, struct case_pool *pool, size_t wanted,
                               long most_positions, bool balanced)
{
    const struct task *task = groups->task;
    struct test_case items[MOST_IN_A_GROUP];
    struct cases picked = {.items = items};
    wanted = task->join && task->cases_in_a_file < wanted ? task->cases_in_a_file : wanted;
    while (picked.count < wanted && pool->next < pool->count) {
        const struct test_case *one = pool->cases[pool->next++];
        if (!(balanced && has_share_of(task, picked, wanted, buffer_text(&one->expected))) &&
            (!task->positions || task->positions(task, one, most_positions) <= most_positions)) {
            items[picked.count++] = *one;
        }
    }
    return groups_add(groups, picked);
}

/* A task that cannot say how hard a case is gives only its light files. A task with no files of its
 * own gives those of the user. */
static thinice_status fill_pool(struct case_pool *pool, const struct locate_request *request)
{
    const struct task *task = request->task;
    const struct test_file *file;
    thinice_status status = THINICE_OK;
    for (size_t index = 0;
         pool->count < MOST_POOLED && (status = task->file(task, index, &file)) == THINICE_OK;
         index++) {
        if (task->positions || file->weight < FILE_MEDIUM) {
            shuffle_in(pool, file->cases);
        }
    }
    for (size_t index = pool->count == 0 ? 0 : request->given_count; index < request->given_count;
         index++) {
        shuffle_in(pool, request->given[index].cases);
    }
    return status == THINICE_END ? THINICE_OK : status;
}

void groups_choose(struct case_groups *groups, const struct locate_request *request,
                   bool interpreted)
{
    *groups = (struct case_groups){.task = request->task,
                                   .limits = interpreted ? &INTERPRETED : &COMPILED};
    groups->spare_steps = groups->limits->spare;
    groups->guesses_steps = !request->task->join && request->failure->end < RUN_OUT_OF_TIME &&
                            request->failure->end != RUN_FLOODED;
    struct case_pool *pool = calloc(1, sizeof *pool);
    groups->status = pool ? fill_pool(pool, request) : THINICE_ERROR_MEMORY;
    if (groups->status == THINICE_OK) {
        bool joins = request->task->join;
        groups->has_few_cases = pool->count < FEW_CASES;
        groups->quick =
            pick(groups, pool, joins ? QUICK_CASES : QUICK_FILES, QUICK_POSITIONS, true);
        pool->next = 0;
        groups->broad =
            pick(groups, pool, joins ? MOST_IN_A_GROUP : BROAD_FILES, BROAD_POSITIONS, true);
        pool->next = 0;
        size_t most = !joins                       ? THOROUGH_APART
                      : request->runner.slow_start ? FEW_THOROUGH
                                                   : MOST_THOROUGH;
        while (groups->thorough_count < most &&
               (groups->thorough[groups->thorough_count] =
                    pick(groups, pool, MOST_IN_A_GROUP, groups->limits->positions, false))) {
            groups->thorough_count++;
        }
    }
    free(pool);
}
