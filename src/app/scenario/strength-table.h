/* The lords of a saved game side by side, with a bar for each figure, so that a designer can
 * balance them. One is chosen. Emits "chosen" when the user picks another. */
#pragma once

#include <adwaita.h>

#include "edit/record.h"

#define CST_TYPE_STRENGTH_TABLE (cst_strength_table_get_type ())
G_DECLARE_FINAL_TYPE (CstStrengthTable, cst_strength_table, CST, STRENGTH_TABLE, GtkBox)

void cst_strength_table_show (CstStrengthTable *self, const CstRecord *live, guint chosen);
/* A realm, or 0. */
guint cst_strength_table_get_chosen (CstStrengthTable *self);
