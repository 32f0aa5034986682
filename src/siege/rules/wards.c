/* The gates behind the outer one. In most slots the attackers' commander sends everyone to the cell
 * behind the first gate in row order, and on to the flag only once an inner gate has fallen. */
#include <glib/gi18n-lib.h>

#include "siege/build/building.h"
#include "siege/build/facing.h"
#include "siege/build/furnish.h"
#include "siege/build/walls.h"
#include "siege/model/slot.h"
#include "siege/rules/checks.h"

/* From a keep to the face of the wall that a fix builds round it: the least that leaves two cells
 * to walk in comes first. The south gets more, for the stairs. */
static const int margins[] = { 5, 6, 7, 4 };
#define FORECOURT 2

#define MAX_POSTERNS 4

/* Whether there is a courtyard on both sides of the gateway at @at. */
static gboolean
is_inner (const CstSurvey *survey, CstPoint at)
{
  return !cst_mask_get (&survey->ring.outside, (CstPoint){ at.x, at.y - 1 }) &&
         !cst_mask_get (&survey->ring.outside, (CstPoint){ at.x, at.y + 1 });
}

static gboolean
can_get_round (const CstSurvey *survey, CstPoint gate)
{
  CstBattlefield shut = survey->field;
  CstReach reach;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (shut.cells[cell].flags & CST_CELL_GATE && is_inner (survey, cst_castle_point (cell)))
      shut.cells[cell].flags |= CST_CELL_IMPASSABLE;
  cst_reach_spread (&reach, &shut, &survey->camp, CST_PASS_ALL);
  return cst_reach_has (&reach, cst_point_add (gate, CST_STORM_OFFSET));
}

const char *
cst_castle_describe_inner_gate (const CstSurvey *survey)
{
  CstPoint first = cst_battlefield_find (&survey->field, CST_CELL_GATE);

  if (!cst_slot_wants_inner_gate (cst_slot_of (survey->id)) || !cst_survey_has_flag (survey) ||
      !survey->walled)
    return NULL;
  if (first.x < 0)
    return _ ("This castle needs an inner gate; with no gate the computer’s attackers head for the "
              "corner of the battlefield");
  if (!is_inner (survey, first))
    return _ ("This castle needs an inner gate further north than any other, or the computer’s "
              "attackers stop behind this one");

  return can_get_round (survey, first) ? _ ("There is a way round this inner gate, so the "
                                            "computer’s attackers would stop behind it")
                                       : NULL;
}

static gboolean
is_mended (const CstRecord *design, const CstSurvey *before)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  return !cst_castle_describe_inner_gate (survey) &&
         (cst_reach_has (&survey->assault, survey->flag) ||
          !cst_reach_has (&before->assault, before->flag));
}

/* Walls up the outer gates that come first in row order, so far as the flag can do without them. */
static void
wall_up_posterns (CstRecord *design, const CstSurvey *survey)
{
  for (int n = 0; n < MAX_POSTERNS; n++) {
    g_autoptr (CstRecord) trial = cst_record_copy (design);
    g_autofree CstSurvey *after = NULL;
    CstPiece gate;
    CstMask gates;

    cst_masonry_select (design, CST_TILES (GATE), &gates);
    if (!cst_piece_find (design, cst_castle_first (&gates), &gate) || is_inner (survey, gate.at))
      return;

    cst_wall_replace_piece (trial, gate);
    cst_facing_mend (trial, design, NULL);
    after = cst_survey_new (trial);
    if (!cst_reach_has (&after->assault, after->flag))
      return;
    design->castle = trial->castle;
  }
}

/* Houses give way to the wall. With @needs_room, nothing else may touch it. */
static gboolean
wall_in_keep (CstRecord *design, const CstSurvey *survey, int margin, gboolean needs_room)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  CstRect keep = cst_rect_between (survey->flag, survey->flag), face;
  CstMask ward = { CST_CASTLE_SIZE }, band, in_the_way;
  CstWallPlan plan;
  CstPiece piece;

  if (cst_piece_find (design, survey->flag, &piece))
    keep = cst_piece_bounds (design, piece);
  face = (CstRect){ keep.x - margin, keep.y - margin, keep.width + 2 * margin,
                    keep.height + 2 * margin + FORECOURT };
  cst_mask_add_rect (&ward, face);
  cst_wall_plan_around (&plan, &ward);

  band = plan.face;
  cst_castle_grow (&band, 2);
  cst_masonry_select (design, CST_TILES_FRONT | CST_TILES_BACKING, &in_the_way);
  cst_mask_combine (&in_the_way, &band, CST_COMBINE_INTERSECT);
  cst_mask_combine (&ward, &survey->ring.outside, CST_COMBINE_INTERSECT);
  if (cst_mask_count (&ward) > 0 || (needs_room && cst_mask_count (&in_the_way) > 0))
    return FALSE;

  cst_masonry_select (design, CST_TILES (HOUSE), &in_the_way);
  cst_mask_combine (&in_the_way, &band, CST_COMBINE_INTERSECT);
  cst_build_raze (design, &in_the_way);
  cst_wall_build (design, &plan);
  cst_facing_mend (design, before, NULL);
  return cst_piece_place (design, CST_PIECE_GATE,
                          (CstPoint){ survey->flag.x - 1, face.y + face.height - 1 }, NULL);
}

