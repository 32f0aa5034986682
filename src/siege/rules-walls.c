/* The ring of walls, the courtyards within it, and the ways up from them. */
#include <glib/gi18n-lib.h>

#include "siege/building.h"
#include "siege/checks.h"
#include "siege/facing.h"
#include "siege/region.h"
#include "siege/stairs.h"

/* Anything smaller is a nook, or a stub of wall that nobody would be posted on. */
#define MIN_COURTYARD 12
#define MIN_WALK 4
/* From the middle of a house, so that men can pass all round it. */
#define HOUSE_ROOM 3
#define MAX_STAIRS_TRIED 24

/* A problem's subject: the number of a gap, or this for a way in that is not one. */
#define SLIPWAY (-1)

/* Where attackers who walk in without breaking anything first leave the field. */
static CstPoint
find_slipway (const CstSurvey *survey)
{
  g_autoptr (GArray) way = cst_reach_trace (&survey->walk, &survey->field, survey->flag);

  for (guint i = way->len; i > 0; i--)
    if (!cst_mask_get (&survey->ring.outside, g_array_index (way, CstPoint, i - 1)))
      return g_array_index (way, CstPoint, i - 1);

  return CST_NOWHERE;
}

void
cst_castle_check_ring (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  for (guint i = 0; i < survey->ring.n_gaps; i++)
    cst_report_add (report, survey->ring.gaps[i].at, (int) i,
                    _ ("The wall has a gap here, so attackers can walk in"));
  if (survey->ring.n_gaps > 0 || !cst_reach_has (&survey->walk, survey->flag))
    return;

  if (cst_mask_get (&survey->ring.outside, survey->foot))
    cst_report_add (report, survey->flag, 0,
                    _ ("No wall surrounds the flag, so attackers can walk up to it"))
      ->fixable = FALSE;
  else
    cst_report_add (report, find_slipway (survey), SLIPWAY,
                    _ ("Attackers can slip in here without breaking anything"));
}

static void
lay_across (CstRecord *design, const CstGap *gap, CstPoint shift, CstTileKind kind)
{
  CstMask cells = { CST_CASTLE_SIZE };

  cst_gap_cover (gap, &cells);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_point_add (cst_castle_point (cell), shift);

    if (cells.cells[cell] &&
        cst_site_is (design, at, CST_TILES_GROUND | CST_TILES (BANK) | CST_TILES (STAIRS)))
      cst_site_lay (design, at, kind);
  }
}

/* Each layer of the wall that is the same at both ends carries on across the gap. */
static void
close_gap (CstRecord *design, const CstGap *gap)
{
  CstPoint span = cst_point_subtract (gap->ends[1], gap->ends[0]);
  CstPoint across = cst_sides[ABS (span.x) > ABS (span.y) ? 0 : 1];

  for (int layer = 1 - CST_WALL_THICKNESS; layer < CST_WALL_THICKNESS; layer++) {
    CstPoint shift = cst_point_step ((CstPoint){ 0 }, across, layer);
    CstTileKind kind = cst_site_kind (design, cst_point_add (gap->ends[0], shift));
    gboolean carries_on = CST_TILES_WALL >> kind & 1 &&
                          kind == cst_site_kind (design, cst_point_add (gap->ends[1], shift));

    if (carries_on || layer == 0)
      lay_across (design, gap, shift, carries_on ? kind : CST_TILE_PARAPET);
  }
}

void
cst_castle_fix_ring (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  g_autoptr (CstRecord) before = cst_record_copy (design);

  if (problem->subject == SLIPWAY && !cst_point_equal (problem->at, survey->flag))
    cst_site_lay (design, problem->at, CST_TILE_PARAPET);
  for (guint i = 0; i < survey->ring.n_gaps; i++)
    if (cst_point_equal (survey->ring.gaps[i].at, problem->at))
      close_gap (design, &survey->ring.gaps[i]);
  cst_facing_mend (design, before, NULL);
}

static gboolean
stands_afield (const CstSurvey *survey, const CstRegion *region)
{
  for (guint i = 0; i < region->size; i++)
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
      if (cst_survey_is_afield (
            survey, cst_point_add (cst_castle_point (region->cells[i]), cst_sides[side])))
        return TRUE;

  return FALSE;
}

