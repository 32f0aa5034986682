/* Turning, pasting, moving and replacing parts of a field battle; see CstDomain. Bridges and armies
 * travel whole, and are rewritten when they pass between a .skr file and a built-in field. */
#pragma once

#include "edit/clip.h"
#include "edit/symmetry.h"

void cst_field_cut (CstRecord *record, const CstMask *selection);
gboolean cst_field_turn (CstClip *clip, CstTurn turn, GError **error);
gboolean cst_field_paste (CstRecord *record, const CstClip *clip, CstPoint offset,
                          CstPasteFlags flags, GError **error);

gboolean cst_field_grab (const CstRecord *record, CstPoint at, CstRect *bounds);
gboolean cst_field_move (CstRecord *record, CstPoint at, CstPoint offset, GError **error);

void cst_field_copy_terrain (CstField *field, const CstField *source);
/* Bare grass with both armies on it. A built-in field keeps its briefing. */
void cst_field_clear (CstRecord *record);
gboolean cst_field_adopt (CstRecord *record, const CstRecord *source, GError **error);
