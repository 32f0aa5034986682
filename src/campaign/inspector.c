#include "campaign/inspector.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/walk.h"
#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"

/* The game's file names, by bank. */
static const char *const sheet_names[] = {
  [CST_BANK_BASE] = "Base",
  [CST_BANK_MOUNTAINS] = "Mtns",
  [CST_BANK_ROADS] = "Roads",
  [CST_BANK_TOWN] = "Town",
};

static const char *
label_at (const CstRecord *record, CstPoint at)
{
  if (cst_record_is_unused (record))
    return _ ("Unused Map");
  if (!cst_map_contains (at))
    return cst_map_shows_sea (&record->map, at) ? _ ("Surrounding Sea") : _ ("Surrounding Land");

  return _ (cst_thing_info (cst_map_thing (&record->map, at))->label);
}

char *
cst_map_summarize (const CstRecord *record, CstPoint at)
{
  guint8 county = cst_map_county (&record->map, at);
  g_autofree char *name = cst_map_dup_county_name (&record->map, county);

  if (county == CST_COUNTY_SEA)
    return g_strdup (label_at (record, at));

  return g_strdup_printf ("%s · %s", name, label_at (record, at));
}

static void
describe_county (const CstMap *map, guint8 county, GArray *facts)
{
  g_autofree char *name = cst_map_dup_county_name (map, county);
  g_autoptr (GString) numbers = g_string_new (NULL);
  CstRoutes routes = cst_map_get_routes (map, county);
  guint8 start = cst_map_get_start (map, county);

  for (guint route = 1; route <= CST_MAX_ROUTES; route++)
    if (routes >> route & 1)
      g_string_append_printf (numbers, "%s%u", numbers->len ? ", " : "", route);

  cst_facts_add (facts, _ ("County"), "%s (%u)", name, county);
  if (start)
    cst_facts_add (facts, _ ("Start"), "%u", start);
  if (routes)
    cst_facts_add (facts, _ ("Merchant Routes"), "%s", numbers->str);
}

static void
describe_picture (const CstMap *map, CstPoint at, GArray *facts)
{
  guint8 bank = map->bank[cst_map_index (at)];
  const char *sheet = bank < G_N_ELEMENTS (sheet_names) ? sheet_names[bank] : NULL;

  /* Translators: a file of the game's art, and the number of a picture in it. */
  cst_facts_add (facts, _ ("Picture"),
                 cst_map_picture_is_right (map, at) ? _ ("%s, frame %u")
                                                    : _ ("%s, frame %u (wrong)"),
                 sheet ? sheet : "?", map->frame[cst_map_index (at)]);
}

void
cst_map_describe (const CstRecord *record, CstPoint at, GArray *facts)
{
  const CstMap *map = &record->map;
  CstMapObject object;
  guint8 costs[CST_MAP_CELLS];

  if (cst_map_object_at (map, at, &object) && !cst_map_object_is_whole (map, &object))
    /* Translators: heads what is in a cell, as in "Holds: Forest". */
    cst_facts_add (facts, _ ("Holds"), _ ("%s (incomplete)"), label_at (record, at));
  else
    cst_facts_add (facts, _ ("Holds"), "%s", label_at (record, at));
  if (!cst_map_contains (at) || cst_record_is_unused (record))
    return;

  if (cst_map_county (map, at) != CST_COUNTY_SEA)
    describe_county (map, cst_map_county (map, at), facts);

  cst_walk_costs (map, costs);
  if (costs[cst_map_index (at)] == CST_COST_BLOCKED)
    cst_facts_add (facts, _ ("Movement Cost"), "%s", _ ("Impassable"));
  else
    cst_facts_add (facts, _ ("Movement Cost"), "%u", costs[cst_map_index (at)]);
  describe_picture (map, at, facts);
}
