/* Guards the open work against crashes and other programs, and passes on the project's notices. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"

char *
cst_window_take_notices (CstWindow *self)
{
  g_clear_handle_id (&self->notice_idle, g_source_remove);
  return g_steal_pointer (&self->notices);
}

/* They stay until dismissed, since the user was probably in another program. */
static gboolean
show_notices (gpointer window)
{
  CstWindow *self = window;
  g_autofree char *notices = cst_window_take_notices (self);

  adw_toast_set_timeout (cst_window_toast (self, notices), 0);
  return G_SOURCE_REMOVE;
}

void
cst_window_add_notice (CstWindow *self, const char *notice)
{
  g_autofree char *earlier = cst_window_take_notices (self);

  self->notices = earlier ? g_strconcat (earlier, "\n\n", notice, NULL) : g_strdup (notice);
  self->notice_idle = g_idle_add (show_notices, self);
}

static void
on_recover (gpointer window, GtkWindow *dialog)
{
  CstWindow *self = window;
  CstDocument *first = cst_drafts_recover (self->drafts);

  if (first)
    cst_editor_set_document (self->editor, first);
}

static void
on_discard (gpointer self, GtkWindow *dialog)
{
  cst_drafts_discard_found (CST_WINDOW (self)->drafts);
}

static void
offer_drafts (CstWindow *self)
{
  guint count = cst_drafts_count_found (self->drafts);
  g_autofree char *body = g_strdup_printf (
    ngettext ("Castellan ended with unsaved changes to %u map or castle.",
              "Castellan ended with unsaved changes to %u maps or castles.", count),
    count);
  GtkWindow *dialog;

  if (count == 0)
    return;

  dialog = cst_ask (self, _ ("Recover Unsaved Work?"), body, _ ("_Not Now"));
  cst_ask_add_answer (dialog, _ ("_Discard"), CST_ANSWER_DESTRUCTIVE, on_discard);
  cst_ask_add_answer (dialog, _ ("_Recover"), CST_ANSWER_SUGGESTED, on_recover);
}

void
cst_window_guard (CstWindow *self, CstProject *project)
{
  g_clear_pointer (&self->watch, cst_watch_free);
  g_clear_pointer (&self->drafts, cst_drafts_free);
  g_free (cst_window_take_notices (self));
  if (!project)
    return;

  self->watch = cst_watch_new (project);
  self->drafts = cst_drafts_new (project);
  offer_drafts (self);
}
