/* How a record differs from another version of itself, in words; and taking part of that back. */
#pragma once

#include "edit/property.h"

typedef struct {
  char *text;         /* translated: “Grass → Forest (12 cells)” */
  CstPoint at;        /* one of its cells, or CST_NOWHERE */
  guint n_cells;      /* 0 when it is not about cells */
  CstPropertyRef ref; /* its row is NULL when it is not about one value */
} CstDifference;

/* A new array of CstDifferences: properties first, then cells, with the most cells first. It is
 * empty only when the two are equal. */
GPtrArray *cst_differences_list (const CstRecord *before, const CstRecord *after);
/* A new string with the first @most of them, one to a line. */
char *cst_differences_summarize (const GPtrArray *differences, guint most);

/* Whether cells of this kind of record can go back by themselves, without its properties. */
gboolean cst_kind_reverts_cells (CstKind kind);
/* Makes the selected cells of @record those of @original, with whatever stands on them. */
gboolean cst_record_revert_cells (CstRecord *record, const CstRecord *original,
                                  const CstMask *selection, GError **error);
