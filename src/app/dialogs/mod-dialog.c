#include "app/dialogs/mod-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/game-files.h"
#include "app/widgets/panel.h"
#include "app/widgets/slot-picker.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "exchange/mods/install.h"

#define PICTURE_SIZE ((CstSize){ 128, 80 })
#define MAX_PROBLEMS_SHOWN 3

struct _CstModDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  CstMod *mod;
  int slot;
  GPtrArray *plan; /* NULL when the mod does not fit the game */

  GtkLabel *name, *byline, *description, *needs, *state, *reason;
  GtkWidget *slot_box;
  GtkListBox *records;
  GtkCheckButton *force;
  GtkWidget *install, *export, *remove;
};

G_DEFINE_FINAL_TYPE (CstModDialog, cst_mod_dialog, ADW_TYPE_WINDOW)

static CstProject *
get_project (CstModDialog *self)
{
  return cst_editor_get_project (self->editor);
}

/* In these two a step may lack its target, for want of a game. */
static char *
describe_step (const CstModStep *step)
{
  g_autofree char *target = step->target ? cst_document_dup_title (step->target) : NULL;
  g_autofree char *id = cst_record_id_to_string (step->record->id);
  g_autofree char *counts = cst_problems_summarize (step->problems);
  GString *text = g_string_new (NULL);

  if (!target)
    g_string_append (text, id);
  else if (step->covers != CST_COVERS_NOTHING)
    g_string_append_printf (text, _ ("Replaces “%s” in %s"), target, id);
  else
    g_string_append_printf (text, _ ("Goes into %s, and replaces nothing"), id);

  g_string_append_printf (text, "\n%s", *counts ? counts : _ ("No problems found"));
  for (guint i = 0; i < MIN (step->problems->len, MAX_PROBLEMS_SHOWN); i++)
    g_string_append_printf (text, "\n• %s",
                            ((const CstProblem *) g_ptr_array_index (step->problems, i))->message);
  return g_string_free (text, FALSE);
}

static GtkWidget *
row_new (CstModDialog *self, const CstModStep *step)
{
  g_autofree char *title = cst_record_dup_title (step->record);
  g_autofree char *description = describe_step (step);
  CstLook look = cst_editor_get_plain_look (self->editor);
  GtkWidget *row = cst_row_new (title, description);
  GtkWidget *picture = cst_thumbnail_new (PICTURE_SIZE);

  cst_thumbnail_show (picture, step->record, &look);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  return row;
}

static void
update_buttons (CstModDialog *self)
{
  gboolean allowed = self->plan && (!gtk_widget_get_visible (GTK_WIDGET (self->force)) ||
                                    gtk_check_button_get_active (self->force));

  gtk_widget_set_sensitive (self->install, allowed);
  gtk_widget_set_sensitive (self->export, allowed);
}

static void
show_plan (CstModDialog *self)
{
  g_autoptr (GError) error = NULL;
  guint n_errors = 0;

  g_clear_pointer (&self->plan, g_ptr_array_unref);
  self->plan = cst_mod_plan (self->mod, get_project (self), self->slot, TRUE, &error);

  cst_container_clear (self->records);
  for (guint i = 0; self->plan && i < self->plan->len; i++) {
    const CstModStep *step = g_ptr_array_index (self->plan, i);

    gtk_list_box_append (self->records, row_new (self, step));
    n_errors += cst_problems_count (step->problems, CST_SEVERITY_ERROR);
  }

  cst_label_show (self->reason, error ? error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->records), self->plan != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->force), n_errors > 0);
  update_buttons (self);
}

static void
show_contents (CstModDialog *self)
{
  for (guint i = 0; i < self->mod->records->len; i++) {
    CstRecord *record = g_ptr_array_index (self->mod->records, i);
    g_autoptr (GPtrArray) problems = cst_problems_find (cst_domain_of (record->id.kind), record);

    gtk_list_box_append (self->records,
                         row_new (self, &(CstModStep){ .record = record, .problems = problems }));
  }

  cst_label_show (self->state, _ ("Open your game folder to see what this mod would change."));
  gtk_button_set_label (GTK_BUTTON (self->install), _ ("Open Game _Folder…"));
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->export, GTK_TYPE_ACTION_BAR), FALSE);
}

