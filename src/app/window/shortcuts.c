#include "app/window/shortcuts.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/layouts.h"

/* A row with only a title starts a group. One without an action is handled by the canvas. */
typedef struct {
  const char *title;
  const char *keys; /* alternatives, separated by spaces */
  const char *action;
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("Tools") },
  { N_ ("Brush"), "b", "win.tool::brush" },
  { N_ ("Line"), "l", "win.tool::line" },
  { N_ ("Rectangle"), "p", "win.tool::rect" },
  { N_ ("Ellipse"), "o", "win.tool::ellipse" },
  { N_ ("Fill"), "f", "win.tool::fill" },
  { N_ ("Eraser"), "e", "win.tool::erase" },
  { N_ ("Move"), "m", "win.tool::move" },
  { N_ ("Select a rectangle"), "r", "win.tool::select" },
  { N_ ("Magic wand"), "w", "win.tool::wand" },
  { N_ ("Select all of one kind"), "s", "win.tool::select-same" },
  { N_ ("Larger brush"), "bracketright period", "win.step-size(1)" },
  { N_ ("Smaller brush"), "bracketleft comma", "win.step-size(-1)" },
  { N_ ("Keep to land"), "k", "win.land-only" },
  { N_ ("Make a wall face the other way"), "t", "win.flipped" },

  { N_ ("Canvas") },
  { N_ ("Go to the canvas"), "F6", "win.focus-canvas" },
  { N_ ("Move the cell cursor"), "Left Right Up Down" },
  { N_ ("Click, or start and end a drag"), "Return" },
  { N_ ("Draw on from the last stroke"), "<Shift>Return" },
  { N_ ("Pick what is in the cell, as a right click does"), "i", "win.pick" },
  { N_ ("Pan while held, as the middle button does"), "space" },
  { N_ ("Cancel a stroke, paste or selection"), "Escape", "win.cancel" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("History"), "<Control>h", "win.history" },
  { N_ ("Changes to the original game"), "<Control>d", "win.changes" },
  { N_ ("Show the original game while held"), "c" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Paste in place"), "<Control><Shift>v", "win.paste-in-place" },
  { N_ ("Delete"), "Delete", "win.delete" },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Select nothing"), "<Control><Shift>a", "win.select-none" },
  { N_ ("Invert the selection"), "<Control>i", "win.select-invert" },
  { N_ ("Flip left to right"), "x", "win.turn::left-right" },
  { N_ ("Flip top to bottom"), "y", "win.turn::top-bottom" },
  { N_ ("Rotate to the right"), "z", "win.turn::right" },
  { N_ ("Rotate to the left"), "<Shift>z", "win.turn::left" },
  { N_ ("Go to the next problem"), "F8", "win.next-problem" },
  { N_ ("Fix all problems"), "<Control><Shift>f", "win.fix-all" },

  { N_ ("View") },
  { N_ ("Zoom in"), "<Control>plus <Control>equal", "win.zoom(1)" },
  { N_ ("Zoom out"), "<Control>minus", "win.zoom(-1)" },
  { N_ ("The game’s own size"), "<Control>0", "win.zoom-normal" },
  { N_ ("Fit in the window"), "<Control>slash", "win.zoom-fit" },
  { N_ ("Grid"), "<Control>g", "win.grid" },
  { N_ ("List of maps and castles"), "F9", "win.show-records" },
  { N_ ("Next in the list"), "<Control>Page_Down", "win.step-record(1)" },
  { N_ ("Previous in the list"), "<Control>Page_Up", "win.step-record(-1)" },
  { N_ ("Paint"), "<Alt>1", "win.panel::paint" },
  { N_ ("Counties"), "<Alt>2", "win.panel::counties" },
  { N_ ("Details"), "<Alt>3", "win.panel::details" },
  { N_ ("Cell"), "<Alt>4", "win.panel::cell" },

  { N_ ("Playtest") },
  { N_ ("Playtest the castle"), "F5", "win.playtest" },
  { N_ ("Back to editing"), "Escape F5", "win.stop-playtest" },
  { N_ ("Play or pause"), "space", "playtest.playing" },
  { N_ ("Faster"), "plus equal", "playtest.step-speed(1)" },
  { N_ ("Slower"), "minus", "playtest.step-speed(-1)" },
  { N_ ("Back to the start"), "Home", "playtest.restart" },
  { N_ ("Next event"), "Page_Down", "playtest.step-event(1)" },
  { N_ ("Previous event"), "Page_Up", "playtest.step-event(-1)" },
  { N_ ("Orders of the next group"), "<Control>Right", "playtest.step-group(1)" },
  { N_ ("Orders of the previous group"), "<Control>Left", "playtest.step-group(-1)" },

  { N_ ("General") },
  { N_ ("Open a game folder"), "<Control>o", "win.open-folder" },
  { N_ ("Open a file"), "<Control><Shift>o", "win.open-file" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save and play"), "<Control>Return", "win.play" },
  { N_ ("New map"), "<Control>n", "win.new-map" },
  { N_ ("Export as JSON"), "<Control>e", "win.export::json" },
  { N_ ("New window"), "<Control><Shift>n", "app.new-window" },
  { N_ ("Search"), "<Control><Shift>p", "win.search" },
  { N_ ("Help"), "F1", "win.help" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
};

/* What the keypad has for these keys. The 0 is Insert without Num Lock. */
static const guint keypad[][2] = {
  { GDK_KEY_plus, GDK_KEY_KP_Add },
  { GDK_KEY_minus, GDK_KEY_KP_Subtract },
  { GDK_KEY_slash, GDK_KEY_KP_Divide },
  { GDK_KEY_0, GDK_KEY_KP_0 },
  { GDK_KEY_0, GDK_KEY_KP_Insert },
  { GDK_KEY_Return, GDK_KEY_KP_Enter },
  { GDK_KEY_Delete, GDK_KEY_KP_Delete },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  { GDK_KEY_1, GDK_KEY_KP_1 },
  { GDK_KEY_2, GDK_KEY_KP_2 },
  { GDK_KEY_3, GDK_KEY_KP_3 },
  { GDK_KEY_4, GDK_KEY_KP_4 },
};

static void
bind_key (GtkShortcutController *controller, guint key, GdkModifierType modifiers,
          const char *action, GVariant *target)
{
  GtkShortcut *binding =
    gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (binding, target);
  gtk_shortcut_controller_add_shortcut (controller, binding);
}

static void
bind_keys (GtkShortcutController *controller, const Shortcut *shortcut)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_action_parse_detailed_name (shortcut->action, &name, &target, NULL);

  /* Backwards, because a menu shows the keys that were added last. */
  for (guint i = g_strv_length (keys); i-- > 0;) {
    GdkModifierType modifiers;
    guint key;

    gtk_accelerator_parse (keys[i], &key, &modifiers);
    for (guint j = 0; j < G_N_ELEMENTS (keypad); j++)
      if (keypad[j][0] == key)
        bind_key (controller, keypad[j][1], modifiers, name, target);
    bind_key (controller, key, modifiers, name, target);
  }
}

static void
on_focus_moved (GtkWindow *window, GParamSpec *pspec, GtkEventController *controller)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  gtk_event_controller_set_propagation_phase (
    controller, focus && cst_is_in_question (focus) ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}

/* Unlike the application's accelerators, these come after the focused widget has had its turn, so
 * a B typed into a name stays a B. */
void
cst_shortcuts_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_add_controller (GTK_WIDGET (window),
                             cst_layout_fallback_new (GTK_SHORTCUT_CONTROLLER (controller)));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), controller,
                           0);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action)
      bind_keys (GTK_SHORTCUT_CONTROLLER (controller), &shortcuts[i]);
}

void
cst_shortcuts_present (GtkWindow *parent)
{
  GtkWidget *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                  parent, "destroy-with-parent", TRUE, "default-height", 520, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const Shortcut *shortcut = &shortcuts[i];

    if (shortcut->keys) {
      GtkWidget *row = cst_row_new (_ (shortcut->title), NULL);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                               shortcut->keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (group, row);
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcut->title), NULL);
      adw_preferences_page_add (page, group);
    }
  }
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  gtk_window_present (GTK_WINDOW (window));
}

void
cst_shortcuts_offer (CstCommandSearch *search)
{
  const char *group = NULL;

  for (const Shortcut *shortcut = shortcuts; shortcut < shortcuts + G_N_ELEMENTS (shortcuts);
       shortcut++) {
    g_autoptr (GVariant) target = NULL;
    g_autofree char *name = NULL;

    if (!shortcut->keys)
      group = _ (shortcut->title);
    else if (shortcut->action &&
             g_action_parse_detailed_name (shortcut->action, &name, &target, NULL))
      cst_command_search_add (search, _ (shortcut->title), group, name, target);
  }
}
