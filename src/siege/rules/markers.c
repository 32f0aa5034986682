/* Markers that are malformed, missing, or where nobody can use them. Until there is a flag there is
 * no castle to place them by, so only the malformed ones are reported. */
#include <glib/gi18n-lib.h>

#include "siege/markers/deploy.h"
#include "siege/rules/checks.h"

#define FLAWS_OF_PLACE                                                                             \
  (CST_FLAWS (NOT_HELD) | CST_FLAWS (NOT_AFIELD) | CST_FLAWS (NORTH) | CST_FLAWS (OUT_OF_RANGE) |  \
   CST_FLAWS (NO_GATE))

static int
subject_of (const CstMarker *marker)
{
  return (int) marker->kind * CST_MARKER_NUMBERS + marker->number;
}

static CstProblem *
report_marker (CstReport *report, const CstMarker *marker, const char *trouble)
{
  g_autofree char *name = cst_marker_dup_name (marker);
  CstPoint at = { CLAMP (marker->at.x, 0, CST_CASTLE_SIDE - 1),
                  CLAMP (marker->at.y, 0, CST_CASTLE_SIDE - 1) };

  /* Translators: a marker's name, then what is wrong with it. */
  return cst_report_add (report, at, subject_of (marker), C_ ("problem", "%s: %s"), name, trouble);
}

void
cst_castle_check_overflows (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstPoint first = cst_castle_first (&survey->markers.overflows);

  if (first.x >= 0)
    cst_report_add (report, first, 0,
                    _ ("This start is not used: its number is out of range, so the game gives its "
                       "place to a later start"));
}

void
cst_castle_check_strays (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstPoint first = cst_castle_first (&survey->markers.strays);

  if (first.x >= 0)
    cst_report_add (report, first, 0,
                    _ ("This marker is not used: it is incomplete, or a later marker replaces it"));
}

void
cst_castle_fix_sweep (CstRecord *design, const CstProblem *problem)
{
  cst_markers_sweep (&design->castle);
}

void
cst_castle_check_marker_edge (gconstpointer data, CstReport *report)
{
  const CstMarkers *markers = &((const CstSurvey *) data)->markers;

  for (const CstMarker *marker = markers->items; marker < markers->items + markers->n_items;
       marker++)
    if (!cst_marker_is_safe (marker->kind, marker->at))
      report_marker (report, marker, _ ("It is so near the edge that it could crash the game"));
}

void
cst_castle_check_overlaps (gconstpointer data, CstReport *report)
{
  const CstMarkers *markers = &((const CstSurvey *) data)->markers;

  for (const CstMarker *marker = markers->items; marker < markers->items + markers->n_items;
       marker++) {
    const CstMarker *other = cst_markers_find_overlap (markers, marker);

    if (other && other < marker)
      report_marker (report, marker,
                     _ ("It overlaps another marker, so the game may misread both"));
  }
}

void
cst_castle_check_numbering (gconstpointer data, CstReport *report)
{
  const CstMarkers *markers = &((const CstSurvey *) data)->markers;

  for (const CstMarker *marker = markers->items; marker < markers->items + markers->n_items;
       marker++)
    if (marker->kind == CST_MARKER_OIL && marker->number > 0 &&
        !cst_markers_find (markers, marker->kind, marker->number - 1))
      report_marker (report, marker,
                     _ ("The number before it is missing, so no pot of oil ever starts here"));
}

void
cst_castle_fix_numbering (CstRecord *design, const CstProblem *problem)
{
  cst_markers_close_gaps (&design->castle);
}

/* Any patrol or reserve post will do, but the pots need the first cauldron. */
static gboolean
lacks (const CstMarkers *markers, CstMarkerKind kind)
{
  if (kind == CST_MARKER_OIL)
    return !cst_markers_find (markers, kind, 0);

  return cst_marker_is_post (kind) ? cst_markers_count (markers, kind) == 0
                                   : cst_markers_next_number (markers, kind) >= 0;
}

static void
require (const CstSurvey *survey, CstReport *report, CstMarkerKind kind, const char *message)
{
  if (cst_survey_has_flag (survey) && lacks (&survey->markers, kind))
    cst_report_add (report, CST_NOWHERE, kind, "%s", message);
}

void
cst_castle_check_starts (gconstpointer data, CstReport *report)
{
  require (data, report, CST_MARKER_GARRISON,
           _ ("The garrison lacks some of its four starts, so it would begin where the last "
              "battle’s troops did"));
  require (data, report, CST_MARKER_ATTACKER,
           _ ("The attackers lack some of their twelve starts, so they would begin where the last "
              "battle’s troops did"));
}

void
cst_castle_check_posts (gconstpointer data, CstReport *report)
{
  require (
    data, report, CST_MARKER_OIL,
    _ ("There is no first oil cauldron, so oil and archers would be sent off the battlefield"));
  require (
    data, report, CST_MARKER_PATROL,
    _ ("There is no patrol post, so macemen and swordsmen would be sent off the battlefield"));
  require (data, report, CST_MARKER_RESERVE,
           _ ("There is no reserve post, so knights would be sent off the battlefield"));
}

