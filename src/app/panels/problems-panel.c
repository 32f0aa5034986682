#include "app/panels/problems-panel.h"

#include <glib/gi18n.h>

#include "app/panels/problem-model.h"
#include "app/widgets/widgets.h"

#define ROWS_IN_VIEW 2
#define ROW_HEIGHT 66
#define ROW "castellan-row"

typedef struct {
  GtkWidget *icon;
  GtkWidget *text;
  GtkWidget *fix;
  GtkWidget *dismiss;
} Row;

struct _CstProblemsPanel {
  CstPanel parent_instance;

  GListStore *store;
  GHashTable *unfolded;

  GtkWidget *none;
  GtkWidget *dismissed;
  GtkWidget *some;
  GtkLabel *counts;
  GtkWidget *fix_all;
  GtkToggleButton *expand;
  GtkScrolledWindow *scroller;
  GtkNoSelection *lines;
};

G_DEFINE_FINAL_TYPE (CstProblemsPanel, cst_problems_panel, CST_TYPE_PANEL)

static void
on_fix (GtkWidget *button, GtkListItem *item)
{
  const CstProblemLine *line = gtk_list_item_get_item (item);

  if (line && line->type == CST_PROBLEM_LINE_FOLD)
    gtk_widget_activate_action (button, "win.fix-rule", "s", line->rule->id);
  else if (line)
    gtk_widget_activate_action (button, "win.fix", "u", line->index);
}

static void
on_dismiss (GtkWidget *button, GtkListItem *item)
{
  const CstProblemLine *line = gtk_list_item_get_item (item);

  if (line)
    gtk_widget_activate_action (
      button, line->type == CST_PROBLEM_LINE_DISMISSED ? "win.bring-back" : "win.dismiss", "u",
      line->index);
}

static void
on_setup (CstProblemsPanel *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *buttons =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  Row *row = g_new (Row, 1);

  row->icon = gtk_image_new ();
  row->text = cst_text_new (NULL, "caption");
  row->fix = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  row->dismiss = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE,
                               "halign", GTK_ALIGN_END, NULL);
  gtk_widget_set_hexpand (row->text, TRUE);
  g_signal_connect_object (row->fix, "clicked", G_CALLBACK (on_fix), item, 0);
  g_signal_connect_object (row->dismiss, "clicked", G_CALLBACK (on_dismiss), item, 0);

  gtk_box_append (buttons, row->fix);
  gtk_box_append (buttons, row->dismiss);
  gtk_box_append (box, row->icon);
  gtk_box_append (box, row->text);
  gtk_box_append (box, GTK_WIDGET (buttons));
  g_object_set_data_full (G_OBJECT (item), ROW, row, g_free);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
