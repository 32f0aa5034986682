/* The victory flag: that there is one, and that attackers can get to it. */
#include <glib/gi18n-lib.h>

#include "siege/build/building.h"
#include "siege/build/facing.h"
#include "siege/build/way-up.h"
#include "siege/rules/checks.h"

void
cst_castle_check_flag_missing (gconstpointer data, CstReport *report)
{
  if (!cst_survey_has_flag (data))
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The castle has no victory flag, so attackers could never take it"));
}

/* The ground that is farthest from the field and from any masonry, or the middle of the grid. */
static CstPoint
find_heart (const CstSurvey *survey)
{
  CstPoint middle = { CST_CASTLE_SIDE / 2, CST_CASTLE_SIDE / 2 };
  CstMask taken = { CST_CASTLE_SIZE }, roomiest = { CST_CASTLE_SIZE };
  guint8 room[CST_CASTLE_CELLS], most = 0;
  CstRegion region;

  if (!survey->walled)
    return middle;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    taken.cells[cell] =
      survey->ring.outside.cells[cell] || survey->field.cells[cell].height > CST_HEIGHT_GROUND;
  cst_castle_measure (&taken, room);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    most = MAX (most, room[cell]);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    roomiest.cells[cell] = room[cell] == most;
  cst_region_take_next (&region, &roomiest);
  return cst_region_middle (&region);
}

void
cst_castle_fix_flag_missing (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  if (!cst_survey_has_flag (survey))
    cst_piece_place_around (design, CST_PIECE_KEEP, find_heart (survey), CST_CASTLE_SIDE / 2);
}

void
cst_castle_check_flag_extra (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask extras;
  guint count;

  cst_battlefield_select (&survey->field, CST_TILES (FLAG), &extras);
  cst_mask_set (&extras, survey->flag, FALSE);
  count = cst_mask_count (&extras);
  if (count > 0)
    cst_report_add (
      report, cst_castle_first (&extras), 0,
      ngettext ("The castle has %u victory flag too many, and attackers win at any flag",
                "The castle has %u victory flags too many, and attackers win at any flag", count),
      count);
}

void
cst_castle_fix_flag_extra (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cst_flags_lower (design);
  /* A flag in the outermost ring is only part of a plane that was filled with zeros. */
  if (survey->flag.x > 0 && survey->flag.y > 0)
    design->castle.frame[cst_castle_index (survey->flag)] = CST_FRAME_FLAG;
}

static gboolean
is_out_of_reach (const CstSurvey *survey)
{
  return cst_survey_has_flag (survey) && !cst_reach_has (&survey->assault, survey->flag) &&
         !cst_survey_can_breach_to_flag (survey);
}

void
cst_castle_check_flag_reach (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  if (is_out_of_reach (survey))
    cst_report_add (report, survey->flag, 0,
                    _ ("Nobody can climb to the flag, so attackers could never take the castle"));
}

/* Where no stairs will do, as for a stone flag alone on the grass, a keep takes its place. */
void
cst_castle_fix_flag_reach (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  if (is_out_of_reach (survey) && !cst_way_up_build (design, survey, survey->flag))
    cst_piece_place_around (design, CST_PIECE_KEEP, survey->flag, CST_CASTLE_SIDE / 2);
}

void
cst_castle_check_flag_approach (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstPoint north = cst_point_add (survey->flag, cst_sides[CST_TO_NORTH]);

  if (cst_castle_contains (north) && !cst_reach_has (&survey->garrison, north))
    cst_report_add (report, north, 0,
                    _ ("The garrison rallies here, north of the flag, but cannot stand here"))
      ->fixable = cst_reach_has (&survey->garrison, survey->flag) && north.y > 0;
}

void
cst_castle_fix_flag_approach (CstRecord *design, const CstProblem *problem)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);

  cst_masonry_lay (design, problem->at,
                   cst_masonry_is_stone (design) ? CST_TILE_TOWER : CST_TILE_STAIRS);
  cst_facing_mend (design, before, NULL);
}
