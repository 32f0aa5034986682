#include "app/window/layouts.h"

#define MODIFIERS (GDK_CONTROL_MASK | GDK_SHIFT_MASK | GDK_ALT_MASK)

/* The character at a hardware key code on a US keyboard, or 0. */
static char
us_character (guint code)
{
#ifdef G_OS_WIN32
  return code < 0x80 && g_ascii_isalnum (code) ? g_ascii_tolower (code) : 0;
#else
  static const struct {
    guint first_code;
    const char *characters;
  } rows[] = {
    { 10, "1234567890" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,./" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].first_code && code - rows[i].first_code < strlen (rows[i].characters))
      return rows[i].characters[code - rows[i].first_code];
  return 0;
#endif
}

static gboolean
has_latin_letters (GdkDisplay *display)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys;

  return gdk_display_map_keyval (display, GDK_KEY_a, &keys, &n_keys) && n_keys > 0;
}

static gboolean
matches (GtkShortcut *shortcut, guint key, GdkModifierType modifiers)
{
  GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static gboolean
activate_in (GListModel *shortcuts, GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (matches (shortcut, key, modifiers) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                      GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

/* So that Ctrl+V in a name pastes there, and not on the map. */
static gboolean
activate_own (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
        activate_in (G_LIST_MODEL (controller), widget, key, modifiers))
      return TRUE;
  }
  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *shortcuts, guint keyval, guint code, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (shortcuts);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  char character = us_character (code);
  guint key = gdk_unicode_to_keyval (character);

  if (!character || gtk_event_controller_get_propagation_phase (shortcuts) == GTK_PHASE_NONE ||
      (!g_ascii_isdigit (character) && has_latin_letters (gtk_widget_get_display (window))))
    return GDK_EVENT_PROPAGATE;

  return (focus && activate_own (focus, key, state & MODIFIERS)) ||
         activate_in (G_LIST_MODEL (shortcuts), window, key, state & MODIFIERS);
}

GtkEventController *
cst_layout_fallback_new (GtkShortcutController *shortcuts)
{
  return g_object_connect (gtk_event_controller_key_new (), "swapped-object-signal::key-pressed",
                           on_key_pressed, shortcuts, NULL);
}
