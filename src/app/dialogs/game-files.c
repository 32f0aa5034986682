#include "app/dialogs/game-files.h"

#include <glib/gi18n.h>

#include "exchange/mods/export/export.h"
#include "project/files.h"

#define CHOSEN "castellan-chosen"

static void
on_choose (gpointer owner, GtkWidget *dialog)
{
  cst_choose_path (owner, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Export Game Files") },
                   (CstPathFunc) g_object_get_data (G_OBJECT (dialog), CHOSEN));
}

void
cst_game_files_ask (gpointer owner, CstProject *project, CstPathFunc chosen)
{
  g_autofree char *body =
    g_strdup_printf (_ ("This writes whole game files, for players without Castellan to copy into "
                        "their game. They must first back up their own files of the same names, "
                        "and have your edition in your language.\n\nYour game: %s"),
                     cst_edition_get_label (cst_project_get_edition (project)));
  GtkWidget *dialog = cst_ask (owner, _ ("Export Game Files"), body, _ ("_Cancel"));

  g_object_set_data (G_OBJECT (dialog), CHOSEN, (gpointer) chosen);
  cst_ask_add_answer (dialog, "choose-a-folder", _ ("Choose a _Folder…"), CST_ANSWER_SUGGESTED,
                      on_choose);
}

void
cst_game_files_write (gpointer owner, const CstMod *mod, CstProject *project, int slot,
                      gboolean force, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = cst_mod_export_files (mod, project, slot, force, folder, &error);
  g_autofree char *list = names ? g_strjoinv ("\n", names) : NULL;

  if (names)
    cst_tell (owner, _ ("Game Files Exported"), list);
  else
    cst_tell (owner, _ ("Could Not Export"), error->message);
}
