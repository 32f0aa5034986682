#include "campaign/save/brushes.h"

#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/edit/terrain.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/units.h"

static gboolean
paint_owner (CstRecord *record, const CstStroke *stroke, GError **error)
{
  for (guint i = 0; i < stroke->n_points; i++)
    if (!cst_live_set_owner (record, cst_live_county_at (&record->live, stroke->points[i]),
                             stroke->paint.value, stroke->paint.brush->detail, error))
      return FALSE;

  return TRUE;
}

static gboolean
paint_lord (CstRecord *record, const CstStroke *stroke, GError **error)
{
  for (guint i = 0; i < stroke->n_points; i++)
    if (!cst_live_add_lord (record, cst_live_county_at (&record->live, stroke->points[i]), error))
      return FALSE;

  return TRUE;
}

/* Small enough for any castle. */
static gboolean
paint_army (CstRecord *record, const CstStroke *stroke, GError **error)
{
  static const int troops[CST_N_FOOT_AND_HORSE] = {
    [CST_TROOP_SWORDS] = 50, [CST_TROOP_ARCHERS] = 50
  };

  for (guint i = 0; i < stroke->n_points; i++) {
    guint castle = cst_live_castle_at (&record->live, stroke->points[i]);

    if (castle ? !cst_live_add_garrison (record, castle, stroke->paint.value, troops, error)
               : !cst_live_add_army (record, stroke->points[i], stroke->paint.value, troops, error))
      return FALSE;
  }
  return TRUE;
}

/* A stroke that touches an army takes only armies, and leaves the road under them. */
static gboolean
paint_erase (CstRecord *record, const CstStroke *stroke, GError **error)
{
  gboolean found = FALSE;
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint unit = covered.cells[cell] ? cst_live_unit_at (&record->live, cst_map_point (cell)) : 0;

    if (!unit || cst_live_unit_is (&record->live, unit, CST_UNIT_MERCHANT))
      continue;
    if (!cst_live_remove_army (record, unit, error))
      return FALSE;
    found = TRUE;
  }
  return found || cst_live_paint_terrain (record, stroke, error);
}

static char *
dup_lord_name (const CstRecord *record, int realm)
{
  return cst_live_dup_realm_name (record, realm);
}

static char *
dup_county_name (const CstRecord *record, int county)
{
  return cst_live_dup_county_name (record, county);
}

static gboolean
is_in_game (const CstRecord *record, const CstBrush *brush, int realm)
{
  return realm == 0 || cst_live_has_lord (&record->live, realm);
}

static gboolean
is_on_map (const CstRecord *record, const CstBrush *brush, int county)
{
  return cst_live_has_county (&record->live, county);
}

static CstPin
show_lord (const CstRecord *record, const CstBrush *brush, int realm)
{
  return (CstPin){ .icon = brush->apply == paint_army ? CST_PIN_ARMY : CST_PIN_SHIELD,
                   .colour = cst_live_get_realm (record, realm).colour };
}

/* clang-format off */
#define BY_LORD(group, apply, detail, first) \
  group, CST_BRUSH_OBJECT, apply, detail, .values = CST_VALUES (first, CST_MAX_REALMS), \
  .footprint = { 1, 1 }, .dup_value_name = dup_lord_name, .suits = is_in_game, .emblem = show_lord
#define TERRAIN(style, thing) N_("Terrain"), style, cst_live_paint_terrain, thing