void
cst_castle_check_seeds_outside (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask seeds = { CST_CASTLE_SIZE };
  CstRegion region;

  for (int cell = 0; cell < CST_CASTLE_CELLS && survey->walled; cell++)
    seeds.cells[cell] =
      survey->field.kinds[cell] != CST_TILE_FLAG && cst_field_seeds_bailey (&survey->field, cell);

  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&region, &seeds);) {
    gboolean house = survey->field.kinds[region.cells[0]] == CST_TILE_HOUSE;

    if (!stands_afield (survey, &region))
      continue;
    cst_report_add (
      report, cst_castle_point (region.cells[0]), 0, "%s",
      house
        ? _ ("This house is outside the walls, so the game takes the whole field for the bailey")
        : _ ("This archway opens on the field, so the game takes the whole field for the bailey"))
      ->fixable = house;
    n++;
  }
}

void
cst_castle_fix_seed_outside (CstRecord *design, const CstProblem *problem)
{
  CstMask house;

  cst_site_select (design, CST_TILES (HOUSE), &house);
  cst_mask_keep_joined (&house, problem->at);
  cst_build_raze_and_face (design, &house);
}

static gboolean
lacks_seed (const CstField *field, const CstRegion *courtyard)
{
  guint ground = 0;

  for (guint i = 0; i < courtyard->size; i++) {
    const CstBattleCell *cell = &field->cells[courtyard->cells[i]];

    if (cell->surface == CST_SURFACE_BAILEY)
      return FALSE;
    ground += cell->height == CST_HEIGHT_GROUND && cell->surface != CST_SURFACE_MOAT;
  }
  return ground >= MIN_COURTYARD;
}

/* A corner with just enough room for a house, or else the roomiest dry cell. Returns whether a
 * house fits. */
static gboolean
find_house_site (const CstSurvey *survey, const CstRegion *courtyard, CstPoint *site)
{
  CstMask taken = { CST_CASTLE_SIZE };
  guint8 room[CST_CASTLE_CELLS];
  int best = -1;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    taken.cells[cell] =
      survey->field.cells[cell].height != CST_HEIGHT_GROUND || survey->field.cells[cell].flags;
  cst_castle_measure (&taken, room);

  for (guint i = 0; i < courtyard->size; i++) {
    int cell = courtyard->cells[i];
    int score = MIN (room[cell], HOUSE_ROOM + 1) * CST_CASTLE_CELLS * 2 - cell;

    if (score > best) {
      best = score;
      *site = cst_castle_point (cell);
    }
  }
  return room[cst_castle_index (*site)] >= HOUSE_ROOM;
}

void
cst_castle_check_courtyards (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask within = { CST_CASTLE_SIZE };
  CstRegion courtyard;

  for (int cell = 0; cell < CST_CASTLE_CELLS && cst_survey_has_flag (survey); cell++)
    within.cells[cell] =
      !survey->ring.outside.cells[cell] && !cst_cell_is_barrier (&survey->field.cells[cell]);

  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&courtyard, &within);) {
    CstPoint site = cst_castle_point (courtyard.cells[0]);
    gboolean roomy;

    if (!lacks_seed (&survey->field, &courtyard))
      continue;
    roomy = find_house_site (survey, &courtyard, &site);
    cst_report_add (
      report, site, roomy,
      _ ("This courtyard needs a house for the game to take it for a bailey and man its walls"))
      ->fixable = roomy || survey->field.material == CST_MATERIAL_STONE;
    n++;
  }
}

/* Where a house would block the way, one cell of archway does as well. */
void
cst_castle_fix_courtyard (CstRecord *design, const CstProblem *problem)
{
  gboolean roomy = problem->subject;

  if (!(roomy && cst_piece_place_near (design, CST_PIECE_HOUSE,
                                       cst_point_add (problem->at, cst_around[7]), HOUSE_ROOM)) &&
      cst_site_is_stone (design))
    cst_site_lay (design, problem->at, CST_TILE_ARCHWAY);
}

