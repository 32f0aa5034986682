#include "app/scenario/army-names.h"

#include <glib/gi18n.h>

#include "campaign/save/model/access.h"
#include "format/eng.h"
#include "store/disk.h"
#include "store/lookup.h"

static GStrv
number_names (void)
{
  GStrv names = g_new0 (char *, CST_N_ARMY_NAMES + 1);

  for (guint name = 0; name < CST_N_ARMY_NAMES; name++)
    /* Translators: stands for one of the game’s names for armies, when they cannot be read. */
    names[name] = g_strdup_printf (_ ("Name No. %u"), name);
  return names;
}

void
cst_army_names_read (CstArmyNames *names, CstProject *project)
{
  g_autofree char *path = cst_project_locate (project, CST_NAMES_FILE);
  g_autoptr (GBytes) file = path ? cst_disk_read (path, CST_ENG_MAX_SIZE, NULL) : NULL;
  gboolean is_readable = file && cst_eng_validate (file, NULL);

  cst_army_names_clear (names);
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    g_auto (GStrv) read = is_readable ? cst_eng_dup_army_names (file, realm) : NULL;

    names->of[realm] =
      read && g_strv_length (read) >= CST_N_ARMY_NAMES ? g_steal_pointer (&read) : number_names ();
  }
}

void
cst_army_names_clear (CstArmyNames *names)
{
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++)
    g_clear_pointer (&names->of[realm], g_strfreev);
}
