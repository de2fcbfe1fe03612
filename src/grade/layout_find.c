/* Which folder of a download holds the students, and whether its names are Canvas's. */
#include "grade/layout.h"

#include "grade/names.h"
#include "source/outline.h"

bool names_a_class(const char *name, size_t size)
{
    static const char WORD[] = "submissions";
    for (size_t at = 0; at + strlen(WORD) <= size; at++) {
        if (same_but_for_case(WORD, name + at, strlen(WORD))) {
            return true;
        }
    }
    return starts_with(name, "gradebook_");
}

/* What lies directly in one folder. */
struct folder_survey {
    struct string_list students;  /* the first parts that could each be a student */
    struct string_list with_code; /* the folders and archives among them that may hold a source */
    struct string_list file_ids, canvas_users;
    size_t in_canvas_form, in_other_system, numbered;
    bool repeats_file_id, has_sure_user, has_project_folder;
};

/* The number in "lab_3_2023001_ann.c" could be a user's too, and the whole class would then be one
 * student. So could the judge's number for one of our problems. */
static bool is_sure_canvas_user(const struct download_layout *layout, const struct origin *origin)
{
    const char *id = origin->student.id;
    if (origin->late || origin->role != ROLE_FILE) {
        return true;
    }
    return layout->canvas_ids ? string_list_contains(layout->canvas_ids, id)
                              : strlen(id) > 2 && !is_named(id, strlen(id), "1010|3009");
}

static void survey_path(struct folder_survey *survey, const struct download_layout *layout,
                        const char *path)
{
    struct download_layout as_canvas = *layout;
    struct origin origin = {0};
    as_canvas.is_canvas = true;
    layout_origin(&as_canvas, path, &origin);
    const char *top = string_list_add(&origin.strings, "%.*s", (int)strcspn(path, "/"), path);
    enum file_kind kind = kind_by_name(path);
    if (!origin.may_be_stray && !origin.is_packed_class && add_if_new(&survey->students, top)) {
        enum course_system system = origin.student.system;
        survey->in_canvas_form += system == SYSTEM_CANVAS;
        survey->in_other_system += system != SYSTEM_CANVAS && system != SYSTEM_NONE;
        survey->numbered += system == SYSTEM_NONE && *origin.student.id;
        survey->has_project_folder |=
            is_named(top, strlen(top), "src|source|include|lib|old|v1|v2");
        survey->repeats_file_id |= system == SYSTEM_CANVAS && *origin.file_id &&
                                   !add_if_new(&survey->file_ids, origin.file_id);
        if (system == SYSTEM_CANVAS) {
            add_if_new(&survey->canvas_users, origin.student.label);
            survey->has_sure_user |= is_sure_canvas_user(layout, &origin);
        }
    }
    if (kind == KIND_ARCHIVE || (kind == KIND_SOURCE && !origin.is_loose)) {
        add_if_new(&survey->with_code, top);
    }
    string_list_release(&origin.strings);
}

static struct folder_survey survey_folder(const struct download_layout *layout,
                                          const struct string_list *paths)
{
    struct folder_survey survey = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = layout_inner_path(layout, paths->items[i]);
        if (path && *path) {
            survey_path(&survey, layout, path);
        }
    }
    return survey;
}

static void survey_release(struct folder_survey *survey)
{
    string_list_release(&survey->students);
    string_list_release(&survey->with_code);
    string_list_release(&survey->file_ids);
    string_list_release(&survey->canvas_users);
}

/* Other names have numbers too, but Canvas gives no two files the same one. */
static bool is_canvas(const struct folder_survey *survey)
{
    bool is_one_prefix =
        survey->canvas_users.count == 1 && survey->in_canvas_form > 1 && !survey->has_sure_user;
    return 2 * survey->in_canvas_form > survey->students.count && !survey->repeats_file_id &&
           !is_one_prefix;
}

/* Puts one more folder round the class, if that folder is all that there is. Returns its name, or
 * NULL. */
static const char *enter_only_folder(struct download_layout *layout,
                                     const struct string_list *paths,
                                     const struct folder_survey *survey)
{
    const char *only = survey->students.count == 1 ? survey->students.items[0] : NULL;
    for (size_t i = 0; only && i < paths->count; i++) {
        const char *path = layout_inner_path(layout, paths->items[i]);
        if (path && starts_with(path, only) && path[strlen(only)] == '/') {
            layout->wrapper = paths->items[i];
            layout->wrapper_size += strlen(only) + 1;
            return only;
        }
    }
    return NULL;
}

static bool is_known(const struct string_list *labels, const char *folder)
{
    bool known = false;
    for (size_t i = 0; i < labels->count; i++) {
        const char *label = labels->items[i];
        known |= strcmp(label, folder) == 0 ||
                 (strlen(label) == stem_size(folder) && starts_with(folder, label));
    }
    return known;
}

/* A lone folder is the class, and not its one student, if its name or what it holds says so. */
void layout_find(struct download_layout *layout, const struct string_list *paths, const char *name)
{
    enum { MOST_WRAPPERS = 8 };
    struct download_layout inner = *layout;
    struct folder_survey outside = survey_folder(&inner, paths);
    layout->is_canvas = is_canvas(&outside);
    bool is_someones = false;
    for (int depth = 0;
         depth < MOST_WRAPPERS && outside.in_other_system + outside.in_canvas_form == 0; depth++) {
        const char *folder = enter_only_folder(&inner, paths, &outside);
        if (!folder) {
            break;
        }
        struct folder_survey inside = survey_folder(&inner, paths);
        is_someones |= outside.numbered > 0 ||
                       (layout->known_labels && is_known(layout->known_labels, folder));
        bool by_name = names_a_class(folder, strlen(folder)) || strcmp(folder, name) == 0;
        bool by_content = inside.with_code.count > 1 && !inside.has_project_folder;
        if (inside.in_other_system > 0 || is_canvas(&inside) || inside.numbered > 1 ||
            (!is_someones && inside.students.count > 0 && (by_name || by_content))) {
            *layout = inner;
            layout->is_canvas = is_canvas(&inside);
        }
        survey_release(&outside);
        outside = inside;
    }
    survey_release(&outside);
}
