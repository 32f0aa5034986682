#include "siege/model/survey.h"

#include "siege/model/engine.h"
#include "siege/model/ground.h"
#include "siege/model/slot.h"

static gboolean
is_open_ground (const CstBattleCell *cell)
{
  return cell->height == CST_HEIGHT_GROUND && cst_flags_are_passable (cell->flags);
}

static void
find_landmarks (CstSurvey *survey)
{
  CstMask masonry = { CST_CASTLE_SIZE }, targets = { CST_CASTLE_SIZE };

  survey->gate = CST_NOWHERE;
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *cell = &survey->field.cells[i];

    masonry.cells[i] = cell->height > CST_HEIGHT_GROUND;
    targets.cells[i] = masonry.cells[i] && cst_catapult_can_harm (cell);
    if (cell->flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE) && i / CST_CASTLE_SIDE > survey->gate.y)
      survey->gate = cst_castle_point (i);
  }
  survey->bounds = cst_mask_bounds (&masonry);
  cst_castle_measure (&targets, survey->target_distance);
}

static gboolean
add_to_camp (CstSurvey *survey, CstPoint at)
{
  if (!cst_mask_get (&survey->ring.outside, at) ||
      !is_open_ground (cst_battlefield_cell (&survey->field, at)))
    return FALSE;

  cst_mask_set (&survey->camp, at, TRUE);
  return TRUE;
}

/* The attackers' starts, or without any the southernmost dry row. */
static void
pitch_camp (CstSurvey *survey)
{
  gboolean pitched = FALSE;

  cst_mask_init (&survey->camp, CST_CASTLE_SIZE);
  for (guint i = 0; i < survey->markers.n_items; i++)
    if (survey->markers.items[i].kind == CST_MARKER_ATTACKER)
      pitched |= add_to_camp (survey, survey->markers.items[i].at);

  for (int y = CST_CASTLE_SIDE - 2; y > 0 && !pitched; y--)
    for (int x = 1; x < CST_CASTLE_SIDE - 1; x++)
      pitched |= add_to_camp (survey, (CstPoint){ x, y });
}

static CstPoint
choose_flag (const CstSurvey *survey)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (survey->field.cells[cell].flags & CST_CELL_VICTORY &&
        survey->assault.steps[cell] != CST_OUT_OF_REACH)
      return cst_castle_point (cell);

  return cst_battlefield_find (&survey->field, CST_CELL_VICTORY);
}

/* Where attackers leave the ground for the keep, if the walls let them get there. */
static CstPoint
find_foot (const CstSurvey *survey)
{
  g_autoptr (GArray) way = cst_reach_trace (&survey->assault, &survey->field, survey->flag);

  for (guint i = 0; i < way->len; i++)
    if (cst_battlefield_cell (&survey->field, g_array_index (way, CstPoint, i))->height ==
        CST_HEIGHT_GROUND)
      return g_array_index (way, CstPoint, i);

  return CST_NOWHERE;
}

static void
muster_garrison (CstSurvey *survey)
{
  CstMask starts = { CST_CASTLE_SIZE };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    starts.cells[cell] =
      !survey->ring.outside.cells[cell] && is_open_ground (&survey->field.cells[cell]);
    survey->walled |= starts.cells[cell];
  }
  if (!survey->walled)
    starts = survey->camp;
  cst_mask_set (&starts, survey->flag, TRUE);
  cst_reach_spread (&survey->garrison, &survey->field, &starts, CST_PASS_GATES);
}

static void
sound_moat (CstSurvey *survey)
{
  CstMask scoring = { CST_CASTLE_SIZE };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    int score;

    if (!cst_is_moat (&survey->field.cells[cell]))
      continue;
    score =
      survey->ring.outside.cells[cell] ? cst_battlefield_score_moat (&survey->field, cell) : 0;
    survey->has_moat = TRUE;
    survey->moat_score += score;
    scoring.cells[cell] = score > 0;
  }
  if (survey->has_moat)
    cst_castle_measure (&scoring, survey->moat_distance);
}

