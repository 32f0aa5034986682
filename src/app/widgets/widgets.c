#include "app/widgets/widgets.h"

#define DOT_SIZE 14

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, NULL);

  if (style)
    gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
cst_text_new (const char *text, const char *style)
{
  GtkWidget *label = label_new (text, style);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

GtkWidget *
cst_line_new (const char *text, const char *style)
{
  GtkWidget *label = label_new (text, style);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  return label;
}

void
cst_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
}

static void
draw_dot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CstColour colour = GPOINTER_TO_UINT (data);

  cairo_arc (cr, width / 2.0, height / 2.0, DOT_SIZE / 2.0 - 0.5, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                        (colour >> 8 & 0xFF) / 255.0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

GtkWidget *
cst_dot_new (CstColour colour)
{
  GtkWidget *dot =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", DOT_SIZE, "content-height", DOT_SIZE,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (dot), draw_dot, GUINT_TO_POINTER (colour),
                                  NULL);
  return dot;
}

GtkWidget *
cst_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle ? subtitle : "", NULL);
  return row;
}

static void
set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* It is the button inside that takes the focus. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    set_accessible_name (gtk_widget_get_first_child (widget), name);
}

GtkWidget *
cst_entry_new (const char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", name, "activates-default",
                                   TRUE, "width-chars", 8, NULL);

  set_accessible_name (entry, name);
  return entry;
}

GtkWidget *
cst_swatch_new (GtkWidget *picture, const char *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "swatch");
  gtk_box_append (GTK_BOX (box), picture);
  if (caption) {
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE,
                                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                                 GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
    set_accessible_name (button, caption);
  }
  return button;
}

void
cst_widget_describe (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  set_accessible_name (widget, name);
}

void
cst_widget_name_by_tooltips (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip && !(GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget))))
    set_accessible_name (widget, tooltip);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    cst_widget_name_by_tooltips (child);
}

void
cst_widget_set_style (GtkWidget *widget, const char *style, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

void
cst_grid_show_facts (GtkGrid *grid, const GArray *facts)
{
  int row = 0;

  cst_container_clear (grid);
  for (guint i = 0; i < facts->len; i++) {
    const CstFact *fact = &g_array_index (facts, CstFact, i);
    GtkWidget *label = cst_text_new (fact->label, "dim-label");
    GtkWidget *value = cst_text_new (fact->value, fact->monospace ? "bytes" : NULL);

    g_object_set (label, "yalign", 0.0f, "width-chars", 12, "max-width-chars", 12, NULL);
    g_object_set (value, "yalign", 0.0f, "hexpand", TRUE, "selectable", fact->monospace, NULL);
    if (fact->monospace) {
      gtk_grid_attach (grid, label, 0, row++, 2, 1);
      gtk_grid_attach (grid, value, 0, row++, 2, 1);
    } else {
      gtk_grid_attach (grid, label, 0, row, 1, 1);
      gtk_grid_attach (grid, value, 1, row++, 1, 1);
    }
  }
}

void
cst_container_clear (gpointer container)
{
  GtkWidget *child;

  /* Its placeholder and headers are children too, and are not to be removed. */
  if (GTK_IS_LIST_BOX (container)) {
    while ((child = GTK_WIDGET (gtk_list_box_get_row_at_index (container, 0))))
      gtk_list_box_remove (container, child);
    return;
  }

  while ((child = gtk_widget_get_last_child (container))) {
    if (GTK_IS_GRID (container))
      gtk_grid_remove (container, child);
    else
      gtk_box_remove (container, child);
  }
}

void
cst_menu_add (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

gboolean
cst_widget_is_in_open_window (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  return g_list_find (windows, gtk_widget_get_root (widget)) != NULL;
}

static gpointer
find_under (GtkWidget *widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_under (child, type);
  return found;
}

gpointer
cst_widget_find_in_main_window (GtkWidget *widget, GType type)
{
  GtkWindow *window =
    cst_widget_is_in_open_window (widget) ? GTK_WINDOW (gtk_widget_get_root (widget)) : NULL;

  while (window && gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);
  return window ? find_under (GTK_WIDGET (window), type) : NULL;
}

static gpointer
peek_item (GListStore *store, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return item;
}

void
cst_list_store_assign (GListStore *store, const GPtrArray *items)
{
  g_autoptr (GHashTable) to_come = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    g_hash_table_add (to_come, items->pdata[i]);

  /* Each round replaces what lies before the next item that stays. */
  for (guint done = 0; done <= items->len;) {
    guint n_gone = 0, n_new = 0;
    gpointer stays;

    while ((stays = peek_item (store, done + n_gone)) && !g_hash_table_contains (to_come, stays))
      n_gone++;
    for (; done + n_new < items->len && items->pdata[done + n_new] != stays; n_new++)
      g_hash_table_remove (to_come, items->pdata[done + n_new]);
    g_hash_table_remove (to_come, stays);

    if (n_gone + n_new > 0)
      g_list_store_splice (store, done, n_gone, n_new > 0 ? items->pdata + done : NULL, n_new);
    done += n_new + 1;
  }
}
