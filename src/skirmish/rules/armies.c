/* Rules for where the armies start, and for the way between them. */
#include <glib/gi18n-lib.h>

#include "edit/stroke.h"
#include "skirmish/paint/bridges.h"
#include "skirmish/paint/brushes.h"
#include "skirmish/rules/checks.h"

#define LONGEST_ROUTE 149 /* the game throws longer ones away */
#define WAY_WIDTH 3
#define MOST_STEPS_MOVED 12

static const CstPoint usual_homes[CST_N_PARTIES] = { { 40, 60 }, { 40, 20 } };

static const char *
by_party (CstParty party, const char *for_attacker, const char *for_defender)
{
  return party == CST_PARTY_ATTACKER ? for_attacker : for_defender;
}

void
cst_field_check_missing (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&survey->field);

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (cst_field_markers_count_missing (markers, &survey->field, party, CST_FIELD_START) > 0)
      cst_report_add (report, markers->homes[party], (int) party, "%s",
                      by_party (party,
                                _ ("The attacker lacks a place to start, so men would appear in "
                                   "the north-west corner"),
                                _ ("The defender lacks a place to start, so men would appear in "
                                   "the north-west corner")));
}

void
cst_field_check_waypoints (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&survey->field);

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (markers->homes[party].x >= 0 &&
        (cst_field_markers_count_missing (markers, &survey->field, party, CST_FIELD_MARCH) > 0 ||
         cst_field_markers_count_missing (markers, &survey->field, party, CST_FIELD_RALLY) > 0))
      cst_report_add (report, markers->homes[party], (int) party, "%s",
                      _ ("This army lacks some of the points that the computer rallies at and "
                         "marches to"));
}

static gboolean
is_roomy (const CstField *field, const CstFieldPlan *plan, const guint16 *steps, CstPoint home)
{
  for (guint i = 0; i < CST_MAX_GROUPS; i++) {
    CstPoint start = cst_field_usual_start (field, home, i);

    if (!cst_field_is_open (plan, start) || steps[cst_castle_index (start)] == CST_FIELD_UNREACHED)
      return FALSE;
  }
  return !cst_field_cell (plan, home)->deck;
}

/* The nearest home to @near with all its starts on ground that is joined to @joined, if that is on
 * the field. CST_NOWHERE when there is none. */
static CstPoint
find_home (const CstField *field, CstParty party, CstPoint near, CstPoint joined)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  guint16 steps[CST_CASTLE_CELLS] = { 0 };
  CstPoint best = CST_NOWHERE;

  if (joined.x >= 0)
    cst_field_walk (plan, joined, steps);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    if (cst_field_is_inside (at) && !cst_point_equal (at, plan->homes[!party]) &&
        (best.x < 0 ||
         cst_point_distance_squared (at, near) < cst_point_distance_squared (best, near)) &&
        is_roomy (field, plan, steps, at))
      best = at;
  }
  return best;
}

void
cst_field_fix_missing (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstParty party = problem->subject;
  CstPoint enemy = plan->homes[!party];
  gboolean has_swapped = enemy.x >= 0 && cst_point_distance (enemy, usual_homes[party]) <
                                           cst_point_distance (enemy, usual_homes[!party]);
  CstPoint near = usual_homes[has_swapped ? !party : party];
  CstPoint home = find_home (&record->field, party, near, CST_NOWHERE);

  if (plan->homes[party].x >= 0)
    cst_field_army_complete (&record->field, party);
  else
    cst_field_army_place (&record->field, party, home.x >= 0 ? home : near);
}

/* Built-in fields may name a waypoint twice without harm, so only starts count. */
static gboolean
is_spare (const CstFieldMarkers *markers, guint i, CstParty party)
{
  const CstFieldMarker *marker = &markers->items[i];

  return marker->party == party && marker->kind == CST_FIELD_START &&
         cst_field_marker_is_overridden (markers, marker);
}

void
cst_field_check_extra (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&survey->field);

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    guint i = 0;

    while (i < markers->count && !is_spare (markers, i, party))
      i++;
    if (i < markers->count)
      cst_report_add (report, cst_field_clamp (markers->items[i].at), (int) party, "%s",
                      by_party (party,
                                _ ("The attacker is placed more than once, and the game would "
                                   "ignore this place"),
                                _ ("The defender is placed more than once, and the game would "
                                   "ignore this place")));
  }
}

void
cst_field_fix_extra (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&record->field);

  for (guint i = 0; i < markers->count; i++)
    if (is_spare (markers, i, problem->subject))
      cst_field_marker_lift (&record->field, &markers->items[i]);
}

/* -1 unless both armies are there. */
static int
count_steps (const CstFieldPlan *plan, const guint16 *from_attacker)
{
  CstPoint defender = plan->homes[CST_PARTY_DEFENDER];

  if (plan->homes[CST_PARTY_ATTACKER].x < 0 || defender.x < 0)
    return -1;

  return from_attacker[cst_castle_index (cst_field_clamp (defender))];
}

