/* Guards the open work against crashes and other programs. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/conflict-dialog.h"
#include "app/dialogs/dialogs.h"

static void
on_recover (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;
  CstDocument *first = cst_drafts_recover (self->drafts);

  if (first)
    cst_editor_set_document (self->editor, first);
}

static void
on_discard (gpointer self, GtkWidget *dialog)
{
  cst_drafts_discard_found (CST_WINDOW (self)->drafts);
}

static void
offer_drafts (CstWindow *self)
{
  g_autoptr (GPtrArray) found = cst_drafts_list_found (self->drafts);
  g_autofree char *titles = cst_documents_dup_titles (found);
  g_autofree char *body =
    g_strdup_printf (_ ("Castellan closed with unsaved changes to %s."), titles);
  const char *former = cst_drafts_get_former_folder (self->drafts);
  g_autofree char *name = former ? g_filename_display_name (former) : NULL;
  g_autofree char *where =
    former ? g_strdup_printf (_ ("At that time the game folder was “%s”."), name) : NULL;
  g_autofree char *text = g_strjoin (" ", body, where, NULL);
  GtkWidget *dialog;

  if (found->len == 0)
    return;

  dialog = cst_ask (self, _ ("Recover Unsaved Work?"), text, _ ("_Not Now"));
  cst_ask_add_answer (dialog, "discard", _ ("_Discard"), CST_ANSWER_DESTRUCTIVE, on_discard);
  cst_ask_add_answer (dialog, "recover", _ ("_Recover"), CST_ANSWER_SUGGESTED, on_recover);
}

void
cst_window_guard (CstWindow *self, CstProject *project)
{
  g_clear_pointer (&self->watch, cst_watch_free);
  g_clear_pointer (&self->drafts, cst_drafts_free);
  if (!project)
    return;

  self->watch = cst_watch_new (project);
  self->drafts = cst_drafts_new (project);
  offer_drafts (self);
}
