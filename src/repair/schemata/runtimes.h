/* What differs between languages in the schemata. Each has a row here, and a runtime in
 * ../programs/. */
#ifndef THINICE_REPAIR_SCHEMATA_RUNTIMES_H
#define THINICE_REPAIR_SCHEMATA_RUNTIMES_H

#include "repair/schemata/schemata.h"

struct code_writer;

struct schemata_runtime {
    void (*write)(struct code_writer *writer); /* the whole program, with the runtime */
    const char *file_name;                     /* as it ends in the compiler's messages */
    int most_text;                             /* the bytes of mutations that one build may hold */
    bool limits_each_function; /* that limit is for each function, and not for the whole */

    /* These are for a language whose schemata have switches. */
    const char *prefix;                   /* of the runtime's names */
    const char *as_condition, *as_effect; /* casts that give all of a switch's choices one type */
    const char *effect_call;              /* makes a statement of a choice between effects */
    const char *replaced_function;        /* the program's uses of it get the prefix ti_ */
};

const struct schemata_runtime *runtime_for(const struct tree *tree);

#endif
