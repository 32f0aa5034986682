/* A scene is a record prepared for drawing in one look. The window, thumbnails and PNG files all
 * draw scenes, so they cannot differ. A scene never changes, and any thread may make one.
 *
 * Scene coordinates are pixels at the game's own size, from the scene's top left corner. */
#pragma once

#include <cairo.h>

#include "render/look.h"

typedef struct CstScene CstScene;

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
