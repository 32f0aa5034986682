/* Ways to the flag that a player's men could be led along, and the computer's cannot. */
#include <glib/gi18n-lib.h>

#include "siege/build/building.h"
#include "siege/model/slot.h"
#include "siege/rules/checks.h"

#define MAX_SHORTCUTS 6
#define MAX_SHORTCUT_LENGTH (2 * CST_WALL_THICKNESS)
#define MAX_WIDENINGS 24
#define MAX_NECKS_TRIED 6

#define TILES_CLEARED (CST_TILES_WALL | CST_TILES (HOUSE))

static void
spread_from (CstReach *reach, const CstBattlefield *field, CstPoint at)
{
  CstMask start = { CST_CASTLE_SIZE };

  cst_mask_set (&start, at, TRUE);
  cst_reach_spread (reach, field, &start, CST_PASS_ALL);
}

static int
count_steps (const CstReach *reach, CstPoint at)
{
  return cst_reach_has (reach, at) ? reach->steps[cst_castle_index (at)] : 0;
}

/* The steps of the longest route that one order sends men along, which @reach spreads from the end
 * of. They set out from where they wait, and may halt behind an inner gate. */
static int
measure_longest_leg (const CstSurvey *survey, CstReach *reach, CstPoint *start)
{
  CstPoint gate = cst_battlefield_find (&survey->field, CST_CELL_GATE);
  gboolean halts = gate.x >= 0 && cst_slot_wants_inner_gate (cst_slot_of (survey->id));

  *start = survey->flag;
  spread_from (reach, &survey->field,
               halts ? cst_point_add (gate, CST_STORM_OFFSET) : survey->flag);
  for (guint i = 0; i < survey->markers.n_items; i++) {
    const CstMarker *marker = &survey->markers.items[i];

    if ((marker->kind == CST_MARKER_INFANTRY || marker->kind == CST_MARKER_ATTACKER) &&
        count_steps (reach, marker->at) > count_steps (reach, *start))
      *start = marker->at;
  }
  return count_steps (reach, *start);
}

/* Whether clearing walls has left the castle as hard to enter as it was @before. */
static gboolean
is_as_shut (const CstSurvey *survey, const CstSurvey *before)
{
  return cst_reach_has (&survey->walk, survey->flag) ==
           cst_reach_has (&before->walk, before->flag) &&
         survey->ring.n_gaps <= before->ring.n_gaps &&
         (!cst_castle_describe_inner_gate (survey) || cst_castle_describe_inner_gate (before));
}

static void
clear_walls (CstRecord *design, CstRect area)
{
  CstMask cells = { CST_CASTLE_SIZE }, walls;

  cst_mask_add_rect (&cells, area);
  cst_masonry_select (design, TILES_CLEARED, &walls);
  cst_mask_combine (&cells, &walls, CST_COMBINE_INTERSECT);
  cst_build_clear (design, &cells);
}

/* Numbers the stretches of low ground that walls and gates part from each other, from 1. */
static void
number_yards (const CstBattlefield *field, guint16 *yards)
{
  CstMask low = { CST_CASTLE_SIZE };
  CstRegion yard;

  memset (yards, 0, CST_CASTLE_CELLS * sizeof *yards);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    low.cells[cell] = !cst_cell_is_barrier (&field->cells[cell]);
  for (guint16 number = 1; cst_region_take_next (&yard, &low); number++)
    for (guint i = 0; i < yard.size; i++)
      yards[yard.cells[i]] = number;
}

/* The opening, three cells wide, that saves the most steps and leads into no other yard. */
static CstRect
find_shortcut (const CstBattlefield *field, const CstReach *reach)
{
  guint16 yards[CST_CASTLE_CELLS];
  CstRect best = { 0 };
  int most = MAX_SHORTCUT_LENGTH;

  number_yards (field, yards);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    for (int side = CST_TO_EAST; side <= CST_TO_SOUTH && yards[cell]; side++) {
      CstPoint from = cst_castle_point (cell), way = cst_sides[side];
      CstPoint to = cst_point_add (from, way);
      int saved;

      while (cst_point_distance (from, to) <= MAX_SHORTCUT_LENGTH &&
             cst_tiles_have (TILES_CLEARED, cst_battlefield_kind (field, to)))
        to = cst_point_add (to, way);
      if (field->cells[cell].height > CST_HEIGHT_GROUND || !cst_reach_has (reach, from) ||
          !cst_reach_has (reach, to) || yards[cst_castle_index (to)] != yards[cell])
        continue;

      saved = ABS (count_steps (reach, from) - count_steps (reach, to));
      if (saved > most && !cst_tiles_have (TILES_CLEARED, cst_battlefield_kind (field, to))) {
        most = saved;
        best = cst_rect_between ((CstPoint){ from.x - way.y, from.y - way.x },
                                 (CstPoint){ to.x + way.y, to.y + way.x });
      }
    }
  }
  return best;
}

