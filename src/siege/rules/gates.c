/* Gates and drawbridges, and what each slot expects of them. */
#include <glib/gi18n-lib.h>

#include "siege/build/pieces.h"
#include "siege/model/slot.h"
#include "siege/rules/checks.h"

#define MAX_GATES_CUT 4
#define MAX_GATES_TRIED 12

static CstPoint
south_of (CstPoint at)
{
  return cst_point_add (at, cst_sides[CST_TO_SOUTH]);
}

/* Where the garrison can get to from the flag, through any gate. */
static void
spread_from_flag (CstReach *reach, const CstRecord *design, CstPoint flag)
{
  CstMask start = { CST_CASTLE_SIZE };
  CstBattlefield field;

  cst_battlefield_build (&field, design);
  cst_mask_set (&start, flag, TRUE);
  cst_reach_spread (reach, &field, &start, CST_PASS_ALL);
}

/* Whether this is a wall's face with @within behind it and other ground before it. */
static gboolean
bars_the_way (const CstRecord *design, const CstReach *within, CstPoint face)
{
  gboolean backed = FALSE;

  for (int depth = CST_WALL_THICKNESS - 1; depth <= CST_WALL_THICKNESS + 2; depth++)
    backed |= cst_reach_has (within, (CstPoint){ face.x, face.y - depth });
  return backed && cst_masonry_is (design, face, CST_TILES (PARAPET)) &&
         cst_masonry_is (design, south_of (face), CST_TILES_BARE) &&
         !cst_reach_has (within, south_of (face));
}

/* Cuts a gate that leads out of @within, as nearly due south of the flag as it can be, and spreads
 * @within through it. */
static gboolean
cut_gate (CstRecord *design, CstReach *within, CstPoint flag)
{
  for (int i = 0, tries = 0; i < 2 * CST_CASTLE_CELLS && tries < MAX_GATES_TRIED; i++) {
    int column = i / CST_CASTLE_SIDE;
    CstPoint face = { flag.x + (column % 2 ? column + 1 : -column) / 2, i % CST_CASTLE_SIDE };
    g_autoptr (CstRecord) trial = NULL;
    CstReach wider;

    if (!bars_the_way (design, within, face))
      continue;
    trial = cst_record_copy (design);
    if (!cst_piece_place (trial, CST_PIECE_GATE, (CstPoint){ face.x - 1, face.y }, NULL))
      continue;

    spread_from_flag (&wider, trial, flag);
    if (cst_reach_has (&wider, south_of (face))) {
      design->castle = trial->castle;
      *within = wider;
      return TRUE;
    }
    tries++;
  }
  return FALSE;
}

/* Works outwards ward by ward. Changes nothing unless the gates lead all the way to the camp. */
static gboolean
cut_gates (CstRecord *design, const CstSurvey *survey)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);
  CstReach within;

  spread_from_flag (&within, trial, survey->flag);
  for (int n = 0; !cst_reach_has (&within, cst_castle_first (&survey->camp)); n++)
    if (n == MAX_GATES_CUT || !cut_gate (trial, &within, survey->flag))
      return FALSE;

  design->castle = trial->castle;
  return TRUE;
}

void
cst_castle_check_gate_missing (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  g_autoptr (CstRecord) trial = NULL;
  CstPoint south_wall = { survey->bounds.x + survey->bounds.width / 2,
                          survey->bounds.y + survey->bounds.height - 1 };

  if (!cst_survey_has_flag (survey) || cst_reach_has (&survey->assault, survey->flag) ||
      !cst_survey_can_breach_to_flag (survey))
    return;

  trial = cst_survey_dup_design (survey);
  cst_report_add (
    report, survey->gate.x < 0 ? south_wall : survey->flag, 0,
    _ ("No gate leads to the flag, so attackers without catapults or towers cannot win"))
    ->fixable = cut_gates (trial, survey);
}

void
cst_castle_fix_gate_missing (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cut_gates (design, survey);
}

