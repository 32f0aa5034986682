/* Mods, and starting the game. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/play-dialog.h"
#include "app/mods/mods-page.h"
#include "app/mods/pack-dialog.h"

#define PAGE "mods"

/* The page is made when it is first wanted. */
static void
show_mods (CstWindow *self, GVariant *parameter)
{
  static const char *const allowed[] = { "mods",        "leave-mods",     "install-mod",
                                         "export-mod",  "play",           "play-command",
                                         "open",        "open-folder",    "open-file",
                                         "open-sample", "save-in-folder", "earlier-versions",
                                         NULL };
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, PAGE);

  if (!page) {
    page = g_object_new (CST_TYPE_MODS_PAGE, NULL);
    gtk_stack_add_named (self->pages, page, PAGE);
    cst_panels_attach (page, self->gesture);
  }
  cst_panel_queue_refresh (page);
  cst_window_show_page (self, page, allowed);
  gtk_widget_grab_focus (page);
}

static void
leave_mods (CstWindow *self, GVariant *parameter)
{
  cst_window_show_page (self, NULL, NULL);
}

static void
on_mod_chosen (gpointer self, const char *path)
{
  cst_window_open (self, path, NULL);
}

static void
install_mod (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (
    self, &(CstChoice){ CST_CHOOSE_FILE, _ ("Install Mod"), _ ("Mods"), { "l2mod", "zip" } },
    on_mod_chosen);
}

static void
export_mod (CstWindow *self, GVariant *parameter)
{
  cst_pack_dialog_present (GTK_WINDOW (self), self->editor);
}

/* A save that has to ask something first is no start of a game: the user presses Play again. */
static void
play (CstWindow *self, GVariant *parameter)
{
  CstProject *project = cst_editor_get_project (self->editor);

  if (cst_project_is_modified (project))
    g_action_group_activate_action (G_ACTION_GROUP (self), "save", NULL);
  if (!cst_project_is_modified (project))
    cst_play (self, self->editor);
}

static void
choose_play_command (CstWindow *self, GVariant *parameter)
{
  cst_play_dialog_present (self, self->editor);
}

const CstCommand cst_mod_commands[] = {
  { "mods", show_mods, NULL, cst_window_is_open },
  { "leave-mods", leave_mods, NULL, cst_window_is_open },
  { "install-mod", install_mod },
  { "export-mod", export_mod, NULL, cst_window_is_open },
  { "play", play, NULL, cst_window_is_open },
  { "play-command", choose_play_command, NULL, cst_window_is_open },
  { NULL },
};
