/* Each overlay reads the map as the game would, and sketches one side of it. */
#include "campaign/overlays.h"

#include <glib/gi18n-lib.h>

#include "campaign/merchants.h"
#include "campaign/rules/survey.h"

#define TINT_ALPHA 0x3C
#define TINT_PALENESS 30 /* per cent of white; a dark tint turns the grass to mud */
#define LABEL_COLOUR 0xFFFFFFFFu
#define START_COLOUR 0xF5C211FFu
#define SMITHY_COLOUR 0xE66100FFu
#define UNREACHABLE_COLOUR 0xE01B24A0u

/* On screen a label is far wider than it is high. */
#define LABEL_HALF_WIDTH 6
#define LABEL_HALF_HEIGHT 5
#define LETTERS_PER_CELL 2 /* across a cell, while a whole map is in view */
#define LABEL_CLASH 400
#define LABEL_PULL 8 /* towards the middle of the county, against a clash */

static const struct {
  CstCost cost;
  CstColour colour;
  const char *label;
} cost_keys[] = {
  { CST_COST_ROAD, 0xFDE725B0u, N_ ("Road: 1 movement point") },
  { CST_COST_OPEN, 0x35B779A0u, N_ ("Open ground: 3 movement points") },
  { CST_COST_FIELD, 0x31688EB0u, N_ ("Field: 3 movement points, or 6 when farmed") },
  { CST_COST_BUILDING, 0xB5367AB0u, N_ ("Town or industry: ends the move") },
  { CST_COST_BLOCKED, 0x1A1025B0u, N_ ("Impassable") },
};

static CstColour
pale (CstColour colour, guint percent)
{
  for (guint shift = 8; shift < 32; shift += 8)
    colour += (G_MAXUINT8 - (colour >> shift & G_MAXUINT8)) * percent / 100 << shift;
  return colour;
}

static void
colour_counties (const CstMap *map, CstColour *cells, guint paleness, guint8 alpha)
{
  CstColour colours[CST_MAX_COUNTIES + 1];

  for (guint id = 0; id <= CST_MAX_COUNTIES; id++)
    colours[id] = cst_colour_with_alpha (pale (cst_county_colour (id), paleness), alpha);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (map->county[cell]))
      cells[cell] = colours[map->county[cell]];
}

static void
sketch_tint (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  colour_counties (&record->map, sketch->tint, TINT_PALENESS, TINT_ALPHA);
}

static void
sketch_borders (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  colour_counties (&record->map, sketch->border, 0, G_MAXUINT8);
}

static int
label_clash (CstPoint label, const CstTally *block)
{
  CstPoint apart = cst_point_subtract (label, block->first);

  return block->count > 0 && ABS (apart.x - apart.y) < LABEL_HALF_WIDTH &&
             ABS (apart.x + apart.y - 1) < LABEL_HALF_HEIGHT
           ? LABEL_CLASH
           : 0;
}

typedef struct {
  CstPoint at;
  int n_letters; /* 0 for a county without land */
} Label;

/* With the labels of the counties before @id. */
static int
crowding (const Label *labels, guint8 id, CstPoint at)
{
  int sum = 0;

  for (const Label *other = &labels[1]; other < &labels[id]; other++) {
    CstPoint apart = cst_point_subtract (at, other->at);

    if (other->n_letters > 0 && ABS (apart.x + apart.y) < LABEL_HALF_HEIGHT &&
        ABS (apart.x - apart.y) * LETTERS_PER_CELL < other->n_letters + labels[id].n_letters)
      sum += LABEL_CLASH;
  }
  return sum;
}

/* As near to the middle of the county as it can be without hiding the town, the start or another
 * label. */
static CstPoint
place_label (const CstMap *map, const Label *labels, guint8 id, const CstCountyTable *county)
{
  CstPoint middle = cst_map_heart (map, id);
  CstPoint best = middle;
  int lowest = G_MAXINT;

  CST_FOR_COUNTY_CELLS (cell, map, id) {
    CstPoint at = cst_map_point (cell);
    int score = LABEL_PULL * cst_point_distance_squared (at, middle) + crowding (labels, id, at) +
                label_clash (at, &county->town) +
                (county->start ? label_clash (at, &county->castle) : 0);

    if (score < lowest) {
      lowest = score;
      best = at;
    }
  }
  return best;
}

