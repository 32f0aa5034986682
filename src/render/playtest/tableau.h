/* One moment of a playtest, drawn over the scene of its castle: men, engines, missiles and fire,
 * the marks that attackers have left, and one group's orders. */
#pragma once

#include "render/cache.h"
#include "siege/playtest/assault/assault.h"

/* Borrows what it points to. */
typedef struct {
  const CstAssault *assault;
  double fraction; /* of a tick, beyond the assault's own */
  int group;       /* whose orders are shown, or CST_NO_INDEX */
  const CstTraces *traces;
  guint shown_traces; /* bit N is set for CstTrace N */
} CstTableau;

/* Keeps the pictures of the figures from one frame to the next, for one zoom. */
typedef struct CstCast CstCast;

CstCast *cst_cast_new (void);
void cst_cast_free (CstCast *cast);

/* @cr draws in the viewport's device pixels. */
void cst_tableau_draw (const CstTableau *tableau, CstCast *cast, cairo_t *cr,
                       const CstViewport *viewport);
/* A new scene of @design as it then stands, in the art of @look. */
CstScene *cst_tableau_dup_scene (const CstTableau *tableau, const CstRecord *design,
                                 const CstLook *look);
/* The group of the figure that is drawn at that scene point or close by, or CST_NO_INDEX. */
int cst_tableau_pick (const CstTableau *tableau, double x, double y);
/* The whole field, at @scale times the game's size. Refuses an absurd size. */
gboolean cst_tableau_write_png (const CstTableau *tableau, CstScene *scene, double scale,
                                const char *path, GError **error);

CstColour cst_trace_get_colour (CstTrace trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstCast, cst_cast_free)
