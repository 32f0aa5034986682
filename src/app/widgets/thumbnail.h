/* Small pictures of records and brushes, drawn off the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "render/scene.h"

/* A new floating widget of exactly @size logical pixels, blank until one of the functions below has
 * drawn its picture in a thread. The latest request wins. Of a look they use the art and season. */
GtkWidget *cst_thumbnail_new (CstSize size);
void cst_thumbnail_clear (GtkWidget *thumbnail);
void cst_thumbnail_show (GtkWidget *thumbnail, const CstRecord *record, const CstLook *look);
void cst_thumbnail_show_detail (GtkWidget *thumbnail, const CstRecord *record, CstRect cells,
                                const CstLook *look);
/* With the default overlays' labels and icons. */
void cst_thumbnail_show_labelled (GtkWidget *thumbnail, const CstRecord *record,
                                  const CstLook *look);
void cst_thumbnail_show_swatch (GtkWidget *thumbnail, const CstPaint *paint,
                                const CstRecord *record, const CstLook *look);
