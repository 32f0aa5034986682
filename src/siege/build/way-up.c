#include "siege/build/way-up.h"

#include "siege/build/stairs.h"

#define MAX_STAIRS_TRIED 12

void
cst_way_up_find_heights (const CstBattlefield *field, const CstReach *reach, CstMask *cut_off)
{
  cst_mask_init (cut_off, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cut_off->cells[cell] = field->cells[cell].height >= CST_HEIGHT_STEP &&
                           cst_flags_are_passable (field->cells[cell].flags) &&
                           reach->steps[cell] == CST_OUT_OF_REACH;
}

/* The places from which stairs could lead to @heights: beside them, or beyond a tower's rim. */
static void
find_sites (const CstSurvey *survey, const CstRegion *heights, CstMask *sites)
{
  cst_mask_init (sites, CST_CASTLE_SIZE);
  for (guint i = 0; i < heights->size; i++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (cst_castle_point (heights->cells[i]), cst_sides[side]);

      if (cst_battlefield_kind (&survey->field, at) == CST_TILE_BATTLEMENT)
        at = cst_point_add (at, cst_sides[side]);
      if (cst_survey_is_held (survey, at) &&
          cst_battlefield_kind (&survey->field, at) != CST_TILE_ARCHWAY)
        cst_mask_set (sites, at, TRUE);
    }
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
  CstBattlefield field;
  CstReach reach;

  if (!cst_stairs_place (trial, site, NULL))
    return FALSE;

  cst_battlefield_build (&field, trial);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    starts.cells[cell] &= field.cells[cell].height == CST_HEIGHT_GROUND;
  cst_reach_spread (&reach, &field, &starts, CST_PASS_GATES);
  if (cst_reach_has (&reach, goal))
    design->castle = trial->castle;
  return cst_reach_has (&reach, goal);
}

gboolean
cst_way_up_build (CstRecord *design, const CstSurvey *survey, CstPoint goal)
{
  CstMask ground = { CST_CASTLE_SIZE }, cut_off, sites;
  CstRegion heights;
  CstReach reach;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    ground.cells[cell] = survey->field.cells[cell].height == CST_HEIGHT_GROUND &&
                         cst_survey_is_held (survey, cst_castle_point (cell));
  cst_reach_spread (&reach, &survey->field, &ground, CST_PASS_GATES);
  if (cst_reach_has (&reach, goal))
    return TRUE;

  cst_way_up_find_heights (&survey->field, &reach, &cut_off);
  cst_region_take (&heights, &cut_off, goal);
  find_sites (survey, &heights, &sites);
  for (int tries = 0; tries < MAX_STAIRS_TRIED && cst_castle_first (&sites).x >= 0; tries++)
    if (try_stairs (design, take_nearest (&sites, goal), &ground, goal))
      return TRUE;

  return FALSE;
}
