/* Which mutations are thought of, how they are laid out, and how the lines are ranked. */
#include "repair/search/revision.h"
#include "repair/search/score.h"
#include "source/suspects.h"
#include "support/unit.h"

#include <string.h>

static const struct task_constants CURLING = {
    .cells = "0123", .cells_are_numbers = true, .no = "-1", .largest_side = 20, .most_moves = 10};

/* Whether some mutation turns the text into `wanted`. */
static bool can_mend(const struct task_constants *constants, enum language language,
                     const char *text, const char *wanted)
{
    struct buffer source = {0}, changed = {0};
    struct tree tree;
    struct mutation_list mutations;

    buffer_add_text(&source, text);
    assert_int_equal(tree_parse(&tree, &source, language), THINICE_OK);
    mutations_list(&mutations, &tree, constants);
    bool found = false;
    for (size_t index = 0; index < mutations.count && !found; index++) {
        mutant_apply(&mutations, (struct mutant){1, {index}}, &changed);
        found = strcmp(buffer_text(&changed), wanted) == 0;
    }
    mutations_release(&mutations);
    tree_release(&tree);

    buffer_release(&source);
    buffer_release(&changed);
    return found;
}

static bool offers(const char *written, const char *meant)
{
    static const char FRAME[] = "int g[9][9], w, h, best, dx[4], dy[4];\n"
                                "void go(int x, int y, int k) { for (int i = 0; i < 4; i++) {\n"
                                "int a = x + dx[i], b = y + dy[i];\n%s\ngo(a, b, k + 1); } }\n"
                                "int main() { while (scanf(\"%%d%%d\", &w, &h)) go(0, 0, 0); }\n";
    struct buffer before = {0}, after = {0};
    buffer_printf(&before, FRAME, written);
    buffer_printf(&after, FRAME, meant);
    bool found = can_mend(&CURLING, LANGUAGE_C, before.bytes, after.bytes);
    buffer_release(&before);
    buffer_release(&after);
    return found;
}

TEST(common_slips_are_undone)
{
    static const char *const SLIPS[][2] = {
        {"if (k > 10) return;", "if (k >= 10) return;"},
        {"if (b >= h) continue;", "if (b >= w) continue;"},
        {"if (g[b][a]) continue;", "if (g[a][b]) continue;"},
        {"if (g[a][b] = 1) continue;", "if (g[a][b] == 1) continue;"},
        {"if (g[a][b]) break;", "if (g[a][b]) continue;"},
        {"if (g[a][b] || a < 0) continue;", "if (a < 0 || g[a][b]) continue;"},
        {"if (g[a][b]) k++;", "if (a >= 0 && a < h && b >= 0 && b < w && g[a][b]) k++;"},
        {"if (k - a % 2) return;", "if ((k - a) % 2) return;"},
        {"g[x][y] = 0;", "g[a][b] = 0;"},
        {"g[a][b] = 0;", "g[a - dx[i]][b - dy[i]] = 0;"},
        {"best = k;", "if (k < best) best = k;"},
        {"if (g[a][b]) return;", "if (g[a][b]) { g[x][y] = 0; return; }"},
        {"k++; best = k;", "best = k; k++;"}};
    for (size_t index = 0; index < COUNT_OF(SLIPS); index++) {
        if (!offers(SLIPS[index][0], SLIPS[index][1])) {
            fail_msg("no mutation gives %s", SLIPS[index][1]);
        }
    }
    assert_false(offers("if (k > 10) return;", "if (k > dx) return;"));
}

TEST(an_added_line_takes_the_files_indentation_and_line_ends)
{
    const char *source = "int n, ok;\r\nint main() {\r\n\twhile (scanf(\"%d\", &n)) {\r\n"
                         "\t\tok += n; // \xc7\xeb\r\n\t}\r\n}";
    assert_true(can_mend(&CURLING, LANGUAGE_C, source,
                         "int n, ok;\r\nint main() {\r\n\twhile (scanf(\"%d\", &n)) {\r\n"
                         "\t\tok = 0;\r\n\t\tok += n; // \xc7\xeb\r\n\t}\r\n}"));
}

