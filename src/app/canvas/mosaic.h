/* Hands a scene to GTK as the cache's chunks. One that has not changed stays the same node, so
 * GTK neither redraws nor uploads it again. */
#pragma once

#include <gtk/gtk.h>

#include "render/cache.h"

typedef struct CstMosaic CstMosaic;

CstMosaic *cst_mosaic_new (void);
void cst_mosaic_free (CstMosaic *mosaic);

/* Returns FALSE when the picture is rough, and the next one would be sharp. */
gboolean cst_mosaic_snapshot (CstMosaic *mosaic, GtkWidget *canvas, GtkSnapshot *snapshot,
                              CstScene *scene, const CstViewport *viewport);
