/* What the canvas draws over the scene, about the editing and not about the record: the selection,
 * the brush's outline, symmetry axes and problems. Each is a node of its own that stays the same
 * while it looks the same, so GTK redraws only what moved. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/camera.h"
#include "app/editor/gesture.h"

typedef struct CstGuides CstGuides;

CstGuides *cst_guides_new (void);
void cst_guides_free (CstGuides *guides);

/* A ring is drawn around @revealed, unless that is CST_NOWHERE. */
void cst_guides_snapshot (CstGuides *guides, GtkSnapshot *snapshot, CstEditor *editor,
                          CstGesture *gesture, const CstViewport *viewport, CstPoint revealed);
