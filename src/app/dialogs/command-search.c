#include "app/dialogs/command-search.h"

#include "app/widgets/template.h"
#include "app/widgets/widgets.h"

#define CST_TYPE_FOUND (cst_found_get_type ())
G_DECLARE_FINAL_TYPE (CstFound, cst_found, CST, FOUND, GObject)

struct _CstFound {
  GObject parent_instance;

  char *title, *group;
  char *action; /* detailed */
};

G_DEFINE_FINAL_TYPE (CstFound, cst_found, G_TYPE_OBJECT)

static void
cst_found_finalize (GObject *object)
{
  CstFound *self = CST_FOUND (object);

  g_free (self->title);
  g_free (self->group);
  g_free (self->action);

  G_OBJECT_CLASS (cst_found_parent_class)->finalize (object);
}

static void
cst_found_class_init (CstFoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_found_finalize;
}

static void
cst_found_init (CstFound *self)
{
}

struct _CstCommandSearch {
  AdwWindow parent_instance;

  GListStore *all;
  GHashTable *actions; /* the set of those in the store */
  GtkFilter *filter;
  GtkSorter *sorter;
  GtkSingleSelection *selection;

  GtkEditable *entry;
  GtkWidget *nothing;
  GtkListView *view;
};

G_DEFINE_FINAL_TYPE (CstCommandSearch, cst_command_search, ADW_TYPE_WINDOW)

typedef enum {
  MATCH_NONE,
  MATCH_GROUP,
  MATCH_TITLE,
  MATCH_START,
  MATCH_WHOLE,
} Match;

static Match
match (const CstFound *found, GtkEditable *entry)
{
  const char *typed = gtk_editable_get_text (entry);
  g_autofree char *both = g_strjoin (" ", found->title, found->group, NULL);

  if (g_ascii_strncasecmp (found->title, typed, strlen (typed)) == 0)
    return strlen (typed) == strlen (found->title) ? MATCH_WHOLE : MATCH_START;
  if (g_str_match_string (typed, found->title, TRUE))
    return MATCH_TITLE;

  return g_str_match_string (typed, both, TRUE) ? MATCH_GROUP : MATCH_NONE;
}

static gboolean
is_match (gpointer found, gpointer entry)
{
  return match (found, entry) != MATCH_NONE;
}

static int
compare_matches (gconstpointer a, gconstpointer b, gpointer entry)
{
  return (int) match (b, entry) - (int) match (a, entry);
}

static guint
count_shown (CstCommandSearch *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

static void
select_row (CstCommandSearch *self, int position)
{
  if (position < 0 || position >= (int) count_shown (self))
    return;

  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
on_changed (CstCommandSearch *self)
{
  /* In this order, because what the filter lets in is merged with rows taken to be sorted. */
  gtk_sorter_changed (self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  gtk_widget_set_visible (self->nothing, count_shown (self) == 0);
  select_row (self, 0);
}

static void
run (CstCommandSearch *self, guint position)
{
  g_autoptr (CstFound) found = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (!found || !parent || !g_action_parse_detailed_name (found->action, &name, &target, NULL))
    return;

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action_variant (GTK_WIDGET (parent), name, target);
}

static void
on_entry_activated (CstCommandSearch *self)
{
  run (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
step (GtkWidget *widget, GVariant *by, gpointer data)
{
  CstCommandSearch *self = CST_COMMAND_SEARCH (widget);

  select_row (self,
              (int) gtk_single_selection_get_selected (self->selection) + g_variant_get_int32 (by));
  return GDK_EVENT_STOP;
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row), cst_line_new (NULL, NULL));
  gtk_box_append (GTK_BOX (row), cst_line_new (NULL, "dim-label"));
  gtk_widget_set_hexpand (gtk_widget_get_first_child (row), TRUE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  const CstFound *found = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), found->title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), found->group);
}

static void
cst_command_search_finalize (GObject *object)
{
  g_hash_table_unref (CST_COMMAND_SEARCH (object)->actions);

  G_OBJECT_CLASS (cst_command_search_parent_class)->finalize (object);
}

static void
cst_command_search_class_init (CstCommandSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_command_search_finalize;
  cst_widget_class_set_template (widget_class, CST_UI ("command-search"));
  gtk_widget_class_bind_template_child (widget_class, CstCommandSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, CstCommandSearch, nothing);
  gtk_widget_class_bind_template_child (widget_class, CstCommandSearch, view);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, run);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step, "i", 1);
}

/* The view owns the chain of models, and with it the filter and the sorter. */
static void
cst_command_search_init (CstCommandSearch *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GListModel *shown;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->all = g_list_store_new (CST_TYPE_FOUND);
  self->actions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->filter = GTK_FILTER (gtk_custom_filter_new (is_match, self->entry, NULL));
  self->sorter = GTK_SORTER (gtk_custom_sorter_new (compare_matches, self->entry, NULL));
  shown = G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (self->all), self->filter));
  self->selection =
    gtk_single_selection_new (G_LIST_MODEL (gtk_sort_list_model_new (shown, self->sorter)));

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_object_set (self->view, "model", self->selection, "factory", factory, NULL);
  g_object_unref (self->selection);
}

CstCommandSearch *
cst_command_search_present (GtkWindow *parent)
{
  CstCommandSearch *self = g_object_new (CST_TYPE_COMMAND_SEARCH, "transient-for", parent, NULL);

  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->entry));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
cst_command_search_add (CstCommandSearch *self, const char *title, const char *group,
                        const char *action, GVariant *target)
{
  GActionGroup *parent = G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (GVariant) held = target ? g_variant_ref_sink (target) : NULL;
  g_autoptr (CstFound) found = g_object_new (CST_TYPE_FOUND, NULL);

  found->title = g_strdup (title);
  found->group = g_strdup (group);
  found->action = g_action_print_detailed_name (action, held);
  if (g_str_has_prefix (action, "win.") &&
      !g_action_group_get_action_enabled (parent, action + strlen ("win.")))
    return;

  if (g_hash_table_add (self->actions, g_strdup (found->action)))
    g_list_store_append (self->all, found);
}