static void
on_slot_changed (CstModDialog *self, GParamSpec *pspec, CstSlotPicker *picker)
{
  self->slot = (int) cst_document_get_id (cst_slot_picker_get_document (picker)).index;
  show_plan (self);
}

static void
offer_slots (CstModDialog *self)
{
  for (guint i = 0; i < self->mod->records->len; i++) {
    CstRecordId id = ((const CstRecord *) g_ptr_array_index (self->mod->records, i))->id;
    GtkWidget *picker =
      id.kind == CST_KIND_MAP ? cst_slot_picker_new_for_maps (get_project (self), TRUE) : NULL;

    if (!picker)
      continue;

    if (self->slot != CST_MOD_OWN_SLOTS)
      id.index = self->slot;
    cst_slot_picker_set_document (CST_SLOT_PICKER (picker),
                                  cst_project_lookup (get_project (self), id));
    g_signal_connect_swapped (picker, "notify::document", G_CALLBACK (on_slot_changed), self);
    gtk_box_append (GTK_BOX (self->slot_box), picker);
    gtk_widget_set_visible (self->slot_box, TRUE);
    return;
  }
}

static void
offer_to_install (CstModDialog *self)
{
  gboolean installed = cst_mod_is_installed (self->mod, get_project (self));

  cst_label_show (self->state, installed ? _ ("This mod is already installed.") : NULL);
  gtk_widget_set_visible (self->remove, installed);
  self->slot = cst_mod_suggest_slot (self->mod, get_project (self));
  offer_slots (self);
  show_plan (self);
}

static void
on_install (CstModDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!get_project (self)) {
    g_action_group_activate_action (
      G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (self))), "open-folder", NULL);
    gtk_window_close (GTK_WINDOW (self));
    return;
  }

  if (!cst_mod_install (self->mod, get_project (self), self->slot,
                        gtk_check_button_get_active (self->force), NULL, &error)) {
    cst_tell (self, _ ("Could Not Install"), error->message);
    return;
  }

  cst_editor_set_document (self->editor,
                           ((const CstModStep *) g_ptr_array_index (self->plan, 0))->target);
  cst_editor_say (self->editor, _ ("Installed “%s”"), self->mod->name);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_remove (CstModDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!cst_mod_remove (self->mod, get_project (self), &error)) {
    cst_tell (self, _ ("Could Not Remove"), error->message);
    return;
  }

  cst_editor_say (self->editor, _ ("Removed “%s”"), self->mod->name);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_folder_chosen (gpointer dialog, const char *folder)
{
  CstModDialog *self = dialog;

  cst_game_files_write (self, self->mod, get_project (self), self->slot,
                        gtk_check_button_get_active (self->force), folder);
}

static void
on_export (CstModDialog *self)
{
  cst_game_files_ask (self, get_project (self), on_folder_chosen);
}

static void
cst_mod_dialog_finalize (GObject *object)
{
  CstModDialog *self = CST_MOD_DIALOG (object);

  g_clear_pointer (&self->plan, g_ptr_array_unref);
  g_clear_pointer (&self->mod, cst_mod_unref);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_mod_dialog_parent_class)->finalize (object);
}

static void
cst_mod_dialog_class_init (CstModDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_mod_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CST_UI ("mod-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, byline);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, description);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, needs);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, state);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, slot_box);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, records);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, force);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, install);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, export);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, remove);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_install);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
cst_mod_dialog_init (CstModDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cst_mod_dialog_present (GtkWindow *parent, CstEditor *editor, CstMod *mod)
{
  CstModDialog *self = g_object_new (CST_TYPE_MOD_DIALOG, "transient-for", parent, NULL);
  g_autofree char *byline =
    g_strconcat (mod->author, *mod->author && *mod->version ? " · " : "", mod->version, NULL);
  g_autofree char *files = g_strjoinv (", ", mod->needs);
  g_autofree char *needs = g_strdup_printf (_ ("Needs %s"), files);

  self->editor = g_object_ref (editor);
  self->mod = mod;

  cst_label_show (self->name, mod->name);
  cst_label_show (self->byline, byline);
  cst_label_show (self->description, mod->description);
  cst_label_show (self->needs, needs);
  if (get_project (self))
    offer_to_install (self);
  else
    show_contents (self);
  gtk_window_present (GTK_WINDOW (self));
}
