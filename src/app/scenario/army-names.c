#include "app/scenario/army-names.h"

#include "campaign/save/model/access.h"
#include "format/eng.h"
#include "store/disk.h"
#include "store/lookup.h"

void
cst_army_names_read (CstArmyNames *names, CstProject *project)
{
  g_autofree char *path = cst_project_locate (project, CST_NAMES_FILE);
  g_autoptr (GBytes) file = path ? cst_disk_read (path, CST_ENG_MAX_SIZE, NULL) : NULL;

  cst_army_names_clear (names);
  if (!file || !cst_eng_validate (file, NULL))
    return;

  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    names->of[realm] = cst_eng_dup_army_names (file, realm);
    if (g_strv_length (names->of[realm]) < CST_N_ARMY_NAMES)
      g_clear_pointer (&names->of[realm], g_strfreev);
  }
}

void
cst_army_names_clear (CstArmyNames *names)
{
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++)
    g_clear_pointer (&names->of[realm], g_strfreev);
}
