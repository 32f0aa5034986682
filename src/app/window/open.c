/* The commands that open game folders, or take the open work to another. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/editor/settings.h"
#include "app/widgets/widgets.h"
#include "project/conflicts.h"

void
cst_window_list_recent (CstWindow *self)
{
  g_autoptr (GVariantIter) places = NULL;
  const char *path, *name;

  g_menu_remove_all (self->recent_menu);
  g_settings_get (self->settings, "recent", "a(ays)", &places);
  while (g_variant_iter_next (places, "(^&ay&s)", &path, &name))
    cst_menu_add (self->recent_menu, name, "win.open", g_variant_new_bytestring (path));
}

static void
on_chosen (gpointer self, const char *path)
{
  cst_window_open (self, path, NULL);
}

static void
open_path (CstWindow *self, GVariant *path)
{
  cst_window_open (self, g_variant_get_bytestring (path), NULL);
}

static void
open_folder (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Open a Game Folder") }, on_chosen);
}

static void
open_file (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (self,
                   &(CstChoice){ CST_CHOOSE_FILE,
                                 _ ("Open a File"),
                                 _ ("Game Files and Mods"),
                                 { "dat", "pl8", "sav", "skr", "l2mod" } },
                   on_chosen);
}

/* Takes the window, with its unsaved work, to @project, or says why not. */
static gboolean
move_to (CstWindow *self, CstProject *project)
{
  g_autoptr (GError) error = NULL;

  if (cst_project_carry_work (project, cst_editor_get_project (self->editor), &error))
    cst_window_show_project (
      self, project, cst_project_find_twin (project, cst_editor_get_document (self->editor)));
  cst_window_check (self, _ ("Could Not Open"), error);
  return TRUE;
}

static gboolean
move_and_save (CstWindow *self, CstProject *project)
{
  g_autoptr (CstProject) former = g_object_ref (cst_editor_get_project (self->editor));
  const char *path = cst_project_get_path (former);

  move_to (self, project);
  if (cst_editor_get_project (self->editor) != project)
    return TRUE;

  if (!g_str_equal (path, cst_project_get_path (project)) &&
      (cst_project_is_lone_file (former) || !g_file_test (path, G_FILE_TEST_EXISTS)))
    cst_settings_remember (self->settings, path, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (self), "save", NULL);
  return TRUE;
}

/* A lone file may have any name, so it is opened again by that name, and then saved. */
static void
on_own_folder_chosen (gpointer window, const char *folder)
{
  CstWindow *self = window;
  const char *name = cst_project_get_opened_file (cst_editor_get_project (self->editor));
  g_autofree char *path = g_build_filename (folder, name, NULL);

  cst_window_load (self, path, NULL, move_and_save);
}

static void
save_in_folder (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Choose the Game Folder") },
                   on_own_folder_chosen);
}

static void
open_sample (CstWindow *self, GVariant *parameter)
{
  cst_window_open_sample (self, NULL);
}

static void
forget_path (CstWindow *self, GVariant *path)
{
  cst_settings_remember (self->settings, g_variant_get_bytestring (path), NULL);
}

static void
on_extra_folder_chosen (gpointer window, const char *path)
{
  CstWindow *self = window;
  CstProject *open = cst_editor_get_project (self->editor);

  g_settings_set_value (self->settings, "extra-folder", g_variant_new_bytestring (path));
  if (open)
    cst_window_load (self, cst_project_get_path (open), NULL, move_to);
}

static void
on_choose_extra_folder (gpointer self, GtkWidget *dialog)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Choose the CD Folder") },
                   on_extra_folder_chosen);
}

static void
on_forget_extra_folder (gpointer self, GtkWidget *dialog)
{
  on_extra_folder_chosen (self, "");
}

static void
choose_extra_folder (CstWindow *self, GVariant *parameter)
{
  g_autoptr (GVariant) setting = g_settings_get_value (self->settings, "extra-folder");
  g_autofree char *current = g_filename_display_name (g_variant_get_bytestring (setting));
  GtkWidget *dialog = cst_ask (self, _ ("CD Folder"),
                               _ ("If your game folder lacks some art or castles, choose the "
                                  "game’s CD or a copy of it. Castellan will look for them there."),
                               _ ("_Cancel"));

  if (*current) {
    cst_ask_set_extra (dialog, cst_text_new (current, "dim-label"));
    cst_ask_add_answer (dialog, "forget", _ ("_Forget"), CST_ANSWER_PLAIN, on_forget_extra_folder);
  }
  cst_ask_add_answer (dialog, "choose", _ ("C_hoose…"), CST_ANSWER_SUGGESTED,
                      on_choose_extra_folder);
}

const CstCommand cst_open_commands[] = {
  { "open", open_path, "ay" },
  { "open-folder", open_folder },
  { "open-file", open_file },
  { "open-sample", open_sample },
  { "save-in-folder", save_in_folder, NULL, cst_window_is_open },
  { "forget", forget_path, "ay" },
  { "extra-folder", choose_extra_folder },
  { NULL },
};
