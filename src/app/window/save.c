/* Saving, going back, and closing with unsaved work. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/conflict-dialog.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/versions-dialog.h"
#include "app/dialogs/waiting.h"
#include "app/widgets/widgets.h"
#include "edit/difference.h"
#include "exchange/restore.h"
#include "format/error.h"
#include "project/conflicts.h"

#define MAX_DIFFERENCES 2
#define MAX_LIST_HEIGHT 170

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

static void
write_project (CstWindow *self, CstSaveMode mode, gboolean closes)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autoptr (GPtrArray) modified = cst_project_list_modified (project);
  g_autofree char *notices = NULL;
  g_autofree char *warning = NULL;
  g_autoptr (GError) error = NULL;
  guint mark = cst_notices_mark (self->notices);

  if (cst_project_save (project, mode, &error)) {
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
  else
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

/* No undo step can lead back into another game, so that work is kept as an earlier version. */
static void
revert (CstWindow *self, GVariant *parameter)
{
  CstProject *project = cst_editor_get_project (self->editor);
  CstDocument *document = cst_editor_get_document (self->editor);
  g_autoptr (GError) error = NULL;

  if (cst_project_get_conflict (project, document) == CST_CONFLICT_OTHER_GAME)
    cst_project_give_up_game (project, document, &error);
  else
    cst_document_revert (document);
  cst_window_check (self, _ ("Could Not Revert"), error);
}

static gboolean
can_revert (CstWindow *self)
{
  return cst_document_is_modified (cst_editor_get_document (self->editor));
}

static void
show_versions (CstWindow *self, GVariant *parameter)
{
  cst_versions_dialog_present (GTK_WINDOW (self), self->editor);
}

static void
restore_documents (gpointer window, gpointer document)
{
  CstWindow *self = window;
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  cst_project_restore (cst_editor_get_project (self->editor), document, &kept, &error);
  if (kept)
    cst_notice_post (self, &(CstNotice){ CST_NOTICE_LASTING,
                                         _ ("Restored. Your versions are kept, saved or not."),
                                         _ ("Earlier _Versions…"), "win.earlier-versions" });
  if (cst_window_check (self, _ ("Could Not Restore"), error) && !kept)
    cst_window_toast (self, _ ("There is nothing to restore"));
}

static void
on_restore_one (gpointer self, GtkWidget *dialog)
{
  CstEditor *editor = CST_WINDOW (self)->editor;

  cst_when_folder_is_free (self, cst_editor_get_project (editor), restore_documents,
                           cst_editor_get_document (editor));
}

static void
on_restore_all (gpointer self, GtkWidget *dialog)
{
  cst_when_folder_is_free (self, cst_editor_get_project (CST_WINDOW (self)->editor),
                           restore_documents, NULL);
}

static void
add_restorable (GtkListBox *list, CstDocument *document)
{
  g_autofree char *title = cst_documents_dup_titles (&(GPtrArray){ (gpointer *) &document, 1 });
  g_autoptr (GPtrArray) differences =
    cst_differences_list (cst_document_get_original (document), cst_document_get_record (document));
  g_autofree char *summary = cst_differences_summarize (differences, MAX_DIFFERENCES);

  gtk_list_box_append (list, cst_row_new (title, summary));
}

/* What Restore All would undo, or NULL when that is nothing. */
static GtkWidget *
list_restorable (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (GtkListBox) list = g_object_ref_sink (
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL));

  for (guint i = 0; i < documents->len; i++)
    if (cst_project_is_opened (project, documents->pdata[i]) &&
        cst_document_can_restore (documents->pdata[i]))
      add_restorable (list, documents->pdata[i]);
  if (!gtk_list_box_get_row_at_index (list, 0))
    return NULL;

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "has-frame", TRUE,
                       "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                       "max-content-height", MAX_LIST_HEIGHT, NULL);
}

static void
restore (CstWindow *self, GVariant *parameter)
{
  CstDocument *document = cst_editor_get_document (self->editor);
  GtkWidget *dialog =
    cst_ask (self, _ ("Restore the Original Game?"),
             _ ("This undoes what Castellan has saved. What it replaces, saved or not, "
                "can be brought back from Earlier Versions."),
             _ ("_Cancel"));

  cst_ask_set_extra (dialog, list_restorable (cst_editor_get_project (self->editor)));
  if (cst_document_can_restore (document)) {
    g_autofree char *title = cst_document_dup_title (document);
    g_autofree char *label = g_strdup_printf (_ ("_Only “%s”"), g_strdelimit (title, "_", ' '));

    cst_ask_add_answer (dialog, "restore-one", label, CST_ANSWER_PLAIN, on_restore_one);
  }
  cst_ask_add_answer (dialog, "restore-all", _ ("Restore _All"), CST_ANSWER_DESTRUCTIVE,
                      on_restore_all);
}

const CstCommand cst_save_commands[] = {
  { "save", save, NULL, cst_window_is_open },
  { "revert", revert, NULL, can_revert },
  { "earlier-versions", show_versions, NULL, cst_window_is_open },
  { "restore", restore, NULL, cst_window_is_open },
  { NULL },
};
