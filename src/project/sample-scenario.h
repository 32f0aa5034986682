/* The sample's saved game. */
#pragma once

#include "edit/record.h"

#define CST_SAMPLE_SAVE "sample.sav"

/* A new file: three lords on @map, each with two counties, a garrison and an army. */
GBytes *cst_sample_make_save (const CstRecord *map, GError **error);
