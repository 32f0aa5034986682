/* How a record is to be drawn: the view, the art, the season and the overlays. */
#pragma once

#include <cairo.h>

#include "edit/overlay.h"

#define CST_MAP_TILE_WIDTH 60
#define CST_MAP_TILE_HEIGHT 30
#define CST_SQUARE_MAP_TILE_SIDE 40
#define CST_CASTLE_TILE_SIDE 32

typedef struct CstArt CstArt;

typedef enum {
  CST_VIEW_GAME,    /* isometric for maps, from above for castles */
  CST_VIEW_SQUARE,  /* a map from above */
  CST_VIEW_PLANE,   /* one plane in false colour, on a square grid */
  CST_VIEW_VISIBLE, /* a map's visible lattice, showing which cells the map covers */
} CstView;

typedef enum {
  CST_SEASON_SPRING,
  CST_SEASON_SUMMER,
  CST_SEASON_AUTUMN,
  CST_SEASON_WINTER,
} CstSeason;

/* All zero is the game's view in built-in art, with the default overlays. Borrows what it points
 * to, only while the scene is made. */
typedef struct {
  CstView view;
  const CstPlane *plane; /* for CST_VIEW_PLANE */
  CstArt *art;           /* the game's own art, or NULL */
  CstSeason season;
  gboolean grid;
  const char *const *overlays; /* as for cst_sketch_new() */
  const CstRecord *original;
} CstLook;

/* Sets the view and plane from "game", "square", "visible" or the name of a plane. */
gboolean cst_look_set_view (CstLook *look, CstKind kind, const char *name, GError **error);
gboolean cst_season_parse (CstSeason *season, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
