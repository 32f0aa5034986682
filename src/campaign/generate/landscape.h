/* The stages of the map generator, and the dice and noise that they share. Private to it.
 *
 * Everything here is integer arithmetic, so that a seed means the same on every machine. */
#pragma once

#include "campaign/generate/generator.h"
#include "campaign/populate/builder.h"

#define CST_NOISE_RANGE 256
#define CST_NOISE_MAX_SIDE 132
#define CST_LEAST_COUNTY 60 /* cells */

/* A map in the making. */
typedef struct {
  CstMap *map;
  CstMapOptions options;
  CstTurn turn;
  guint64 dice;
  guint16 images[CST_MAP_CELLS];
} CstDraft;

/* draft.c */
void cst_draft_init (CstDraft *draft, CstMap *map, const CstMapOptions *options);
guint32 cst_draft_roll (CstDraft *draft);
/* From @low to @high, both included. */
int cst_draft_between (CstDraft *draft, int low, int high);

static inline int
cst_draft_image (const CstDraft *draft, int cell)
{
  return draft->images[cell];
}

/* Smooth noise within about ±CST_NOISE_RANGE, with swells of 2 ^ @scale cells and all finer ones.
 * @plane is a square of @side cells a side, at most CST_NOISE_MAX_SIDE. */
void cst_noise_fill (int *plane, int side, guint32 salt, int scale);
/* The same on the map, and equal at each cell's image. */
void cst_draft_noise (CstDraft *draft, int scale, int plane[CST_MAP_CELLS]);
/* The cells from the highest score down. Scores must fit 16 bits. */
void cst_draft_rank (const int scores[CST_MAP_CELLS], guint16 order[CST_MAP_CELLS]);

/* draft-land.c: sea, outside land and the surround, with county 1 for all that is to be settled.
 * Like the next stage it fails on an unlucky roll, and leaves the pictures unchosen. */
gboolean cst_draft_land (CstDraft *draft);
/* Adds coasts on the horizon to the surround. */
void cst_draft_far_shores (CstDraft *draft);
/* Keeps the largest tract of @settled as county 1, and returns its size. Other land is outside. */
guint cst_draft_lay_ground (CstMap *map, const guint8 land[CST_MAP_CELLS],
                            guint8 settled[CST_MAP_CELLS]);

/* draft-counties.c: shares the county land out. */
gboolean cst_draft_counties (CstDraft *draft);

/* draft-towns.c: places for the likely lords' towns, by county, and CST_NOWHERE for the rest. */
void cst_draft_towns (CstDraft *draft, CstPoint towns[CST_MAX_COUNTIES + 1]);

/* draft-relief.c: mountains and woods, clear of what is built. */
void cst_draft_relief (CstDraft *draft, const CstBuilder *builder);

/* draft-names.c: the counties and the outside land, and the title unless the map has one. */
void cst_draft_names (CstDraft *draft);
