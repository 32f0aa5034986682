/* A domain's cut, turn, paste and adopt, for designs. A piece goes whole, with its middle cell. */
#pragma once

#include "edit/domain.h"

void cst_castle_cut (CstRecord *design, const CstMask *selection);
gboolean cst_castle_turn (CstClip *clip, CstTurn turn, GError **error);
gboolean cst_castle_paste (CstRecord *design, const CstClip *clip, CstPoint offset,
                           CstPasteFlags flags, GError **error);
gboolean cst_castle_adopt (CstRecord *design, const CstRecord *source, GError **error);
