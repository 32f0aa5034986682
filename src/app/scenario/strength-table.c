#include "app/scenario/strength-table.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "campaign/save/live.h"
#include "render/motifs/pen.h"

#define BAR_HEIGHT 4
#define COLUMN_GAP 8
#define MILLION 1000000
#define TROUGH_COLOUR 0x80808038u

enum {
  COUNTIES,
  PEOPLE,
  MEN,
  GOLD,
  N_FIGURES,
};

static const char *const headings[N_FIGURES] = { N_ ("Counties"), N_ ("People"), N_ ("Men"),
                                                 N_ ("Gold") };

typedef struct {
  GtkWidget *label, *bar;
  double share; /* of the most that any lord has */
  CstColour colour;
} Figure;

typedef struct {
  GtkWidget *row, *dot, *name, *note;
  Figure figures[N_FIGURES];
} Lord;

struct _CstStrengthTable {
  GtkBox parent_instance;

  GtkListBox *list;
  Lord lords[CST_MAX_REALMS + 1];
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (CstStrengthTable, cst_strength_table, GTK_TYPE_BOX)

static guint chosen_signal;

static gint64
read_figure (const CstRealm *realm, guint figure)
{
  return (gint64[N_FIGURES]){ realm->n_counties, realm->people, realm->men, realm->gold }[figure];
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;

  cst_fill_rect (cr, TROUGH_COLOUR, 0, 0, width, height);
  cst_fill_rect (cr, figure->colour, 0, 0, width * figure->share, height);
}

/* Short enough for its column. */
static char *
dup_figure (gint64 value)
{
  /* Translators: millions, as in “2.9M”. */
  return value >= MILLION ? g_strdup_printf (_ ("%.1fM"), (double) value / MILLION)
                          : g_strdup_printf ("%'" G_GINT64_FORMAT, value);
}

static void
show_figure (Figure *figure, const CstRealm *realms, guint realm, guint which)
{
  gint64 value = read_figure (&realms[realm], which), most = 1;
  g_autofree char *text = dup_figure (value);
  g_autofree char *spoken = g_strdup_printf ("%s: %s", _ (headings[which]), text);

  for (guint other = 1; other <= CST_MAX_REALMS; other++)
    if (realms[other].in_game)
      most = MAX (most, read_figure (&realms[other], which));

  figure->share = (double) MAX (value, 0) / (double) most;
  figure->colour = realms[realm].colour;
  gtk_label_set_text (GTK_LABEL (figure->label), text);
  cst_widget_describe (figure->label, spoken);
  gtk_widget_queue_draw (figure->bar);
}

static char *
dup_note (const CstRecord *live, guint realm)
{
  guint foe = live->live.realms[realm][CST_REALM_FOE];
  guint ally = live->live.realms[realm][CST_REALM_ALLY];
  g_autofree char *other = cst_live_dup_realm_name (live, foe ? foe : ally);

  if (cst_live_is_human (&live->live, realm))
    /* Translators: beside the name of the lord whom the player plays. */
    return g_strdup (_ ("human"));
  if (foe)
    /* Translators: beside a lord’s name; the lord has a feud with this other one. */
    return g_strdup_printf (_ ("against %s"), other);

  /* Translators: beside a lord’s name; the lord is the ally of this other one. */
  return ally ? g_strdup_printf (_ ("with %s"), other) : NULL;
}

void
cst_strength_table_show (CstStrengthTable *self, const CstRecord *live, guint chosen)
{
  CstRealm realms[CST_MAX_REALMS + 1];

  for (guint realm = 0; realm <= CST_MAX_REALMS; realm++)
    realms[realm] = cst_live_get_realm (live, realm);

  self->is_showing = TRUE;
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    g_autofree char *name = cst_live_dup_realm_name (live, realm);
    g_autofree char *note = dup_note (live, realm);
    Lord *lord = &self->lords[realm];

    gtk_widget_set_visible (lord->row, realms[realm].in_game);
    adw_bin_set_child (ADW_BIN (lord->dot), cst_dot_new (realms[realm].colour));
    gtk_label_set_text (GTK_LABEL (lord->name), name);
    cst_label_show (GTK_LABEL (lord->note), note);
    for (guint which = 0; which < N_FIGURES; which++)
      show_figure (&lord->figures[which], realms, realm, which);
  }
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->lords[chosen].row));
  self->is_showing = FALSE;
}

guint
cst_strength_table_get_chosen (CstStrengthTable *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row ? gtk_list_box_row_get_index (row) + 1 : 0;
}

static void
on_row_selected (CstStrengthTable *self, GtkListBoxRow *row)
{
  if (row && !self->is_showing)
    g_signal_emit (self, chosen_signal, 0);
}

static GtkBox *
columns_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", COLUMN_GAP, "homogeneous", TRUE, NULL);
}

static GtkWidget *
figure_new (Figure *figure)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);

  figure->label = cst_line_new (NULL, "numeric");
  figure->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (figure->label, "caption");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (figure->bar), draw_bar, figure, NULL);
  gtk_box_append (GTK_BOX (box), figure->label);
  gtk_box_append (GTK_BOX (box), figure->bar);
  return box;
}

static GtkWidget *
row_new (Lord *lord)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkBox *figures = columns_new ();

  lord->dot = adw_bin_new ();
  lord->name = cst_line_new (NULL, NULL);
  lord->note = cst_line_new (NULL, "hint");
  gtk_box_append (GTK_BOX (title), lord->dot);
  gtk_box_append (GTK_BOX (title), lord->name);
  gtk_box_append (GTK_BOX (title), lord->note);
  for (guint which = 0; which < N_FIGURES; which++)
    gtk_box_append (figures, figure_new (&lord->figures[which]));

  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (figures));
  lord->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  return lord->row;
}

static void
cst_strength_table_class_init (CstStrengthTableClass *klass)
{
  chosen_signal = g_signal_new ("chosen", CST_TYPE_STRENGTH_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
cst_strength_table_init (CstStrengthTable *self)
{
  GtkBox *heading = columns_new ();

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "strength");
  for (guint which = 0; which < N_FIGURES; which++)
    gtk_box_append (heading, cst_line_new (_ (headings[which]), "hint"));

  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++)
    gtk_list_box_append (self->list, row_new (&self->lords[realm]));
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (on_row_selected), self,
                           G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}
