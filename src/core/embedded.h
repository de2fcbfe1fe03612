/* The files of src/puzzles/export/programs/ and src/puzzles/mistakes/models/ as text; see
 * cmake/embed.cmake. */
#ifndef THINICE_CORE_EMBEDDED_H
#define THINICE_CORE_EMBEDDED_H

extern const char embedded_models_bone_h[];
extern const char embedded_programs_bone_accepted_c[];
extern const char embedded_programs_bone_rejected_c[];
extern const char embedded_programs_bone_validator_c[];

extern const char embedded_models_curling_h[];
extern const char embedded_programs_curling_accepted_c[];
extern const char embedded_programs_curling_rejected_c[];
extern const char embedded_programs_curling_validator_c[];

extern const char embedded_programs_strict_h[];

extern const char embedded_gradescope_autograder_py[];
extern const char embedded_gradescope_run_autograder_sh[];
extern const char embedded_gradescope_setup_sh[];

extern const char embedded_grade_class_page_css[];

#endif
