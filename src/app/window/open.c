/* Opening game folders, and finding the window to open them in. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/mod-dialog.h"
#include "app/editor/settings.h"
#include "app/widgets/widgets.h"
#include "exchange/file.h"
#include "project/sample.h"

static CstWindow *
find_window_with (CstWindow *self, const char *path)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  for (GList *item = gtk_application_get_windows (application); item; item = item->next) {
    CstProject *project =
      CST_IS_WINDOW (item->data) ? cst_editor_get_project (CST_WINDOW (item->data)->editor) : NULL;

    if (project && g_str_equal (cst_project_get_path (project), path))
      return item->data;
  }
  return NULL;
}

static CstWindow *
find_free_window (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);

  if (project && cst_project_is_modified (project))
    return cst_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->settings);

  return self;
}

static CstDocument *
find_record (CstWindow *self, CstProject *project, const char *record)
{
  g_autoptr (GError) error = NULL;
  CstDocument *document = record ? cst_project_find (project, record, &error) : NULL;

  if (error)
    cst_window_toast (self, error->message);
  return document;
}

static void
show_mod (CstWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstMod) mod = cst_mod_load (path, &error);

  if (!cst_window_check (self, _ ("Could Not Open the Mod"), error))
    return;

  g_free (self->waiting_mod);
  self->waiting_mod = cst_window_is_open (self) ? NULL : g_strdup (path);
  /* First, or a window that is just starting would cover its own dialog. */
  gtk_window_present (GTK_WINDOW (self));
  cst_mod_dialog_present (GTK_WINDOW (self), self->editor, g_steal_pointer (&mod));
}

static void
show_project (CstWindow *self, CstProject *project, CstDocument *document)
{
  g_autofree char *warnings = g_strjoinv ("\n\n", (char **) cst_project_get_warnings (project));
  g_autofree char *mod = g_steal_pointer (&self->waiting_mod);

  cst_editor_set_project (self->editor, project,
                          document ? document : cst_project_get_first (project));
  cst_settings_remember (self->settings, cst_project_get_path (project),
                         cst_project_get_title (project));
  if (*warnings)
    cst_tell (self, _ ("Opened with Warnings"), warnings);
  if (mod)
    show_mod (self, mod);
}

static CstProject *
open_project (CstWindow *self, const char *path)
{
  g_autoptr (GVariant) setting = g_settings_get_value (self->settings, "extra-folder");
  const char *extra_folder = g_variant_get_bytestring (setting);
  g_autoptr (GError) error = NULL;
  CstProject *project = cst_project_open (path, *extra_folder ? extra_folder : NULL, &error);

  cst_window_check (self, _ ("Could Not Open"), error);
  return project;
}

void
cst_window_open (CstWindow *self, const char *path, const char *record)
{
  g_autoptr (CstProject) project = NULL;
  CstDocument *document;
  CstWindow *window;

  if (cst_lookup_has_suffix (path, CST_MOD_EXTENSION)) {
    show_mod (self, path);
    return;
  }

  project = open_project (self, path);
  if (!project)
    return;

  window = find_window_with (self, cst_project_get_path (project));
  if (!window) {
    window = find_free_window (self);
    show_project (window, project, find_record (window, project, record));
  } else if ((document = find_record (window, cst_editor_get_project (window->editor), record))) {
    cst_editor_set_document (window->editor, document);
  }
  gtk_window_present (GTK_WINDOW (window));
}

void
cst_window_open_file (CstWindow *self, GFile *file, const char *record)
{
  if (g_file_peek_path (file))
    cst_window_open (self, g_file_peek_path (file), record);
  else
    cst_tell (self, _ ("Not a Local File"),
              _ ("Castellan works only with files on this computer."));
}

/* The sample is made once, and keeps the user's edits like any other game folder. */
void
cst_window_open_sample (CstWindow *self, const char *record)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "castellan", "Sample", NULL);
  g_autofree char *maps = g_build_filename (folder, "L2_maps.dat", NULL);
  g_autoptr (GError) error = NULL;

  if (!g_file_test (maps, G_FILE_TEST_EXISTS))
    cst_sample_create (folder, &error);
  if (cst_window_check (self, _ ("Could Not Make the Sample"), error))
    cst_window_open (self, folder, record);
}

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
                                 { "dat", "pl8", "sav", "l2mod" } },
                   on_chosen);
}

/* The document of @project that stands where @document does in its own. */
static CstDocument *
find_twin (CstProject *project, CstDocument *document)
{
  const GPtrArray *documents = cst_project_get_documents (project);

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *twin = g_ptr_array_index (documents, i);

    if (cst_record_id_equal (cst_document_get_id (twin), cst_document_get_id (document)) &&
        g_str_equal (cst_document_get_file_name (twin), cst_document_get_file_name (document)))
      return twin;
  }
  return NULL;
}

/* Returns FALSE when a record with unsaved work has no place in @to, or differs there. */
static gboolean
carry_work (CstProject *from, CstProject *to)
{
  const GPtrArray *documents = cst_project_get_documents (from);

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);
    CstDocument *twin = cst_document_is_modified (document) ? find_twin (to, document) : NULL;
    gsize size = cst_layout_of (cst_document_get_id (document).kind)->planes_size;
    g_autoptr (CstRecord) edited = twin ? cst_document_edit (twin) : NULL;

    if (!cst_document_is_modified (document))
      continue;
    if (!twin || memcmp (edited->bytes, cst_document_get_saved (document)->bytes, size) != 0)
      return FALSE;

    cst_domain_adopt (cst_document_get_domain (twin), edited, cst_document_get_record (document),
                      NULL);
    cst_document_commit (twin, edited, _ ("Unsaved changes"));
  }
  return TRUE;
}

/* Takes the window, with its unsaved work, to the folder that @path names. */
static void
reopen (CstWindow *self, const char *path)
{
  g_autoptr (CstProject) project = open_project (self, path);
  CstDocument *shown = project ? find_twin (project, cst_editor_get_document (self->editor)) : NULL;

  if (!project)
    return;

  if (carry_work (cst_editor_get_project (self->editor), project))
    show_project (self, project, shown);
  else
    cst_window_open (self, path, NULL);
}

/* A lone file may have any name, so it is opened again by that name, and then saved. */
static void
on_own_folder_chosen (gpointer window, const char *folder)
{
  CstWindow *self = window;
  g_autoptr (CstProject) lone = g_object_ref (cst_editor_get_project (self->editor));
  g_autofree char *name = g_path_get_basename (cst_project_get_path (lone));
  g_autofree char *path = g_build_filename (folder, name, NULL);

  reopen (self, path);
  if (cst_editor_get_project (self->editor) == lone)
    return;

  if (!g_str_equal (cst_project_get_path (lone), path))
    cst_settings_remember (self->settings, cst_project_get_path (lone), NULL);
  g_action_group_activate_action (window, "save", NULL);
}

static void
save_in_folder (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Choose the File’s Folder") },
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
  g_autofree char *opened = open ? g_strdup (cst_project_get_path (open)) : NULL;

  g_settings_set_value (self->settings, "extra-folder", g_variant_new_bytestring (path));
  if (open)
    reopen (self, opened);
}

static void
on_choose_extra_folder (gpointer self, GtkWidget *dialog)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Choose a Further Folder") },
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
  GtkWidget *dialog = cst_ask (self, _ ("Further Folder"),
                               _ ("Art and castles that the game folder lacks are looked for in "
                                  "one more folder, such as the game’s CD."),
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
