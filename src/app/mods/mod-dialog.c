#include "app/mods/mod-dialog.h"

#include <glib/gi18n.h>

#include "app/mods/mod-jobs.h"
#include "app/mods/mod-row.h"
#include "app/mods/words.h"
#include "app/widgets/notices.h"
#include "app/widgets/slot-picker.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "exchange/mods/plan.h"

struct _CstModDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  CstMod *mod;
  GPtrArray *installed;
  const CstInstalledMod *earlier; /* in that array: this mod in any version, or NULL */
  int slot;
  gboolean fits;

  GtkLabel *name, *byline, *description, *needs, *state, *reason;
  GtkWidget *slot_box;
  GtkListBox *records;
  GtkCheckButton *force;
  GtkWidget *actions, *install, *export, *remove;
};

G_DEFINE_FINAL_TYPE (CstModDialog, cst_mod_dialog, ADW_TYPE_WINDOW)

static CstProject *
get_project (CstModDialog *self)
{
  return cst_editor_get_project (self->editor);
}

static CstModRow *
get_row (CstModDialog *self, guint position)
{
  return CST_MOD_ROW (gtk_list_box_get_row_at_index (self->records, (int) position));
}

/* A new mod of the ticked records. */
static CstMod *
dup_chosen (CstModDialog *self)
{
  g_autofree gboolean *ticks = g_new (gboolean, self->mod->records->len);

  for (guint i = 0; i < self->mod->records->len; i++)
    ticks[i] = cst_mod_row_is_ticked (get_row (self, i));
  return cst_mod_narrow (self->mod, ticks);
}

static void
update_buttons (CstModDialog *self)
{
  gboolean allowed = self->fits && (!gtk_widget_get_visible (GTK_WIDGET (self->force)) ||
                                    gtk_check_button_get_active (self->force));

  gtk_widget_set_sensitive (self->install, allowed);
  gtk_widget_set_sensitive (self->export, allowed);
}

static const CstModStep *
find_step (const GPtrArray *plan, CstPlace source)
{
  for (guint i = 0; plan && i < plan->len; i++)
    if (cst_place_equal (((const CstModStep *) plan->pdata[i])->source, source))
      return plan->pdata[i];

  return NULL;
}

static void
describe_step (CstModRow *row, const CstModStep *step)
{
  g_autofree char *where =
    cst_mod_dup_where (step->source.role, step->record->id, step->source.file);
  g_autofree char *effect = cst_mod_step_describe (step);
  /* Translators: a place such as “Slot 24”, then what happens there, such as “replaces nothing”. */
  g_autofree char *text = g_strdup_printf (C_ ("place and effect", "%s: %s"), where, effect);

  cst_mod_row_describe (row, text,
                        step->covers == CST_COVERS_MOD || step->covers == CST_COVERS_OWN_WORK,
                        step->problems);
}

static void
show_plan (CstModDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstMod) chosen = dup_chosen (self);
  g_autoptr (GPtrArray) plan = cst_mod_plan (chosen, get_project (self), self->slot, TRUE, &error);
  guint n_errors = 0;

  for (guint i = 0; i < self->mod->records->len; i++) {
    const CstModStep *step = find_step (plan, cst_mod_get_place (self->mod, i));

    if (step) {
      describe_step (get_row (self, i), step);
      n_errors += cst_problems_count (step->problems, CST_SEVERITY_ERROR);
    } else {
      cst_mod_row_describe (get_row (self, i), plan ? _ ("Left out") : NULL, FALSE, NULL);
    }
  }

  self->fits = plan && plan->len > 0;
  cst_label_show (self->reason, error ? error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->force), n_errors > 0);
  update_buttons (self);
}

/* A scenario cannot go without its map. */
static void
on_ticked (CstModDialog *self, GParamSpec *pspec, CstModRow *row)
{
  const CstRecord *record =
    self->mod->records->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
  gboolean is_ticked = cst_mod_row_is_ticked (row);

  for (guint i = 0; i < self->mod->records->len; i++) {
    const CstRecord *other = self->mod->records->pdata[i];

    if (is_ticked ? record->companion == other : other->companion == record)
      cst_mod_row_set_ticked (get_row (self, i), is_ticked);
  }
  show_plan (self);
}

static void
add_rows (CstModDialog *self)
{
  for (guint i = 0; i < self->mod->records->len; i++) {
    const CstRecord *record = self->mod->records->pdata[i];
    g_autofree char *title = record->save ? g_strdup (cst_mod_get_place (self->mod, i).file)
                                          : cst_record_dup_title (record);
    GtkWidget *row = cst_mod_row_new (title, TRUE);

    cst_mod_row_show_picture (CST_MOD_ROW (row), record, self->editor);
    g_signal_connect_object (row, "notify::ticked", G_CALLBACK (on_ticked), self,
                             G_CONNECT_SWAPPED);
    gtk_list_box_append (self->records, row);
  }
}

