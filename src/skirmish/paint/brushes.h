/* The brushes of a field battle. The game chooses the pictures itself, so none need mending. */
#pragma once

#include "edit/stroke.h"
#include "skirmish/model/plan.h"

extern const CstBrush cst_field_brushes[];

/* The brush that makes this ground, or that places this army. */
const CstBrush *cst_field_brush_for_ground (CstGround ground);
const CstBrush *cst_field_brush_for_party (CstParty party);

/* Paints any ground but bridge. Bridges and homes stay, and other markers step aside. */
void cst_field_paint_ground (CstField *field, const CstMask *cells, CstGround ground);
/* Leaves grass, or water where a bridge was. An army goes when its home is among @cells. */
void cst_field_erase (CstField *field, const CstMask *cells);
/* Why an army's home cannot be at @at, if it cannot. */
gboolean cst_field_check_home (const CstField *field, CstParty party, CstPoint at, GError **error);
