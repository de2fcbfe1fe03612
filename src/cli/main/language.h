/* Which language the program speaks. */
#ifndef THINICE_CLI_MAIN_LANGUAGE_H
#define THINICE_CLI_MAIN_LANGUAGE_H

/* Sets the user's language from --lang, or else from the environment. The flag is taken out of
 * `words`, wherever it stands before "--", so that even a fault in the other words is told in that
 * language. Returns an exit code, and has reported the cause of any but EXIT_DONE. */
int choose_language(int *count, char **words);

#endif
