#include "grade/layout.h"

#include "grade/names.h"
#include "source/outline.h"

#include <ctype.h>

/* Each read_ function takes a path's first part, and returns whether that has its system's form. It
 * then has filled the origin, with a path that covers only that first part. */

static const char *add_span(struct origin *origin, const char *start, const char *end)
{
    return string_list_add(&origin->strings, "%.*s", (int)(end - start), start);
}

/* "Ann Lee_101_assignsubmission_file", perhaps with "_" and a file's name after it. */
static bool read_moodle(const char *top, struct origin *origin)
{
    static const char MARK[] = "_assignsubmission_";
    const char *mark = strstr(top, MARK);
    if (!mark) {
        return false;
    }
    const char *id = mark;
    while (id > top && isdigit((unsigned char)id[-1])) {
        id--;
    }
    id = id > top && id[-1] == '_' ? id : mark; /* the default group has no number */
    origin->student =
        (struct identity){SYSTEM_MOODLE, add_span(origin, top, mark), add_span(origin, id, mark),
                          add_span(origin, top, id < mark ? id - 1 : mark)};
    const char *plugin = mark + strlen(MARK), *file = plugin + strcspn(plugin, "_");
    origin->role = starts_with(plugin, "onlinetext") ? ROLE_TYPED : ROLE_FILE;
    origin->path = file + (*file == '_');
    return true;
}

/* "Maze_alee_attempt_2026-10-05-14-03-09", and then ".txt", or "_" and a file's name. */
static bool read_blackboard(const char *top, struct origin *origin)
{
    static const char MARK[] = "_attempt_";
    const char *mark = strstr(top, MARK);
    const char *date = mark ? mark + strlen(MARK) : "";
    const char *end = date + strspn(date, DIGITS "-");
    if ((size_t)(end - date) != strlen("2026-10-05-14-03-09")) {
        return false;
    }
    /* The title and the user's name may both hold a "_". The receipt will tell them apart. */
    const char *user = mark;
    while (user > top && user[-1] != '_') {
        user--;
    }
    origin->student = (struct identity){SYSTEM_BLACKBOARD, add_span(origin, top, mark),
                                        add_span(origin, user, mark), ""};
    origin->attempt = add_span(origin, date, end);
    origin->role = strcmp(end, ".txt") == 0 ? ROLE_RECEIPT : ROLE_FILE;
    origin->path = *end == '_' ? end + 1 : origin->role == ROLE_RECEIPT ? "typed.txt" : end;
    return true;
}

/* ---- Canvas ---------------------------------------------------------------------------------- */

/* Past a "_" and the number after it, which another "_" must follow; else NULL. */
static const char *skip_number(const char *at)
{
    size_t size = *at == '_' ? strspn(at + 1, DIGITS) : 0;
    return size > 0 && at[1 + size] == '_' ? at + 1 + size : NULL;
}

static enum download_role canvas_role(const char *rest)
{
    return strcmp(rest, "_text.html") == 0   ? ROLE_TYPED
           : strcmp(rest, "_link.html") == 0 ? ROLE_ADDRESS
                                             : ROLE_FILE;
}

/* The "_" before the user's number, in "leeann[_LATE]_501_9001_main.c"; or NULL. A name may end
 * with a number, as "team_2" does, and a file's name may begin with one. The gradebook settles
 * that. Without it we take the first number that is long enough for a user's, and store a doubt. */
static const char *find_canvas_user(const struct download_layout *layout, const char *top,
                                    bool *doubtful)
{
    enum { LEAST_DIGITS = 3 };
    const char *best = NULL;
    int readings = 0;
    for (const char *at = strchr(top, '_'); at; at = strchr(at + 1, '_')) {
        const char *end = at > top ? skip_number(at) : NULL;
        if (!end || (!skip_number(end) && canvas_role(end) == ROLE_FILE)) {
            continue;
        }
        char id[24] = "";
        strncat(id, at + 1, (size_t)(end - at) < sizeof id ? (size_t)(end - at - 1) : 0);
        if ((at - top > 5 && starts_with(at - 5, "_LATE")) ||
            (layout->canvas_ids && string_list_contains(layout->canvas_ids, id))) {
            return at;
        }
        best = !best || strspn(best + 1, DIGITS) < LEAST_DIGITS ? at : best;
        readings++;
    }
    *doubtful = readings > 1;
    return best;
}

static bool read_canvas(const struct download_layout *layout, const char *top,
                        struct origin *origin)
{
    const char *hidden = starts_with(top, "LATE_anon_") ? top + strlen("LATE_") : top;
    const char *user = starts_with(hidden, "anon_")
                           ? hidden + strlen("anon")
                           : find_canvas_user(layout, top, &origin->is_doubtful);
    const char *end = user ? strchr(user + 1, '_') : NULL;
    const char *file = !end ? NULL : canvas_role(end) == ROLE_FILE ? skip_number(end) : end;
    if (!file) {
        return false;
    }
    bool late = user - top > 5 && starts_with(user - 5, "_LATE");
    const char *name = add_span(origin, hidden, late ? user - 5 : user);
    if (strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ -.")) {
        return false;
    }
    const char *id = add_span(origin, user + 1, end);
    origin->student = (struct identity){
        SYSTEM_CANVAS, string_list_add(&origin->strings, "%s_%s", name, id), id, name};
    origin->late = late || hidden > top;
    origin->attempt = origin->late ? "late" : "";
    origin->role = canvas_role(end);
    origin->path = file + 1;
    origin->file_id = add_span(origin, end, file);
    return true;
}

