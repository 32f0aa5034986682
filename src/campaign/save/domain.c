/* The running campaign as the editor sees it: one brush, which hands counties to lords, and the
 * rules, overlays and inspector that go with it. */
#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/save/live.h"

#define TINT_ALPHA 0x70
#define LABEL_COLOUR 0xFFFFFFFFu

typedef struct {
  const CstRecord *record;
  CstMap map;
  CstCounty counties[CST_MAX_COUNTIES + 1];
  CstRealm realms[CST_MAX_REALMS + 1];
} Survey;

static const char *const castle_names[] = {
  N_ ("None"),        N_ ("Wooden Palisade"), N_ ("Motte and Bailey"),
  N_ ("Norman Keep"), N_ ("Stone Castle"),    N_ ("Royal Castle"),
};

static const struct {
  const char *label;
  CstPinIcon icon;
} unit_kinds[] = {
  [CST_UNIT_ARMY] = { N_ ("Army"), CST_PIN_ARMY },
  [CST_UNIT_MOB] = { N_ ("Mob"), CST_PIN_PITCHFORK },
  [CST_UNIT_MERCHANT] = { N_ ("Merchant"), CST_PIN_MERCHANT },
  [CST_UNIT_TRANSPORT] = { N_ ("Supplies"), CST_PIN_HORSE },
};

static guint8
county_at (const CstRecord *record, CstPoint at)
{
  return cst_map_contains (at) ? record->live.cells[cst_map_index (at)].county : CST_COUNTY_SEA;
}

static gboolean
paint_owner (CstRecord *record, const CstStroke *stroke, GError **error)
{
  for (guint i = 0; i < stroke->n_points; i++)
    if (!cst_live_set_owner (record, county_at (record, stroke->points[i]), stroke->paint.value,
                             error))
      return FALSE;

  return TRUE;
}

static char *
dup_lord_name (const CstRecord *live, int realm)
{
  return cst_live_dup_realm_name (live, realm);
}

static gboolean
is_in_game (const CstRecord *live, const CstBrush *brush, int realm)
{
  return realm == 0 || cst_live_get_realm (live, realm).in_game;
}

static const CstBrush brushes[] = {
  { "owner", N_ ("Owner"), N_ ("Click a county to hand it to a lord, or to make it neutral"),
    N_ ("Lords"), CST_BRUSH_OBJECT, paint_owner, .dup_value_name = dup_lord_name,
    .suits = is_in_game, .values = CST_VALUES (0, CST_MAX_REALMS), .footprint = { 1, 1 } },
  { 0 },
};

static void
classify (const CstRecord *record, const CstPaint *paint, guint16 *classes)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    classes[cell] = record->live.cells[cell].county;
}

static CstPaint
pick (const CstRecord *record, CstPoint at, const CstPaint *current)
{
  return (CstPaint){ &brushes[0], cst_live_get_owner (record, county_at (record, at)) };
}

static gpointer
take_survey (const CstRecord *record)
{
  Survey *survey = g_new (Survey, 1);

  survey->record = record;
  cst_live_to_map (record, &survey->map);
  cst_map_list_counties (&survey->map, survey->counties);
  for (guint realm = 0; realm <= CST_MAX_REALMS; realm++)
    survey->realms[realm] = cst_live_get_realm (record, realm);
  return survey;
}

/* Those of @held that are joined to its lowest county through one another. */
static CstCountySet
first_group (const Survey *survey, CstCountySet held)
{
  CstCountySet group = 1u << g_bit_nth_lsf (held, -1);

  for (guint pass = 1; pass < CST_MAX_COUNTIES; pass++)
    for (guint county = 1; county <= CST_MAX_COUNTIES; county++)
      if (cst_county_set_has (group, county))
        group |= survey->counties[county].neighbours & held;
  return group;
}