static gboolean
cut_shortcuts (CstRecord *design, const CstSurvey *before)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);

  for (int n = 0; n <= MAX_SHORTCUTS; n++) {
    g_autofree CstSurvey *survey = cst_survey_new (trial);
    CstReach reach;
    CstPoint start;
    CstRect shortcut;

    if (!is_as_shut (survey, before))
      return FALSE;
    if (measure_longest_leg (survey, &reach, &start) < CST_MAX_ROUTE) {
      design->castle = trial->castle;
      return TRUE;
    }
    shortcut = find_shortcut (&survey->field, &reach);
    if (shortcut.width == 0)
      return FALSE;
    clear_walls (trial, shortcut);
  }
  return FALSE;
}

void
cst_castle_check_route (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  g_autoptr (CstRecord) trial = NULL;
  CstReach reach;
  CstPoint start;
  int steps = cst_survey_has_flag (survey) ? measure_longest_leg (survey, &reach, &start) : 0;

  if (steps < CST_MAX_ROUTE)
    return;

  trial = cst_survey_dup_design (survey);
  cst_report_add (report, start, 0,
                  ngettext ("The way in from here takes %d step, and the computer finds none of "
                            "%d or more",
                            "The way in from here takes %d steps, and the computer finds none of "
                            "%d or more",
                            steps),
                  steps, CST_MAX_ROUTE)
    ->fixable = cut_shortcuts (trial, survey);
}

void
cst_castle_fix_route (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cut_shortcuts (design, survey);
}

/* Whether the cell is level ground between two that a man on it cannot step to. */
static gboolean
is_hemmed_in (const CstSurvey *survey, CstPoint at)
{
  guint closed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    const CstBattleCell *cell =
      cst_battlefield_cell (&survey->field, cst_point_add (at, cst_around[i]));

    closed |= (guint) (cell->height >= CST_HEIGHT_WALL) << i;
  }
  return cst_battlefield_cell (&survey->field, at)->height <= CST_HEIGHT_STEP &&
         cst_battlefield_kind (&survey->field, at) != CST_TILE_STAIRS &&
         !cst_point_equal (at, survey->flag) && closed & closed >> 4;
}

/* A cell, short of the stairs, on which one man would bar every way to the flag; or CST_NOWHERE. */
static CstPoint
find_neck (const CstSurvey *survey)
{
  g_autoptr (GArray) way = cst_reach_trace (&survey->assault, &survey->field, survey->flag);

  for (guint i = way->len, tries = 0; i > 0 && tries < MAX_NECKS_TRIED; i--) {
    CstPoint at = g_array_index (way, CstPoint, i - 1);
    CstBattlefield plugged;
    CstReach reach;

    if (!is_hemmed_in (survey, at))
      continue;
    plugged = survey->field;
    plugged.cells[cst_castle_index (at)].flags |= CST_CELL_IMPASSABLE;
    cst_reach_spread (&reach, &plugged, &survey->camp, CST_PASS_ALL);
    if (!cst_reach_has (&reach, survey->flag))
      return at;
    tries++;
  }
  return CST_NOWHERE;
}

static gboolean
widen_necks (CstRecord *design, const CstSurvey *before)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);
  CstPoint last = CST_NOWHERE;

  for (int n = 0; n <= MAX_WIDENINGS; n++) {
    g_autofree CstSurvey *survey = cst_survey_new (trial);
    CstPoint neck = find_neck (survey);

    if (!is_as_shut (survey, before) || (neck.x >= 0 && cst_point_equal (neck, last)))
      return FALSE;
    if (neck.x < 0) {
      design->castle = trial->castle;
      return TRUE;
    }
    clear_walls (trial, (CstRect){ neck.x - 1, neck.y - 1, 3, 3 });
    last = neck;
  }
  return FALSE;
}

/* A gap in the ring is a narrow way in too, but is to be closed. */
void
cst_castle_check_passage (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstPoint neck = cst_reach_has (&survey->walk, survey->flag) ? CST_NOWHERE : find_neck (survey);
  g_autoptr (CstRecord) trial = neck.x < 0 ? NULL : cst_survey_dup_design (survey);

  if (trial)
    cst_report_add (report, neck, 0,
                    _ ("The only way in is one cell wide here, so one of the computer’s men who "
                       "stands in it stops the rest"))
      ->fixable = widen_necks (trial, survey);
}

void
cst_castle_fix_passage (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  widen_necks (design, survey);
}