static gboolean
build_inner_ward (CstRecord *design, const CstSurvey *survey)
{
  for (int needs_room = TRUE; needs_room >= FALSE; needs_room--) {
    for (guint i = 0; i < G_N_ELEMENTS (margins); i++) {
      g_autoptr (CstRecord) trial = cst_record_copy (design);

      if (wall_in_keep (trial, survey, margins[i], needs_room) && is_mended (trial, survey)) {
        design->castle = trial->castle;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Changes no more than it must, and nothing if that would not do. */
static gboolean
mend_inner_gate (CstRecord *design, const CstSurvey *survey)
{
  g_autoptr (CstRecord) walled_up = cst_record_copy (design);

  wall_up_posterns (walled_up, survey);
  if (!is_mended (walled_up, survey)) {
    if (build_inner_ward (design, survey))
      return TRUE;
    if (cst_record_equal (walled_up, design) || !build_inner_ward (walled_up, survey))
      return FALSE;
  }
  design->castle = walled_up->castle;
  return TRUE;
}

void
cst_castle_check_inner_gate (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  const char *trouble = cst_castle_describe_inner_gate (survey);
  g_autoptr (CstRecord) trial = trouble ? cst_survey_dup_design (survey) : NULL;

  if (trouble)
    cst_report_add (report, cst_battlefield_find (&survey->field, CST_CELL_GATE), 0, "%s", trouble)
      ->fixable = mend_inner_gate (trial, survey);
}

void
cst_castle_fix_inner_gate (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  CstPoint gate;

  if (!cst_castle_describe_inner_gate (survey) || !mend_inner_gate (design, survey))
    return;

  cst_furnish_stairs (design);
  g_free (survey);
  survey = cst_survey_new (design);
  gate = cst_battlefield_find (&survey->field, CST_CELL_GATE);
  cst_castle_seed_courtyard (design, survey, (CstPoint){ gate.x, gate.y + 1 });
}

/* Only one outer gate ever falls, and only a ram, which then goes home, can harm a drawbridge. */
static gboolean
is_unbreakable (const CstSurvey *survey, CstPoint at)
{
  const CstBattleCell *before = cst_battlefield_cell (&survey->field, (CstPoint){ at.x, at.y + 1 });

  return is_inner (survey, at) && before->height == CST_HEIGHT_GROUND &&
         (before->surface != CST_SURFACE_BAILEY ||
          cst_battlefield_kind (&survey->field, at) == CST_TILE_DRAWBRIDGE);
}

static gboolean
make_breakable (CstRecord *design, const CstSurvey *survey, CstPoint at)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  CstPiece bridge;

  if (!cst_masonry_is (design, at, CST_TILES (DRAWBRIDGE)))
    return cst_castle_seed_courtyard (design, survey, (CstPoint){ at.x, at.y + 1 });
  if (!cst_piece_find (design, at, &bridge))
    return FALSE;

  cst_piece_stamp (design, (CstPiece){ CST_PIECE_GATE, bridge.at });
  cst_facing_mend (design, before, NULL);
  return TRUE;
}

void
cst_castle_check_second_gates (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRegion gateway;
  CstMask cells;

  if (!cst_survey_has_flag (survey))
    return;

  cst_battlefield_select (&survey->field, CST_TILES_OPENING, &cells);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&gateway, &cells); n++) {
    CstPoint at = cst_region_middle (&gateway);
    g_autoptr (CstRecord) trial = NULL;

    if (!is_unbreakable (survey, at))
      continue;
    trial = cst_survey_dup_design (survey);
    cst_report_add (report, at, 0, "%s",
                    cst_battlefield_kind (&survey->field, at) == CST_TILE_DRAWBRIDGE
                      ? _ ("The computer’s ram stops after the outer gate, and nothing else can "
                           "break this drawbridge")
                      : _ ("This second gate can never be broken, since the ground before it is "
                           "no bailey"))
      ->fixable = make_breakable (trial, survey, at);
  }
}

void
cst_castle_fix_second_gate (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  if (is_unbreakable (survey, problem->at))
    make_breakable (design, survey, problem->at);
}
