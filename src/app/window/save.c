/* Saving, and closing with unsaved work. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/conflict-dialog.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/waiting.h"
#include "format/error.h"
#include "project/conflicts.h"

/* A new sentence on the first document that has errors, or NULL. */
static char *
warn_of_errors (const GPtrArray *documents)
{
  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);
    g_autoptr (GPtrArray) problems = NULL;
    g_autofree char *title = NULL;
    guint n_errors;

    problems =
      cst_problems_find (cst_document_get_domain (document), cst_document_get_record (document));
    n_errors = cst_problems_count (problems, CST_SEVERITY_ERROR);
    title = cst_document_dup_title (document);
    if (n_errors > 0)
      return g_strdup_printf (
        ngettext ("Saved, but “%s” has %u error and may not work in the game",
                  "Saved, but “%s” has %u errors and may not work in the game", n_errors),
        title, n_errors);
  }
  return NULL;
}

static void
close_for_good (gpointer self, GtkWidget *dialog)
{
  CST_WINDOW (self)->may_close = TRUE;
  gtk_window_close (self);
}

/* @warning and @notices may be NULL. */
static void
report_saved (CstWindow *self, const char *warning, const char *notices, gboolean closes)
{
  g_autofree char *body = warning ? g_strjoin ("\n\n", warning, notices, NULL) : g_strdup (notices);

  if (closes && body)
    cst_ask_add_answer (cst_ask (self, _ ("Saved"), body, _ ("_Keep Editing")), "close",
                        _ ("_Close"), CST_ANSWER_SUGGESTED, close_for_good);
  else if (closes)
    gtk_window_close (GTK_WINDOW (self));
  else
    cst_window_toast (self, warning ? warning : _ ("Saved"));
}

static void
on_choose_folder (gpointer self, GtkWidget *dialog)
{
  g_action_group_activate_action (self, "save-in-folder", NULL);
}

/* The folder may have moved, or be read-only. And a sandbox that was given a single file lets no
 * journal be written beside it. */
static void
report_failure (CstWindow *self, const GError *error)
{
  CstProject *project = cst_editor_get_project (self->editor);
  gboolean is_lone = cst_project_is_lone_file (project) &&
                     g_file_test (cst_project_get_path (project), G_FILE_TEST_EXISTS);
  g_autofree char *body = g_strjoin (
    "\n\n", error->message,
    is_lone ? NULL
            : _ ("Your changes are still open. You can save them where the game is now, or into "
                 "another copy of it."),
    NULL);

  cst_ask_add_answer (cst_ask (self, _ ("Could Not Save"), body, _ ("_Close")), "choose-its-folder",
                      is_lone ? _ ("Choose Its _Folder…") : _ ("Save _Elsewhere…"),
                      CST_ANSWER_SUGGESTED, on_choose_folder);
}

static void save_and_stay (gpointer self, CstSaveMode mode);
static void save_and_close (gpointer self, CstSaveMode mode);

/* A new array of the documents' records, as they were last saved. */
static GPtrArray *
list_saved (const GPtrArray *documents)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_record_unref);

  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_add (records, cst_record_ref (cst_document_get_saved (documents->pdata[i])));
  return records;
}

static void
write_project (CstWindow *self, CstSaveMode mode, gboolean closes)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autoptr (GPtrArray) modified = cst_project_list_modified (project);
  g_autoptr (GPtrArray) before = list_saved (modified);
  g_autofree char *notices = NULL;
  g_autofree char *warning = NULL;
  g_autoptr (GError) error = NULL;
  guint mark = cst_notices_mark (self->notices);

  if (cst_project_save (project, mode, &error)) {
    for (guint i = 0; i < before->len; i++)
      cst_window_offer_refits (self, before->pdata[i]);
    notices = cst_notices_dup_since (self->notices, mark);
    warning = warn_of_errors (modified);
    report_saved (self, warning, notices, closes);
  } else if (g_error_matches (error, CST_ERROR, CST_ERROR_CONFLICT)) {
    cst_conflict_ask (self, project, closes ? save_and_close : save_and_stay);
  } else {
    report_failure (self, error);
  }
}

static void
write_and_stay (gpointer self, gpointer mode)
{
  write_project (self, GPOINTER_TO_INT (mode), FALSE);
}

static void
write_and_close (gpointer self, gpointer mode)
{
  write_project (self, GPOINTER_TO_INT (mode), TRUE);
}

static void
save_and_stay (gpointer self, CstSaveMode mode)
{
  cst_when_folder_is_free (self, cst_editor_get_project (CST_WINDOW (self)->editor), write_and_stay,
                           GINT_TO_POINTER (mode));
}

static void
save_and_close (gpointer self, CstSaveMode mode)
{
  cst_when_folder_is_free (self, cst_editor_get_project (CST_WINDOW (self)->editor),
                           write_and_close, GINT_TO_POINTER (mode));
}

static void
save (CstWindow *self, GVariant *parameter)
{
  if (cst_project_is_modified (cst_editor_get_project (self->editor)))
    save_and_stay (self, CST_SAVE_MERGE);
  /* A key that is held must not wipe out what its first press had to say. */
  else if (!cst_notices_shows_toast (self->notices))
    cst_window_toast (self, _ ("There are no changes to save"));
}

static void
on_save_and_close (gpointer self, GtkWidget *dialog)
{
  save_and_close (self, CST_SAVE_MERGE);
}

gboolean
cst_window_ask_to_close (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autoptr (GPtrArray) modified = NULL;
  g_autofree char *titles = NULL;
  g_autofree char *body = NULL;
  GtkWidget *dialog;

  if (self->may_close || !project || !cst_project_is_modified (project))
    return FALSE;

  modified = cst_project_list_modified (project);
  titles = cst_documents_dup_titles (modified);
  body = g_strdup_printf (_ ("Unsaved changes to %s will be lost."), titles);
  dialog = cst_ask (self, _ ("Save Changes?"), body, _ ("_Cancel"));
  cst_ask_add_answer (dialog, "discard", _ ("_Discard"), CST_ANSWER_DESTRUCTIVE, close_for_good);
  cst_ask_add_answer (dialog, "save", _ ("_Save"), CST_ANSWER_SUGGESTED, on_save_and_close);
  return TRUE;
}

const CstCommand cst_save_commands[] = {
  { "save", save, NULL, cst_window_is_open },
  { NULL },
};
