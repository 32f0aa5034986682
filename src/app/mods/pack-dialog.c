#include "app/mods/pack-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/mods/mod-jobs.h"
#include "app/mods/mod-row.h"
#include "app/mods/pack-memory.h"
#include "app/mods/words.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "exchange/mods/installed.h"
#include "exchange/mods/slots.h"
#include "project/document-private.h"

#define DOCUMENT "castellan-document"

struct _CstPackDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  CstPackMemory *memory;
  GPtrArray *installed; /* NULL if the mods cannot be listed */
  GPtrArray *chosen;    /* the ticked CstDocuments */
  GPtrArray *changed;   /* those in the first list */

  GtkEditable *name, *author, *version, *description;
  GtkListBox *records;
  AdwExpanderRow *saves, *others; /* filled when they are first opened */
  GtkWidget *pack, *export;
};

G_DEFINE_FINAL_TYPE (CstPackDialog, cst_pack_dialog, ADW_TYPE_WINDOW)

static CstProject *
get_project (CstPackDialog *self)
{
  return cst_editor_get_project (self->editor);
}

static CstManifest
get_manifest (CstPackDialog *self)
{
  return (CstManifest){ gtk_editable_get_text (self->name), gtk_editable_get_text (self->author),
                        gtk_editable_get_text (self->version),
                        gtk_editable_get_text (self->description) };
}

static void
update_buttons (CstPackDialog *self)
{
  gboolean ready = self->chosen->len > 0 && *gtk_editable_get_text (self->name);

  gtk_widget_set_sensitive (self->pack, ready);
  gtk_widget_set_sensitive (self->export, ready);
}

/* In the project's order, however they were ticked. Tells the user when it fails. */
static CstMod *
pack (CstPackDialog *self)
{
  const GPtrArray *all = cst_project_get_documents (get_project (self));
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  CstManifest manifest = get_manifest (self);
  CstMod *mod;

  for (guint i = 0; i < all->len; i++)
    if (g_ptr_array_find (self->chosen, all->pdata[i], NULL))
      g_ptr_array_add (documents, all->pdata[i]);

  mod = cst_mod_pack (&manifest, documents, &error);
  if (!mod)
    cst_tell (self, _ ("Could Not Export"), error->message);
  return mod;
}

static void
on_file_chosen (gpointer dialog, const char *path)
{
  CstPackDialog *self = dialog;
  g_autoptr (CstMod) mod = pack (self);
  g_autoptr (GError) error = NULL;

  if (mod && cst_mod_save (mod, path, &error)) {
    cst_editor_say (self->editor, _ ("Exported “%s”"), mod->name);
    gtk_window_close (GTK_WINDOW (self));
  } else if (error) {
    cst_tell (self, _ ("Could Not Export"), error->message);
  }
}

static void
on_pack (CstPackDialog *self)
{
  cst_choose_path (self,
                   &(CstChoice){ CST_CHOOSE_NEW_FILE,
                                 _ ("Export Mod"),
                                 _ ("Mods"),
                                 { "l2mod" },
                                 gtk_editable_get_text (self->name) },
                   on_file_chosen);
}

static void
export_as (CstPackDialog *self, CstModForm form)
{
  g_autoptr (CstMod) mod = pack (self);

  if (mod)
    cst_mod_job_export (self, self->editor, mod, CST_MOD_OWN_SLOTS, form);
}

static void
on_export_zip (CstPackDialog *self)
{
  export_as (self, CST_MOD_AS_ZIP);
}

static void
on_export_folder (CstPackDialog *self)
{
  export_as (self, CST_MOD_AS_FOLDER);
}

/* The installed mod whose work @document holds, or NULL. */
static const CstInstalledMod *
find_owner (CstPackDialog *self, CstDocument *document)
{
  return self->installed ? cst_mods_find_owner (self->installed, document) : NULL;
}

/* A saved game is read only once it is ticked, since there may be hundreds. */
static void
describe (CstPackDialog *self, CstModRow *row, CstDocument *document)
{
  CstPlace place = cst_document_get_place (document);
  const CstRecord *record = cst_document_get_record (document);
  g_autoptr (GPtrArray) problems = cst_problems_find (cst_document_get_domain (document), record);
  g_autofree char *map =
    record->save && record->companion ? cst_record_dup_title (record->companion) : NULL;
  const CstInstalledMod *owner = find_owner (self, document);
  g_autofree char *where =
    map     ? g_strdup_printf (_ ("A scenario, with its map “%s”"), map)
    : owner ? g_strdup_printf (_ ("From the mod “%s”"), owner->name)
            : cst_mod_dup_where (place.role, place.id, cst_document_get_file_name (document));

  cst_mod_row_show_picture (row, record, self->editor);
  cst_mod_row_describe (row, where, FALSE, problems);
}

static void
choose (CstPackDialog *self, CstDocument *document)
{
  g_autofree char *name = cst_mod_suggest_name (document);

  g_ptr_array_add (self->chosen, g_object_ref (document));
  if (!*gtk_editable_get_text (self->name))
    gtk_editable_set_text (self->name, name);
}

