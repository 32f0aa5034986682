#include "campaign/save/inspector.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/live.h"
#include "campaign/save/model/cells.h"

static const char *
label_at (const CstRecord *record, CstPoint at)
{
  g_autofree CstMap *map = g_new (CstMap, 1);
  CstThing thing;

  cst_live_to_map (record, map);
  thing = cst_map_thing (map, at);
  if (thing == CST_THING_UNKNOWN_SITE)
    return _ ("Smithy");
  if (thing == CST_THING_GRASS && cst_live_is_village_plot (&record->live, cst_map_index (at)))
    thing = CST_THING_VILLAGE;
  else if (thing == CST_THING_VILLAGE)
    return _ ("Village");
  if (thing == CST_THING_CASTLE && map->bank[cst_map_index (at)] == CST_BANK_CASTLE)
    return _ ("Castle");

  return _ (cst_thing_info (thing)->label);
}

char *
cst_live_summarize (const CstRecord *record, CstPoint at)
{
  guint8 county = cst_live_county_at (&record->live, at);
  g_autofree char *name = cst_live_dup_county_name (record, county);
  g_autofree char *lord = cst_live_dup_realm_name (record, cst_live_get_owner (record, county));

  if (!cst_is_county (county))
    return g_steal_pointer (&name);

  return g_strdup_printf ("%s · %s · %s", name, lord, label_at (record, at));
}

static void
add_realm (GArray *facts, const char *label, const CstRecord *record, guint realm)
{
  g_autofree char *lord = cst_live_dup_realm_name (record, realm);

  cst_facts_add (facts, label, "%s", lord);
}

void
cst_live_describe (const CstRecord *record, CstPoint at, GArray *facts)
{
  guint8 id = cst_live_county_at (&record->live, at);
  CstLiveCounty county = cst_live_get_county (record, id);
  g_autofree char *name = cst_live_dup_county_name (record, id);
  CstUnit unit;

  cst_facts_add (facts, _ ("Holds"), "%s", label_at (record, at));
  for (guint number = 1; number <= CST_MAX_UNITS; number++)
    if (cst_live_get_unit (record, number, &unit) && cst_point_equal (unit.at, at))
      add_realm (facts, _ (cst_unit_kind_labels[unit.kind]), record, unit.realm);
  if (!cst_is_county (id))
    return;

  cst_facts_add (facts, _ ("County"), "%s (%u)", name, id);
  add_realm (facts, _ ("Owner"), record, cst_live_get_owner (record, id));
  if (county.castle <= CST_MAX_CASTLE_TYPE)
    cst_facts_add (facts, _ ("Castle"), "%s", _ (cst_castle_type_labels[county.castle]));
  if (county.garrison)
    add_realm (facts, _ ("Garrison"), record, county.garrison);
  cst_facts_add (facts, _ ("Population"), "%d", county.population);
  cst_facts_add (facts, _ ("Happiness"), "%u", county.happiness);
  cst_facts_add (facts, _ ("Grain"), "%d", county.grain);
  cst_facts_add (facts, _ ("Cattle"), "%d", county.cattle);
}

char *
cst_live_explain (const CstRecord *record)
{
  g_autoptr (GError) error = NULL;

  if (!cst_live_check_editable (record, &error))
    return g_strconcat (error->message, ".", NULL);

  return NULL;
}
