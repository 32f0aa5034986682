/* A scene is a record prepared for drawing in one look. The window, thumbnails and PNG files all
 * draw scenes, so they cannot differ. A scene never changes, and any thread may make one.
 *
 * Scene coordinates are pixels at the game's own size, from the scene's top left corner. */
#pragma once

#include <cairo.h>

#include "edit/overlay.h"

typedef struct CstArt CstArt;
typedef struct CstScene CstScene;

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

CstScene *cst_scene_new (const CstRecord *record, const CstLook *look);
CstScene *cst_scene_ref (CstScene *scene);
void cst_scene_unref (CstScene *scene);

CstSize cst_scene_get_size (const CstScene *scene);
/* The part worth seeing, such as the land or the castle, for fitting and thumbnails. */
CstRect cst_scene_get_subject (const CstScene *scene);
/* From positions in cells, where the middle of (x, y) is (x + 0.5, y + 0.5), to the scene. It
 * holds for the surround too, whose cells lie off the grid; see cst_cell_to_lattice(). */
const cairo_matrix_t *cst_scene_get_projection (const CstScene *scene);
/* The scene's CstKeys: what the colours of a plane view and the overlays mean. */
const GArray *cst_scene_get_legend (const CstScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstScene, cst_scene_unref)
