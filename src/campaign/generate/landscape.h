/* The stages of the map generator, and the dice and noise that they share. Private to it.
 *
 * Everything here is integer arithmetic, so that a seed means the same on every machine. */
#pragma once

#include "campaign/generate/options.h"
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
  const CstMap *drawn; /* what it began as when the counties are the user's, or else NULL */
} CstLandscape;

/* landscape.c */
void cst_landscape_init (CstLandscape *landscape, CstMap *map, const CstMapOptions *options);
guint32 cst_landscape_roll (CstLandscape *landscape);
/* From @low to @high, both included. */
int cst_landscape_between (CstLandscape *landscape, int low, int high);

static inline int
cst_landscape_image (const CstLandscape *landscape, int cell)
{
  return landscape->images[cell];
}

/* Smooth noise within about ±CST_NOISE_RANGE, with swells of 2 ^ @scale cells and all finer ones.
 * @plane is a square of @side cells a side, at most CST_NOISE_MAX_SIDE. */
void cst_noise_fill (int *plane, int side, guint32 salt, int scale);
/* The same on the map, and equal at each cell's image. */
void cst_landscape_noise (CstLandscape *landscape, int scale, int plane[CST_MAP_CELLS]);
/* The cells from the highest score down. Scores must fit 16 bits. */
void cst_landscape_rank (const int scores[CST_MAP_CELLS], guint16 order[CST_MAP_CELLS]);

/* land.c: sea, outside land and the surround, with county 1 for all that is to be settled.
 * Like the next stage it fails on an unlucky roll, and leaves the pictures unchosen. */
gboolean cst_landscape_land (CstLandscape *landscape);
/* Adds coasts on the horizon to the surround. */
void cst_landscape_far_shores (CstLandscape *landscape);
/* Keeps the largest tract of @settled as county 1, and returns its size. Other land is outside. */
guint cst_landscape_lay_ground (CstMap *map, const guint8 land[CST_MAP_CELLS],
                                guint8 settled[CST_MAP_CELLS]);

/* counties.c: shares the county land out. */
gboolean cst_landscape_counties (CstLandscape *landscape);

/* towns.c: places for the likely lords' towns, by county, and CST_NOWHERE for the rest. */
void cst_landscape_towns (CstLandscape *landscape, CstPoint towns[CST_MAX_COUNTIES + 1]);

/* relief.c: mountains and woods, clear of what is built. */
void cst_landscape_relief (CstLandscape *landscape, const CstBuilder *builder);

/* names.c: the counties and the outside land, and the title unless the map has one. */
void cst_landscape_names (CstLandscape *landscape);
