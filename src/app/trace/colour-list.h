/* Lists a picture's colours, each with a choice of what it becomes. Emits "changed". */
#pragma once

#include <adwaita.h>

#include "campaign/trace/plan.h"

#define CST_TYPE_COLOUR_LIST (cst_colour_list_get_type ())
G_DECLARE_FINAL_TYPE (CstColourList, cst_colour_list, CST, COLOUR_LIST, AdwBin)

/* Call it once. */
void cst_colour_list_fill (CstColourList *self, const CstPatchwork *patchwork,
                           const CstTracePlan *plan);
/* Sets what each dye becomes in @plan. */
void cst_colour_list_read (CstColourList *self, CstTracePlan *plan);
/* Marks the dye's row, and scrolls to it. */
void cst_colour_list_point_out (CstColourList *self, guint dye);