/* Each season the game leaves a realm only its most populous group of counties. */
static CstCountySet
kept_group (const Survey *survey, CstCountySet held)
{
  CstCountySet kept = 0;
  gint64 most = G_MININT64;

  while (held) {
    CstCountySet group = first_group (survey, held);
    gint64 people = 0;

    for (guint8 county = 1; county <= CST_MAX_COUNTIES; county++)
      if (cst_county_set_has (group, county))
        people += cst_live_get_county (survey->record, county).population;
    if (people > most) {
      most = people;
      kept = group;
    }
    held &= ~group;
  }
  return kept;
}

static void
check_split (gconstpointer data, CstReport *report)
{
  const Survey *survey = data;

  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    CstCountySet held = survey->realms[realm].counties;
    CstCountySet lost = held & ~kept_group (survey, held);

    for (guint8 county = 1; county <= CST_MAX_COUNTIES; county++) {
      g_autofree char *name = NULL;
      g_autofree char *lord = NULL;

      if (!cst_county_set_has (lost, county))
        continue;
      name = cst_live_dup_county_name (survey->record, county);
      lord = cst_live_dup_realm_name (survey->record, realm);
      cst_report_add (
        report, survey->counties[county].middle, county,
        /* Translators: a county, then a lord. */
        _ ("%s is cut off from the rest of its realm, so %s will lose it next season"), name, lord);
    }
  }
}

static void
check_landless (gconstpointer data, CstReport *report)
{
  const Survey *survey = data;

  for (guint number = 1; number <= CST_MAX_REALMS; number++) {
    const CstRealm *realm = &survey->realms[number];
    g_autofree char *lord = cst_live_dup_realm_name (survey->record, number);

    if (realm->in_game && realm->n_counties == 0)
      cst_report_add (report, CST_NOWHERE, number,
                      realm->n_armies
                        ? _ ("%s has no county, and will be out of the game with the last army")
                        : _ ("%s has neither county nor army, and will be out of the game"),
                      lord);
  }
}

static const CstRule rules[] = {
  { "realm-split", CST_SEVERITY_WARNING, check_split },
  { "realm-landless", CST_SEVERITY_WARNING, check_landless },
  { 0 },
};

static CstColour
colour_of (const Survey *survey, guint8 county)
{
  return survey->realms[cst_live_get_owner (survey->record, county)].colour;
}

static void
sketch_owners (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree Survey *survey = take_survey (record);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_live_get_owner (record, survey->map.county[cell]))
      sketch->tint[cell] =
        cst_colour_with_alpha (colour_of (survey, survey->map.county[cell]), TINT_ALPHA);

  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    g_autofree char *lord = cst_live_dup_realm_name (record, realm);

    if (survey->realms[realm].n_counties > 0)
      cst_sketch_add_key (sketch, survey->realms[realm].colour, lord);
  }
}

/* A region is outlined where its colour ends, so each county gets an alpha of its own. */
static void
sketch_borders (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree Survey *survey = take_survey (record);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint8 county = survey->map.county[cell];

    if (cst_is_county (county))
      sketch->border[cell] = cst_colour_with_alpha (colour_of (survey, county), 0xFF - county);
  }
}

static void
sketch_labels (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree Survey *survey = take_survey (record);

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    g_autofree char *name = cst_live_dup_county_name (record, id);
    CstPoint at = survey->counties[id].middle;

    if (survey->counties[id].size > 0)
      cst_sketch_add_pin (sketch, at.x + 0.5, at.y + 0.5, CST_PIN_LABEL, LABEL_COLOUR, name);
  }
}

static void
sketch_castles (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree Survey *survey = take_survey (record);

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    guint8 level = cst_live_get_county (record, id).castle;
    g_autofree char *text = g_strdup_printf ("%u", level);
    CstMapObject plot;

    if (level > 0 && cst_map_find_object (&survey->map, id, CST_THING_CASTLE, &plot))
      cst_sketch_add_pin (sketch, plot.bounds.x + 1, plot.bounds.y + 1, CST_PIN_SHIELD,
                          colour_of (survey, id), text);
  }
}

