/* How course systems name the files in a download, and so whose each file is. Paths here are
 * printable UTF-8 with '/' between their parts, and that of a folder ends in '/'. */
#ifndef THINICE_GRADE_LAYOUT_H
#define THINICE_GRADE_LAYOUT_H

#include "core/string_list.h"

enum course_system { SYSTEM_NONE, SYSTEM_MOODLE, SYSTEM_CANVAS, SYSTEM_BLACKBOARD, SYSTEM_COUNT };

/* A student, or a group that handed in one copy. */
struct identity {
    enum course_system system;
    const char *label;     /* the `student` column of marks.csv */
    const char *id, *name; /* each may be "" */
};

bool same_student(const struct identity *a, const struct identity *b);

enum download_role {
    ROLE_FILE,
    ROLE_TYPED,   /* a page of HTML, which the student typed into the course system */
    ROLE_RECEIPT, /* Blackboard's note on an attempt, with the student's name and any typed text */
    ROLE_ADDRESS  /* a link to work that is kept elsewhere */
};

/* What a path says about its file. All zeros is an empty one. */
struct origin {
    struct identity student;
    const char *attempt; /* of two, the later comes later in strcmp's order */
    const char *path;    /* within the attempt; "" for the student's own folder */
    const char *file_id; /* in Canvas only; "" for typed work */
    enum download_role role;
    bool late;
    bool is_loose;        /* it lies directly in the class's folder, with no system's name */
    bool may_be_stray;    /* nothing in its name makes it a student's, as with notes.txt */
    bool is_packed_class; /* it is the download's own archive, left beside its files */
    bool is_doubtful;     /* the name can be read in two ways */
    struct string_list strings;
};

struct download_layout {
    const struct string_list *canvas_ids; /* those of the gradebook, or NULL. The caller sets it */
    const struct string_list *known_labels; /* of an earlier round's students; likewise */
    size_t wrapper_size; /* the start of each path that is only folders round the class */
    const char *wrapper; /* some path that begins so */
    bool is_canvas;
};

/* Works out the layout from all the paths, which must outlast it, and the download's own name. */
void layout_find(struct download_layout *layout, const struct string_list *paths, const char *name);

/* The path from the class's folder on; NULL if it lies outside that. */
const char *layout_inner_path(const struct download_layout *layout, const char *path);

/* Fills an empty origin from such an inner path. The caller releases its strings. */
void layout_origin(const struct download_layout *layout, const char *path, struct origin *origin);

/* Whether a folder or an archive has a name that course systems give to a whole class. */
bool names_a_class(const char *name, size_t size);

#endif