/* ---- Folders and files that people named ----------------------------------------------------- */

/* The longest run of digits is the student number, if it is longer than a year or a problem's
 * number. The rest is the name, without the "(1)" that a browser gives to a second copy. */
static void read_student_number(struct origin *origin)
{
    enum { LEAST_DIGITS = 5 };
    static const char JOINTS[] = " -_+.,";
    const char *label = origin->student.label, *number = label;
    for (const char *at = label; *at; at += strspn(at, DIGITS) + !isdigit((unsigned char)*at)) {
        number = strspn(at, DIGITS) > strspn(number, DIGITS) ? at : number;
    }
    const char *after = number + strspn(number, DIGITS), *copy = strrchr(after, '(');
    if (after - number < LEAST_DIGITS) {
        return;
    }
    /* Many numbers begin with a capital or two, as B2023001 does. */
    size_t capitals = strspn(label, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    number = label + capitals == number && capitals <= 2 && *after ? label : number;
    bool is_copy = copy && strcmp(copy + 1 + strspn(copy + 1, DIGITS), ")") == 0;
    const char *first = add_trimmed(&origin->strings, label, (size_t)(number - label), JOINTS);
    const char *second = add_trimmed(&origin->strings, after,
                                     is_copy ? (size_t)(copy - after) : strlen(after), JOINTS);
    origin->student.id = add_span(origin, number, after);
    origin->student.name =
        string_list_add(&origin->strings, "%s%s%s", first, *first && *second ? " " : "", second);
}

static void read_plain(const char *top, bool is_folder, struct origin *origin)
{
    size_t stem = is_folder ? 0 : stem_size(top);
    const char *label = add_trimmed(&origin->strings, top, stem > 0 ? stem : strlen(top), " ");
    origin->student = (struct identity){SYSTEM_NONE, label, "", ""};
    origin->path = is_folder ? "" : top;
    origin->is_loose = !is_folder;
    read_student_number(origin);
    const char *ending = ending_of(top);
    enum file_kind kind = kind_by_name(top);
    origin->is_packed_class = !is_folder && kind == KIND_ARCHIVE &&
                              (starts_with(top, "submissions") || starts_with(top, "gradebook_"));
    /* A student number makes any file a student's, but for a class list or a header. */
    bool is_students = *origin->student.id && kind != KIND_HEADER &&
                       !is_named(ending, strlen(ending), ".xls|.xlsx|.et|.csv");
    origin->may_be_stray = !is_folder && kind != KIND_SOURCE && kind != KIND_ARCHIVE &&
                           kind != KIND_FOREIGN && !is_students;
}

/* ---- Any path -------------------------------------------------------------------------------- */

void layout_origin(const struct download_layout *layout, const char *path, struct origin *origin)
{
    const char *rest = path + strcspn(path, "/");
    const char *top = add_span(origin, path, rest);
    origin->attempt = "";
    if (!read_moodle(top, origin) && !read_blackboard(top, origin) &&
        !(layout->is_canvas && read_canvas(layout, top, origin))) {
        origin->is_doubtful = false;
        read_plain(top, *rest == '/', origin);
    }
    origin->path = string_list_add(&origin->strings, "%s%s", origin->path,
                                   rest + (*origin->path == '\0' && *rest == '/'));
    /* Pictures and attachments may lie beside the page of typed text. */
    if (origin->role == ROLE_TYPED && strcmp(ending_of(origin->path), ".html") != 0) {
        origin->role = ROLE_FILE;
    }
}

/* "张三" goes with "张三-补交", but "Ann" does not go with "Anna". */
static bool begins_name(const char *start, const char *name)
{
    return starts_with(name, start) && (!*start || strchr(" -_+.,(", name[strlen(start)]));
}

bool same_student(const struct identity *a, const struct identity *b)
{
    if (strcmp(a->label, b->label) == 0) {
        return true;
    }
    /* A number alone is not enough in a name that a person gave, as it may be a date. */
    return a->system == SYSTEM_NONE && b->system == SYSTEM_NONE && *a->id &&
           strcmp(a->id, b->id) == 0 &&
           (begins_name(a->name, b->name) || begins_name(b->name, a->name));
}

const char *layout_inner_path(const struct download_layout *layout, const char *path)
{
    return layout->wrapper_size == 0 || strncmp(path, layout->wrapper, layout->wrapper_size) == 0
               ? path + layout->wrapper_size
               : NULL;
}