/* It faces south when it lies along one row and that side is outside, or is got to first. */
static gboolean
faces_south (const CstSurvey *survey, const CstRegion *gateway)
{
  guint from_north = CST_OUT_OF_REACH, from_south = CST_OUT_OF_REACH;

  for (guint i = 0; i < gateway->size; i++) {
    int north = cst_castle_beside (gateway->cells[i], CST_TO_NORTH);
    int south = cst_castle_beside (gateway->cells[i], CST_TO_SOUTH);

    if (north < 0 || south < 0 ||
        gateway->cells[i] / CST_CASTLE_SIDE != gateway->cells[0] / CST_CASTLE_SIDE)
      return FALSE;
    if (survey->ring.outside.cells[north] != survey->ring.outside.cells[south])
      return survey->ring.outside.cells[south];
    from_north = MIN (from_north, survey->assault.steps[north]);
    from_south = MIN (from_south, survey->assault.steps[south]);
  }
  return from_south <= from_north;
}

void
cst_castle_check_gate_facing (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRegion gateway;
  CstMask cells;

  cst_battlefield_select (&survey->field, CST_TILES_OPENING, &cells);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&gateway, &cells);) {
    if (!faces_south (survey, &gateway)) {
      cst_report_add (report, cst_castle_point (gateway.cells[0]), 0,
                      _ ("This gateway does not face south, as the attackers’ commander expects"));
      n++;
    }
  }
}

static gboolean
lacks_threshold (const CstBattlefield *field, int cell)
{
  return field->kinds[cell] == CST_TILE_GATE &&
         cst_battlefield_kind (field, south_of (cst_castle_point (cell))) != CST_TILE_THRESHOLD;
}

void
cst_castle_check_thresholds (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask bare = { CST_CASTLE_SIZE };
  CstRegion run;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    bare.cells[cell] = lacks_threshold (&survey->field, cell);

  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&run, &bare); n++) {
    CstPoint at = cst_castle_point (run.cells[0]);

    cst_report_add (
      report, at, (int) run.size,
      _ ("This gate has no threshold south of it, so its wreck would be drawn wrongly"))
      ->fixable =
      cst_tiles_have (CST_TILES_BARE, cst_battlefield_kind (&survey->field, south_of (at))) &&
      cst_castle_contains (south_of (at));
  }
}

void
cst_castle_fix_threshold (CstRecord *design, const CstProblem *problem)
{
  for (CstPoint at = problem->at; at.x < problem->at.x + problem->subject; at.x++)
    if (cst_masonry_is (design, at, CST_TILES (GATE)) &&
        cst_masonry_is (design, south_of (at), CST_TILES_BARE))
      design->castle.frame[cst_castle_index (south_of (at))] =
        design->castle.frame[cst_castle_index (at)] + CST_SHEET_ROW;
}

void
cst_castle_check_drawbridge_slot (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  gboolean lowers = cst_slot_of (survey->id)->lowers_drawbridge;
  CstRegion bridge;
  CstMask cells;

  cst_battlefield_select (&survey->field, CST_TILES (DRAWBRIDGE), &cells);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&bridge, &cells); n++)
    if (n > 0 || !lowers)
      cst_report_add (
        report, cst_castle_point (bridge.cells[0]), 0, "%s",
        lowers ? _ ("The garrison can lower only the first drawbridge, so this one stays up")
               : _ ("The garrison cannot lower a drawbridge in this kind of castle"));
}

void
cst_castle_check_drawbridge_fall (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRect fall = cst_drawbridge_fall (&survey->field);
  gboolean lands = FALSE;

  if (fall.width == 0 || !cst_slot_of (survey->id)->lowers_drawbridge)
    return;

  for (CstPoint at = { .y = fall.y }; at.y < fall.y + fall.height; at.y++) {
    for (at.x = fall.x; at.x < fall.x + fall.width; at.x++) {
      if (cst_battlefield_cell (&survey->field, at)->height != CST_HEIGHT_GROUND) {
        cst_report_add (report, at, 0, _ ("The drawbridge would fall on this masonry"))->fixable =
          FALSE;
        return;
      }
      lands |= at.y == fall.y + fall.height - 1 &&
               cst_battlefield_kind (&survey->field, south_of (at)) != CST_TILE_MOAT;
    }
  }
  if (!lands)
    cst_report_add (report, (CstPoint){ fall.x, fall.y + fall.height }, fall.width,
                    _ ("The lowered drawbridge would not reach dry land"));
}

void
cst_castle_fix_drawbridge_fall (CstRecord *design, const CstProblem *problem)
{
  for (int x = problem->at.x; x < problem->at.x + problem->subject; x++)
    for (CstPoint at = { x, problem->at.y }; cst_masonry_is (design, at, CST_TILES (MOAT)); at.y++)
      cst_masonry_lay (design, at, CST_TILE_GRASS);
}
