/* GBK, in which a Chinese Windows saves text and names the files in a zip. */
#ifndef THINICE_OS_ENCODING_H
#define THINICE_OS_ENCODING_H

#include "source/encoding.h"

/* A Windows that is set to Japanese, Korean or traditional Chinese uses its own code page. */
gbk_converter convert_gbk;

#endif
