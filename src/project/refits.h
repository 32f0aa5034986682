/* Siege damage holds every cell of its castle, so it goes on showing the old one when the design
 * changes. A refit makes it follow. */
#pragma once

#include "project/project.h"

/* Holds a reference to each. */
typedef struct {
  CstDocument *damage;
  CstDocument *design;
  CstRecord *before; /* the design that the damage was done to */
} CstRefit;

/* A new array of the CstRefits that are needed now that a document is no longer @before, in the
 * folder and in every saved game. It is empty unless @before is a design. */
GPtrArray *cst_project_list_refits (CstProject *self, const CstRecord *before);
/* Keeps the damage that still fits, as one unsaved undo step. */
void cst_refit_apply (const CstRefit *refit);
