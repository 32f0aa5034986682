#include "app/trace/colour-list.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "campaign/model/cell.h"

#define SWATCH_WIDTH 44
#define SWATCH_HEIGHT 22

/* The choices that come before the counties. */
static const struct {
  guint8 id;
  const char *label;
} roles[] = {
  { CST_COUNTY_SEA, N_ ("Sea") },
  { CST_COUNTY_OUTSIDE, N_ ("Outside Land") },
  /* Translators: a colour of a picture that is neither land nor sea, such as that of lettering. */
  { CST_TRACE_IGNORED, N_ ("Left Out") },
};

struct _CstColourList {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkDropDown *choices[CST_MAX_DYES];
  guint n_dyes;
};

G_DEFINE_FINAL_TYPE (CstColourList, cst_colour_list, ADW_TYPE_BIN)

static guint
position_of (guint8 id)
{
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (roles[i].id == id)
      return i;

  return G_N_ELEMENTS (roles) + id - 1;
}

static GtkStringList *
list_choices (void)
{
  GtkStringList *choices = gtk_string_list_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    gtk_string_list_append (choices, _ (roles[i].label));
  for (guint id = 1; id <= CST_MAX_COUNTIES; id++)
    gtk_string_list_take (choices, g_strdup_printf (_ ("County %u"), id));
  return choices;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CstColour colour = GPOINTER_TO_UINT (data);

  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  cairo_set_source_rgba (cr, (colour >> 24) / 255.0, (colour >> 16 & G_MAXUINT8) / 255.0,
                         (colour >> 8 & G_MAXUINT8) / 255.0, colour != 0);
  cairo_fill_preserve (cr);
  if (colour == 0)
    cairo_line_to (cr, width, height);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
on_choice_changed (CstColourList *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
add_row (CstColourList *self, const CstDye *dye, GtkStringList *choices, guint8 id)
{
  g_autofree char *name = cst_dye_to_string (dye);
  g_autofree char *question = g_strdup_printf (_ ("What %s becomes"), name);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 8, "margin-end", 4,
                                 "margin-top", 2, "margin-bottom", 2, NULL);
  GtkWidget *swatch =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH, "content-height",
                  SWATCH_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *choice = g_object_new (GTK_TYPE_DROP_DOWN, "model", choices, "hexpand", TRUE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                  GUINT_TO_POINTER (dye->colour), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), position_of (id));
  cst_widget_describe (choice, question);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (on_choice_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), choice);
  gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                                 FALSE, "focusable", FALSE, NULL));
  self->choices[self->n_dyes++] = GTK_DROP_DOWN (choice);
}

static void
cst_colour_list_class_init (CstColourListClass *klass)
{
  g_signal_new ("changed", CST_TYPE_COLOUR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
cst_colour_list_init (CstColourList *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

void
cst_colour_list_fill (CstColourList *self, const CstPatchwork *patchwork, const CstTracePlan *plan)
{
  g_autoptr (GtkStringList) choices = list_choices ();

  for (guint dye = 0; dye < patchwork->n_dyes; dye++)
    add_row (self, &patchwork->dyes[dye], choices, plan->becomes[dye]);
}

void
cst_colour_list_read (CstColourList *self, CstTracePlan *plan)
{
  for (guint dye = 0; dye < self->n_dyes; dye++) {
    guint position = gtk_drop_down_get_selected (self->choices[dye]);

    plan->becomes[dye] =
      position < G_N_ELEMENTS (roles) ? roles[position].id : position - G_N_ELEMENTS (roles) + 1;
  }
}

void
cst_colour_list_point_out (CstColourList *self, guint dye)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) dye));
  gtk_widget_grab_focus (GTK_WIDGET (self->choices[dye]));
}