const CstBrush cst_live_brushes[] = {
  { "owner", N_("Owner"), N_("Click a county to hand it to a lord, or to make it neutral"),
    BY_LORD (N_("Lords"), paint_owner, CST_GARRISON_REFUSE, 0),
    .remedies = (const char *const[]){ "owner-disband", "owner-hand-over", NULL } },
  { "army", N_("Army"), N_("Click to raise an army; drag one to move it, or onto a castle to garrison it"),
    BY_LORD (N_("Armies"), paint_army, 0, 1) },

  { "sea", N_("Sea"), N_("Floods the land; the game’s minimap will not follow"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_SEA) },
  { "grass", N_("Grass"), N_("Open ground; painted on the sea, it makes new land"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_GRASS) },
  { "road", N_("Road"), N_("Armies and merchants travel three times as fast on a road"),
    TERRAIN (CST_BRUSH_PATH, CST_THING_ROAD) },
  { "forest", N_("Forest"), N_("Nobody can pass through a forest"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_FOREST) },
  { "field", N_("Field"), N_("Grows grain or feeds cattle; a county uses up to twenty"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_FIELD) },
  { "mountain", N_("Mountain"), N_("Blocks the way, two cells across"),
    TERRAIN (CST_BRUSH_OBJECT, CST_THING_MOUNTAIN), .footprint = { 2, 2 } },
  { "mountain-large", N_("Large Mountain"), N_("Blocks the way, three cells across"),
    TERRAIN (CST_BRUSH_OBJECT, CST_THING_LARGE_MOUNTAIN), .footprint = { 3, 3 } },

  { "county", N_("County"), N_("Moves a border; the game’s minimap will not follow"),
    N_("Counties"), CST_BRUSH_AREA, cst_live_paint_terrain, -1,
    .values = CST_VALUES (1, CST_MAX_COUNTIES), .dup_value_name = dup_county_name, .suits = is_on_map },
  { "lord", N_("New Lord"), N_("Click the county in which a new lord is to begin"),
    NULL, CST_BRUSH_OBJECT, paint_lord, .footprint = { 1, 1 } },
  { "owner-hand-over", N_("Hand Over Garrison"), N_("Hands a county to a lord, with its garrison"),
    BY_LORD (NULL, paint_owner, CST_GARRISON_HAND_OVER, 1) },
  { "owner-disband", N_("Disband Garrison"), N_("Hands a county to a lord, and disbands its garrison"),
    BY_LORD (NULL, paint_owner, CST_GARRISON_DISBAND, 0) },
  { "erase", N_("Eraser"), N_("Disbands an army; elsewhere it leaves grass"),
    NULL, CST_BRUSH_AREA, paint_erase },
  { 0 },
};
/* clang-format on */

gboolean
cst_live_paint (CstRecord *record, const CstStroke *stroke, GError **error)
{
  return stroke->paint.brush->apply (record, stroke, error);
}

void
cst_live_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes)
{
  g_autoptr (CstRecord) map = cst_record_new ((CstRecordId){ CST_KIND_MAP });
  const CstBrush *brush = paint ? cst_brush_find (&cst_map_domain, paint->brush->name) : NULL;

  cst_live_to_map (record, &map->map);
  cst_map_domain.classify (
    map, &(CstPaint){ brush ? brush : cst_brush_find (&cst_map_domain, "county") }, classes);
}

/* An army is picked up whichever lord's brush is in hand. */
CstPaint
cst_live_pick (const CstRecord *record, CstPoint at, const CstPaint *current)
{
  g_autofree CstMap *map = NULL;
  const CstBrush *held = current ? current->brush : NULL;
  guint8 county = cst_live_county_at (&record->live, at);
  guint number = cst_live_unit_at (&record->live, at);
  CstUnit unit;

  if (held && held->apply == cst_live_paint_terrain) {
    if (held->values && cst_is_county (county))
      return (CstPaint){ held, county };

    map = g_new (CstMap, 1);
    cst_live_to_map (record, map);
    for (const CstBrush *brush = cst_live_brushes; brush->name; brush++)
      if (brush->apply == held->apply && brush->detail == (int) cst_map_thing (map, at))
        return (CstPaint){ brush };
  }

  if (cst_live_get_unit (record, number, &unit) && unit.realm &&
      (!unit.in_castle || (held && held->apply == paint_army)))
    return (CstPaint){ cst_brush_find (&cst_live_domain, "army"), unit.realm };

  return (CstPaint){ cst_live_brushes, cst_live_get_owner (record, county) };
}
