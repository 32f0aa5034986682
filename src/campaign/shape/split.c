#include "campaign/shape/split.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "campaign/populate/siting.h"
#include "campaign/shape/halves.h"
#include "campaign/shape/mend.h"
#include "format/error.h"

#define TRIALS 6 /* of the best borders that were found */

/* A building goes with its north-west cell. */
static void
keep_buildings_whole (const CstMap *map, guint8 id, CstMask *half)
{
  CST_FOR_COUNTY_CELLS (cell, map, id) {
    CstMapObject object;

    if (cst_map_object_at (map, cst_map_point (cell), &object) &&
        cst_thing_is_building (object.thing))
      half->cells[cell] = cst_mask_get (half, cst_map_object_origin (&object));
  }
}

static void
hand_over (CstMap *map, const CstMap *before, guint8 id, guint8 heir, CstMask half)
{
  gboolean given = TRUE;
  CstMapObject town;

  keep_buildings_whole (before, id, &half);
  if (cst_map_find_object (before, id, CST_THING_TOWN, &town))
    given = !cst_mask_get (&half, cst_map_object_origin (&town));

  CST_FOR_COUNTY_CELLS (cell, before, id)
    if (half.cells[cell] == given)
      map->county[cell] = heir;
  cst_map_mend_changes (map, before);
  cst_map_name_county (map, heir);
}

/* The fixes would do this too, but would not carry the start and the routes over. */
static void
build_halves (CstMap *map, const CstMap *before, guint8 id, guint8 heir)
{
  const guint8 halves[] = { id, heir };
  CstBuilder builder;

  cst_builder_init (&builder, map, CST_TURN_NONE, 0);
  cst_map_set_start (map, heir, 0, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    for (CstThing block = CST_THING_TOWN; block <= CST_THING_CASTLE; block++)
      if (cst_map_count_objects (map, halves[i], block) == 0)
        cst_siting_build (&builder, halves[i], block, CST_NOWHERE);

  if (cst_map_get_start (before, id))
    cst_map_set_start (map, id, cst_map_get_start (before, id), NULL);
  cst_map_set_routes (map, heir, cst_map_get_routes (before, id), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    cst_siting_add_industries (&builder, halves[i]);
}

static gboolean
try_split (CstRecord *record, guint8 id, guint8 heir, const CstMask *half)
{
  g_autoptr (CstRecord) trial = cst_record_copy (record);

  hand_over (&trial->map, &record->map, id, heir, *half);
  if (!cst_siting_have_room (&trial->map, id) || !cst_siting_have_room (&trial->map, heir))
    return FALSE;

  build_halves (&trial->map, &record->map, id, heir);
  if (!cst_map_mend_new_problems (trial, record, 1u << id | 1u << heir))
    return FALSE;

  record->map = trial->map;
  return TRUE;
}

static gboolean
split_along (CstRecord *record, guint8 id, guint8 heir, const GArray *path, GError **error)
{
  CstMask half;

  if (!cst_halves_cut (&record->map, id, path, &half))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The line must run across the county"));

  return try_split (record, id, heir, &half) ||
         cst_fail (
           error, CST_ERROR_REFUSED,
           _ ("One side would have no room for a town, a castle plot and four village plots"));
}

static gboolean
split_evenly (CstRecord *record, guint8 id, guint8 heir, GError **error)
{
  g_autoptr (GArray) halves = cst_halves_propose (&record->map, id);

  for (guint i = 0; i < MIN (halves->len, TRIALS); i++)
    if (try_split (record, id, heir, &g_array_index (halves, CstHalf, i).cells))
      return TRUE;

  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This county is too small for two, each with a town, a castle plot and four "
                      "village plots"));
}

/* A @path of one cell, or none, is no line. */
static guint8
split (CstRecord *record, guint8 id, const GArray *path, GError **error)
{
  guint8 heir = cst_county_first_free (cst_map_get_counties (&record->map));

  if (!cst_map_check_county (&record->map, id, error))
    return 0;
  if (heir == 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A map can have at most %d counties"),
                     CST_MAX_COUNTIES);

  if (path->len > 1)
    return split_along (record, id, heir, path, error) ? heir : 0;
  return split_evenly (record, id, heir, error) ? heir : 0;
}

guint8
cst_map_split_county (CstRecord *record, guint8 id, const CstPoint *points, guint n_points,
                      GError **error)
{
  g_autoptr (GArray) path =
    cst_stroke_trace (&(CstStroke){ .points = points, .n_points = n_points });

  return split (record, id, path, error);
}

static gboolean
paint_split (CstRecord *record, const CstStroke *stroke, GError **error)
{
  g_autoptr (GArray) path = cst_stroke_trace (stroke);
  guint crossed[CST_MAX_COUNTIES + 1] = { 0 };
  guint8 most = 0;

  for (guint i = 0; i < path->len; i++) {
    guint8 id = cst_map_county (&record->map, g_array_index (path, CstPoint, i));

    if (cst_is_county (id) && ++crossed[id] > crossed[most])
      most = id;
  }

  if (most == 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no county here"));
  return split (record, most, path, error) != 0;
}

const CstBrush cst_split_brush = {
  .name = "split",
  .label = N_ ("Split County"),
  .hint = N_ ("Draw a line across a county, or click it to halve it"),
  .style = CST_BRUSH_PATH,
  .apply = paint_split,
};
