/* Runs the probe from which the mutations of the printed text are worked out. */
#ifndef THINICE_REPAIR_SEARCH_PRINTED_H
#define THINICE_REPAIR_SEARCH_PRINTED_H

#include "repair/search/subject.h"

/* Appends those mutations, which are standalone, to the subject's list. It takes one compilation,
 * and none if the failure shows nothing wrong with the text. */
void add_reprints(struct subject *subject);

#endif
