#include "app/dialogs/generator-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/balance-table.h"
#include "app/widgets/panel.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "campaign/generate/generator.h"
#include "campaign/generate/populate.h"
#include "campaign/model/balance.h"
#include "campaign/paint/counties.h"
#include "campaign/populate/starts.h"
#include "edit/generator.h"

#define ISOMETRIC_PREVIEW ((CstSize){ 550, 310 })
#define SQUARE_PREVIEW ((CstSize){ 430, 430 })
#define MAX_RANDOM_SEED 1000000 /* short enough to read out */

typedef struct {
  CstRecord *record;
  CstMapOptions options; /* for a map */
  CstWish wish;          /* for a kind with a generator */
  gboolean keeps_coast;
  gboolean keeps_counties;
} Order;

struct _CstGeneratorDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  gboolean keeps_coast;
  CstName title;
  CstRecord *result;
  gboolean busy;
  gboolean outdated; /* the options changed while busy */
  gboolean has_chosen_players;

  GtkWidget *accept;
  GtkWidget *roll;
  GtkWidget *spinner;
  AdwBin *frame;
  GtkLabel *reason;
  GtkBox *balance;
  GtkWidget *map_options;
  GtkWidget *keep_row;
  GtkSwitch *keep;
  GtkEditable *seed;
  GtkAdjustment *counties, *players, *forest, *mountains, *farmland;
  AdwComboRow *land, *symmetry;
  AdwComboRow *choices[CST_MAX_CHOICES];
};

G_DEFINE_FINAL_TYPE (CstGeneratorDialog, cst_generator_dialog, ADW_TYPE_WINDOW)

static void
free_order (gpointer data)
{
  g_autofree Order *order = data;

  cst_record_unref (order->record);
}

static void
generate (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  const CstGenerator *generator = cst_kinds[order->record->id.kind]->generator;
  GError *error = NULL;

  if (generator)
    generator->generate (order->record, &order->wish, &error);
  else if (order->keeps_counties)
    cst_map_populate_counties (order->record, &order->options, &error);
  else if (order->keeps_coast)
    cst_map_populate (order->record, &order->options, &error);
  else
    cst_map_generate (order->record, &order->options, &error);

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, cst_record_ref (order->record), (GDestroyNotify) cst_record_unref);
}

static void on_options_changed (CstGeneratorDialog *self);

static void
on_players_changed (CstGeneratorDialog *self)
{
  self->has_chosen_players = TRUE;
  on_options_changed (self);
}

/* Kept counties seat as many lords as is fair, until the user asks for a number. */
static gboolean
finds_players (CstGeneratorDialog *self)
{
  return gtk_switch_get_active (self->keep) && !self->has_chosen_players;
}

static void
show_players (CstGeneratorDialog *self, const CstMap *map)
{
  CstBalance balance;

  cst_balance_measure (&balance, map);
  g_signal_handlers_block_by_func (self->players, on_players_changed, self);
  gtk_adjustment_set_value (self->players, balance.n_rows);
  g_signal_handlers_unblock_by_func (self->players, on_players_changed, self);
}

/* Takes @result, which is NULL when there is an @error. */
static void
show_result (CstGeneratorDialog *self, CstRecord *result, const GError *error)
{
  CstLook look = cst_editor_get_plain_look (self->editor);

  g_clear_pointer (&self->result, cst_record_unref);
  self->result = result;
  cst_label_show (self->reason, error ? error->message : NULL);
  gtk_widget_set_sensitive (self->accept, result != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->frame), result != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->balance), result && cst_kind_is_map (result->id.kind));
  gtk_widget_set_visible (self->spinner, FALSE);

  if (result)
    cst_thumbnail_show_labelled (adw_bin_get_child (self->frame), result, &look);
  if (result && cst_kind_is_map (result->id.kind))
    cst_box_show_balance (self->balance, &result->map);
  if (result && finds_players (self))
    show_players (self, &result->map);
}

static void
on_generated (GObject *source, GAsyncResult *outcome, gpointer data)
{
  g_autoptr (CstGeneratorDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) result = g_task_propagate_pointer (G_TASK (outcome), &error);

  self->busy = FALSE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (self->outdated)
    on_options_changed (self);
  else
    show_result (self, g_steal_pointer (&result), error);
}

static void
on_options_changed (CstGeneratorDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  Order order = { .keeps_coast = self->keeps_coast };

  self->outdated = self->busy;
  if (!self->editor || self->busy)
    return;

  order.keeps_counties = gtk_switch_get_active (self->keep);
  order.options = (CstMapOptions){
    .counties = (int) gtk_adjustment_get_value (self->counties),
    .players = finds_players (self) ? 0 : (int) gtk_adjustment_get_value (self->players),
    .land = adw_combo_row_get_selected (self->land),
    .symmetry = adw_combo_row_get_selected (self->symmetry),
    .forest = (int) gtk_adjustment_get_value (self->forest),
    .mountains = (int) gtk_adjustment_get_value (self->mountains),
    .farmland = (int) gtk_adjustment_get_value (self->farmland),
  };
  if (!cst_seed_parse (&order.wish.seed, gtk_editable_get_text (self->seed), &error)) {
    show_result (self, NULL, error);
    return;
  }
  order.options.seed = order.wish.seed;
  for (guint i = 0; i < CST_MAX_CHOICES && self->choices[i]; i++)
    order.wish.chosen[i] = (int) adw_combo_row_get_selected (self->choices[i]);

  self->busy = TRUE;
  gtk_widget_set_sensitive (self->accept, FALSE);
  gtk_widget_set_visible (self->spinner, TRUE);
  order.record = cst_record_copy (cst_editor_get_record (self->editor));
  task = g_task_new (NULL, NULL, on_generated, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);
  g_task_run_in_thread (task, generate);
}

