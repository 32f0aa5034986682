#include "siege/markers/tools.h"

#include "format/error.h"

static int
number_of_nearest (const CstMarkers *markers, CstMarkerKind kind, CstPoint at)
{
  int number = -1, least = G_MAXINT;

  for (const CstMarker *marker = markers->items; marker < markers->items + markers->n_items;
       marker++) {
    if (marker->kind == kind && cst_markers_is_read (markers, marker) &&
        cst_point_distance (marker->at, at) < least) {
      least = cst_point_distance (marker->at, at);
      number = marker->number;
    }
  }
  return number;
}

/* Where the game wants a fixed set and has it, one more can only mean moving the nearest. */
static gboolean
add_marker (CstCastle *castle, CstMarkerKind kind, CstPoint at, GError **error)
{
  CstMarker marker = { kind, 0, at };
  const CstMarker *there;
  CstMarkers markers;

  cst_markers_scan (&markers, castle);
  there = cst_markers_at (&markers, at);
  if (there && there->kind == kind)
    return TRUE;

  marker.number = cst_markers_next_number (&markers, kind);
  if (marker.number < 0 && cst_marker_type (kind)->in_turn)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The game uses no more than %u of these; move or erase one"),
                     g_bit_storage (cst_marker_type (kind)->used));
  if (marker.number < 0 || (kind == CST_MARKER_RESERVE && cst_markers_count (&markers, kind) > 0))
    marker.number = number_of_nearest (&markers, kind, at);

  return cst_marker_place (castle, marker, error);
}

gboolean
cst_markers_paint (CstRecord *design, const CstStroke *stroke, GError **error)
{
  for (guint i = 0; i < stroke->n_points; i++) {
    if (stroke->selection && !cst_mask_get (stroke->selection, stroke->points[i]))
      return cst_fail (error, CST_ERROR_REFUSED, _ ("The marker would lie outside the selection"));
    if (!add_marker (&design->castle, stroke->paint.brush->detail, stroke->points[i], error))
      return FALSE;
  }
  return TRUE;
}

/* By its stored point or, for a cauldron, by its archer. */
static gboolean
find_marker (const CstRecord *design, CstPoint at, CstMarker *marker)
{
  const CstMarker *found;
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  found = cst_markers_at (&markers, at);
  if (!found) {
    found = cst_markers_at (&markers, cst_point_subtract (at, CST_POST_OFFSET));
    found = found && found->kind == CST_MARKER_OIL ? found : NULL;
  }
  if (found)
    *marker = *found;
  return found != NULL;
}

gboolean
cst_markers_grab (const CstRecord *design, CstPoint at, CstRect *bounds)
{
  CstMarker marker;

  if (!find_marker (design, at, &marker))
    return FALSE;

  *bounds = cst_rect_between (at, at);
  return TRUE;
}

gboolean
cst_markers_move (CstRecord *design, CstPoint at, CstPoint offset, GError **error)
{
  CstMarker marker;

  if (!find_marker (design, at, &marker))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no marker at %d,%d"), at.x, at.y);

  marker.at = cst_point_add (marker.at, offset);
  return (offset.x == 0 && offset.y == 0) || cst_marker_place (&design->castle, marker, error);
}

const CstBrush *
cst_markers_pick (const CstRecord *design, CstPoint at, const CstBrush *brushes)
{
  CstMarker marker;

  if (find_marker (design, at, &marker))
    for (const CstBrush *brush = brushes; brush->name; brush++)
      if (brush->apply == cst_markers_paint && brush->detail == (int) marker.kind)
        return brush;

  return NULL;
}
