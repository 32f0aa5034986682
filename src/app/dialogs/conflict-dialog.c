#include "app/dialogs/conflict-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "project/conflicts.h"

/* On the owner, since it has to outlast the question and the file chooser after it. */
#define CONFLICT "castellan-conflict"

typedef struct {
  CstProject *project;
  CstDocument *document; /* of a save that holds another game now, or NULL */
  CstRetryFunc retry;
} Conflict;

static void
free_conflict (gpointer data)
{
  Conflict *conflict = data;

  g_object_unref (conflict->project);
  g_free (conflict);
}

char *
cst_documents_dup_titles (const GPtrArray *documents)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);
    g_autofree char *title = cst_document_dup_title (document);

    g_string_append (list, list->len > 0 ? ", " : "");
    if (cst_document_is_in_save (document))
      /* Translators: a part of a saved game, and the name of its file. */
      g_string_append_printf (list, _ ("“%s” in %s"), title, cst_document_get_file_name (document));
    else
      /* Translators: quotation marks around the title of a map or castle. */
      g_string_append_printf (list, _ ("“%s”"), title);
  }
  return g_string_free (list, FALSE);
}

static GPtrArray *
list_documents (CstProject *project, CstConflict conflict)
{
  const GPtrArray *all = cst_project_get_documents (project);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (cst_project_get_conflict (project, g_ptr_array_index (all, i)) == conflict)
      g_ptr_array_add (documents, g_ptr_array_index (all, i));
  return documents;
}

static void
finish (gpointer owner, CstSaveMode mode, const GError *error)
{
  CstRetryFunc retry = ((Conflict *) g_object_get_data (owner, CONFLICT))->retry;

  g_object_set_data (owner, CONFLICT, NULL);
  if (error)
    cst_tell (owner, _ ("Could Not Save"), error->message);
  else
    retry (owner, mode);
}

static void
on_cancel (gpointer owner, GtkWidget *dialog)
{
  g_object_set_data (owner, CONFLICT, NULL);
}

static void
on_mine (gpointer owner, GtkWidget *dialog)
{
  finish (owner, CST_SAVE_OVERWRITE, NULL);
}

static void
on_theirs (gpointer owner, GtkWidget *dialog)
{
  finish (owner, CST_SAVE_YIELD, NULL);
}

static GtkWidget *
ask_about_collisions (gpointer owner, const GPtrArray *documents)
{
  g_autofree char *titles = cst_documents_dup_titles (documents);
  g_autofree char *body = g_strdup_printf (
    _ ("Another program has changed the same parts of %s as you have.\n\nOverwrite those parts "
       "with yours, or take theirs? Changes that fit together are saved either way, and both "
       "versions go to Earlier Versions."),
    titles);
  GtkWidget *dialog = cst_ask (owner, _ ("Your Changes or Theirs?"), body, _ ("_Cancel"));

  cst_ask_add_answer (dialog, "take-theirs", _ ("Take _Theirs"), CST_ANSWER_PLAIN, on_theirs);
  cst_ask_add_answer (dialog, "overwrite", _ ("_Overwrite"), CST_ANSWER_PLAIN, on_mine);
  return dialog;
}

static void
on_give_up (gpointer owner, GtkWidget *dialog)
{
  const Conflict *conflict = g_object_get_data (owner, CONFLICT);
  g_autoptr (GError) error = NULL;

  cst_project_give_up_game (conflict->project, conflict->document, &error);
  finish (owner, CST_SAVE_MERGE, error);
}

static void
on_name_chosen (gpointer owner, const char *path)
{
  const Conflict *conflict = g_object_get_data (owner, CONFLICT);
  g_autoptr (GError) error = NULL;

  if (!conflict)
    return;

  cst_project_save_game_as (conflict->project, conflict->document, path, &error);
  finish (owner, CST_SAVE_MERGE, error);
}

static void
on_save_as (gpointer owner, GtkWidget *dialog)
{
  cst_choose_path (owner,
                   &(CstChoice){ CST_CHOOSE_NEW_FILE,
                                 _ ("Save Your Game As"),
                                 _ ("Saved Games"),
                                 { "sav" },
                                 /* Translators: a file's name. Keep it to eight plain letters. */
                                 _ ("mygame") },
                   on_name_chosen);
}

static GtkWidget *
ask_about_other_game (gpointer owner, CstDocument *document)
{
  g_autofree char *body = g_strdup_printf (
    _ ("“%s” now holds another game, or one that has been played on so that your changes no longer "
       "fit. You can save the game that you were editing, with your changes, under a new name."),
    cst_document_get_file_name (document));
  GtkWidget *dialog = cst_ask (owner, _ ("The Saved Game Has Changed"), body, _ ("_Cancel"));

  cst_ask_add_answer (dialog, "take-theirs", _ ("_Drop My Changes"), CST_ANSWER_DESTRUCTIVE,
                      on_give_up);
  cst_ask_add_answer (dialog, "save-as", _ ("Save _As…"), CST_ANSWER_SUGGESTED, on_save_as);
  return dialog;
}

void
cst_conflict_ask (gpointer owner, CstProject *project, CstRetryFunc retry)
{
  g_autoptr (GPtrArray) strangers = list_documents (project, CST_CONFLICT_OTHER_GAME);
  g_autoptr (GPtrArray) colliding = list_documents (project, CST_CONFLICT_COLLIDES);
  Conflict conflict = { project, strangers->len > 0 ? strangers->pdata[0] : NULL, retry };

  g_object_ref (project);
  g_object_set_data_full (owner, CONFLICT, g_memdup2 (&conflict, sizeof conflict), free_conflict);
  cst_ask_on_decline (conflict.document ? ask_about_other_game (owner, conflict.document)
                                        : ask_about_collisions (owner, colliding),
                      on_cancel);
}
