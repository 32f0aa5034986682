/* Cutting, turning and pasting parts of a campaign map, as CstDomain describes them.
 *
 * An object belongs to a selection only when all of it does. One that the edge cuts through
 * travels as the grass under it; where it stands, a mountain is cleared and a building is spared.
 */
#pragma once

#include "edit/domain.h"

/* Leaves sea, since a clip carries the land itself. */
void cst_map_cut (CstRecord *record, const CstMask *selection);
gboolean cst_map_turn (CstClip *clip, CstTurn turn, GError **error);
/* What a county or the map has already wins: a pasted second town or a start number that is in
 * use is left out. */
gboolean cst_map_paste (CstRecord *record, const CstClip *clip, CstPoint offset,
                        CstPasteFlags flags, GError **error);
