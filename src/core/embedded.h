/* The files of src/puzzles/export/programs/ and src/puzzles/mistakes/models/ as text; see
 * cmake/embed.cmake. */
#ifndef THINICE_CORE_EMBEDDED_H
#define THINICE_CORE_EMBEDDED_H

#include <stddef.h>

extern const char embedded_models_bone_h[];
extern const char embedded_programs_bone_accepted_c[];
extern const char embedded_programs_bone_rejected_c[];
extern const char embedded_programs_bone_validator_c[];

extern const char embedded_models_curling_h[];
extern const char embedded_programs_curling_accepted_c[];
extern const char embedded_programs_curling_rejected_c[];
extern const char embedded_programs_curling_validator_c[];

extern const char embedded_programs_strict_h[];

/* Each with the kernel's headers in it; see cmake/amalgamate.cmake. */
extern const char embedded_fast_bone_c[], embedded_fast_curling_c[];

extern const char embedded_gradescope_autograder_py[];
extern const char embedded_gradescope_run_autograder_sh[];
extern const char embedded_gradescope_setup_sh[];

extern const char embedded_pictures_bone_png[], embedded_pictures_curling_png[],
    embedded_pictures_curling_narrow_png[];
extern const size_t embedded_pictures_bone_png_size, embedded_pictures_curling_png_size,
    embedded_pictures_curling_narrow_png_size;

extern const char embedded_grade_class_page_css[];

#endif
