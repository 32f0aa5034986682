/* The ring of walls, the courtyards within it, and the ways up from them. */
#include <glib/gi18n-lib.h>

#include "siege/build/building.h"
#include "siege/build/facing.h"
#include "siege/build/walls.h"
#include "siege/build/way-up.h"
#include "siege/rules/checks.h"

/* Anything smaller is a nook, or a stub of wall that nobody would be posted on. */
#define MIN_COURTYARD 12
#define MIN_WALK 4
/* From the middle of a house, so that men can pass all round it. */
#define HOUSE_ROOM 3
#define MAX_SLIPWAYS 4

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

  return survey->flag;
}

/* Gives up, and changes nothing, where a few cells of parapet do not keep the attackers out. */
static gboolean
block_slipways (CstRecord *design)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);

  for (int n = 0; n <= MAX_SLIPWAYS; n++) {
    g_autofree CstSurvey *survey = cst_survey_new (trial);
    CstPoint slipway = find_slipway (survey);

    if (!cst_reach_has (&survey->walk, survey->flag)) {
      design->castle = trial->castle;
      return TRUE;
    }
    if (cst_point_distance (slipway, survey->flag) <= 1)
      break;
    cst_masonry_lay (trial, slipway, CST_TILE_PARAPET);
  }
  return FALSE;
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

  if (cst_mask_get (&survey->ring.outside, survey->foot)) {
    cst_report_add (report, survey->flag, 0,
                    _ ("No wall surrounds the flag, so attackers can walk up to it"))
      ->fixable = FALSE;
  } else {
    g_autoptr (CstRecord) trial = cst_survey_dup_design (survey);

    cst_report_add (report, find_slipway (survey), SLIPWAY,
                    _ ("Attackers can slip in here without breaking anything"))
      ->fixable = block_slipways (trial);
  }
}

static void
lay_across (CstRecord *design, const CstGap *gap, CstPoint shift, CstTileKind kind)
{
  CstMask cells = { CST_CASTLE_SIZE };

  cst_gap_cover (gap, &cells);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_point_add (cst_castle_point (cell), shift);

    if (cells.cells[cell] &&
        cst_masonry_is (design, at, CST_TILES_GROUND | CST_TILES (BANK) | CST_TILES (STAIRS)))
      cst_masonry_lay (design, at, kind);
  }
}

/* Each layer of the wall that is the same at both ends carries on across the gap. */
static void
close_gap (CstRecord *design, const CstGap *gap)
{
  CstPoint span = cst_point_subtract (gap->ends[1], gap->ends[0]);
  CstPoint across = cst_sides[ABS (span.x) > ABS (span.y) ? CST_TO_NORTH : CST_TO_EAST];

  for (int layer = 1 - CST_WALL_THICKNESS; layer < CST_WALL_THICKNESS; layer++) {
    CstPoint shift = cst_point_step ((CstPoint){ 0 }, across, layer);
    CstTileKind kind = cst_masonry_kind (design, cst_point_add (gap->ends[0], shift));
    gboolean carries_on = cst_tiles_have (CST_TILES_WALL, kind) &&
                          kind == cst_masonry_kind (design, cst_point_add (gap->ends[1], shift));

    if (carries_on || layer == 0)
      lay_across (design, gap, shift, carries_on ? kind : CST_TILE_PARAPET);
  }
}

void
cst_castle_fix_ring (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  g_autoptr (CstRecord) before = cst_record_copy (design);

  if (problem->subject == SLIPWAY)
    block_slipways (design);
  for (guint i = 0; i < survey->ring.n_gaps; i++)
    if (cst_point_equal (survey->ring.gaps[i].at, problem->at))
      close_gap (design, &survey->ring.gaps[i]);
  cst_wall_face_outwards (design, before);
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
    seeds.cells[cell] = survey->field.kinds[cell] != CST_TILE_FLAG &&
                        cst_battlefield_seeds_bailey (&survey->field, cell);

  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&region, &seeds);) {
    gboolean house = survey->field.kinds[region.cells[0]] == CST_TILE_HOUSE;

    if (!stands_afield (survey, &region))
      continue;
    cst_report_add (report, cst_castle_point (region.cells[0]), 0, "%s",
                    house ? _ ("This house is outside the walls, so the game takes the whole "
                               "battlefield for the bailey")
                          : _ ("This archway opens to the outside, so the game takes the whole "
                               "battlefield for the bailey"))
      ->fixable = house;
    n++;
  }
}

void
cst_castle_fix_seed_outside (CstRecord *design, const CstProblem *problem)
{
  CstMask house;

  cst_masonry_select (design, CST_TILES (HOUSE), &house);
  cst_mask_keep_joined (&house, problem->at);
  cst_build_clear (design, &house);
}

static gboolean
lacks_seed (const CstBattlefield *field, const CstRegion *courtyard)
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

static void
find_courtyards (const CstSurvey *survey, CstMask *within)
{
  cst_mask_init (within, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS && cst_survey_has_flag (survey); cell++)
    within->cells[cell] =
      !survey->ring.outside.cells[cell] && !cst_cell_is_barrier (&survey->field.cells[cell]);
}

void
cst_castle_check_courtyards (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRegion courtyard;
  CstMask within;

  find_courtyards (survey, &within);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&courtyard, &within);) {
    CstPoint site = cst_castle_point (courtyard.cells[0]);
    gboolean roomy;

    if (!lacks_seed (&survey->field, &courtyard))
      continue;
    roomy = find_house_site (survey, &courtyard, &site);
    cst_report_add (
      report, site, 0,
      _ ("This courtyard needs a house for the game to take it for a bailey and man its walls"))
      ->fixable = roomy || survey->field.material == CST_MATERIAL_STONE;
    n++;
  }
}

/* Where a house would block the way, one cell of archway does as well. */
gboolean
cst_castle_seed_courtyard (CstRecord *design, const CstSurvey *survey, CstPoint at)
{
  CstRegion courtyard;
  CstMask within;

  find_courtyards (survey, &within);
  cst_region_take (&courtyard, &within, at);
  if (!lacks_seed (&survey->field, &courtyard))
    return FALSE;
  if (find_house_site (survey, &courtyard, &at) &&
      cst_piece_place_around (design, CST_PIECE_HOUSE, at, HOUSE_ROOM))
    return TRUE;

  if (cst_masonry_is_stone (design))
    cst_masonry_lay (design, at, CST_TILE_ARCHWAY);
  return cst_masonry_is_stone (design);
}

void
cst_castle_fix_courtyard (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cst_castle_seed_courtyard (design, survey, problem->at);
}

static void
report_cut_off (const CstSurvey *survey, CstReport *report, CstPoint at)
{
  g_autoptr (CstRecord) trial = cst_survey_dup_design (survey);

  cst_report_add (report, at, 0, _ ("No stairs lead up here, so the garrison cannot man it"))
    ->fixable = cst_way_up_build (trial, survey, at);
}

void
cst_castle_check_stairs (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRegion walk;
  CstMask cut_off;

  if (!cst_survey_has_flag (survey))
    return;

  cst_way_up_find_heights (&survey->field, &survey->garrison, &cut_off);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&walk, &cut_off);) {
    if (walk.size >= MIN_WALK || survey->field.kinds[walk.cells[0]] == CST_TILE_TOWER) {
      report_cut_off (survey, report, cst_region_middle (&walk));
      n++;
    }
  }
}

void
cst_castle_fix_stairs (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cst_way_up_build (design, survey, problem->at);
}
