#include "siege/briefing/listing.h"

#include <glib/gi18n-lib.h>

#include "format/battle-texts.h"

static const CstRole table_roles[CST_N_TROOP_TABLES] = { CST_ROLE_TROOPS, CST_ROLE_TROOPS_2,
                                                         CST_ROLE_TROOPS_3 };

/* NULL unless the file is there and sound. */
static CstStaged *
find_file (CstStage *stage, CstRole role, GError **error)
{
  CstStaged *file = cst_stage_find (stage, cst_role_get_file_name (role));

  return cst_role_check (role, file, error) ? file : NULL;
}

void
cst_listing_read (CstStage *stage, guint battle, CstBriefing *briefing)
{
  const CstStaged *list = find_file (stage, CST_ROLE_BATTLE_LIST, NULL);

  if (list)
    cst_battle_list_get (list->bytes, battle, briefing->captions);

  for (guint i = 0; i < CST_N_TROOP_TABLES; i++) {
    const CstStaged *table = find_file (stage, table_roles[i], NULL);
    CstRoster roster;

    if (table) {
      cst_troop_table_get (table->bytes, battle, &roster);
      cst_briefing_add_roster (briefing, i, &roster);
    }
  }
}

static gboolean
take (CstStaged *file, GBytes *bytes, GError **error)
{
  if (bytes)
    cst_staged_take (file, bytes);
  else
    g_prefix_error (error, "%s: ", file->path);
  return bytes != NULL;
}

static gboolean
write_captions (CstStage *stage, guint battle, const CstBriefing *briefing, GPtrArray *notes,
                GError **error)
{
  g_autoptr (GError) cause = NULL;
  CstStaged *list = find_file (stage, CST_ROLE_BATTLE_LIST, &cause);

  if (list)
    return take (list, cst_battle_list_set (list->bytes, battle, briefing->captions, error), error);

  if (*briefing->captions[CST_CAPTION_NAME].text)
    g_ptr_array_add (
      notes,
      g_strdup_printf (_ ("The skirmish’s name and description were skipped: %s"), cause->message));
  return TRUE;
}

static gboolean
write_armies (CstStage *stage, guint battle, const CstBriefing *briefing, GPtrArray *notes,
              GError **error)
{
  CstBriefing before = { 0 };

  cst_listing_read (stage, battle, &before);
  for (guint i = 0; i < CST_N_TROOP_TABLES; i++) {
    g_autoptr (GError) cause = NULL;
    CstStaged *table = find_file (stage, table_roles[i], &cause);
    CstRoster roster = cst_briefing_get_roster (briefing, i);

    if (table && !take (table, cst_troop_table_set (table->bytes, battle, &roster, error), error))
      return FALSE;
    if (!table && memcmp (before.counts, briefing->counts, sizeof before.counts) != 0)
      g_ptr_array_add (
        notes,
        g_strdup_printf (_ ("The skirmish’s armies were skipped in one file: %s"), cause->message));
  }
  return TRUE;
}

gboolean
cst_listing_write (CstStage *stage, guint battle, const CstBriefing *briefing, GPtrArray *notes,
                   GError **error)
{
  return write_captions (stage, battle, briefing, notes, error) &&
         (!cst_briefing_has_armies (briefing) ||
          write_armies (stage, battle, briefing, notes, error));
}

const char *
cst_listing_explain_gaps (const CstBriefing *briefing)
{
  gboolean has_captions = *briefing->captions[CST_CAPTION_NAME].text != '\0';

  if (cst_briefing_has_armies (briefing))
    return has_captions ? NULL
                        : _ ("Its name and description are in BATTLES.ENG, which is missing or "
                             "cannot be used");

  return has_captions ? _ ("Its armies are in TROOPS.ENG, TROOPS2.ENG and TROOPS3.ENG, which are "
                           "missing or cannot be used")
                      : _ ("Its name, description and armies are in BATTLES.ENG, TROOPS.ENG, "
                           "TROOPS2.ENG and TROOPS3.ENG, which are missing or cannot be used");
}