/* A garrison is left out: it would hide its castle. */
static void
sketch_units (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree Survey *survey = take_survey (record);
  CstUnit unit;

  for (guint number = 1; number <= CST_MAX_UNITS; number++)
    if (cst_live_get_unit (record, number, &unit) && !unit.in_castle)
      cst_sketch_add_pin (sketch, unit.at.x + 0.5, unit.at.y + 0.5, unit_kinds[unit.kind].icon,
                          survey->realms[unit.realm].colour, NULL);
}

static const CstOverlay overlays[] = {
  { "owners", N_ ("Lords’ Colours"), TRUE, sketch_owners },
  { "borders", N_ ("Borders"), TRUE, sketch_borders },
  { "labels", N_ ("Names"), TRUE, sketch_labels },
  { "castles", N_ ("Castles"), TRUE, sketch_castles },
  { "armies", N_ ("Armies and Merchants"), TRUE, sketch_units },
  { 0 },
};

static const char *
label_at (const CstRecord *record, CstPoint at)
{
  g_autofree CstMap *map = g_new (CstMap, 1);
  CstThing thing;

  cst_live_to_map (record, map);
  thing = cst_map_thing (map, at);
  if (thing == CST_THING_UNKNOWN_SITE)
    return _ ("Smithy");
  if (thing == CST_THING_VILLAGE)
    return _ ("Village");
  if (thing == CST_THING_CASTLE && map->bank[cst_map_index (at)] == CST_BANK_CASTLE)
    return _ ("Castle");

  return _ (cst_thing_info (thing)->label);
}

static char *
summarize (const CstRecord *record, CstPoint at)
{
  guint8 county = county_at (record, at);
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

static void
describe (const CstRecord *record, CstPoint at, GArray *facts)
{
  guint8 id = county_at (record, at);
  CstLiveCounty county = cst_live_get_county (record, id);
  g_autofree char *name = cst_live_dup_county_name (record, id);
  CstUnit unit;

  cst_facts_add (facts, _ ("Holds"), "%s", label_at (record, at));
  for (guint number = 1; number <= CST_MAX_UNITS; number++)
    if (cst_live_get_unit (record, number, &unit) && cst_point_equal (unit.at, at))
      add_realm (facts, _ (unit_kinds[unit.kind].label), record, unit.realm);
  if (!cst_is_county (id))
    return;

  cst_facts_add (facts, _ ("County"), "%s (%u)", name, id);
  add_realm (facts, _ ("Owner"), record, cst_live_get_owner (record, id));
  if (county.castle < G_N_ELEMENTS (castle_names))
    cst_facts_add (facts, _ ("Castle"), "%s", _ (castle_names[county.castle]));
  if (county.garrison)
    add_realm (facts, _ ("Garrison"), record, county.garrison);
  cst_facts_add (facts, _ ("Population"), "%d", county.population);
  cst_facts_add (facts, _ ("Happiness"), "%u", county.happiness);
  cst_facts_add (facts, _ ("Grain"), "%d", county.grain);
  cst_facts_add (facts, _ ("Cattle"), "%d", county.cattle);
}

static void
overview (const CstRecord *live, GArray *facts)
{
  g_autofree char *date = cst_live_dup_date (live);

  cst_facts_add (facts, _ ("Date"), "%s", date);
  for (guint number = 1; number <= CST_MAX_REALMS; number++) {
    g_autofree char *name = cst_live_dup_realm_name (live, number);
    CstRealm realm = cst_live_get_realm (live, number);

    if (realm.in_game)
      cst_facts_add (facts, name, ngettext ("%u county", "%u counties", realm.n_counties),
                     realm.n_counties);
  }
}

static char *
explain (const CstRecord *live)
{
  g_autofree char *date = cst_live_dup_date (live);

  return g_strdup_printf (_ ("%s. Choose a lord, then click a county to hand it over."), date);
}

const CstDomain cst_live_domain = {
  .explain = explain,
  .overview = overview,
  .brushes = brushes,
  .rules = rules,
  .overlays = overlays,
  .survey = take_survey,
  .paint = paint_owner,
  .classify = classify,
  .pick = pick,
  .summarize = summarize,
  .describe = describe,
};
