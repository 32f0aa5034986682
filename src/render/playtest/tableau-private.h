/* Shared by the files that draw a tableau. */
#pragma once

#include "render/motifs/pen.h"
#include "render/playtest/sprites.h"
#include "render/playtest/tableau.h"

#define CST_TILE ((double) CST_CASTLE_TILE_SIDE)
#define CST_N_FLAMES 4
#define CST_CHOSEN_COLOUR 0xFFE94DFFu

typedef struct {
  const CstTableau *tableau;
  const CstAssault *assault;
  CstCast *cast;
  cairo_t *cr; /* in device pixels */
  const CstViewport *viewport;
  double cell; /* device pixels */
  double line; /* those of a fine line */
} CstStaging;

/* From cells, where the middle of (x, y) is (x + 0.5, y + 0.5), to device pixels. */
static inline CstSpot
cst_staging_locate (const CstStaging *staging, CstSpot at)
{
  return (CstSpot){ at.x * staging->cell - staging->viewport->origin.x,
                    at.y * staging->cell - staging->viewport->origin.y };
}

static inline CstSpot
cst_middle_of (CstPoint cell)
{
  return (CstSpot){ cell.x + 0.5, cell.y + 0.5 };
}

/* In cells, part of the way through a step. */
CstSpot cst_tableau_place_fighter (const CstTableau *tableau, const CstFighter *fighter);

/* cast.c. These draw about a point in device pixels. */
void cst_cast_set_viewport (CstCast *cast, const CstViewport *viewport);
/* Device pixels to one of a soldier's own, which stops shrinking before the castle does. */
double cst_cast_get_soldier_scale (const CstCast *cast);
void cst_cast_draw_figurine (CstCast *cast, cairo_t *cr, CstFigurine figurine, CstSpot at,
                             double alpha);
void cst_cast_draw_flame (CstCast *cast, cairo_t *cr, int flame, CstSpot at, double alpha);

/* marks.c: what lies on the ground, and what is drawn over everything. */
void cst_staging_draw_traces (const CstStaging *staging);
void cst_staging_draw_works (const CstStaging *staging);
void cst_staging_draw_orders (const CstStaging *staging);
void cst_staging_draw_stall (const CstStaging *staging);
