#include "campaign/save/edit/lords.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/model/caches.h"
#include "campaign/save/model/realms.h"
#include "campaign/save/model/units.h"
#include "format/error.h"

#define NEWCOMERS_GOLD 1000

gboolean
cst_live_check_lord (const CstRecord *live, guint realm, GError **error)
{
  g_autofree char *name = NULL;

  if (cst_live_has_lord (&live->live, realm))
    return TRUE;
  if (!cst_is_realm (realm))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Lords are numbered from 1 to %d"),
                     CST_MAX_REALMS);

  name = cst_live_dup_realm_name (live, realm);
  return cst_fail (error, CST_ERROR_REFUSED, _ ("%s is out of the game"), name);
}

gboolean
cst_live_check_county (const CstRecord *live, guint county, GError **error)
{
  if (cst_live_has_county (&live->live, county))
    return TRUE;
  if (county == CST_COUNTY_SEA || county == CST_COUNTY_OUTSIDE)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no county here"));

  return cst_fail (error, CST_ERROR_REFUSED, _ ("This game’s counties are numbered from 1 to %d"),
                   cst_live_word (&live->live, CST_GAME_N_COUNTIES));
}

gboolean
cst_live_finish_edit (CstRecord *live, guint loser, GError **error)
{
  if (cst_live_has_lord (&live->live, loser) && !cst_live_count_counties (&live->live, loser) &&
      !cst_live_count_armies (&live->live, loser)) {
    g_autofree char *name = cst_live_dup_realm_name (live, loser);

    if (cst_live_is_human (&live->live, loser))
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("%s is the player, and must keep a county or an army"), name);
    cst_live_unseat_lord (&live->live, loser);
  }
  cst_live_refresh (&live->live);
  return TRUE;
}

static gboolean
settle_garrison (CstRecord *live, guint county, guint realm, CstGarrisonFate fate, GError **error)
{
  guint unit = cst_live_garrison (&live->live, county);
  guint holder = live->live.units[unit][CST_UNIT_OWNER];
  g_autofree char *name = NULL;

  if (!unit || holder == realm)
    return TRUE;

  if (fate == CST_GARRISON_DISBAND) {
    cst_live_delete_unit (&live->live, unit);
  } else if (fate == CST_GARRISON_HAND_OVER && realm) {
    cst_live_end_siege (&live->live, unit);
    cst_live_set_unit_owner (&live->live, unit, realm);
  } else {
    name = cst_live_dup_realm_name (live, holder);
    return cst_fail (error, CST_ERROR_REFUSED, _ ("%s has a garrison in this county"), name);
  }
  return TRUE;
}

gboolean
cst_live_set_owner (CstRecord *live, guint county, guint realm, CstGarrisonFate fate,
                    GError **error)
{
  guint former;

  if (!cst_live_check_editable (live, error) || !cst_live_check_county (live, county, error))
    return FALSE;

  former = live->live.counties[county][CST_COUNTY_OWNER];
  if (former == realm)
    return TRUE;
  if ((realm && !cst_live_check_lord (live, realm, error)) ||
      !settle_garrison (live, county, realm, fate, error))
    return FALSE;

  cst_live_give_county (&live->live, county, realm);
  return cst_live_finish_edit (live, former, error);
}

static guint
first_free_realm (const CstLive *live)
{
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++)
    if (!cst_live_has_lord (live, realm) &&
        (gint32) realm != cst_live_word (live, CST_GAME_LOCAL_REALM))
      return realm;

  return 0;
}

guint
cst_live_add_lord (CstRecord *live, guint county, GError **error)
{
  guint realm = first_free_realm (&live->live);
  CstSeat seat = { cst_live_find_unused (&live->live, CST_REALM_CHARACTER, CST_N_CHARACTERS),
                   cst_live_find_unused (&live->live, CST_REALM_COLOUR, CST_N_COLOURS), county,
                   NEWCOMERS_GOLD };
  guint former;

  if (!cst_live_check_editable (live, error) || !cst_live_check_county (live, county, error))
    return 0;
  if (!realm || !seat.character || !seat.colour)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A game has room for only %d lords"),
                     CST_MAX_REALMS);
  if (!settle_garrison (live, county, realm, CST_GARRISON_REFUSE, error))
    return 0;

  former = live->live.counties[county][CST_COUNTY_OWNER];
  cst_live_seat_lord (&live->live, realm, &seat);
  return cst_live_finish_edit (live, former, error) ? realm : 0;
}

gboolean
cst_live_remove_lord (CstRecord *live, guint realm, GError **error)
{
  g_autofree char *name = cst_live_dup_realm_name (live, realm);

  if (!cst_live_check_editable (live, error) || !cst_live_check_lord (live, realm, error))
    return FALSE;
  if (cst_live_is_human (&live->live, realm))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("%s is the player, and cannot be removed"), name);
  if (cst_live_count_rivals (&live->live) == 1)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("%s is the player’s last opponent; add another lord first"), name);

  cst_live_unseat_lord (&live->live, realm);
  return cst_live_finish_edit (live, 0, error);
}

static gboolean
check_pair (const CstRecord *live, guint realm, guint other, GError **error)
{
  if (!cst_live_check_editable (live, error) || !cst_live_check_lord (live, realm, error) ||
      (other && !cst_live_check_lord (live, other, error)))
    return FALSE;

  return other != realm || cst_fail (error, CST_ERROR_REFUSED, _ ("Choose another lord"));
}

gboolean
cst_live_make_alliance (CstRecord *live, guint realm, guint ally, GError **error)
{
  if (!check_pair (live, realm, ally, error))
    return FALSE;

  cst_live_end_alliance (&live->live, realm);
  if (ally) {
    cst_live_end_alliance (&live->live, ally);
    cst_live_set_ally (&live->live, realm, ally);
    cst_live_set_ally (&live->live, ally, realm);
    cst_live_set_war (&live->live, realm, ally, FALSE);
    cst_live_set_war (&live->live, ally, realm, FALSE);
  }
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_make_feud (CstRecord *live, guint realm, guint foe, GError **error)
{
  guint8 *fields;

  if (!check_pair (live, realm, foe, error))
    return FALSE;

  fields = live->live.realms[realm];
  if (cst_is_realm (fields[CST_REALM_FOE]))
    cst_live_set_war (&live->live, realm, fields[CST_REALM_FOE], FALSE);
  fields[CST_REALM_FOE] = 0;

  if (foe && fields[CST_REALM_ALLY] == foe)
    cst_live_end_alliance (&live->live, realm);
  if (foe)
    cst_live_set_war (&live->live, realm, foe, TRUE);
  return cst_live_finish_edit (live, 0, error);
}