show_icon (GtkWidget *icon, const CstProblemLine *line)
{
  gboolean fold = line->type == CST_PROBLEM_LINE_FOLD;
  gboolean error = !fold && line->rule->severity == CST_SEVERITY_ERROR;

  gtk_widget_set_valign (icon, fold ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  cst_widget_set_style (icon, "error", error);
  cst_widget_set_style (icon, "warning", !error && line->type == CST_PROBLEM_LINE_PROBLEM);
  if (fold) {
    gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                  line->unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
    cst_widget_describe (icon, line->unfolded ? _ ("Hide them") : _ ("Show them"));
  } else {
    gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                  error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    cst_widget_describe (icon, error ? _ ("Error") : _ ("Warning"));
  }
}

static void
on_bind (CstProblemsPanel *self, GtkListItem *item)
{
  const CstProblemLine *line = gtk_list_item_get_item (item);
  const Row *row = g_object_get_data (G_OBJECT (item), ROW);
  gboolean fold = line->type == CST_PROBLEM_LINE_FOLD;
  gboolean dismissed = line->type == CST_PROBLEM_LINE_DISMISSED;

  show_icon (row->icon, line);
  gtk_label_set_text (GTK_LABEL (row->text), line->text);
  gtk_widget_set_valign (row->text, fold ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  cst_widget_set_style (row->text, "dim-label", fold || dismissed);
  gtk_list_item_set_activatable (item, fold || line->at.x >= 0);

  gtk_widget_set_visible (row->fix, line->fixable);
  gtk_button_set_label (GTK_BUTTON (row->fix), fold ? _ ("Fix These") : _ ("Fix"));
  gtk_widget_set_tooltip_text (row->fix, line->fixable ? _ (line->rule->fix_label) : NULL);

  gtk_widget_set_visible (row->dismiss, !fold && line->rule->severity == CST_SEVERITY_WARNING);
  gtk_button_set_icon_name (GTK_BUTTON (row->dismiss),
                            dismissed ? "view-reveal-symbolic" : "view-conceal-symbolic");
  cst_widget_describe (row->dismiss,
                       dismissed ? _ ("Bring this warning back") : _ ("Dismiss this warning"));
}

static void
on_activate (CstProblemsPanel *self, guint position)
{
  g_autoptr (CstProblemLine) line = g_list_model_get_item (G_LIST_MODEL (self->store), position);

  if (line->type == CST_PROBLEM_LINE_FOLD) {
    if (!g_hash_table_remove (self->unfolded, line->rule))
      g_hash_table_add (self->unfolded, (gpointer) line->rule);
    cst_panel_queue_refresh (self);
  } else if (line->at.x >= 0) {
    cst_editor_reveal (cst_panel_get_editor (self), line->at);
  }
}

static void
on_show_dismissed (CstProblemsPanel *self)
{
  g_hash_table_add (self->unfolded, NULL);
}

static gboolean
has_work_for_fix_all (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->fixable && !problem->rule->is_only_on_request)
      return TRUE;
  }
  return FALSE;
}

static void
cst_problems_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstProblemsPanel *self = CST_PROBLEMS_PANEL (panel);
  const GPtrArray *problems = cst_editor_get_problems (editor);
  guint n_dismissed = cst_editor_get_dismissed (editor)->len;
  g_autofree char *counts = cst_problems_summarize (problems);
  g_autofree char *dismissed = cst_describe_dismissed (n_dismissed);
  gboolean listing;

  if (problems->len + n_dismissed == 0 && gtk_toggle_button_get_active (self->expand))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.expand-problems", NULL);
  listing = problems->len > 0 || gtk_toggle_button_get_active (self->expand);

  cst_problem_model_update (self->store, editor, self->unfolded);
  gtk_label_set_text (self->counts, *counts ? counts : dismissed);
  gtk_button_set_label (GTK_BUTTON (self->dismissed), dismissed);
  gtk_widget_set_visible (self->dismissed, n_dismissed > 0);
  gtk_widget_set_visible (self->fix_all, has_work_for_fix_all (problems));
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              ROW_HEIGHT * (int) MIN (problems->len, ROWS_IN_VIEW));
  gtk_widget_set_visible (self->none, !listing);
  gtk_widget_set_visible (self->some, listing);
}

static void
cst_problems_panel_finalize (GObject *object)
{
  CstProblemsPanel *self = CST_PROBLEMS_PANEL (object);

  g_object_unref (self->store);
  g_hash_table_unref (self->unfolded);

  G_OBJECT_CLASS (cst_problems_panel_parent_class)->finalize (object);
}

static void
cst_problems_panel_class_init (CstProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_problems_panel_finalize;
  CST_PANEL_CLASS (klass)->outdated_by = "problems-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_problems_panel_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, none);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, dismissed);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, some);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, fix_all);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, expand);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, lines);
  gtk_widget_class_bind_template_callback (widget_class, cst_panel_queue_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_show_dismissed);
}

static void
cst_problems_panel_init (CstProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  self->unfolded = g_hash_table_new (NULL, NULL);
  self->store = g_list_store_new (CST_TYPE_PROBLEM_LINE);
  gtk_no_selection_set_model (self->lines, G_LIST_MODEL (self->store));
}