static void
sketch_labels (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  Label labels[CST_MAX_COUNTIES + 1] = { 0 };
  CstTables tables;

  cst_tables_load (&tables, &record->map);
  for (guint id = 1; id <= tables.n_counties; id++) {
    if (tables.counties[id].land.count > 0) {
      g_autofree char *name = cst_map_dup_county_name (&record->map, id);
      CstPoint at;

      labels[id].n_letters = (int) g_utf8_strlen (name, -1);
      labels[id].at = at = place_label (&record->map, labels, id, &tables.counties[id]);
      cst_sketch_add_pin (sketch, at.x + 0.5, at.y + 0.5, CST_PIN_LABEL, LABEL_COLOUR, name);
    }
  }
}

static void
pin_number (CstSketch *sketch, double x, double y, CstPinIcon icon, CstColour colour, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  cst_sketch_add_pin (sketch, x, y, icon, colour, text);
}

/* Every marker shows, even one that the game cannot use. */
static void
sketch_starts (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  const CstMap *map = &record->map;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstMapObject site;

    if (cst_map_start_at (map, cell) && cst_map_object_at (map, cst_map_point (cell), &site))
      pin_number (sketch, site.bounds.x + site.bounds.width / 2.0,
                  site.bounds.y + site.bounds.height / 2.0, CST_PIN_START, START_COLOUR,
                  map->marker[cell]);
  }
}

static void
sketch_routes (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  cst_sketch_routes (sketch, &record->map);
}

static void
sketch_route (const CstRecord *record, guint number, CstSketch *sketch)
{
  cst_sketch_route (sketch, &record->map, number);
}

static void
sketch_cost (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  guint8 costs[CST_MAP_CELLS];
  CstMask alike;

  cst_walk_costs (&record->map, costs);
  cst_mask_init (&alike, CST_MAP_GRID);
  for (guint key = 0; key < G_N_ELEMENTS (cost_keys); key++) {
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      alike.cells[cell] =
        costs[cell] == cost_keys[key].cost && record->map.county[cell] != CST_COUNTY_SEA;
    cst_sketch_wash (sketch, &alike, cost_keys[key].colour, _ (cost_keys[key].label));
  }
}

static void
sketch_unreachable (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstMapSurvey *survey = cst_map_survey_new (record);
  CstMask lost;

  cst_mask_init (&lost, CST_MAP_GRID);
  for (int cell = 0; survey->capital && cell < CST_MAP_CELLS; cell++)
    lost.cells[cell] =
      survey->costs[cell] != CST_COST_BLOCKED && (survey->outward.distance[cell] == CST_UNREACHED ||
                                                  survey->homeward.distance[cell] == CST_UNREACHED);
  cst_sketch_wash (sketch, &lost, UNREACHABLE_COLOUR, _ ("No army can march there and back"));
}

static void
sketch_smithies (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  CstTables tables;

  cst_tables_load (&tables, &record->map);
  for (guint id = 1; id <= tables.n_counties; id++) {
    CstPoint at = tables.counties[id].smithy;

    if (cst_map_contains (at))
      cst_sketch_add_pin (sketch, at.x + 0.5, at.y + 0.5, CST_PIN_SMITHY, SMITHY_COLOUR, NULL);
  }
  cst_sketch_add_key (sketch, SMITHY_COLOUR, _ ("Where the game will build a smithy"));
}

const CstOverlay cst_map_overlays[] = {
  { "tint", N_ ("County Colours"), TRUE, sketch_tint },
  { "borders", N_ ("Borders"), TRUE, sketch_borders },
  { "labels", N_ ("County Names"), TRUE, sketch_labels },
  { "starts", N_ ("Starts"), TRUE, sketch_starts },
  { "routes", N_ ("Merchant Routes"), FALSE, sketch_routes },
  { CST_ROUTE_OVERLAY "1", N_ ("One Merchant Route"), .part = 1, .sketch_part = sketch_route },
  { CST_ROUTE_OVERLAY "2", N_ ("One Merchant Route"), .part = 2, .sketch_part = sketch_route },
  { CST_ROUTE_OVERLAY "3", N_ ("One Merchant Route"), .part = 3, .sketch_part = sketch_route },
  { CST_ROUTE_OVERLAY "4", N_ ("One Merchant Route"), .part = 4, .sketch_part = sketch_route },
  { CST_ROUTE_OVERLAY "5", N_ ("One Merchant Route"), .part = 5, .sketch_part = sketch_route },
  { CST_ROUTE_OVERLAY "6", N_ ("One Merchant Route"), .part = 6, .sketch_part = sketch_route },
  { "cost", N_ ("Movement Cost"), FALSE, sketch_cost },
  { "unreachable", N_ ("Unreachable Land"), FALSE, sketch_unreachable },
  { "smithies", N_ ("Smithies"), FALSE, sketch_smithies },
  { "changes", N_ ("Changes"), FALSE, cst_sketch_changes },
  { 0 },
};
