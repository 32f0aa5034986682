/* A map in the shape that the community's decoder prints, with its names for things, since
 * existing scripts expect them. It cannot be imported. */
#pragma once

#include "json/json.h"

typedef enum {
  CST_DUMP_CELLS = 1 << 0,
  CST_DUMP_VISIBLE = 1 << 1,
} CstDumpFlags;

/* A new object. */
JsonObject *cst_map_dump (const CstRecord *record, CstDumpFlags flags);