TEST(python_keeps_its_blocks_whole)
{
    const char *source = "def f(x):\n    if x:\n        print(x)\n    for i in x:\n        f(i)\n  "
                         "      x = 1\nf(2)\n";
    assert_true(can_mend(&CURLING, LANGUAGE_PYTHON, source,
                         "def f(x):\n    if x:\n        pass\n    for i in x:\n        f(i)\n      "
                         "  x = 1\nf(2)\n"));
    assert_true(can_mend(&CURLING, LANGUAGE_PYTHON, source,
                         "def f(x):\n    if x:\n        print(x)\n    for i in x:\n        f(i)\n  "
                         "  x = 1\nf(2)\n"));
}

TEST(letters_limits_and_texts_come_from_the_problem)
{
    static const struct task_constants OTHER = {
        .cells = "_#@$", .yes = "Possible", .no = "Never", .most_moves = 77};
    static const char *const MEANT[] = {
        "int main() { if (getchar() == '#' && getchar() < 5) puts(\"a\"); }",
        "int main() { if (getchar() == 'a' && getchar() < 77) puts(\"a\"); }",
        "int main() { if (getchar() == 'a' && getchar() < 5) puts(\"Never\"); }"};
    const char *written = "int main() { if (getchar() == 'a' && getchar() < 5) puts(\"a\"); }";
    for (size_t index = 0; index < COUNT_OF(MEANT); index++) {
        assert_true(can_mend(&OTHER, LANGUAGE_C, written, MEANT[index]));
        assert_false(can_mend(&CURLING, LANGUAGE_C, written, MEANT[index]));
        assert_false(can_mend(&(struct task_constants){0}, LANGUAGE_C, written, MEANT[index]));
    }
}

static void make_change(struct revision *revision, const char *wanted)
{
    struct revision next = {0};
    struct tree tree;
    struct mutation_list mutations;
    assert_int_equal(tree_parse(&tree, &revision->text, LANGUAGE_C), THINICE_OK);
    mutations_list(&mutations, &tree, &CURLING);
    for (size_t index = 0; strcmp(buffer_text(&next.text), wanted) != 0; index++) {
        assert_true(index < mutations.count);
        revise(&next, revision, &mutations, (struct mutant){1, {index}});
    }
    mutations_release(&mutations);
    tree_release(&tree);
    revision_release(revision);
    *revision = next;
}

TEST(a_change_is_taken_back_unless_another_shares_its_line)
{
    struct buffer original = {0};
    struct revision fix = {0}, smaller = {0};
    buffer_add_text(&original, "int main() {\nint a = 3;\nf(a);\ng(a < 7);\n}\n");
    revision_begin(&fix, &original);
    make_change(&fix, "int main() {\nint a = 3;\ng(a < 7);\n}\n");
    make_change(&fix, "int main() {\nint a = 3;\ng(a <= 7);\n}\n");
    make_change(&fix, "int main() {\nint a = 3;\ng(a <= 8);\n}\n");
    assert_true(revise_back(&smaller, &fix, &original, 0));
    assert_string_equal(smaller.text.bytes, "int main() {\nint a = 3;\nf(a);\ng(a <= 8);\n}\n");
    assert_true(smaller.change_count == 2 && smaller.changes[0].line == 4);
    assert_int_equal(users_line(&smaller, 4), 4);
    revision_release(&smaller);
    assert_false(revise_back(&smaller, &fix, &original, 1));
    revision_release(&smaller);
    revision_release(&fix);
    buffer_release(&original);
}

