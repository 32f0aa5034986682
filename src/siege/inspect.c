#include "siege/inspect.h"

#include <glib/gi18n-lib.h>

#include "siege/briefing/armies.h"
#include "siege/markers/markers.h"
#include "siege/model/battlefield.h"

/* From the lowest bit up. */
static const char *const flag_labels[8] = {
  N_ ("docked tower"), N_ ("rubble"), N_ ("drawn over figures"), N_ ("victory flag"),
  N_ ("impassable"),   N_ ("gate"),   N_ ("raised drawbridge"),  N_ ("blocked"),
};

static const char *
passage_label (guint8 flags)
{
  if (!cst_flags_are_passable (flags) || flags & CST_CELL_BLOCKED)
    return _ ("Nobody");

  return flags & CST_CELL_GATE ? _ ("Defenders only") : _ ("Everyone");
}

static void
describe_flags (guint8 flags, GArray *facts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint bit = 0; bit < G_N_ELEMENTS (flag_labels); bit++)
    if (flags >> bit & 1)
      g_string_append_printf (text, "%s%s", text->len ? ", " : "", _ (flag_labels[bit]));
  if (flags)
    /* Translators: bits of a cell, not banners. */
    cst_facts_add (facts, _ ("Flags"), "%s", text->str);
}

static void
describe_oil (const CstRecord *design, const CstMarkers *markers, GArray *facts)
{
  int pots = cst_design_count_pots (design);

  cst_facts_add (facts, _ ("Oil posts"), "%u", cst_markers_count (markers, CST_MARKER_OIL));
  if (pots >= 0)
    cst_facts_add (facts, _ ("Oil pots"), "%d", pots);
}

/* Of the garrison's starts that the game uses, by number. */
static const char *const garrison_troops[CST_MARKER_NUMBERS] = {
  [0] = N_ ("Other archers and crossbowmen"),
  [1] = N_ ("The first archers or crossbowmen"),
  [4] = N_ ("Macemen, swordsmen and pikemen"),
  [8] = N_ ("Peasants and knights"),
};

static gboolean
is_post_of (const CstMarker *marker, CstPoint at)
{
  return cst_marker_is_defenders (marker->kind) && marker->kind != CST_MARKER_GARRISON &&
         cst_point_equal (cst_point_add (marker->at, CST_POST_OFFSET), at);
}

static void
describe_markers (const CstRecord *design, CstPoint at, GArray *facts)
{
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  for (const CstMarker *marker = markers.items; marker < markers.items + markers.n_items;
       marker++) {
    g_autofree char *name = cst_marker_dup_name (marker);
    CstRect footprint = cst_marker_footprint (marker->kind, marker->at);
    CstPoint within = { at.x - footprint.x, at.y - footprint.y };

    if (cst_point_equal (marker->at, at)) {
      cst_facts_add (facts, _ ("Marker"), "%s", name);
      if (marker->kind == CST_MARKER_OIL)
        describe_oil (design, &markers, facts);
      if (marker->kind == CST_MARKER_GARRISON && garrison_troops[marker->number])
        cst_facts_add (facts, _ ("Troops"), "%s", _ (garrison_troops[marker->number]));
    } else if (is_post_of (marker, at)) {
      cst_facts_add (
        facts, marker->kind == CST_MARKER_OIL ? _ ("Archers’ post of") : _ ("Men’s place for"),
        "%s", name);
    } else if (cst_size_contains ((CstSize){ footprint.width, footprint.height }, within)) {
      cst_facts_add (facts, _ ("Footprint of"), "%s", name);
    }
  }
}

void
cst_battlefield_describe (const CstRecord *record, CstPoint at, GArray *facts)
{
  const CstBattleCell *cell;
  CstBattlefield field;

  if (!cst_castle_contains (at))
    return;

  cst_battlefield_build (&field, record);
  cell = cst_battlefield_cell (&field, at);
  cst_facts_add (facts, _ ("Tile"), "%s",
                 cst_tile_kind_label (cst_battlefield_kind (&field, at), field.material));
  cst_facts_add (facts, _ ("Material"), "%s",
                 field.material == CST_MATERIAL_WOOD ? _ ("Wood") : _ ("Stone"));
  cst_facts_add (facts, _ ("Height"), "%u", cell->height);
  cst_facts_add (facts, _ ("Surface"), "%s (%u)", cst_surface_label (cell->surface), cell->surface);
  cst_facts_add (facts, _ ("Open to"), "%s", passage_label (cell->flags));
  describe_flags (cell->flags, facts);
  if (cst_record_id_is_design (record->id))
    describe_markers (record, at, facts);
  else
    cst_facts_add (facts, _ ("Picture"), _ ("Sheet %d, frame %u"),
                   cst_cell_is_on_ground_sheet (cell) ? 2 : 1, cell->frame);
}

static char *
dup_marker_name (const CstRecord *record, CstPoint at)
{
  const CstMarker *marker;
  CstMarkers markers;

  if (!cst_record_id_is_design (record->id))
    return NULL;

  cst_markers_scan (&markers, &record->castle);
  marker = cst_markers_at (&markers, at);
  return marker ? cst_marker_dup_name (marker) : NULL;
}

char *
cst_battlefield_summarize (const CstRecord *record, CstPoint at)
{
  g_autofree char *marker = dup_marker_name (record, at);
  const char *tile, *surface;
  CstBattlefield field;

  cst_battlefield_build (&field, record);
  tile = cst_tile_kind_label (cst_battlefield_kind (&field, at), field.material);
  surface = cst_surface_label (cst_battlefield_cell (&field, at)->surface);
  if (g_str_equal (tile, surface) || cst_battlefield_cell (&field, at)->surface == CST_SURFACE_NONE)
    return g_strjoin (" · ", tile, marker, NULL);

  return g_strjoin (" · ", tile, surface, marker, NULL);
}

void
cst_battlefield_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes)
{
  CstBattlefield field;

  cst_battlefield_build (&field, record);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    classes[cell] = field.kinds[cell] << 8 | field.cells[cell].surface;
}
