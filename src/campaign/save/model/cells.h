/* What the cells of a running campaign show: castles, towns, villages, industries and fields.
 * Each function draws from the county's record, and skips a place that the record gets wrong. */
#pragma once

#include "campaign/save/model/access.h"

/* Each picture of a field comes with no fence, then north, west and both. */
#define CST_FIELD_FENCE_FRAMES 4

/* The bits of a cell's bank. */
enum {
  CST_LIVE_SHEET = 0x1C,
  CST_LIVE_EXPLORED = 0x20,
  CST_LIVE_TOPPED = 0x80, /* a flag, smoke or cattle are drawn on it */
};

typedef enum {
  CST_FIELD_BARREN,
  CST_FIELD_FALLOW,
  CST_FIELD_SOWN,
  CST_FIELD_PASTURE,
  CST_FIELD_RECLAIMING,
  CST_FIELD_RUINED, /* by flood or drought, or in no known state */
  CST_N_FIELD_USES,
} CstFieldUse;

/* Keeps the bits of the bank that are not about the picture. */
void cst_live_cell_show (CstLiveCell *cell, guint8 state, CstBank sheet, guint8 frame,
                         gboolean topped);
/* The sheet of the frame that a plot keeps in its `ground` byte. */
CstBank cst_live_cell_ground_sheet (const CstLiveCell *cell);

CstFieldUse cst_live_cell_field_use (const CstLiveCell *cell);
/* Makes a field barren, fallow or a pasture, within the fence that it has. */
void cst_live_cell_set_field_use (CstLiveCell *cell, CstFieldUse use);
/* Shows as many cattle on a pasture as @cattle come to on each of @n_pastures. */
void cst_live_cell_graze (CstLiveCell *cell, gint32 cattle, guint n_pastures);

/* CST_N_SITES when the cell is no industry. */
CstSite cst_live_cell_site (const CstLiveCell *cell);
/* Builds an idle industry. */
void cst_live_cell_set_site (CstLiveCell *cell, CstSite site);

/* The north-west cell of the county's castle plot, or CST_NOWHERE. */
CstPoint cst_live_castle_point (const CstLive *live, guint id);
/* The county whose castle plot holds @at, or 0. */
guint cst_live_castle_at (const CstLive *live, CstPoint at);
/* Whether a village stands at @cell or one day may. */
gboolean cst_live_is_village_plot (const CstLive *live, int cell);

void cst_live_draw_castle (CstLive *live, guint id);
/* Writes the figure, and draws the town and as many villages as go with it. */
void cst_live_set_population (CstLive *live, guint id, gint32 people);
/* Working or idle. */
void cst_live_draw_sites (CstLive *live, guint id);
