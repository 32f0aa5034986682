/* Going back: to what is saved, to an earlier version, or to the original game. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/conflict-dialog.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/versions-dialog.h"
#include "app/dialogs/waiting.h"
#include "app/widgets/widgets.h"
#include "edit/difference.h"
#include "exchange/restore.h"
#include "project/conflicts.h"

#define MAX_DIFFERENCES 2
#define MAX_LIST_HEIGHT 170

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
add_restorable (GtkBox *list, CstDocument *document)
{
  g_autofree char *title = cst_documents_dup_titles (&(GPtrArray){ (gpointer *) &document, 1 });
  g_autoptr (GPtrArray) differences =
    cst_differences_list (cst_document_get_original (document), cst_document_get_record (document));
  g_autofree char *summary = cst_differences_summarize (differences, MAX_DIFFERENCES);

  gtk_box_append (list, cst_line_new (title, "heading"));
  gtk_box_append (list, cst_line_new (summary, "caption"));
}

/* What Restore All would undo, or NULL when that is nothing. */
static GtkWidget *
list_restorable (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (GtkWidget) list = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  for (guint i = 0; i < documents->len; i++)
    if (cst_project_is_opened (project, documents->pdata[i]) &&
        cst_document_can_restore (documents->pdata[i]))
      add_restorable (GTK_BOX (list), documents->pdata[i]);
  if (!gtk_widget_get_first_child (list))
    return NULL;

  gtk_widget_add_css_class (list, "roomy");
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

static gboolean
can_restore_shown (CstWindow *self)
{
  return cst_document_can_restore (cst_editor_get_document (self->editor));
}

const CstCommand cst_restore_commands[] = {
  { "revert", revert, NULL, can_revert },
  { "earlier-versions", show_versions, NULL, cst_window_is_open },
  { "restore", restore, NULL, cst_window_is_open },
  { "restore-shown", restore, NULL, can_restore_shown },
  { NULL },
};
