/* The battlefield that the game would build from a record. Drawing, checks and the
 * inspector all read one, so a design, a siege and a saved battle look and play alike. */
#pragma once

#include "siege/model/cell.h"

/* A plain value of about 58 kB. */
typedef struct {
  CstMaterial material;
  CstBattleCell cells[CST_CASTLE_CELLS]; /* as the game holds them; `draw` names the sheet */
  guint8 kinds[CST_CASTLE_CELLS];        /* CstTileKind */
} CstBattlefield;

/* Takes a design, a siege or a battle. A siege lies over its companion, or else over the design
 * that its own bytes suggest; a zero block gives that companion undamaged, or bare grass. */
void cst_battlefield_build (CstBattlefield *field, const CstRecord *record);
/* The castle that a siege lies over. */
void cst_battlefield_build_undamaged (CstBattlefield *field, const CstRecord *siege);
/* Lays a block over an undamaged field, as the game does when a siege begins. */
void cst_battlefield_apply_damage (CstBattlefield *field, const CstSiege *siege);

/* The material of a design, or the one that fits a siege or a battle. */
CstMaterial cst_battlefield_material_of (const CstRecord *record);

/* Off the grid these give a cell of open field, and grass. */
const CstBattleCell *cst_battlefield_cell (const CstBattlefield *field, CstPoint at);
CstTileKind cst_battlefield_kind (const CstBattlefield *field, CstPoint at);

void cst_battlefield_select (const CstBattlefield *field, CstTiles tiles, CstMask *cells);

/* How many of the four cells beside the one with this index have the surface. */
guint cst_battlefield_count_beside (const CstBattlefield *field, int cell, CstSurface surface);
/* The first cell in row order with any of @flags, or (-1, -1). */
CstPoint cst_battlefield_find (const CstBattlefield *field, guint8 flags);
