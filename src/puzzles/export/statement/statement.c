#include "puzzles/export/statement/statement.h"

#include "messages/messages.h"

static void word_bone(struct statement *statement, const struct problem *problem)
{
    thinice_language language = statement->language;
    struct buffer *parts = statement->parts;
    statement->title = tr_in(language, "The Sinking Maze");
    statement->source = tr_in(language, "After Tempter of the Bone (ZOJ 2110, HDU 1010)");
    buffer_add_text(
        &parts[PART_STORY],
        tr_in(language,
              "A dog has picked up a bone in a maze, and the floor has begun to give way. The maze "
              "is a grid of cells, some of which are walls, and it has one door. The door opens "
              "for a single instant, exactly $T$ seconds from now.\n"
              "Each second the dog must step up, down, left or right, to a cell of the maze that "
              "is not a wall. It cannot stand still. A cell sinks as soon as the dog leaves it, so "
              "no cell can be entered twice. This holds for the cell where the dog starts, and for "
              "the cell with the door.\n"
              "Can the dog be standing on the door at second $T$?\n"));
    buffer_printf(
        &parts[PART_INPUT],
        tr_in(language,
              "The input holds several cases. Each begins with a line of three integers: the "
              "number of rows $N$, the number of columns $M$ and the time $T$ ($2 \\le N \\le %d$, "
              "$2 \\le M \\le %d$, $1 \\le T \\le %d$). Then come $N$ lines of $M$ characters "
              "each:\n"
              "- `.` (a full stop) is floor;\n"
              "- `X` is a wall;\n"
              "- `S` is the cell where the dog starts;\n"
              "- `D` is the door.\n"
              "Each maze has exactly one `S` and one `D`. The line `0 0 0` ends the input, and is "
              "not a case.\n"),
        problem->max_rows, problem->max_columns, problem->max_steps);
    buffer_add_text(&parts[PART_OUTPUT],
                    tr_in(language, "For each case, print a line with `YES` if the dog can do it, "
                                    "and `NO` if it cannot. Use capital letters.\n"));
    buffer_add_text(&parts[PART_PICTURE],
                    tr_in(language, "These are the sample's cases, from left to right. The green "
                                    "disc is the start, the orange ring is the door, and dark "
                                    "cells are walls. Where the answer is `YES`, the arrows show "
                                    "a route, one for each second.\n"));
    buffer_add_text(&parts[PART_CLOSING],
                    tr_in(language, "The rules are those of *Tempter of the Bone*, by ZHANG Zheng, "
                                    "from the Zhejiang contest of 2004 (ZOJ 2110, HDU 1010). This "
                                    "statement and its tests are not the original ones.\n"));
}

static void word_curling(struct statement *statement, const struct problem *problem)
{
    thinice_language language = statement->language;
    struct buffer *parts = statement->parts;
    statement->title = tr_in(language, "Breaking Blocks");
    statement->source = tr_in(language, "After Curling 2.0 (POJ 3009, AOJ 1144)");
    buffer_printf(
        &parts[PART_STORY],
        tr_in(language,
              "A stone lies on a rink of ice, a grid in which some cells hold blocks and one is "
              "the goal. You want to get the stone to the goal in as few throws as you can.\n"
              "A throw sends the stone up, down, left or right from where it lies. You may not "
              "throw it at a block in the very next cell. The stone slides in a straight line "
              "until one of three things happens:\n"
              "- It enters the goal. You have won: nothing is needed there to stop it.\n"
              "- It leaves the rink. You have lost.\n"
              "- It meets a block. The stone stops in the cell just before the block, and the "
              "block turns into ice for good.\n"
              "The cell where the stone starts is plain ice. A throw may go in the same direction "
              "as the one before it, or in the opposite one. You have at most $%d$ throws.\n"),
        problem->max_throws);
    buffer_printf(
        &parts[PART_INPUT],
        tr_in(language,
              "The input holds at most $%d$ cases. Each begins with a line of two integers: first "
              "the width $w$, and then the height $h$ ($2 \\le w \\le %d$, $1 \\le h \\le %d$). "
              "Then come $h$ lines of $w$ integers each, with spaces between them:\n"
              "- `0` is ice;\n"
              "- `1` is a block;\n"
              "- `2` is the cell where the stone starts;\n"
              "- `3` is the goal.\n"
              "Each rink has exactly one `2` and one `3`. The line `0 0` ends the input, and is "
              "not a case.\n"),
        JUDGE_CURLING_MAX_CASES, problem->max_columns, problem->max_rows);
    buffer_printf(&parts[PART_OUTPUT],
                  tr_in(language, "For each case, print a line with the fewest throws that win, or "
                                  "`-1` if there is no way to win in $%d$ throws.\n"),
                  problem->max_throws);
    buffer_add_text(&parts[PART_PICTURE],
                    tr_in(language,
                          "These are the sample's cases, from left to right. The green "
                          "disc is the start, the orange ring is the goal, and dark "
                          "cells are blocks. Where the stone can win, the arrows show "
                          "how, one for each throw; the paler blocks break on the way.\n"));
    buffer_add_text(&parts[PART_CLOSING],
                    tr_in(language, "The rules are those of *Curling 2.0*, from the ICPC Japan "
                                    "domestic contest of 2006 (POJ 3009, AOJ 1144). This statement "
                                    "and its tests are not the original ones.\n"));
}

/* In place of the origin, a variant tells students how to test a program on its own limits. */
static void word_variant(struct statement *statement, const struct problem *problem)
{
    struct buffer *closing = &statement->parts[PART_CLOSING];
    struct buffer command = {0};
    buffer_printf(&command, "thinice test %s", puzzle_name(problem->puzzle));
    if (problem->max_throws != judge_problem(problem->puzzle).max_throws) {
        buffer_printf(&command, " --max-throws %d", problem->max_throws);
    }
    if (problem_is_resized(problem)) {
        buffer_printf(&command, " --max-size %dx%d", problem->max_rows, problem->max_columns);
    }
    if (statement->choices.time_limit > 0) {
        buffer_printf(&command, " --time-limit %g", statement->seconds);
    }
    statement->source = NULL;
    statement->headings[PART_CLOSING] = tr_in(statement->language, "Testing your program");
    buffer_clear(closing);
    buffer_printf(
        closing,
        tr_in(statement->language,
              "To test `mine.cpp` on this problem before you hand it in, run:\n`%s mine.cpp`\n"),
        buffer_text(&command));
    closing->failed |= command.failed;
    buffer_release(&command);
}

void statement_init(struct statement *statement, const struct problem *problem,
                    const struct statement_choices *choices, thinice_language language)
{
    *statement = (struct statement){.language = language,
                                    .choices = *choices,
                                    .seconds = choices->time_limit > 0 ? choices->time_limit
                                                                       : EXPORT_SECONDS,
                                    .headings = {[PART_INPUT] = tr_in(language, "Input"),
                                                 [PART_OUTPUT] = tr_in(language, "Output"),
                                                 [PART_PICTURE] = tr_in(language, "The sample"),
                                                 [PART_CLOSING] = tr_in(language, "Origin")}};
    if (problem->puzzle == THINICE_BONE) {
        word_bone(statement, problem);
    } else {
        word_curling(statement, problem);
    }
    if (problem_is_variant(problem)) {
        word_variant(statement, problem);
    }
    if (choices->title) {
        statement->title = choices->title;
    }
}

void statement_release(struct statement *statement)
{
    for (int part = 0; part < PART_COUNT; part++) {
        buffer_release(&statement->parts[part]);
    }
}