TEST(records_are_taken_out_of_what_a_job_prints)
{
    struct buffer printed = {0};
    struct outcome outcome = {0};
    size_t offset = 0;
    buffer_add_text(&printed, "Y\1\2O 4-1 2 0\3ES\1\n\1\2E 1 99 6 1\3NO\n");
    assert_true(read_outcome(&printed, &offset, &outcome));
    assert_string_equal(outcome.output.bytes, "YES\1\n");
    assert_true(outcome.ending == ENDED_OUT_OF_STEPS && outcome.steps == 99 &&
                outcome.outside == 1);
    assert_int_equal(next_record(&outcome, RECORD_OUTSIDE, NULL)->numbers[1], -1);
    assert_false(read_outcome(&printed, &offset, &outcome));
    outcome_release(&outcome);
    buffer_release(&printed);
}

static thinice_status compare_texts(const struct task *task, struct cases cases,
                                    const struct buffer *output, struct comparison *comparison,
                                    bool *right)
{
    (void)task;
    assert_int_equal(cases.count, 1);
    *right = strcmp(buffer_text(output), buffer_text(&cases.items->expected)) == 0;
    *comparison = (struct comparison){.answers = 1};
    return THINICE_OK;
}

TEST(cases_that_cannot_be_joined_are_a_job_each)
{
    char one[] = "1", two[] = "22";
    struct test_case items[] = {
        {.input = {.bytes = one, .size = 1}, .expected = {.bytes = one, .size = 1}},
        {.input = {.bytes = two, .size = 2}, .expected = {.bytes = two, .size = 2}}};
    struct case_groups groups = {.task = &(struct task){.compare = compare_texts},
                                 .limits = &(struct step_limits){.most = 9}};
    const struct case_group *group =
        groups_add(&groups, (struct cases){.items = items, .count = 2});
    assert_int_equal(group->file_count, 2);

    struct buffer request = {0};
    const struct job jobs[] = {{{0}, &group->files[0]}, {{0}, &group->files[1]}};
    assert_int_equal(write_jobs(&request, NULL, (struct job_settings){.steps = 9}, jobs, 2), 2);
    assert_string_equal(request.bytes, "00000000249 0 0 0 2 0 0 0 3 50 50 1");

    struct score score = {0};
    for (size_t file = 0; file < 2; file++) {
        score_outcome(&groups, group, file, &(struct outcome){.output = {.bytes = one, .size = 1}},
                      &score, NULL);
    }
    assert_true(score.wrong == 1 && score.first_wrong == 1);
    buffer_release(&request);
    groups_release(&groups);
}

TEST(the_three_strongest_lines_are_kept_and_a_fix_drives_out_guesses)
{
    struct suspects suspects = {0};
    suspects_add(&suspects, 1, EVIDENCE_COMPILER, "Warned.");
    suspects_add(&suspects, 2, EVIDENCE_TRACE, "Traced.");
    suspects_add(&suspects, 3, EVIDENCE_MEMORY, "Strayed.");
    suspects_add(&suspects, 4, EVIDENCE_HANG, "Hung.");
    suspects_add(&suspects, 0, EVIDENCE_FIX, "No line.");
    assert_int_equal(suspects.count, 3);
    assert_true(suspects.items[0].line == 3 && suspects.items[1].line == 4 &&
                suspects.items[2].line == 2);
    suspects_add(&suspects, 4, EVIDENCE_FIX, "Passes.");
    assert_int_equal(suspects.count, 2);
    assert_true(suspects.items[0].line == 4 && suspects.items[0].evidence == EVIDENCE_FIX);
    assert_string_equal(suspects.items[0].text.bytes, "Hung. Passes.");
    suspects_release(&suspects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_slips_are_undone),
        cmocka_unit_test(an_added_line_takes_the_files_indentation_and_line_ends),
        cmocka_unit_test(python_keeps_its_blocks_whole),
        cmocka_unit_test(letters_limits_and_texts_come_from_the_problem),
        cmocka_unit_test(a_change_is_taken_back_unless_another_shares_its_line),
        cmocka_unit_test(records_are_taken_out_of_what_a_job_prints),
        cmocka_unit_test(cases_that_cannot_be_joined_are_a_job_each),
        cmocka_unit_test(the_three_strongest_lines_are_kept_and_a_fix_drives_out_guesses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
