#include "campaign/save/overlays.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "campaign/domain.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/survey.h"

#define LABEL_COLOUR 0xFFFFFFFFu
#define SIEGE_COLOUR 0xC01C28FFu

/* In cells from a castle's corner, along its diagonal. */
#define CASTLE_HEAD 0.05
#define CASTLE_FOOT 1.95
#define CASTLE_FRONT_WIDTH 4

/* The room that a name wants, in half cells as the game shows them, when the whole map is in view.
 */
#define NAME_MARGIN 2.5
#define NAME_LETTER 0.4
#define NAME_CLEARANCE 4
#define NAME_HEIGHT 3
#define NUMBER_WIDTH 2.5
#define CLASH_COST 60 /* as much as that many square cells from the county's middle */

static const CstPinIcon unit_icons[] = {
  [CST_UNIT_ARMY] = CST_PIN_ARMY,
  [CST_UNIT_MOB] = CST_PIN_PITCHFORK,
  [CST_UNIT_MERCHANT] = CST_PIN_MERCHANT,
  [CST_UNIT_TRANSPORT] = CST_PIN_HORSE,
};

static CstColour
colour_of (const CstLiveSurvey *survey, guint8 county)
{
  return survey->realms[cst_live_get_owner (survey->record, county)].colour;
}

/* Paler than the lords' own colours, since over grass red turns to mud and blue to a lake. */
static CstColour
tint_of (const CstRecord *record, guint8 county)
{
  static const CstColour tints[CST_N_COLOURS + 1] = { 0,          0xFF607898, 0xFFE04898,
                                                      0x50506098, 0xD880FF98, 0x9CB0FF98 };
  guint owner = cst_live_get_owner (record, county);
  guint8 colour = cst_is_realm (owner) ? record->live.realms[owner][CST_REALM_COLOUR] : 0;

  return tints[colour <= CST_N_COLOURS ? colour : 0];
}

static void
sketch_owners (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstLiveSurvey *survey = cst_live_survey_new (record);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    sketch->tint[cell] = tint_of (record, survey->map.county[cell]);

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
  g_autofree CstLiveSurvey *survey = cst_live_survey_new (record);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint8 county = survey->map.county[cell];

    if (cst_is_county (county))
      sketch->border[cell] = cst_colour_with_alpha (colour_of (survey, county), 0xFF - county);
  }
}

/* At its foot, where the shield hides least of the castle, unless somebody stands there. */
static double
place_shield (const CstLive *live, CstPoint castle)
{
  CST_FOR_UNITS (unit, live) {
    CstPoint apart = cst_point_subtract (cst_live_unit_point (live, unit), castle);

    if (apart.x + apart.y >= 2 && apart.x + apart.y <= 4 &&
        ABS (apart.x - apart.y) <= CASTLE_FRONT_WIDTH)
      return CASTLE_HEAD;
  }
  return CASTLE_FOOT;
}

/* A castle's shield carries the strength of its garrison. */
static void
sketch_castles (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  CST_FOR_COUNTIES (id, &record->live) {
    guint garrison = cst_live_garrison (&record->live, id);
    g_autofree char *men =
      garrison ? g_strdup_printf ("%d", cst_live_unit_men (&record->live, garrison)) : NULL;
    CstPoint at = cst_live_castle_point (&record->live, id);
    double along = place_shield (&record->live, at);

    if (cst_live_get_county (record, id).castle > 0 && at.x >= 0)
      cst_sketch_add_pin (sketch, at.x + along, at.y + along, CST_PIN_SHIELD,
                          cst_live_get_realm (record, cst_live_get_owner (record, id)).colour, men);
  }
}

static void
sketch_unit (const CstLiveSurvey *survey, guint number, const CstUnit *unit, CstSketch *sketch)
{
  const CstLive *live = &survey->record->live;
  guint besieged = live->units[number][CST_UNIT_BESIEGES];
  g_autofree char *men = unit->kind <= CST_UNIT_MOB ? g_strdup_printf ("%d", unit->men) : NULL;

  cst_sketch_add_pin (sketch, unit->at.x + 0.5, unit->at.y + 0.5, unit_icons[unit->kind],
                      survey->realms[unit->realm].colour, men);
  if (cst_is_county (besieged) && cst_live_castle_point (live, besieged).x >= 0)
    cst_sketch_add_line (sketch, unit->at, cst_live_castle_point (live, besieged), CST_LINE_ARROW,
                         SIEGE_COLOUR);
}

static void
sketch_units (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstLiveSurvey *survey = cst_live_survey_new (record);
  CstUnit unit;

  CST_FOR_UNITS (number, &record->live)
    if (cst_live_get_unit (record, number, &unit) && !unit.in_castle)
      sketch_unit (survey, number, &unit, sketch);
}

static double
measure_half (const char *name)
{
  return NAME_LETTER * (double) g_utf8_strlen (name, -1);
}

static gboolean
clashes (const CstPin *pin, CstPoint at, double half_width)
{
  double dx = pin->x - at.x - 0.5, dy = pin->y - at.y - 0.5;
  double tail = pin->text ? NUMBER_WIDTH / 2 : 0;

  if (pin->icon == CST_PIN_LABEL)
    return fabs (dx + dy) < NAME_HEIGHT && fabs (dx - dy) < half_width + measure_half (pin->text);

  return fabs (dx + dy) < NAME_CLEARANCE && fabs (dx - dy + tail) < half_width + tail;
}

/* As near to the middle of the county as it can be without hiding one of @pins. */
static CstPoint
place_name (const CstLiveSurvey *survey, guint8 id, const char *name, const GArray *pins)
{
  double half_width = NAME_MARGIN + measure_half (name);
  CstPoint best = survey->counties[id].middle;
  int lowest = G_MAXINT;

  CST_FOR_COUNTY_CELLS (cell, &survey->map, id) {
    CstPoint at = cst_map_point (cell);
    int cost = cst_point_distance_squared (at, survey->counties[id].middle);

    for (guint i = 0; i < pins->len && cost < lowest; i++)
      cost += clashes (&g_array_index (pins, CstPin, i), at, half_width) ? CLASH_COST : 0;
    if (cost < lowest) {
      lowest = cost;
      best = at;
    }
  }
  return best;
}

static void
sketch_labels (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstLiveSurvey *survey = cst_live_survey_new (record);
  g_autoptr (CstSketch) others =
    cst_sketch_new (&cst_live_domain, record, NULL, (const char *[]){ "castles", "armies", NULL });

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    g_autofree char *name = cst_live_dup_county_name (record, id);
    CstPoint at = place_name (survey, id, name, others->pins);

    if (survey->counties[id].size == 0)
      continue;
    cst_sketch_add_pin (sketch, at.x + 0.5, at.y + 0.5, CST_PIN_LABEL, LABEL_COLOUR, name);
    cst_sketch_add_pin (others, at.x + 0.5, at.y + 0.5, CST_PIN_LABEL, LABEL_COLOUR, name);
  }
}

const CstOverlay cst_live_overlays[] = {
  { "owners", N_ ("Lords’ Colours"), TRUE, sketch_owners },
  { "borders", N_ ("Borders"), TRUE, sketch_borders },
  { "labels", N_ ("Names"), TRUE, sketch_labels },
  { "castles", N_ ("Castles"), TRUE, sketch_castles },
  { "armies", N_ ("Armies and Merchants"), TRUE, sketch_units },
  { 0 },
};
