/* Rules on single cells. One bad import can break thousands, so each rule reports them all as one
 * problem, at the first. */
#include <glib/gi18n-lib.h>

#include "campaign/paint/pictures.h"
#include "campaign/rules/checks.h"

#define GAME_TABLE_FLAGS (CST_MAP_TOWN | CST_MAP_SITE | CST_MAP_FIELD | CST_MAP_VILLAGE)

typedef gboolean (*CellTest) (const CstMap *map, int cell);
typedef void (*CellRepair) (CstMap *map, int cell);

/* How many frames each sheet has, by bank. */
static const guint8 sheet_lengths[G_MAXUINT8 + 1] = {
  [CST_BANK_BASE] = 140,
  [CST_BANK_MOUNTAINS] = 25,
  [CST_BANK_ROADS] = 140,
  [CST_BANK_TOWN] = 61,
};

static inline void
report_cells (const CstMapSurvey *survey, CstReport *report, CellTest is_wrong, const char *message)
{
  guint count = 0;
  int first = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (is_wrong (survey->map, cell) && count++ == 0)
      first = cell;

  if (count == 1)
    cst_report_add (report, cst_map_point (first), 0, "%s", _ (message));
  else if (count > 1)
    cst_report_add (report, cst_map_point (first), 0,
                    /* Translators: %s is a sentence on what is wrong with one cell. */
                    g_dngettext (GETTEXT_PACKAGE, "%s %u more cell is like it.",
                                 "%s %u more cells are like it.", count - 1),
                    _ (message), count - 1);
}

static void
repair_cells (CstRecord *record, CellTest is_wrong, CellRepair repair)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (is_wrong (&record->map, cell))
      repair (&record->map, cell);
}

static void
reset_cell (CstMap *map, int cell, CstThing thing, guint8 county)
{
  CstPoint at = cst_map_point (cell);

  cst_map_set_cell (map, at, thing, county);
  cst_map_mend (map, (CstRect){ at.x, at.y, 1, 1 });
}

static void
clear_cell (CstMap *map, int cell)
{
  guint8 id = map->county[cell];

  reset_cell (map, cell, id == CST_COUNTY_SEA ? CST_THING_SEA : CST_THING_GRASS, id);
}

static void
redraw_cell (CstMap *map, int cell)
{
  cst_map_mend_cell (map, cst_map_point (cell));
}

static gboolean
has_stray_id (const CstMap *map, int cell)
{
  return map->county[cell] > CST_MAX_COUNTIES && map->county[cell] != CST_COUNTY_OUTSIDE;
}

static void
make_outside (CstMap *map, int cell)
{
  reset_cell (map, cell, CST_THING_GRASS, CST_COUNTY_OUTSIDE);
}

void
cst_check_county_id (gconstpointer data, CstReport *report)
{
  report_cells (
    data, report, has_stray_id,
    N_ (
      "This cell is neither sea, outside land nor one of the 16 counties. The game could crash."));
}

void
cst_fix_county_id (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, has_stray_id, make_outside);
}

static gboolean
is_half_sea (const CstMap *map, int cell)
{
  if (map->county[cell] != CST_COUNTY_SEA)
    return map->flags[cell] & CST_MAP_SEA;

  return !(map->flags[cell] & CST_MAP_SEA) || map->bank[cell] != CST_BANK_BASE;
}

void
cst_check_sea (gconstpointer data, CstReport *report)
{
  report_cells (data, report, is_half_sea,
                N_ ("This cell is partly sea and partly land. The game’s coast would not match its "
                    "counties."));
}

void
cst_fix_sea (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, is_half_sea, clear_cell);
}

/* The game chooses the sea's frames afresh, so the stored ones do no harm. */
static gboolean
has_no_tile (const CstMap *map, int cell)
{
  return map->frame[cell] >= sheet_lengths[map->bank[cell]] && !(map->flags[cell] & CST_MAP_SEA);
}

void
cst_check_tile (gconstpointer data, CstReport *report)
{
  report_cells (data, report, has_no_tile,
                N_ ("This cell’s picture does not exist. The game would draw rubbish or crash."));
}

