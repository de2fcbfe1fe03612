/* The first stage: from a built program to its verdict, and the smallest input on which it fails.
 */
#ifndef THINICE_TESTER_VERDICT_H
#define THINICE_TESTER_VERDICT_H

#include "tester/explanation.h"
#include "tester/marks.h"

/* All zeros is an empty one. */
struct findings {
    enum verdict verdict; /* if files were marked, that of the first of them to fail */
    struct marks marks;

    /* The runs that the rest of this speaks of. The judge's `failure` has no cases after AC or CE,
     * nor where only secret files failed. */
    struct judge judge;
    const char *failed_file; /* the name of the given file that failed, or NULL */
    bool withheld;           /* the failure would give away a secret file, and must not be shown */
    bool only_optimised;     /* it passes everything when it is built without optimisation */

    struct explanation explanation;
    struct buffer notes; /* a line on each thing that was forgiven */
};

void findings_release(struct findings *findings);

/* Hears of a verdict at once, where making the failing input small will take long. */
typedef void early_listener(void *context, enum verdict verdict);

/* Fills empty findings. A program that did not build gets CE, and needs no test set. `hear` may be
 * NULL. Returns THINICE_OK, THINICE_UNKNOWN if the host called the test off, or an error. */
thinice_status find_verdict(struct build *build, const struct test_set *tests, early_listener *hear,
                            void *context, struct findings *findings);

#endif
