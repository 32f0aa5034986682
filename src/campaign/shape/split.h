/* Divides a county in two, and gives each half what the game needs: a town, a castle plot, village
 * plots, fields, a road and merchants. The half with the town keeps the number, name and start. */
#pragma once

#include "edit/stroke.h"

/* Cuts along the line through @points, drawn on straight where it stops short. With fewer than two
 * points it finds a short border between halves of about one size. Returns the new county, or 0
 * with
 * @record unchanged. */
guint8 cst_map_split_county (CstRecord *record, guint8 id, const CstPoint *points, guint n_points,
                             GError **error);

/* Splits the county that most of its stroke lies in. Unlike the strokes of the palette's brushes,
 * this one is refused where it cannot be done. */
extern const CstBrush cst_split_brush;
