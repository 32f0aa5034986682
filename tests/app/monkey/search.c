/* What there is to do in a window. */
#include "monkey.h"

#define LARGEST_NUMBER 18

GtkWindow *
monkey_main_window (Monkey *monkey)
{
  for (GList *item = gtk_application_get_windows (monkey->driver->application); item;
       item = item->next)
    if (CST_IS_WINDOW (item->data) && gtk_widget_get_visible (item->data))
      return item->data;
  return NULL;
}

GtkWindow *
monkey_top_window (Monkey *monkey)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *top = monkey_main_window (monkey);

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_window_get_transient_for (window) && gtk_widget_get_visible (GTK_WIDGET (window)))
      top = window;
  }
  return top;
}

static void
add_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_DRAWING_AREA (widget))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    add_controls (child, controls);
}

GPtrArray *
monkey_list_controls (GtkWindow *window)
{
  GtkWidget *menu = driver_find (window, GTK_TYPE_POPOVER);
  GPtrArray *controls = g_ptr_array_new ();

  add_controls (menu ? menu : GTK_WIDGET (window), controls);
  return controls;
}

/* A new array of the GtkShortcuts of @window itself. */
static GPtrArray *
list_shortcuts (GtkWindow *window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  GPtrArray *shortcuts = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) keys = g_list_model_get_item (controllers, i);

    for (guint j = 0; G_IS_LIST_MODEL (keys) && j < g_list_model_get_n_items (G_LIST_MODEL (keys));
         j++)
      g_ptr_array_add (shortcuts, g_list_model_get_item (G_LIST_MODEL (keys), j));
  }
  return shortcuts;
}

GPtrArray *
monkey_list_keys (GtkWindow *window)
{
  g_autoptr (GPtrArray) shortcuts = list_shortcuts (window);
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < shortcuts->len; i++) {
    gpointer trigger = gtk_shortcut_get_trigger (shortcuts->pdata[i]);
    GdkModifierType held =
      GTK_IS_KEYVAL_TRIGGER (trigger) ? gtk_keyval_trigger_get_modifiers (trigger) : 0;

    if (GTK_IS_KEYVAL_TRIGGER (trigger) &&
        GTK_IS_NAMED_ACTION (gtk_shortcut_get_action (shortcuts->pdata[i])))
      g_ptr_array_add (
        keys, g_strconcat (held & GDK_CONTROL_MASK ? "ctrl+" : "",
                           held & GDK_SHIFT_MASK ? "shift+" : "", held & GDK_ALT_MASK ? "alt+" : "",
                           gdk_keyval_name (gtk_keyval_trigger_get_keyval (trigger)), NULL));
  }
  return keys;
}

/* @targets has an array of GVariants for each action that something on offer gives one. */
static void
add_target (GHashTable *targets, const char *action, GVariant *target)
{
  const char *name = action && g_str_has_prefix (action, "win.") ? action + strlen ("win.") : NULL;

  if (!name || !target)
    return;

  if (!g_hash_table_contains (targets, name))
    g_hash_table_insert (targets, g_strdup (name),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref));
  g_ptr_array_add (g_hash_table_lookup (targets, name), g_variant_ref (target));
}

static void
add_widget_targets (GHashTable *targets, GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget))
    add_target (targets, gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)),
                gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    add_widget_targets (targets, child);
}

static GHashTable *
find_targets (GtkWindow *window)
{
  GHashTable *targets =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) shortcuts = list_shortcuts (window);

  add_widget_targets (targets, GTK_WIDGET (window));
  for (guint i = 0; i < shortcuts->len; i++) {
    gpointer action = gtk_shortcut_get_action (shortcuts->pdata[i]);

    if (GTK_IS_NAMED_ACTION (action))
      add_target (targets, gtk_named_action_get_action_name (action),
                  gtk_shortcut_get_arguments (shortcuts->pdata[i]));
  }
  return targets;
}

/* A new small number of @type, or NULL when that is not a number. */
static GVariant *
invent_number (Monkey *monkey, const GVariantType *type)
{
  g_autofree char *text =
    g_strdup_printf ("%d", 1 + MONKEY_ROLL (monkey, 1 + MONKEY_ROLL (monkey, LARGEST_NUMBER)));

  return g_variant_parse (type, text, NULL, NULL, NULL);
}

GPtrArray *
monkey_list_actions (Monkey *monkey, GtkWindow *window)
{
  GActionGroup *group = G_ACTION_GROUP (window);
  g_auto (GStrv) names = g_action_group_list_actions (group);
  g_autoptr (GHashTable) targets = find_targets (window);
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  for (char **name = names; *name; name++) {
    const GVariantType *type = g_action_group_get_action_parameter_type (group, *name);
    const GPtrArray *known = g_hash_table_lookup (targets, *name);
    g_autoptr (GVariant) target = known
                                    ? g_variant_ref (known->pdata[MONKEY_ROLL (monkey, known->len)])
                                  : type ? invent_number (monkey, type)
                                         : NULL;

    if (!g_action_name_is_valid (*name))
      g_error ("No menu could name the action “%s”", *name);
    if (g_action_group_get_action_enabled (group, *name) && (target || !type))
      g_ptr_array_add (actions, g_action_print_detailed_name (*name, target));
  }
  return actions;
}
