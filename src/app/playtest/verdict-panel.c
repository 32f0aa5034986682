#include <glib/gi18n.h>

#include "app/playtest/parts.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "siege/playtest/summary.h"
#include "siege/playtest/words.h"

#define N_TRIALS (CST_N_BESIEGERS * CST_N_LANES)

typedef struct {
  GtkWidget *button, *icon, *time;
} Cell;

struct _CstVerdictPanel {
  GtkBox parent_instance;

  CstPlaytest *playtest;
  GtkLabel *headline, *original, *caveat;
  GtkSpinner *spinner;
  GtkGrid *trials, *facts;
  GtkBox *key;
  GtkListBox *stalls;
  GtkWidget *lanes[CST_N_LANES];
  Cell cells[N_TRIALS];
};

G_DEFINE_FINAL_TYPE (CstVerdictPanel, cst_verdict_panel, GTK_TYPE_BOX)

static const char *const icons[CST_N_OUTCOMES] = {
  [CST_OUTCOME_UNDECIDED] = "content-loading-symbolic",
  [CST_OUTCOME_TAKEN] = "cst-siege-symbolic",
  [CST_OUTCOME_HELD] = "cst-castle-symbolic",
  [CST_OUTCOME_STALLED] = "dialog-warning-symbolic",
};

static void
add_details (GtkWidget *button, const CstVerdict *verdict, const CstRun *run)
{
  g_autofree char *way = cst_verdict_dup_break_in (verdict, run);
  g_autofree char *text = g_strdup_printf (
    /* Translators: the first is a line such as "The Baron, lane 2: Taken" */
    _ ("%s\nWay in: %s\nAttackers lost: %d\nDefenders lost: %d"),
    gtk_widget_get_tooltip_text (button), way, run->losses[CST_PARTY_ATTACKER],
    run->losses[CST_PARTY_DEFENDER]);

  gtk_widget_set_tooltip_text (button, text);
}

static void
show_trial (CstVerdictPanel *self, int index, const CstVerdict *verdict)
{
  const CstRun *run = verdict ? &verdict->trials[index].run : NULL;
  CstOutcome outcome = run ? run->outcome : CST_OUTCOME_UNDECIDED;
  const Cell *cell = &self->cells[index];
  g_autofree char *time = run ? cst_ticks_to_string (run->ticks) : NULL;
  /* Translators: a lord, a lane's number and an outcome: "The Baron, lane 2: Taken" */
  g_autofree char *name =
    g_strdup_printf (_ ("%s, lane %d: %s"), _ (cst_besieger_labels[index / CST_N_LANES]),
                     index % CST_N_LANES + 1, _ (cst_outcome_terms[outcome].label));

  gtk_image_set_from_icon_name (GTK_IMAGE (cell->icon), icons[outcome]);
  gtk_label_set_text (GTK_LABEL (cell->time), time ? time : " ");
  cst_widget_describe (cell->button, name);
  if (verdict)
    add_details (cell->button, verdict, run);
  for (CstOutcome other = CST_OUTCOME_TAKEN; other < CST_N_OUTCOMES; other++)
    cst_widget_set_style (cell->button, cst_outcome_terms[other].name, other == outcome);
}

static GtkWidget *
stall_row_new (const CstVerdict *verdict, const CstStallCount *stall, gboolean explains)
{
  const CstTerm *term = &cst_stall_terms[stall->first->run.stall.cause];
  CstPoint at = stall->first->run.stall.at;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *place =
    g_strdup_printf (ngettext ("At %d, %d, in %d siege", "At %d, %d, in %d sieges", stall->count),
                     at.x, at.y, stall->count);

  gtk_box_append (GTK_BOX (box), cst_text_new (_ (term->label), "heading"));
  if (explains)
    gtk_box_append (GTK_BOX (box), cst_text_new (_ (term->explanation), "caption"));
  gtk_box_append (GTK_BOX (box), cst_text_new (place, "hint"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "playtest.show-stall");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i",
                                    (int) (stall->first - verdict->trials));
  return row;
}

static void
show_stalls (CstVerdictPanel *self, const CstVerdict *verdict)
{
  g_autoptr (GArray) stalls = verdict ? cst_verdict_list_stalls (verdict) : NULL;
  gboolean is_explained[CST_N_STALL_CAUSES] = { FALSE };

  cst_container_clear (self->stalls);
  for (guint i = 0; stalls && i < stalls->len; i++) {
    const CstStallCount *stall = &g_array_index (stalls, CstStallCount, i);
    CstStallCause cause = stall->first->run.stall.cause;

    gtk_list_box_append (self->stalls, stall_row_new (verdict, stall, !is_explained[cause]));
    is_explained[cause] = TRUE;
  }
  gtk_widget_set_visible (GTK_WIDGET (self->stalls), stalls && stalls->len > 0);
}

