/* The ground is mended first, since the places for the armies follow from it. */
#include "skirmish/rules/rules.h"

#include <glib/gi18n-lib.h>

#include "skirmish/rules/checks.h"

/* clang-format off */
const CstRule cst_field_rules[] = {
  { "bridge-edge", CST_SEVERITY_ERROR, cst_field_check_bridge_edge, cst_field_fix_bridge,
    N_("Rebuild or Remove It") },
  { "bridge-shape", CST_SEVERITY_WARNING, cst_field_check_bridge_shape, cst_field_fix_bridge,
    N_("Rebuild or Remove It") },
  { "bridge-blocked", CST_SEVERITY_WARNING, cst_field_check_bridge_ends, cst_field_fix_bridge_end,
    N_("Open the End") },
  { "forest-thin", CST_SEVERITY_WARNING, cst_field_check_forest, cst_field_fix_forest,
    N_("Thicken It") },
  { "barrier-leak", CST_SEVERITY_WARNING, cst_field_check_barriers, cst_field_fix_barrier,
    N_("Close the Gaps") },

  { "marker-extra", CST_SEVERITY_ERROR, cst_field_check_extra, cst_field_fix_extra,
    N_("Remove the Extra One") },
  { "marker-missing", CST_SEVERITY_ERROR, cst_field_check_missing, cst_field_fix_missing,
    N_("Place the Army") },
  { "waypoints-missing", CST_SEVERITY_WARNING, cst_field_check_waypoints, cst_field_fix_missing,
    N_("Place Them") },
  { "way-missing", CST_SEVERITY_ERROR, cst_field_check_joined, cst_field_fix_way,
    N_("Open a Way") },
  { "way-long", CST_SEVERITY_WARNING, cst_field_check_distance, cst_field_fix_way,
    N_("Open a Way") },
  { "start-cut-off", CST_SEVERITY_WARNING, cst_field_check_starts, cst_field_fix_starts,
    N_("Make Room") },

  { "text-unended", CST_SEVERITY_ERROR, cst_field_check_captions, cst_field_fix_caption,
    N_("Shorten It") },
  { "army-empty", CST_SEVERITY_ERROR, cst_field_check_empty, cst_field_fix_empty,
    N_("Give It Men") },
  { "army-overflow", CST_SEVERITY_ERROR, cst_field_check_overflow, cst_field_fix_overflow,
    N_("Use the Maximum") },
  { "engines-idle", CST_SEVERITY_WARNING, cst_field_check_engines, cst_field_fix_engines,
    N_("Remove Them") },
  { "figures-excess", CST_SEVERITY_WARNING, cst_field_check_figures, cst_field_fix_size,
    N_("Trim Both Armies") },
  { "groups-excess", CST_SEVERITY_WARNING, cst_field_check_groups, cst_field_fix_size,
    N_("Trim Both Armies") },
  { 0 },
};
/* clang-format on */

gpointer
cst_field_survey (const CstRecord *record)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstFieldSurvey *survey = g_new (CstFieldSurvey, 1);

  survey->field = record->field;
  survey->plan = *plan;
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_field_walk (plan, plan->homes[party], survey->steps[party]);
  return survey;
}