static void
find_heights (const CstField *field, const CstReach *reach, CstMask *cut_off)
{
  cst_mask_init (cut_off, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cut_off->cells[cell] = field->cells[cell].height >= CST_HEIGHT_STEP &&
                           cst_flags_are_passable (field->cells[cell].flags) &&
                           reach->steps[cell] == CST_OUT_OF_REACH;
}

/* The places from which stairs could lead to @heights: beside them, or beyond a tower's rim. */
static void
find_stair_sites (const CstSurvey *survey, const CstRegion *heights, CstMask *sites)
{
  cst_mask_init (sites, CST_CASTLE_SIZE);
  for (guint i = 0; i < heights->size; i++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (cst_castle_point (heights->cells[i]), cst_sides[side]);

      if (cst_field_kind (&survey->field, at) == CST_TILE_BATTLEMENT)
        at = cst_point_add (at, cst_sides[side]);
      if (cst_survey_is_held (survey, at) &&
          cst_field_kind (&survey->field, at) != CST_TILE_ARCHWAY)
        cst_mask_set (sites, at, TRUE);
    }
  }
}

void
cst_castle_check_stairs (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask cut_off, sites;
  CstRegion walk;

  if (!cst_survey_has_flag (survey))
    return;

  find_heights (&survey->field, &survey->garrison, &cut_off);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&walk, &cut_off);) {
    if (walk.size < MIN_WALK && survey->field.kinds[walk.cells[0]] != CST_TILE_TOWER)
      continue;
    find_stair_sites (survey, &walk, &sites);
    cst_report_add (report, cst_region_middle (&walk), 0,
                    _ ("No stairs lead up here, so the garrison cannot man it"))
      ->fixable = cst_castle_first (&sites).x >= 0;
    n++;
  }
}

/* Takes the site that is nearest to @goal out of @sites. */
static CstPoint
take_nearest (CstMask *sites, CstPoint goal)
{
  CstPoint nearest = CST_NOWHERE;
  int least = G_MAXINT;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint way = cst_point_subtract (cst_castle_point (cell), goal);

    if (sites->cells[cell] && ABS (way.x) + ABS (way.y) <= least) {
      least = ABS (way.x) + ABS (way.y);
      nearest = cst_castle_point (cell);
    }
  }
  cst_mask_set (sites, nearest, FALSE);
  return nearest;
}

/* Whether stairs at @site would lead from @ground to @goal. */
static gboolean
try_stairs (CstRecord *design, CstPoint site, const CstMask *ground, CstPoint goal)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);
  CstMask starts = *ground;
  CstField field;
  CstReach reach;

  if (!cst_stairs_place (trial, site, NULL))
    return FALSE;

  cst_field_build (&field, trial);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    starts.cells[cell] &= field.cells[cell].height == CST_HEIGHT_GROUND;
  cst_reach_spread (&reach, &field, &starts, CST_PASS_GATES);
  if (cst_reach_has (&reach, goal))
    design->castle = trial->castle;
  return cst_reach_has (&reach, goal);
}

gboolean
cst_build_way_up (CstRecord *design, CstPoint goal)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  CstMask ground = { CST_CASTLE_SIZE }, cut_off, sites;
  CstRegion heights;
  CstReach reach;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    ground.cells[cell] = survey->field.cells[cell].height == CST_HEIGHT_GROUND &&
                         cst_survey_is_held (survey, cst_castle_point (cell));
  cst_reach_spread (&reach, &survey->field, &ground, CST_PASS_GATES);
  if (cst_reach_has (&reach, goal))
    return TRUE;

  find_heights (&survey->field, &reach, &cut_off);
  cst_region_take (&heights, &cut_off, goal);
  find_stair_sites (survey, &heights, &sites);
  for (int tries = 0; tries < MAX_STAIRS_TRIED && cst_castle_first (&sites).x >= 0; tries++)
    if (try_stairs (design, take_nearest (&sites, goal), &ground, goal))
      return TRUE;

  return FALSE;
}

void
cst_castle_fix_stairs (CstRecord *design, const CstProblem *problem)
{
  cst_build_way_up (design, problem->at);
}
