#include "campaign/save/edit/setters.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/model/calendar.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/realms.h"
#include "format/error.h"

#define SECONDS_PER_MINUTE 60

gboolean
cst_live_lord_exists (const CstRecord *live, guint realm)
{
  return cst_live_has_lord (&live->live, realm);
}

gboolean
cst_live_rival_exists (const CstRecord *live, guint realm)
{
  return cst_live_has_lord (&live->live, realm) && !cst_live_is_human (&live->live, realm);
}

gboolean
cst_live_county_exists (const CstRecord *live, guint county)
{
  return cst_live_has_county (&live->live, county);
}

gboolean
cst_live_army_exists (const CstRecord *live, guint army)
{
  return cst_live_unit_is (&live->live, army, CST_UNIT_ARMY);
}

char *
cst_live_dup_county_subject (const CstRecord *live, guint county)
{
  return cst_live_dup_county_name (live, county);
}

char *
cst_live_dup_army_subject (const CstRecord *live, guint army)
{
  return g_strdup_printf (_ ("Army %u"), army);
}

char *
cst_live_dup_owner_choice (const CstRecord *live, CstPropertyRef ref, gint64 realm)
{
  return realm == 0 || cst_live_has_lord (&live->live, realm)
           ? cst_live_dup_realm_name (live, realm)
           : NULL;
}

char *
cst_live_dup_other_choice (const CstRecord *live, CstPropertyRef ref, gint64 realm)
{
  if (realm == 0)
    return g_strdup (_ ("Nobody"));

  return realm == ref.index ? NULL : cst_live_dup_owner_choice (live, ref, realm);
}

char *
cst_live_dup_limit_choice (const CstRecord *live, CstPropertyRef ref, gint64 seconds)
{
  static const int minutes[] = { 1, 2, 4, 8, 10 };

  if (seconds == 0)
    return g_strdup (_ ("No Limit"));
  if (seconds == SECONDS_PER_MINUTE / 2)
    return g_strdup (_ ("Half a Minute"));

  for (guint i = 0; i < G_N_ELEMENTS (minutes); i++)
    if (seconds == minutes[i] * SECONDS_PER_MINUTE)
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d Minute", "%d Minutes", minutes[i]),
                              minutes[i]);

  return NULL;
}

gboolean
cst_live_put_value (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  cst_property_write (live, ref, value);
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_date (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  cst_property_write (live, ref, value);
  cst_live_set_date (&live->live, cst_live_word (&live->live, CST_GAME_YEAR),
                     cst_live_word (&live->live, CST_GAME_SEASON));
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_turn_limit (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  g_autofree char *label = cst_live_dup_limit_choice (live, ref, value);

  if (!label)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The turn limit must be 0, 30, 60, 120, 240, 480 or 600 seconds"));
  return cst_live_put_value (live, ref, value, error);
}

/* A lord who still has the game's name for the old character takes that of the new. */
static void
recast (CstLive *live, guint realm, guint8 character)
{
  const char *title = cst_character_get_title (live->realms[realm][CST_REALM_CHARACTER]);

  if (memcmp (live->players[realm] + CST_PLAYER_NAME, title, strlen (title) + 1) == 0)
    cst_live_name_lord (live, realm, cst_character_get_title (character));
  live->realms[realm][CST_REALM_CHARACTER] = character;
}

/* No two lords share a character or a colour, so the one who had it gets the other in exchange. */
gboolean
cst_live_put_character (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  guint other = cst_live_find_lord (&live->live, CST_REALM_CHARACTER, value);

  if (other)
    recast (&live->live, other, cst_property_read (live, ref));
  recast (&live->live, ref.index, value);
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_colour (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  guint other = cst_live_find_lord (&live->live, CST_REALM_COLOUR, value);
  gint64 former = cst_property_read (live, ref);

  if (other)
    cst_live_colour_lord (&live->live, other, CLAMP (former, 1, CST_N_COLOURS));
  cst_live_colour_lord (&live->live, ref.index, value);
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_weapons (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  cst_property_write (live, ref, value);
  cst_live_count_weapons (&live->live, ref.index);
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_ally (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_make_alliance (live, ref.index, value, error);
}

gboolean
cst_live_put_feud (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_make_feud (live, ref.index, value, error);
}

gboolean
cst_live_put_owner (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_set_owner (live, ref.index, value, CST_GARRISON_REFUSE, error);
}

gboolean
cst_live_put_population (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  cst_live_set_population (&live->live, ref.index, (gint32) value);
  return cst_live_finish_edit (live, 0, error);
}

gboolean
cst_live_put_castle (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_set_castle (live, ref.index, value, error);
}

gboolean
cst_live_put_troops (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_set_troops (live, ref.index, ref.row->detail, (int) value, error);
}

gboolean
cst_live_put_army_lord (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error)
{
  return cst_live_set_army_lord (live, ref.index, value, error);
}
