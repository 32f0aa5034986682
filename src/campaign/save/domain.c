/* Puts the parts of a saved game's running campaign into one table. */
#include "campaign/domain.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/brushes.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/inspector.h"
#include "campaign/save/model/survey.h"
#include "campaign/save/model/units.h"
#include "campaign/save/overlays.h"
#include "campaign/save/rules/rules.h"
#include "format/error.h"

static gboolean
grab (const CstRecord *record, CstPoint at, CstRect *bounds)
{
  CstUnit unit;

  if (!cst_live_get_unit (record, cst_live_unit_at (&record->live, at), &unit))
    return FALSE;

  *bounds = (CstRect){ at.x, at.y, 1, 1 };
  return TRUE;
}

static gboolean
move (CstRecord *record, CstPoint at, CstPoint offset, GError **error)
{
  guint unit = cst_live_unit_at (&record->live, at);

  if (!unit)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no army or merchant here"));

  return cst_live_move_unit (record, unit, cst_point_add (at, offset), error);
}

/* The first release exported only the cells and these four bytes, and left the rest alone. */
static void
adopt_owners (CstLive *live, const CstLive *source)
{
  memcpy (live->cells, source->cells, sizeof live->cells);
  for (guint id = 1; id <= CST_MAX_COUNTIES; id++) {
    live->counties[id][CST_COUNTY_OWNER] = source->counties[id][CST_COUNTY_OWNER];
    live->counties[id][CST_COUNTY_COLOUR] = source->counties[id][CST_COUNTY_COLOUR];
  }
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    live->realms[realm][CST_REALM_COUNTIES_HELD] = source->realms[realm][CST_REALM_COUNTIES_HELD];
    live->realms[realm][CST_REALM_MOST_HELD] = source->realms[realm][CST_REALM_MOST_HELD];
  }
}

static gboolean
adopt (CstRecord *record, const CstRecord *source, GError **error)
{
  if (source->id.kind != record->id.kind)
    return cst_domain_adopt (&(CstDomain){ 0 }, record, source, error);

  if (cst_bytes_are_zero (source->live.game, sizeof source->live.game))
    adopt_owners (&record->live, &source->live);
  else
    record->live = source->live;
  return TRUE;
}

const CstDomain cst_live_domain = {
  .brushes = cst_live_brushes,
  .rules = cst_live_rules,
  .overlays = cst_live_overlays,
  .survey = cst_live_survey_new,
  .check_editable = cst_live_check_editable,
  .paint = cst_live_paint,
  .classify = cst_live_classify,
  .pick = cst_live_pick,
  .explain = cst_live_explain,
  .summarize = cst_live_summarize,
  .describe = cst_live_describe,
  .grab = grab,
  .move = move,
  .adopt = adopt,
};
