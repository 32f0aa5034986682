/* Saving, restoring the originals, and closing with unsaved work. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "exchange/restore.h"
#include "format/error.h"

#define CLOSES "castellan-closes"

/* A new sentence on the first modified document that has errors, or NULL. */
static char *
warn_of_errors (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);
    g_autoptr (GPtrArray) problems = NULL;
    g_autofree char *title = NULL;
    guint n_errors;

    if (!cst_document_is_modified (document))
      continue;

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

/* A sandbox that was given a single file lets no journal be written beside it. */
static void
report_failure (CstWindow *self, const GError *error)
{
  CstProject *project = cst_editor_get_project (self->editor);
  GtkWidget *dialog = cst_ask (self, _ ("Could Not Save"), error->message, _ ("_Close"));

  if (g_file_test (cst_project_get_path (project), G_FILE_TEST_IS_REGULAR))
    cst_ask_add_answer (dialog, "choose-its-folder", _ ("Choose Its _Folder…"),
                        CST_ANSWER_SUGGESTED, on_choose_folder);
}

static void on_overwrite (gpointer self, GtkWidget *dialog);

static void
write_project (CstWindow *self, CstSaveMode flags, gboolean closes)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autofree char *notices = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = warn_of_errors (project);
  guint mark = cst_notices_mark (self->notices);

  if (cst_project_save (project, flags, &error))
    notices = cst_notices_dup_since (self->notices, mark);

  if (g_error_matches (error, CST_ERROR, CST_ERROR_CONFLICT)) {
    GtkWidget *dialog =
      cst_ask (self, _ ("Overwrite the Other Changes?"), error->message, _ ("_Cancel"));

    g_object_set_data (G_OBJECT (dialog), CLOSES, GINT_TO_POINTER (closes));
    cst_ask_add_answer (dialog, "overwrite", _ ("_Overwrite"), CST_ANSWER_DESTRUCTIVE,
                        on_overwrite);
  } else if (error) {
    report_failure (self, error);
  } else {
    report_saved (self, warning, notices, closes);
  }
}

static void
on_overwrite (gpointer self, GtkWidget *dialog)
{
  write_project (self, CST_SAVE_OVERWRITE,
                 GPOINTER_TO_INT (g_object_get_data (G_OBJECT (dialog), CLOSES)));
}

static void
save (CstWindow *self, GVariant *parameter)
{
  if (cst_project_is_modified (cst_editor_get_project (self->editor)))
    write_project (self, CST_SAVE_DEFAULT, FALSE);
  else
    cst_window_toast (self, _ ("There are no changes to save"));
}

static void
on_save_and_close (gpointer self, GtkWidget *dialog)
{
  write_project (self, CST_SAVE_DEFAULT, TRUE);
}

static char *
list_modified (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < documents->len; i++) {
    if (cst_document_is_modified (g_ptr_array_index (documents, i))) {
      g_autofree char *title = cst_document_dup_title (g_ptr_array_index (documents, i));

      g_string_append (list, list->len > 0 ? ", " : "");
      /* Translators: quotation marks around the title of a map or castle. */
      g_string_append_printf (list, _ ("“%s”"), title);
    }
  }
  return g_string_free (list, FALSE);
}

gboolean
cst_window_ask_to_close (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autofree char *titles = NULL;
  g_autofree char *body = NULL;
  GtkWidget *dialog;

  if (self->may_close || !project || !cst_project_is_modified (project))
    return FALSE;

  titles = list_modified (project);
  body = g_strdup_printf (_ ("Unsaved changes to %s will be lost."), titles);
  dialog = cst_ask (self, _ ("Save Changes?"), body, _ ("_Cancel"));
  cst_ask_add_answer (dialog, "discard", _ ("_Discard"), CST_ANSWER_DESTRUCTIVE, close_for_good);
  cst_ask_add_answer (dialog, "save", _ ("_Save"), CST_ANSWER_SUGGESTED, on_save_and_close);
  return TRUE;
}

static void
revert (CstWindow *self, GVariant *parameter)
{
  cst_document_revert (cst_editor_get_document (self->editor));
}

static gboolean
can_revert (CstWindow *self)
{
  return cst_document_is_modified (cst_editor_get_document (self->editor));
}

static void
restore_documents (CstWindow *self, CstDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *body = NULL;

  cst_project_restore (cst_editor_get_project (self->editor), document, &kept, &error);
  if (!cst_window_check (self, _ ("Could Not Restore"), error))
    return;

  if (!kept) {
    cst_window_toast (self, _ ("Everything is as it was in the original game"));
    return;
  }

  shown = g_filename_display_name (kept);
  body =
    g_strdup_printf (_ ("Your versions are kept in “%s”. Use Import to bring one back."), shown);
  cst_tell (self, _ ("Restored"), body);
}

static void
on_restore_one (gpointer self, GtkWidget *dialog)
{
  restore_documents (self, cst_editor_get_document (CST_WINDOW (self)->editor));
}

static void
on_restore_all (gpointer self, GtkWidget *dialog)
{
  restore_documents (self, NULL);
}

static void
restore (CstWindow *self, GVariant *parameter)
{
  CstDocument *document = cst_editor_get_document (self->editor);
  GtkWidget *dialog = cst_ask (self, _ ("Restore the Original Game?"),
                               _ ("This undoes what Castellan has saved. Your versions are first "
                                  "kept as files that you can import again."),
                               _ ("_Cancel"));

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
  { "restore", restore, NULL, cst_window_is_open },
  { NULL },
};