void
cst_fix_tile (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, has_no_tile, redraw_cell);
}

void
cst_check_corner (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;

  if (survey->map->flags[0] & GAME_TABLE_FLAGS)
    cst_report_add (report, cst_map_point (0), 0,
                    _ ("The game takes the corner cell to mean “nowhere”, and would lose what "
                       "stands on it."));
}

/* The rule for towns and castle plots rebuilds what is left of one, with its numbers. */
void
cst_fix_corner (CstRecord *record, const CstProblem *problem)
{
  clear_cell (&record->map, 0);
}

static gboolean
is_unknown_site (const CstMap *map, int cell)
{
  return map->flags[cell] & CST_MAP_SITE && map->bank[cell] == CST_BANK_TOWN &&
         cst_is_county (map->county[cell]) &&
         cst_tables_industry_at (map, cell) == CST_N_INDUSTRIES;
}

static void
strip_site (CstMap *map, int cell)
{
  cst_map_strip (map, cell, CST_MAP_SITE);
}

void
cst_check_unknown_site (gconstpointer data, CstReport *report)
{
  report_cells (data, report, is_unknown_site,
                N_ ("This is no industry that the game knows. It could build part of the castle "
                    "here."));
}

void
cst_fix_unknown_site (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, is_unknown_site, strip_site);
}

static gboolean
stands_outside (const CstMap *map, int cell)
{
  return map->flags[cell] & GAME_TABLE_FLAGS && !cst_is_county (map->county[cell]);
}

void
cst_check_outside (gconstpointer data, CstReport *report)
{
  report_cells (data, report, stands_outside,
                N_ ("This building or field is outside every county. Nobody could use it."));
}

void
cst_fix_outside (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, stands_outside, clear_cell);
}

static gboolean
is_broken_mountain (const CstMap *map, int cell)
{
  CstMapObject object;

  return map->bank[cell] == CST_BANK_MOUNTAINS &&
         cst_map_object_at (map, cst_map_point (cell), &object) &&
         cst_thing_is_mountain (object.thing) && !cst_map_object_is_whole (map, &object);
}

/* Completing it must not bury a road or a field. */
static void
complete_mountain (CstMap *map, int cell)
{
  CstMapObject mountain;

  cst_map_object_at (map, cst_map_point (cell), &mountain);
  cst_map_remove (map, cst_map_point (cell));
  for (int part = 0; part < cst_map_object_n_parts (&mountain); part++) {
    CstThing there = cst_map_thing (map, cst_map_object_part (&mountain, part));

    if (there != CST_THING_GRASS && there != CST_THING_FOREST)
      return;
  }
  cst_map_place (map, mountain.thing, cst_map_object_origin (&mountain), NULL);
}

void
cst_check_mountains (gconstpointer data, CstReport *report)
{
  report_cells (data, report, is_broken_mountain,
                N_ ("This is part of an incomplete mountain. The game would draw it cut open."));
}

void
cst_fix_mountains (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, is_broken_mountain, complete_mountain);
}

static gboolean
has_stray_route (const CstMap *map, int cell)
{
  return map->marker[cell] > CST_MAX_ROUTES && map->flags[cell] & CST_MAP_TOWN;
}

static void
clear_marker (CstMap *map, int cell)
{
  map->marker[cell] = 0;
}

void
cst_check_route_number (gconstpointer data, CstReport *report)
{
  report_cells (data, report, has_stray_route,
                N_ ("This town is on a merchant route numbered above 6. The game could crash."));
}

void
cst_fix_route_number (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, has_stray_route, clear_marker);
}

static gboolean
has_wrong_picture (const CstMap *map, int cell)
{
  return !cst_map_picture_is_right (map, cst_map_point (cell));
}

void
cst_check_pictures (gconstpointer data, CstReport *report)
{
  report_cells (data, report, has_wrong_picture,
                N_ ("This cell’s picture does not suit it or its neighbours. Roads, fences or "
                    "ground could look wrong in the game."));
}

void
cst_fix_pictures (CstRecord *record, const CstProblem *problem)
{
  repair_cells (record, has_wrong_picture, redraw_cell);
}
