#include "app/widgets/balance-table.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "campaign/model/balance.h"
#include "campaign/paint/counties.h"

static const struct {
  const char *heading;
  const char *meaning;
} columns[] = {
  /* Translators: a noun: the county in which a lord begins. */
  { N_ ("Start"), N_ ("Where a lord starts") },
  { N_ ("Fields"), N_ ("Fields that the game keeps") },
  /* Translators: this also heads a narrow column, so keep it short. */
  { N_ ("Industries"), N_ ("Quarries, lumber mills and iron mines") },
  /* Translators: this also heads a narrow column, so keep it short. */
  { N_ ("Distance"), N_ ("Walking distance to the nearest other lord, in movement points") },
};

static void
add_figure (GtkGrid *grid, int column, int row, guint figure)
{
  g_autofree char *text = g_strdup_printf ("%u", figure);
  GtkWidget *label = cst_text_new (text, "numeric");

  g_object_set (label, "xalign", 1.0, "wrap", FALSE, NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_start (GtkGrid *grid, const CstMap *map, const CstBalanceRow *start, int row)
{
  g_autofree char *name = cst_map_dup_county_name (map, start->county);
  g_autofree char *text = g_strdup_printf ("%u  %s", start->start, name);
  GtkWidget *label = cst_line_new (text, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  add_figure (grid, 1, row, start->fields);
  add_figure (grid, 2, row, start->industries);
  if (start->rival)
    add_figure (grid, 3, row, start->distance);
}

/* Nothing in the grid wraps: a grid measures its height with every column at its narrowest. */
void
cst_box_show_balance (GtkBox *box, const CstMap *map)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  g_autofree char *verdict = NULL;
  CstBalance balance;

  cst_balance_measure (&balance, map);
  cst_container_clear (box);
  gtk_box_append (box, GTK_WIDGET (grid));

  for (int column = 0; balance.n_rows > 0 && column < (int) G_N_ELEMENTS (columns); column++) {
    GtkWidget *heading = cst_line_new (_ (columns[column].heading), "hint");

    gtk_widget_set_tooltip_text (heading, _ (columns[column].meaning));
    gtk_grid_attach (grid, heading, column, 0, 1, 1);
  }
  for (int row = 0; row < (int) balance.n_rows; row++)
    add_start (grid, map, &balance.rows[row], row + 1);

  verdict = cst_balance_describe (&balance);
  gtk_box_append (box, cst_text_new (verdict, "hint"));
}
