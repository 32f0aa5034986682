#include "app/widgets/line-list.h"

#include "app/widgets/widgets.h"

struct _CstLineList {
  AdwBin parent_instance;

  GtkStringList *lines; /* the view's */
  GPtrArray *bound;     /* the GtkListItems on show */
  guint current;
};

G_DEFINE_FINAL_TYPE (CstLineList, cst_line_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_setup (CstLineList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = cst_text_new (NULL, NULL);

  g_object_set (label, "hexpand", TRUE, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_list_item_set_child (item, row);
}

static void
mark (gpointer item, gpointer list)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  guint position = gtk_list_item_get_position (item), current = CST_LINE_LIST (list)->current;

  cst_widget_set_style (row, "dim-label",
                        current != GTK_INVALID_LIST_POSITION && position < current);
  gtk_widget_set_visible (gtk_widget_get_last_child (row), position == current);
}

static void
on_bind (CstLineList *self, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  g_ptr_array_add (self->bound, item);
  mark (item, self);
}

static void
on_unbind (CstLineList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_activate (CstLineList *self, guint position)
{
  g_signal_emit (self, chosen_signal, 0, position);
}

/* Lines that stay the same keep their place on screen, and the focus. */
void
cst_line_list_show (CstLineList *self, const char *const *lines, guint current)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->lines));
  gboolean is_same = n_old == g_strv_length ((GStrv) lines);

  for (guint i = 0; is_same && i < n_old; i++)
    is_same = g_str_equal (lines[i], gtk_string_list_get_string (self->lines, i));

  self->current = current;
  if (!is_same)
    gtk_string_list_splice (self->lines, 0, n_old, lines);
  g_ptr_array_foreach (self->bound, mark, self);
}

static void
cst_line_list_finalize (GObject *object)
{
  g_ptr_array_unref (CST_LINE_LIST (object)->bound);

  G_OBJECT_CLASS (cst_line_list_parent_class)->finalize (object);
}

static void
cst_line_list_class_init (CstLineListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_line_list_finalize;
  chosen_signal = g_signal_new ("chosen", CST_TYPE_LINE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
cst_line_list_init (CstLineList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view;

  self->lines = gtk_string_list_new (NULL);
  self->bound = g_ptr_array_new ();
  g_object_connect (factory, "swapped-object-signal::setup", on_setup, self,
                    "swapped-object-signal::bind", on_bind, self, "swapped-object-signal::unbind",
                    on_unbind, self, NULL);

  view = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->lines))),
                            factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (view), TRUE);
  gtk_widget_add_css_class (view, "navigation-sidebar");
  g_signal_connect_swapped (view, "activate", G_CALLBACK (on_activate), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
