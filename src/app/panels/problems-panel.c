#include "app/panels/problems-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

/* More would only slow a stroke down; the counts in the heading are always whole. */
#define MAX_ROWS 40
#define ROWS_IN_VIEW 2
#define ROW_HEIGHT 66

typedef struct {
  GtkWidget *row;
  GtkWidget *icon;
  GtkWidget *message;
  GtkWidget *fix;
} Row;

struct _CstProblemsPanel {
  CstPanel parent_instance;

  GtkWidget *none;
  GtkWidget *some;
  GtkLabel *counts;
  GtkWidget *fix_all;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *more;
  Row rows[MAX_ROWS];
};

G_DEFINE_FINAL_TYPE (CstProblemsPanel, cst_problems_panel, CST_TYPE_PANEL)

static void
add_row (CstProblemsPanel *self, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  Row *row = &self->rows[index];

  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  row->icon = g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL);
  row->message = cst_text_new (NULL, "caption");
  row->fix = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Fix"), "valign", GTK_ALIGN_START,
                           "focus-on-click", FALSE, "action-target", g_variant_new_uint32 (index),
                           "action-name", "win.fix", NULL);
  gtk_widget_set_hexpand (row->message, TRUE);
  gtk_box_append (GTK_BOX (box), row->icon);
  gtk_box_append (GTK_BOX (box), row->message);
  gtk_box_append (GTK_BOX (box), row->fix);
  gtk_list_box_append (self->list, row->row);
}

static void
show_problem (const Row *row, const CstProblem *problem)
{
  gboolean error = problem->rule->severity == CST_SEVERITY_ERROR;

  gtk_image_set_from_icon_name (GTK_IMAGE (row->icon),
                                error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  cst_widget_set_style (row->icon, "error", error);
  cst_widget_set_style (row->icon, "warning", !error);
  cst_widget_describe (row->icon, error ? _ ("Error") : _ ("Warning"));

  gtk_label_set_text (GTK_LABEL (row->message), problem->message);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  problem->message, -1);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row->row), problem->at.x >= 0);
  gtk_widget_set_visible (row->fix, problem->fixable);
  gtk_widget_set_tooltip_text (row->fix, problem->fixable ? _ (problem->rule->fix_label) : NULL);
}

static void
cst_problems_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstProblemsPanel *self = CST_PROBLEMS_PANEL (panel);
  const GPtrArray *problems = cst_editor_get_problems (editor);
  guint n_hidden = MAX (problems->len, MAX_ROWS) - MAX_ROWS;
  g_autofree char *counts = cst_problems_summarize (problems);
  g_autofree char *more =
    g_strdup_printf (ngettext ("And %u more", "And %u more", n_hidden), n_hidden);
  gboolean any_fixable = FALSE;

  for (guint i = 0; i < MAX_ROWS; i++) {
    if (i < problems->len && !self->rows[i].row)
      add_row (self, i);
    if (i < problems->len)
      show_problem (&self->rows[i], g_ptr_array_index (problems, i));
    if (self->rows[i].row)
      gtk_widget_set_visible (self->rows[i].row, i < problems->len);
  }

  for (guint i = 0; i < problems->len; i++)
    any_fixable |= ((const CstProblem *) g_ptr_array_index (problems, i))->fixable;

  gtk_label_set_text (self->counts, counts);
  cst_label_show (self->more, n_hidden > 0 ? more : NULL);
  gtk_widget_set_visible (self->fix_all, any_fixable);
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              ROW_HEIGHT * (int) MIN (problems->len, ROWS_IN_VIEW));
  gtk_widget_set_visible (self->none, problems->len == 0);
  gtk_widget_set_visible (self->some, problems->len > 0);
}

static void
on_row_activated (CstProblemsPanel *self, GtkListBoxRow *row)
{
  CstEditor *editor = cst_panel_get_editor (self);
  const GPtrArray *problems = cst_editor_get_problems (editor);
  guint index = gtk_list_box_row_get_index (row);

  if (index < problems->len)
    cst_editor_reveal (editor, ((const CstProblem *) g_ptr_array_index (problems, index))->at);
}

static void
cst_problems_panel_class_init (CstProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->outdated_by = "problems-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_problems_panel_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, fix_all);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, none);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, some);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, CstProblemsPanel, more);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
cst_problems_panel_init (CstProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