static void
on_ticked (CstPackDialog *self, GParamSpec *pspec, CstModRow *row)
{
  CstDocument *document = g_object_get_data (G_OBJECT (row), DOCUMENT);

  cst_pack_memory_set_ticked (self->memory, document, cst_mod_row_is_ticked (row));
  g_ptr_array_remove (self->chosen, document);
  if (cst_mod_row_is_ticked (row)) {
    choose (self, document);
    describe (self, row, document);
  }
  update_buttons (self);
}

static GtkWidget *
row_new (CstPackDialog *self, CstDocument *document)
{
  gboolean is_save = cst_document_is_in_save (document);
  gboolean is_ticked = g_ptr_array_find (self->chosen, document, NULL);
  g_autofree char *title =
    is_save ? g_strdup (cst_document_get_file_name (document)) : cst_document_dup_title (document);
  GtkWidget *row = cst_mod_row_new (title, is_ticked);

  if (is_ticked || !is_save)
    describe (self, CST_MOD_ROW (row), document);
  g_object_set_data_full (G_OBJECT (row), DOCUMENT, g_object_ref (document), g_object_unref);
  g_signal_connect_object (row, "notify::ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  return row;
}

static gboolean
belongs_in (CstPackDialog *self, AdwExpanderRow *list, CstDocument *document)
{
  if (g_ptr_array_find (self->changed, document, NULL))
    return FALSE;
  if (!cst_document_is_in_save (document))
    return list == self->others && cst_mod_can_hold (document);

  return list == self->saves &&
         (cst_kinds[cst_document_get_id (document).kind]->exports & CST_EXPORT_MOD);
}

static void
on_expanded (CstPackDialog *self, GParamSpec *pspec, AdwExpanderRow *list)
{
  const GPtrArray *documents = cst_project_get_documents (get_project (self));

  g_signal_handlers_disconnect_by_func (list, on_expanded, self);
  for (guint i = 0; i < documents->len; i++)
    if (belongs_in (self, list, documents->pdata[i]))
      adw_expander_row_add_row (list, row_new (self, documents->pdata[i]));
}

/* Whatever differs from the original game or was ticked last time, and the game that is on show.
 * Only the user's own work is ticked unasked. */
static void
list_changed (CstPackDialog *self)
{
  const GPtrArray *documents = cst_project_get_documents (get_project (self));
  gboolean has_saves = FALSE;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    gboolean is_ticked = cst_pack_memory_is_ticked (
      self->memory, document, cst_mod_suggests (document) && !find_owner (self, document));

    if (is_ticked)
      choose (self, document);
    if (is_ticked || cst_mod_suggests (document) ||
        (document == cst_editor_get_document (self->editor) && cst_mod_can_hold (document))) {
      g_ptr_array_add (self->changed, document);
      gtk_list_box_append (self->records, row_new (self, document));
    }
    has_saves |= cst_document_is_in_save (document) && belongs_in (self, self->saves, document);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->records), self->changed->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->saves), has_saves);
}

static gboolean
cst_pack_dialog_close_request (GtkWindow *window)
{
  CstPackDialog *self = CST_PACK_DIALOG (window);
  CstManifest manifest = get_manifest (self);

  cst_pack_memory_store (self->memory, &manifest, cst_editor_get_settings (self->editor),
                         get_project (self));
  return GTK_WINDOW_CLASS (cst_pack_dialog_parent_class)->close_request (window);
}

static void
cst_pack_dialog_finalize (GObject *object)
{
  CstPackDialog *self = CST_PACK_DIALOG (object);

  g_ptr_array_unref (self->chosen);
  g_ptr_array_unref (self->changed);
  g_clear_pointer (&self->installed, g_ptr_array_unref);
  g_clear_pointer (&self->memory, cst_pack_memory_free);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_pack_dialog_parent_class)->finalize (object);
}

static void
cst_pack_dialog_class_init (CstPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_pack_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = cst_pack_dialog_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("pack-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, author);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, version);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, description);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, records);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, saves);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, others);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, pack);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, export);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_expanded);
  gtk_widget_class_bind_template_callback (widget_class, on_pack);
  gtk_widget_class_bind_template_callback (widget_class, on_export_zip);
  gtk_widget_class_bind_template_callback (widget_class, on_export_folder);
}

static void
cst_pack_dialog_init (CstPackDialog *self)
{
  self->chosen = g_ptr_array_new_with_free_func (g_object_unref);
  self->changed = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cst_pack_dialog_present (GtkWindow *parent, CstEditor *editor)
{
  CstPackDialog *self = g_object_new (CST_TYPE_PACK_DIALOG, "transient-for", parent,
                                      "default-height", cst_mod_list_height (parent), NULL);

  self->editor = g_object_ref (editor);
  self->installed = cst_mods_list (get_project (self), NULL);
  self->memory = cst_pack_memory_load (cst_editor_get_settings (editor), get_project (self));
  gtk_editable_set_text (self->name, self->memory->name);
  gtk_editable_set_text (self->author, self->memory->author);
  gtk_editable_set_text (self->version, self->memory->version);
  gtk_editable_set_text (self->description, self->memory->description);
  list_changed (self);
  update_buttons (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