static void
ask_for_game (CstModDialog *self)
{
  for (guint i = 0; i < self->mod->records->len; i++) {
    const CstRecord *record = self->mod->records->pdata[i];
    CstPlace place = cst_mod_get_place (self->mod, i);
    g_autofree char *where = cst_mod_dup_where (place.role, place.id, place.file);
    g_autoptr (GPtrArray) problems = cst_problems_find (cst_domain_of (record->id.kind), record);

    cst_mod_row_hide_tick (get_row (self, i));
    cst_mod_row_describe (get_row (self, i), where, FALSE, problems);
  }

  cst_label_show (self->state, _ ("Choose your game to see what this mod would change."));
  gtk_button_set_label (GTK_BUTTON (self->install), _ ("Choose Your _Game"));
  gtk_widget_set_visible (self->actions, FALSE);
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
  g_autoptr (GArray) ids = cst_mod_assign_slots (self->mod, get_project (self), self->slot, NULL);

  for (guint i = 0; i < ids->len; i++) {
    CstRecordId id = g_array_index (ids, CstRecordId, i);
    GtkWidget *picker = cst_mod_get_place (self->mod, i).role == CST_ROLE_MAPS
                          ? cst_slot_picker_new_for_maps (get_project (self), TRUE)
                          : NULL;

    if (!picker)
      continue;

    cst_slot_picker_set_document (CST_SLOT_PICKER (picker),
                                  cst_project_lookup (get_project (self), id));
    g_signal_connect_swapped (picker, "notify::document", G_CALLBACK (on_slot_changed), self);
    gtk_box_append (GTK_BOX (self->slot_box), picker);
    gtk_widget_set_visible (self->slot_box, TRUE);
    return;
  }
}

/* The same mod again is offered only while some of it is left out, covered or edited. */
static void
show_as_installed (CstModDialog *self)
{
  const CstInstalledMod *earlier = self->earlier;
  gboolean is_whole = earlier->parts->len >= self->mod->records->len;

  for (guint i = 0; i < earlier->parts->len; i++)
    is_whole &= ((const CstInstalledPart *) earlier->parts->pdata[i])->state == CST_PART_IN_USE;

  cst_label_show (self->state, is_whole
                                 ? _ ("This mod is already installed.")
                                 : _ ("This mod is already installed, but some of it is left "
                                      "out, covered or edited."));
  gtk_button_set_label (GTK_BUTTON (self->install), _ ("Re_install"));
  gtk_widget_set_visible (self->install, !is_whole);
  for (guint i = 0; is_whole && i < self->mod->records->len; i++)
    cst_mod_row_hide_tick (get_row (self, i));
}

static void
show_as_update (CstModDialog *self)
{
  const char *version = self->earlier->version;
  gboolean is_newer = cst_mod_compare_versions (self->mod->version, version) > 0;
  g_autofree char *state =
    g_strdup_printf (is_newer ? _ ("You have version “%s”. This newer one takes its place.")
                              : _ ("You have version “%s”. This older one would take its place."),
                     version);

  cst_label_show (self->state, state);
  gtk_button_set_label (GTK_BUTTON (self->install),
                        is_newer ? _ ("_Update") : _ ("_Install Older Version"));
}

static void
offer_to_install (CstModDialog *self)
{
  self->installed = cst_mods_list (get_project (self), NULL);
  self->earlier = self->installed ? cst_mods_find_any_version (self->installed, self->mod) : NULL;
  self->slot = CST_MOD_FREE_SLOTS;

  if (!self->earlier)
    offer_slots (self);
  else if (cst_mods_find_same (self->installed, self->mod))
    show_as_installed (self);
  else
    show_as_update (self);
  gtk_widget_set_visible (self->remove, self->earlier != NULL);
  show_plan (self);
}

static void
close_dialog (gpointer self)
{
  gtk_window_close (self);
}

static void
on_install (CstModDialog *self)
{
  g_autoptr (CstMod) chosen = dup_chosen (self);

  if (get_project (self)) {
    cst_mod_job_install (self, self->editor, chosen, self->slot, close_dialog);
  } else {
    g_autofree char *text =
      g_strdup_printf (_ ("Open your game, and then you can install “%s”."), self->mod->name);

    /* The welcome page lists the games that were found. */
    cst_notice_post (self, &(CstNotice){ CST_NOTICE_LASTING, text });
    close_dialog (self);
  }
}

static void
on_remove (CstModDialog *self)
{
  cst_mod_job_remove (self, self->editor, self->earlier, close_dialog);
}

static void
on_export (CstModDialog *self)
{
  g_autoptr (CstMod) chosen = dup_chosen (self);

  cst_mod_job_export (self, self->editor, chosen, self->slot, CST_MOD_AS_ZIP);
}

static void
cst_mod_dialog_finalize (GObject *object)
{
  CstModDialog *self = CST_MOD_DIALOG (object);

  g_clear_pointer (&self->installed, g_ptr_array_unref);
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
  cst_widget_class_set_template (widget_class, CST_UI ("mod-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, byline);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, description);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, needs);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, state);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, slot_box);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, records);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, force);
  gtk_widget_class_bind_template_child (widget_class, CstModDialog, actions);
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
  CstModDialog *self = g_object_new (CST_TYPE_MOD_DIALOG, "transient-for", parent, "default-height",
                                     cst_mod_list_height (parent), NULL);
  g_autofree char *byline = cst_mod_dup_byline (mod->author, mod->version);
  g_autofree char *files = g_strjoinv (", ", mod->needs);
  g_autofree char *needs = *files ? g_strdup_printf (_ ("Needs %s"), files) : NULL;

  self->editor = g_object_ref (editor);
  self->mod = mod;

  cst_label_show (self->name, mod->name);
  cst_label_show (self->byline, byline);
  cst_label_show (self->description, mod->description);
  cst_label_show (self->needs, needs);
  add_rows (self);
  if (get_project (self))
    offer_to_install (self);
  else
    ask_for_game (self);
  gtk_window_present (GTK_WINDOW (self));
}
