#include "app/dialogs/pack-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/game-files.h"
#include "app/widgets/panel.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "exchange/mods/install.h"

#define PICTURE_SIZE ((CstSize){ 64, 40 })
#define DOCUMENT "castellan-document"

struct _CstPackDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  GPtrArray *checks;

  GtkEditable *name, *author, *version, *description;
  GtkListBox *records;
  GtkWidget *pack, *export;
};

G_DEFINE_FINAL_TYPE (CstPackDialog, cst_pack_dialog, ADW_TYPE_WINDOW)

static GPtrArray *
list_chosen (CstPackDialog *self)
{
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (g_ptr_array_index (self->checks, i)))
      g_ptr_array_add (documents,
                       g_object_get_data (g_ptr_array_index (self->checks, i), DOCUMENT));
  return documents;
}

static void
update_buttons (CstPackDialog *self)
{
  g_autoptr (GPtrArray) chosen = list_chosen (self);
  gboolean ready = chosen->len > 0 && *gtk_editable_get_text (self->name);

  gtk_widget_set_sensitive (self->pack, ready);
  gtk_widget_set_sensitive (self->export, ready);
}

/* Tells the user when it fails. */
static CstMod *
pack (CstPackDialog *self)
{
  g_autoptr (GPtrArray) chosen = list_chosen (self);
  g_autoptr (GError) error = NULL;
  CstManifest manifest = { gtk_editable_get_text (self->name), gtk_editable_get_text (self->author),
                           gtk_editable_get_text (self->version),
                           gtk_editable_get_text (self->description) };
  CstMod *mod = cst_mod_pack (&manifest, chosen, &error);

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

/* The user's own errors are theirs to pass on, as when saving. */
static void
on_folder_chosen (gpointer dialog, const char *folder)
{
  CstPackDialog *self = dialog;
  g_autoptr (CstMod) mod = pack (self);

  if (mod)
    cst_game_files_write (self, mod, cst_editor_get_project (self->editor), CST_MOD_OWN_SLOTS, TRUE,
                          folder);
}

static void
on_export (CstPackDialog *self)
{
  cst_game_files_ask (self, cst_editor_get_project (self->editor), on_folder_chosen);
}

static void
add_row (CstPackDialog *self, CstDocument *document, gboolean chosen)
{
  g_autoptr (GPtrArray) problems =
    cst_problems_find (cst_document_get_domain (document), cst_document_get_record (document));
  g_autofree char *title = cst_document_dup_title (document);
  g_autofree char *counts = cst_problems_summarize (problems);
  CstLook look = cst_editor_get_plain_look (self->editor);
  AdwActionRow *row = ADW_ACTION_ROW (cst_row_new (title, counts));
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", chosen, NULL);
  GtkWidget *picture = cst_thumbnail_new (PICTURE_SIZE);

  if (chosen && !*gtk_editable_get_text (self->name))
    gtk_editable_set_text (self->name, title);

  g_object_set_data (G_OBJECT (check), DOCUMENT, document);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (update_buttons), self);
  g_ptr_array_add (self->checks, check);

  cst_thumbnail_show (picture, cst_document_get_record (document), &look);
  adw_action_row_add_prefix (row, check);
  adw_action_row_add_suffix (row, picture);
  adw_action_row_set_activatable_widget (row, check);
  gtk_list_box_append (self->records, GTK_WIDGET (row));
}

static void
add_rows (CstPackDialog *self, gboolean suggested)
{
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (self->editor));

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);

    if (cst_mod_can_hold (document) && cst_mod_suggests (document) == suggested)
      add_row (self, document, suggested);
  }
}

static void
cst_pack_dialog_finalize (GObject *object)
{
  CstPackDialog *self = CST_PACK_DIALOG (object);

  g_ptr_array_unref (self->checks);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_pack_dialog_parent_class)->finalize (object);
}

static void
cst_pack_dialog_class_init (CstPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_pack_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("pack-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, author);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, version);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, description);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, records);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, pack);
  gtk_widget_class_bind_template_child (widget_class, CstPackDialog, export);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_pack);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
cst_pack_dialog_init (CstPackDialog *self)
{
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cst_pack_dialog_present (GtkWindow *parent, CstEditor *editor)
{
  CstPackDialog *self = g_object_new (CST_TYPE_PACK_DIALOG, "transient-for", parent, NULL);

  self->editor = g_object_ref (editor);
  add_rows (self, TRUE);
  add_rows (self, FALSE);
  update_buttons (self);
  gtk_window_present (GTK_WINDOW (self));
}
