#include "campaign/paint/placing.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/fields.h"
#include "campaign/paint/objects.h"
#include "campaign/paint/partners.h"
#include "format/error.h"

static gboolean
check_selected (const CstStroke *stroke, CstRect bounds, GError **error)
{
  CstMask outside;

  if (!stroke->selection)
    return TRUE;

  cst_mask_init (&outside, CST_MAP_GRID);
  cst_mask_add_rect (&outside, bounds);
  cst_mask_combine (&outside, stroke->selection, CST_COMBINE_SUBTRACT);
  return cst_mask_count (&outside) == 0 ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("It must lie inside the selection"));
}

/* Whether an image would overlap an earlier one, or would only move it within its county. */
static gboolean
repeats (const CstMapObject *image, const CstMapObject *earlier)
{
  return cst_point_distance (cst_map_object_origin (image), cst_map_object_origin (earlier)) <
           image->bounds.width ||
         (image->county == earlier->county && cst_thing_info (image->thing)->per_county == 1);
}

static gboolean
place_images (CstMap *map, const CstStroke *stroke, CstPoint at, GError **error)
{
  CstImages images = cst_stroke_images (stroke);
  CstThing thing = stroke->paint.brush->detail;
  int side = cst_thing_info (thing)->side;
  CstRect bounds = { at.x, at.y, side, side };
  CstMapObject placed[CST_MAX_IMAGES];
  guint n_placed = 0;

  if (!check_selected (stroke, bounds, error))
    return FALSE;

  for (guint i = 0; i < images.count; i++) {
    CstMapObject image = { thing, cst_turn_rect (images.turns[i], CST_MAP_SIDE, bounds) };
    g_autoptr (GError) refusal = NULL;
    gboolean wanted = check_selected (stroke, image.bounds, NULL);

    image.county = cst_map_county (map, cst_map_object_origin (&image));
    for (guint earlier = 0; earlier < n_placed; earlier++)
      wanted = wanted && !repeats (&image, &placed[earlier]);
    if (!wanted)
      continue;

    if (!cst_map_place (map, thing, cst_map_object_origin (&image), &refusal))
      return cst_fail (error, CST_ERROR_REFUSED, i == 0 ? "%s" : _ ("Mirror image: %s"),
                       refusal->message);
    placed[n_placed++] = image;
  }
  return TRUE;
}

gboolean
cst_map_paint_object (CstRecord *record, const CstStroke *stroke, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);

  for (guint i = 0; i < stroke->n_points; i++)
    if (!place_images (&record->map, stroke, stroke->points[i], error))
      return FALSE;

  /* A mountain is terrain, and takes a field's place as a forest does. So does a building, where
   * there is no grass to move the field to. */
  if (!cst_thing_is_mountain (stroke->paint.brush->detail))
    cst_map_move_covered_fields (&record->map, &before->map, stroke->selection, NULL);
  return TRUE;
}

typedef gboolean (*MarkFunc) (CstMap *map, guint8 county, guint8 number, gboolean is_partner,
                              GError **error);

/* A partner that lacks the building to be marked is passed over. */
static gboolean
mark_counties (CstMap *map, const CstStroke *stroke, MarkFunc mark, GError **error)
{
  CstImages images = cst_stroke_images (stroke);

  for (const CstPoint *at = stroke->points; at < stroke->points + stroke->n_points; at++) {
    guint8 county = cst_map_county (map, *at);

    if (!cst_is_county (county))
      return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no county here"));
    if (!check_selected (stroke, (CstRect){ at->x, at->y, 1, 1 }, error) ||
        !mark (map, county, stroke->paint.value, FALSE, error))
      return FALSE;

    for (guint i = 1; i < images.count; i++) {
      CstPoint image = cst_turn_point (images.turns[i], CST_MAP_SIDE, *at);
      guint8 partner = cst_map_county (map, image);

      if (cst_is_county (partner) && partner != county &&
          check_selected (stroke, (CstRect){ image.x, image.y, 1, 1 }, NULL))
        mark (map, partner, stroke->paint.value, TRUE, NULL);
    }
  }
  return TRUE;
}

/* No two counties share a start, so a partner keeps the one it has or takes the lowest free one. */
static gboolean
mark_start (CstMap *map, guint8 county, guint8 number, gboolean is_partner, GError **error)
{
  if (is_partner && number) {
    if (cst_map_get_start (map, county))
      return TRUE;
    for (number = 1; number <= CST_MAX_STARTS && cst_map_find_start (map, number);)
      number++;
  }
  return cst_map_set_start (map, county, number, error);
}

static gboolean
mark_route (CstMap *map, guint8 county, guint8 number, gboolean is_partner, GError **error)
{
  CstRoutes routes = number ? cst_map_get_routes (map, county) | 1u << number : 0;

  return cst_map_set_routes (map, county, routes, error);
}

gboolean
cst_map_paint_start (CstRecord *record, const CstStroke *stroke, GError **error)
{
  return mark_counties (&record->map, stroke, mark_start, error);
}

gboolean
cst_map_paint_route (CstRecord *record, const CstStroke *stroke, GError **error)
{
  return mark_counties (&record->map, stroke, mark_route, error);
}