static CstPoint
find_midpoint (const CstFieldPlan *plan)
{
  return (CstPoint){ (plan->homes[0].x + plan->homes[1].x) / 2,
                     (plan->homes[0].y + plan->homes[1].y) / 2 };
}

void
cst_field_check_joined (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;

  if (count_steps (&survey->plan, survey->steps[CST_PARTY_ATTACKER]) == CST_FIELD_UNREACHED)
    cst_report_add (report, find_midpoint (&survey->plan), 0, "%s",
                    _ ("No way leads from one army to the other, so they would never meet"));
}

void
cst_field_check_distance (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;
  int steps = count_steps (&survey->plan, survey->steps[CST_PARTY_ATTACKER]);

  if (steps > LONGEST_ROUTE && steps != CST_FIELD_UNREACHED)
    cst_report_add (report, find_midpoint (&survey->plan), 0,
                    _ ("The way between the armies takes %d steps, and men give up on any of more "
                       "than %d"),
                    steps, LONGEST_ROUTE);
}

static gboolean
has_short_way (const CstField *field)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  guint16 steps[CST_CASTLE_CELLS];

  cst_field_walk (plan, plan->homes[CST_PARTY_ATTACKER], steps);
  return count_steps (plan, steps) <= LONGEST_ROUTE;
}

static void
clear_around (CstField *field, CstPoint at, int width)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstMask cells = { CST_CASTLE_SIZE };

  cst_mask_add_rect (&cells, (CstRect){ at.x - width / 2, at.y - width / 2, width, width });
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells.cells[cell] &= plan->cells[cell].is_blocked;
  cst_field_paint_ground (field, &cells, CST_GROUND_GRASS);
}

/* Goes straight from one army to the other, bridging or else clearing each thing in the way. */
void
cst_field_fix_way (CstRecord *record, const CstProblem *problem)
{
  CstField *field = &record->field;
  g_autofree CstFieldPlan *before = cst_field_plan_new (field);
  CstPoint ends[] = { cst_field_clamp (before->homes[0]), cst_field_clamp (before->homes[1]) };
  g_autoptr (GArray) line = cst_stroke_trace (&(CstStroke){ .points = ends, .n_points = 2 });

  for (guint i = 0; i < line->len; i++) {
    CstPoint at = g_array_index (line, CstPoint, i);
    g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
    CstField bridged = *field;

    if (cst_field_is_open (plan, at))
      continue;
    if (has_short_way (field))
      return;

    if (cst_field_is_river (plan, at) && cst_field_bridge_water (&bridged, at, at.x - 1, NULL) &&
        has_short_way (&bridged))
      *field = bridged;
    else
      clear_around (field, at, WAY_WIDTH);
  }
}

static gboolean
is_cut_off (const CstFieldPlan *plan, const guint16 *steps, CstPoint start)
{
  return start.x >= 0 && (!cst_field_is_open (plan, start) ||
                          steps[cst_castle_index (start)] == CST_FIELD_UNREACHED);
}

void
cst_field_check_starts (gconstpointer data, CstReport *report)
{
  const CstFieldSurvey *survey = data;

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    CstPoint first = CST_NOWHERE;
    guint count = 0;

    for (guint i = 0; i < CST_MAX_GROUPS; i++)
      if (is_cut_off (&survey->plan, survey->steps[party], survey->plan.starts[party][i]) &&
          count++ == 0)
        first = survey->plan.starts[party][i];
    if (count > 0)
      cst_report_add (report, first, (int) party,
                      ngettext ("%u start of this army is blocked or cut off, so its men would "
                                "appear on the nearest free ground, even across water",
                                "%u starts of this army are blocked or cut off, so their men would "
                                "appear on the nearest free ground, even across water",
                                count),
                      count);
  }
}

/* Moves the army a little or, where there is no room nearby, clears the way to each start. */
void
cst_field_fix_starts (CstRecord *record, const CstProblem *problem)
{
  CstField *field = &record->field;
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstParty party = problem->subject;
  CstPoint home = plan->homes[party], better = find_home (field, party, home, home);
  CstMask ways = { CST_CASTLE_SIZE };
  guint16 steps[CST_CASTLE_CELLS];

  if (better.x >= 0 && cst_point_distance (better, home) <= MOST_STEPS_MOVED &&
      !cst_point_equal (better, home)) {
    cst_field_army_place (field, party, better);
    return;
  }

  cst_field_walk (plan, home, steps);
  for (guint i = 0; i < CST_MAX_GROUPS; i++) {
    CstPoint ends[] = { home, plan->starts[party][i] };
    g_autoptr (GArray) line = cst_stroke_trace (&(CstStroke){ .points = ends, .n_points = 2 });

    for (guint step = 0; is_cut_off (plan, steps, ends[1]) && step < line->len; step++) {
      CstPoint at = g_array_index (line, CstPoint, step);

      cst_mask_set (&ways, at, cst_field_cell (plan, at)->is_blocked);
    }
  }
  cst_field_bridges_remove (field, &ways);
  cst_field_paint_ground (field, &ways, CST_GROUND_GRASS);
}
