#include "app/widgets/choice.h"

#include "app/widgets/widgets.h"

static void
set_up_button (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, cst_line_new (NULL, NULL));
}

static void
bind_button (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* The list keeps GTK's own rows, and only the button cuts its text short. */
GtkWidget *
cst_choice_new (void)
{
  GtkWidget *choice = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  g_autoptr (GtkListItemFactory) button = gtk_signal_list_item_factory_new ();

  g_signal_connect (button, "setup", G_CALLBACK (set_up_button), NULL);
  g_signal_connect (button, "bind", G_CALLBACK (bind_button), NULL);
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (choice),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (choice)));
  gtk_drop_down_set_factory (GTK_DROP_DOWN (choice), button);
  return choice;
}

void
cst_choice_show (GtkWidget *choice, const char *const *labels, guint selected)
{
  GListModel *model = gtk_drop_down_get_model (GTK_DROP_DOWN (choice));
  guint n_shown = g_list_model_get_n_items (model);
  guint n_same = 0;

  while (labels[n_same] && g_strcmp0 (labels[n_same], gtk_string_list_get_string (
                                                        GTK_STRING_LIST (model), n_same)) == 0)
    n_same++;
  if (labels[n_same] || n_same < n_shown)
    gtk_string_list_splice (GTK_STRING_LIST (model), n_same, n_shown - n_same, labels + n_same);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), selected);
}
