/* An invariant is broken when its mend changes something, and what changed says where. */
#include "campaign/save/rules/rules.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/model/caches.h"
#include "campaign/save/model/geography.h"
#include "campaign/save/model/survey.h"
#include "campaign/save/rules/mends.h"
#include "campaign/save/rules/prospects.h"

#define DIFFERS(a, b, member) (memcmp (&(a)->member, &(b)->member, sizeof (a)->member) != 0)

typedef void (*Mend) (CstLive *live);

/* Where the first thing lies that a mend changes, or CST_NOWHERE. */
static CstPoint
locate (const CstLiveSurvey *survey, const CstLive *mended)
{
  const CstLive *live = &survey->record->live;

  CST_FOR_UNITS (unit, live)
    if (DIFFERS (live, mended, units[unit]) && cst_map_contains (cst_live_unit_point (live, unit)))
      return cst_live_unit_point (live, unit);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (DIFFERS (live, mended, cells[cell]))
      return cst_map_point (cell);
  for (guint id = 1; id <= CST_MAX_COUNTIES; id++)
    if (survey->counties[id].size > 0 &&
        (DIFFERS (live, mended, counties[id]) || DIFFERS (live, mended, fields[id])))
      return survey->counties[id].middle;

  return CST_NOWHERE;
}

static void
check (const CstLiveSurvey *survey, CstReport *report, Mend mend, const char *message)
{
  g_autofree CstLive *mended = g_memdup2 (&survey->record->live, sizeof (CstLive));
  g_autofree char *name = NULL;
  CstProblem *problem;
  CstPoint at;
  guint8 county;

  mend (mended);
  if (memcmp (mended, &survey->record->live, sizeof *mended) == 0)
    return;

  at = locate (survey, mended);
  county = cst_live_county_at (mended, at);
  name = cst_live_dup_county_name (survey->record, county);
  problem = cst_is_county (county) ? cst_report_add (report, at, county, "%s: %s", name, message)
                                   : cst_report_add (report, at, 0, "%s", message);
  problem->fixable = cst_live_check_editable (survey->record, NULL);
}

/* clang-format off */
#define INVARIANT(mend, message) \
  static void check_##mend (gconstpointer survey, CstReport *report) \
  { check (survey, report, cst_live_##mend, message); } \
  static void fix_##mend (CstRecord *record, const CstProblem *problem) \
  { cst_live_##mend (&record->live); cst_live_refresh (&record->live); }

INVARIANT (mend_date, _("The date does not agree with the season before or after it"))
INVARIANT (survey_counties, _("The game has lost track of a neighbour, town, castle or industry"))
INVARIANT (mend_selection, _("The game has selected a county that does not exist"))
INVARIANT (mend_player, _("Exactly one lord must be the player’s; the game switches others off"))
INVARIANT (mend_characters, _("A lord’s character or colour is wrong, or is another lord’s too"))
INVARIANT (mend_alliances, _("An alliance is not shared by both lords"))
INVARIANT (mend_owners, _("A county has the wrong colour, or works for a lord that it does not have"))
INVARIANT (mend_values, _("A county has a value that the game does not allow"))
INVARIANT (mend_castles, _("The castle’s picture is not that of its type and state"))
INVARIANT (mend_fields, _("The list of fields does not match the land"))
INVARIANT (mend_strays, _("An army is of no known kind, or its lord is out of the game"))
INVARIANT (mend_merchants, _("The merchants do not match their routes"))
INVARIANT (mend_men, _("An army’s men, mercenaries or colour do not add up"))
INVARIANT (mend_garrisons, _("A garrison is not in its own lord’s castle, or is too large for it"))
INVARIANT (mend_sieges, _("A siege is known to only one side"))
INVARIANT (mend_places, _("An army or merchant is not where the map has it, or cannot stand there"))
INVARIANT (count_realms, _("Wages, or the count of a lord’s counties or opponents, are out of date"))
INVARIANT (count_farms, _("The count of fields, or the look of pastures or industries, is out of date"))
INVARIANT (count_people, _("The workers, or the values for health and food, are out of date"))
INVARIANT (count_troops, _("The count of troops in the county is out of date"))

#define RULE(id, severity, mend, label) { id, CST_SEVERITY_##severity, check_##mend, fix_##mend, label }

const CstRule cst_live_rules[] = {
  RULE ("save-date",      WARNING, mend_date,       N_("Match the Date")),
  RULE ("save-geography", ERROR,   survey_counties, N_("Find Them on the Map")),
  RULE ("save-selection", ERROR,   mend_selection,  N_("Select the First County")),
  RULE ("lord-player",    WARNING, mend_player,     N_("Give the Others to the Computer")),
  RULE ("lord-character", WARNING, mend_characters, N_("Give Each Lord Their Own")),
  RULE ("lord-alliance",  WARNING, mend_alliances,  N_("End the Alliance")),
  RULE ("county-owner",   WARNING, mend_owners,     N_("Match Its Owner")),
  RULE ("county-figures", WARNING, mend_values,     N_("Use the Nearest Allowed Value")),
  RULE ("county-castle",  WARNING, mend_castles,    N_("Redraw the Castle")),
  RULE ("county-fields",  WARNING, mend_fields,     N_("List the Fields Again")),
  RULE ("army-stray",     ERROR,   mend_strays,     N_("Remove It")),
  RULE ("save-merchants", ERROR,   mend_merchants,  N_("Keep Those with a Route")),
  RULE ("army-men",       WARNING, mend_men,        N_("Count Again")),
  RULE ("army-garrison",  ERROR,   mend_garrisons,  N_("Move It to Its Castle")),
  RULE ("army-siege",     ERROR,   mend_sieges,     N_("End the Siege")),
  RULE ("army-place",     ERROR,   mend_places,     N_("Move It to Open Ground")),
  { "realm-landless", CST_SEVERITY_WARNING, cst_live_check_landless, cst_live_fix_landless,
    N_("Remove the Lord") },
  RULE ("stale-lords",    WARNING, count_realms,    N_("Count Again")),
  RULE ("stale-farms",    WARNING, count_farms,     N_("Count Again")),
  RULE ("stale-people",   WARNING, count_people,    N_("Count Again")),
  RULE ("stale-troops",   WARNING, count_troops,    N_("Count Again")),
  { "realm-split", CST_SEVERITY_WARNING, cst_live_check_split },
  { "no-rival", CST_SEVERITY_WARNING, cst_live_check_rivals },
  { 0 },
};
/* clang-format on */