static void
find_inner_ward (CstSurvey *survey)
{
  CstPoint gate = cst_battlefield_find (&survey->field, CST_CELL_GATE);
  CstMask behind = { CST_CASTLE_SIZE };
  CstReach reach;

  survey->inner_ward = behind;
  if (!cst_record_id_is_design (survey->id) ||
      !cst_slot_wants_inner_gate (cst_slot_of (survey->id)) || gate.x < 0 ||
      cst_mask_get (&survey->ring.outside, (CstPoint){ gate.x, gate.y + 1 }))
    return;

  cst_mask_set (&behind, cst_point_add (gate, CST_STORM_OFFSET), TRUE);
  cst_reach_spread (&reach, &survey->field, &behind, CST_PASS_CORNERS);
  if (!cst_reach_has (&reach, (CstPoint){ gate.x, gate.y + 1 }) &&
      !cst_reach_has (&reach, cst_castle_first (&survey->camp)))
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      survey->inner_ward.cells[cell] = reach.steps[cell] != CST_OUT_OF_REACH;
}

CstSurvey *
cst_survey_new (const CstRecord *record)
{
  const CstRecord *design = record->id.kind == CST_KIND_SIEGE ? record->companion : record;
  CstSurvey *survey = g_new0 (CstSurvey, 1);

  survey->id = record->id;
  cst_battlefield_build (&survey->field, record);
  if (design && cst_record_id_is_design (design->id))
    survey->design = design->castle;
  if (record->id.kind == CST_KIND_SKIRMISH)
    survey->briefing = record->skirmish.briefing;
  cst_markers_scan (&survey->markers, &survey->design);
  find_landmarks (survey);

  cst_ring_init (&survey->ring, &survey->field);
  pitch_camp (survey);
  cst_reach_spread (&survey->walk, &survey->field, &survey->camp, CST_PASS_CORNERS);
  cst_reach_spread (&survey->assault, &survey->field, &survey->camp, CST_PASS_ALL);
  survey->flag = choose_flag (survey);
  survey->foot = find_foot (survey);
  cst_ring_find_gaps (&survey->ring, &survey->field, survey->foot);
  muster_garrison (survey);
  sound_moat (survey);
  find_inner_ward (survey);
  return survey;
}

gpointer
cst_castle_survey (const CstRecord *record)
{
  return cst_survey_new (record);
}

CstRecord *
cst_survey_dup_design (const CstSurvey *survey)
{
  CstRecord *design = cst_record_new (survey->id);

  design->castle = survey->design;
  return design;
}

gboolean
cst_survey_is_held (const CstSurvey *survey, CstPoint at)
{
  return cst_reach_has (&survey->garrison, at) &&
         !(survey->walled && cst_mask_get (&survey->ring.outside, at)) &&
         !(cst_battlefield_cell (&survey->field, at)->flags & (CST_CELL_GATE | CST_CELL_VICTORY));
}

gboolean
cst_survey_is_afield (const CstSurvey *survey, CstPoint at)
{
  return cst_reach_has (&survey->walk, at) && cst_mask_get (&survey->ring.outside, at);
}

gboolean
cst_survey_has_idle_moat (const CstSurvey *survey)
{
  return survey->has_moat && survey->walled && cst_survey_has_flag (survey) &&
         !cst_slot_of (survey->id)->ignores_moat && survey->moat_score <= CST_TOWER_APPROACH;
}

void
cst_survey_find_docks (const CstSurvey *survey, CstMask *walls, CstMask *middles)
{
  cst_mask_init (walls, CST_CASTLE_SIZE);
  cst_mask_init (middles, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint middle = cst_castle_point (cell);

    for (int side = 0; side < 4 && survey->ring.outside.cells[cell]; side++) {
      if (cst_tower_can_dock (&survey->field, middle, side)) {
        middles->cells[cell] = TRUE;
        cst_mask_set (walls, cst_ramp_wall (middle, side), TRUE);
      }
    }
  }
}

/* Engines can open a way to any ground, and to the walls where a tower can dock. */
gboolean
cst_survey_can_breach_to_flag (const CstSurvey *survey)
{
  CstMask starts, middles;
  CstReach reach;

  cst_survey_find_docks (survey, &starts, &middles);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    starts.cells[cell] |= survey->field.cells[cell].height == CST_HEIGHT_GROUND;
  cst_reach_spread (&reach, &survey->field, &starts, CST_PASS_ALL);
  return cst_reach_has (&reach, survey->flag);
}