static void
on_roll (CstGeneratorDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, MAX_RANDOM_SEED));

  gtk_editable_set_text (self->seed, seed);
}

static void
on_copy (CstGeneratorDialog *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_editable_get_text (self->seed));
}

static void
on_accept (CstGeneratorDialog *self)
{
  if (*self->title.text)
    self->result->map.title = self->title;
  cst_editor_replace (self->editor, cst_editor_get_document (self->editor), self->result,
                      /* Translators: a verb: put counties, towns and roads on bare land. */
                      self->keeps_coast ? _ ("Populate") : _ ("Generate"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
cst_generator_dialog_finalize (GObject *object)
{
  CstGeneratorDialog *self = CST_GENERATOR_DIALOG (object);

  g_clear_object (&self->editor);
  g_clear_pointer (&self->result, cst_record_unref);

  G_OBJECT_CLASS (cst_generator_dialog_parent_class)->finalize (object);
}

static void
cst_generator_dialog_class_init (CstGeneratorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_generator_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("generator-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, roll);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, frame);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, balance);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, map_options);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, keep_row);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, counties);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, players);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, forest);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, mountains);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, farmland);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, land);
  gtk_widget_class_bind_template_child (widget_class, CstGeneratorDialog, symmetry);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_players_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
list_choices (AdwComboRow *row, const char *const *labels)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (guint i = 0; labels[i]; i++)
    gtk_string_list_append (list, _ (labels[i]));
  adw_combo_row_set_model (row, G_LIST_MODEL (list));
}

static void
add_choices (CstGeneratorDialog *self, const CstGenerator *generator)
{
  GtkWidget *list = gtk_widget_get_parent (GTK_WIDGET (self->seed));

  for (guint i = 0; i < CST_MAX_CHOICES && generator->choices[i].name; i++) {
    self->choices[i] =
      g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (generator->choices[i].label), NULL);
    list_choices (self->choices[i], generator->choices[i].labels);
    g_signal_connect_swapped (self->choices[i], "notify::selected", G_CALLBACK (on_options_changed),
                              self);
    gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->choices[i]));
  }
}

static void
cst_generator_dialog_init (CstGeneratorDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  list_choices (self->land, cst_land_labels);
  list_choices (self->symmetry, cst_likeness_labels);
  on_roll (self);
}

static gboolean
has_counties_to_keep (CstEditor *editor)
{
  return cst_county_set_count (cst_map_get_counties (&cst_editor_get_record (editor)->map)) >=
         CST_MIN_COUNTIES;
}

void
cst_generator_dialog_present (GtkWindow *parent, CstEditor *editor, gboolean keeps_coast,
                              const CstName *title)
{
  gboolean map = cst_editor_shows_map (editor);
  guint n_starts = map ? cst_starts_for_campaign (cst_editor_get_record (editor)->id.index) : 0;
  const CstGenerator *generator =
    cst_document_get_kind (cst_editor_get_document (editor))->generator;
  const char *heading = generator     ? _ (generator->heading)
                        : keeps_coast ? _ ("Populate the Land")
                                      : _ ("Generate a Map");
  CstGeneratorDialog *self =
    g_object_new (CST_TYPE_GENERATOR_DIALOG, "transient-for", parent, "title", heading, NULL);

  adw_bin_set_child (
    self->frame, cst_thumbnail_new (cst_kind_is_isometric (cst_editor_get_record (editor)->id.kind)
                                      ? ISOMETRIC_PREVIEW
                                      : SQUARE_PREVIEW));
  if (generator)
    add_choices (self, generator);
  if (n_starts > 0)
    gtk_adjustment_set_value (self->players, n_starts);
  self->has_chosen_players = FALSE;
  gtk_switch_set_active (self->keep, keeps_coast && has_counties_to_keep (editor));
  gtk_widget_set_visible (self->keep_row, gtk_switch_get_active (self->keep));
  if (title)
    self->title = *title;
  self->editor = g_object_ref (editor);
  self->keeps_coast = keeps_coast;
  gtk_widget_set_visible (self->map_options, map);
  gtk_widget_set_visible (GTK_WIDGET (self->land), !keeps_coast);
  gtk_widget_set_visible (GTK_WIDGET (self->symmetry), !keeps_coast);
  on_options_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->roll);
  gtk_window_present (GTK_WINDOW (self));
}