static void
add_column (GtkGrid *grid, int column, const char *heading, const CstVerdict *verdict)
{
  g_autoptr (GArray) facts = cst_verdict_describe (verdict);

  if (heading)
    gtk_grid_attach (grid, cst_text_new (heading, "caption-heading"), column, 0, 1, 1);
  for (int row = 0; row < (int) facts->len; row++) {
    const CstFact *fact = &g_array_index (facts, CstFact, row);
    GtkWidget *value = cst_text_new (fact->value, NULL);

    g_object_set (value, "hexpand", TRUE, "yalign", 0.0f, NULL);
    gtk_grid_attach (grid, value, column, row + 1, 1, 1);
    if (column == 1) {
      GtkWidget *label = cst_text_new (fact->label, "dim-label");

      g_object_set (label, "yalign", 0.0f, "width-chars", 12, "max-width-chars", heading ? 12 : -1,
                    NULL);
      gtk_grid_attach (grid, label, 0, row + 1, 1, 1);
    }
  }
}

static void
on_verdict_changed (CstVerdictPanel *self)
{
  const CstVerdict *verdict = cst_playtest_get_verdict (self->playtest);
  const CstVerdict *original = cst_playtest_get_original_verdict (self->playtest);
  g_autofree char *headline = verdict ? cst_verdict_dup_headline (verdict) : NULL;
  g_autofree char *comparison = original ? cst_verdict_dup_comparison (original) : NULL;

  gtk_label_set_text (self->headline, headline ? headline : _ ("Trying every lord on every lane…"));
  cst_label_show (self->original, comparison);
  g_object_set (self->spinner, "visible", !verdict, "spinning", !verdict, NULL);
  for (int i = 0; i < N_TRIALS; i++)
    show_trial (self, i, verdict);
  /* The original's verdict comes second, and must not take a row from under the pointer. */
  if (!original)
    show_stalls (self, verdict);

  cst_container_clear (self->facts);
  if (verdict)
    add_column (self->facts, 1, original ? _ ("This castle") : NULL, verdict);
  if (original)
    add_column (self->facts, 2, _ ("The original"), original);
}

static void
on_siege_changed (CstVerdictPanel *self)
{
  int watched = (int) cst_playtest_get_lord (self->playtest) * CST_N_LANES +
                cst_playtest_get_lane (self->playtest);

  for (int i = 0; i < N_TRIALS; i++) {
    cst_widget_set_style (self->cells[i].button, "watched", i == watched);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->cells[i].button),
                                 GTK_ACCESSIBLE_STATE_PRESSED, i == watched, -1);
  }
}

static void
on_armies_changed (CstVerdictPanel *self)
{
  for (int lane = 0; lane < CST_N_LANES; lane++) {
    int side = cst_lane_get_side (cst_playtest_get_design (self->playtest), lane);
    g_autofree char *name = g_strdup_printf (_ ("Lane %d"), lane + 1);
    g_autofree char *text =
      g_strconcat (name, "\n", side < 0 ? "—" : _ (cst_side_terms[side].label), NULL);

    gtk_label_set_text (GTK_LABEL (self->lanes[lane]), text);
  }
}

static void
cst_verdict_panel_finalize (GObject *object)
{
  g_clear_object (&CST_VERDICT_PANEL (object)->playtest);

  G_OBJECT_CLASS (cst_verdict_panel_parent_class)->finalize (object);
}

static void
cst_verdict_panel_class_init (CstVerdictPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_verdict_panel_finalize;
  cst_widget_class_set_template (widget_class, CST_UI ("verdict-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, original);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, caveat);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, trials);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, key);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, CstVerdictPanel, stalls);
}

static void
add_cell (CstVerdictPanel *self, int index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Cell *cell = &self->cells[index];

  cell->icon = gtk_image_new ();
  cell->time = gtk_label_new (NULL);
  cell->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), cell->icon);
  gtk_box_append (GTK_BOX (box), cell->time);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell->button), "playtest.watch");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell->button), "i", index);
  gtk_grid_attach (self->trials, cell->button, 1 + index % CST_N_LANES, 1 + index / CST_N_LANES, 1,
                   1);
}

static void
cst_verdict_panel_init (CstVerdictPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->caveat, cst_playtest_get_caveat ());

  for (int lane = 0; lane < CST_N_LANES; lane++) {
    self->lanes[lane] = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                      PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars", 1,
                                      "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
    gtk_grid_attach (self->trials, self->lanes[lane], 1 + lane, 0, 1, 1);
  }
  for (CstBesieger lord = 0; lord < CST_N_BESIEGERS; lord++)
    gtk_grid_attach (self->trials, cst_line_new (_ (cst_besieger_labels[lord]), NULL), 0,
                     1 + (int) lord, 1, 1);
  for (int i = 0; i < N_TRIALS; i++)
    add_cell (self, i);

  for (CstOutcome outcome = CST_OUTCOME_TAKEN; outcome < CST_N_OUTCOMES; outcome++) {
    GtkWidget *icon = gtk_image_new_from_icon_name (icons[outcome]);

    gtk_widget_add_css_class (icon, cst_outcome_terms[outcome].name);
    gtk_box_append (self->key, icon);
    gtk_box_append (self->key, cst_line_new (_ (cst_outcome_terms[outcome].label), "dim-label"));
  }
}

void
cst_verdict_panel_attach (CstVerdictPanel *self, CstPlaytest *playtest)
{
  self->playtest = g_object_connect (
    g_object_ref (playtest), "swapped-object-signal::verdict-changed", on_verdict_changed, self,
    "swapped-object-signal::siege-changed", on_siege_changed, self,
    "swapped-object-signal::armies-changed", on_armies_changed, self, NULL);
}