void
cst_castle_check_lanes (gconstpointer data, CstReport *report)
{
  require (data, report, CST_MARKER_INFANTRY,
           _ ("Some of the four lanes of attack have no infantry point"));
  require (data, report, CST_MARKER_ARCHERS,
           _ ("Some of the four lanes of attack have no firing point"));
  require (data, report, CST_MARKER_STAGING,
           _ ("Some of the four lanes of attack have no staging point"));
  require (data, report, CST_MARKER_CATAPULT,
           _ ("Some of the four lanes of attack have no catapult position"));
}

void
cst_castle_check_ram (gconstpointer data, CstReport *report)
{
  require (data, report, CST_MARKER_RAM, _ ("The battering ram has no target"));
}

void
cst_castle_fix_missing_markers (CstRecord *design, const CstProblem *problem)
{
  if (problem->subject == CST_MARKER_OIL)
    cst_markers_close_gaps (&design->castle);
  cst_markers_deploy_kind (design, problem->subject);
}

static const char *const flaw_texts[] = {
  [CST_FLAW_NOT_HELD] = N_ ("It is not on ground or a wall that the defenders can hold"),
  [CST_FLAW_NO_POT] = N_ ("The pot would start where the defenders cannot get to it"),
  [CST_FLAW_NO_ARCHERS] = N_ ("Its archers cannot stand at their post, just north-west of it"),
  [CST_FLAW_LOW_OIL] =
    N_ ("The pot cannot be poured from here, and must first be carried up a wall"),
  [CST_FLAW_LOW_ARCHERS] = N_ ("Its archers stand on the ground, and cannot shoot over the wall"),
  [CST_FLAW_LOW_BOTH] =
    N_ ("The pot cannot be poured from here, and its archers cannot shoot over the wall"),
  [CST_FLAW_NOT_AFIELD] = N_ ("It is not on open ground that the attackers can walk to"),
  [CST_FLAW_NORTH] = N_ ("It is not in the south, where the attackers’ commander expects it"),
  [CST_FLAW_OUT_OF_RANGE] = N_ ("No wall is within the catapult’s range"),
  [CST_FLAW_NO_GATE] = N_ ("It is not at a gate"),
  [CST_FLAW_NO_MOAT] = N_ ("The men who wait here see no moat worth filling, so they never dig"),
  [CST_FLAW_RAM_STUCK] = N_ ("A ram from here gets stuck on its way to the gate"),
  [CST_FLAW_NO_DOCK] = N_ ("Siege towers from here get stuck before they reach the outer wall"),
  [CST_FLAW_NO_HAUL] = N_ ("Catapults get stuck on their way here"),
  [CST_FLAW_NO_BREACH] = N_ ("Catapults here make no breach that attackers could use"),
};

void
cst_castle_report_flaws (const CstSurvey *survey, CstReport *report, CstFlaws flaws,
                         gboolean (*is_fixable) (const CstSurvey *, const CstMarker *))
{
  for (guint i = 0; i < survey->markers.n_items && cst_survey_has_flag (survey); i++) {
    const CstMarker *marker = &survey->markers.items[i];
    CstFlaw flaw = cst_markers_is_read (&survey->markers, marker)
                     ? cst_marker_find_flaw (survey, marker)
                     : CST_FLAW_NONE;

    if (flaws >> flaw & 1)
      report_marker (report, marker, _ (flaw_texts[flaw]))->fixable = is_fixable (survey, marker);
  }
}

void
cst_castle_check_oil (gconstpointer data, CstReport *report)
{
  cst_castle_report_flaws (data, report,
                           CST_FLAWS (NO_POT) | CST_FLAWS (NO_ARCHERS) | CST_FLAWS (LOW_OIL) |
                             CST_FLAWS (LOW_ARCHERS) | CST_FLAWS (LOW_BOTH),
                           cst_marker_can_be_mended);
}

/* A place with a lesser flaw is still better. */
static gboolean
has_standing_room (const CstSurvey *survey, const CstMarker *marker)
{
  CstMarker moved = { marker->kind, marker->number, cst_marker_find_place (survey, marker, NULL) };

  return moved.at.x >= 0 && !(FLAWS_OF_PLACE >> cst_marker_find_flaw (survey, &moved) & 1);
}

void
cst_castle_check_places (gconstpointer data, CstReport *report)
{
  cst_castle_report_flaws (data, report, FLAWS_OF_PLACE, has_standing_room);
}

const CstMarker *
cst_castle_find_subject (const CstSurvey *survey, const CstProblem *problem)
{
  return cst_markers_find (&survey->markers, problem->subject / CST_MARKER_NUMBERS,
                           problem->subject % CST_MARKER_NUMBERS);
}

void
cst_castle_fix_marker_place (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  const CstMarker *marker = cst_castle_find_subject (survey, problem);

  if (marker)
    cst_marker_place (
      &design->castle,
      (CstMarker){ marker->kind, marker->number, cst_marker_find_place (survey, marker, NULL) },
      NULL);
}
