/* Real keys and buttons at random, with a window manager and animations. Nothing may crash, warn,
 * hang or outlive its window.
 *
 * With "-m slow" it goes on for half an hour, in rounds that each name their seed. To play one
 * again, or others, set CASTELLAN_MONKEY_SEED to the first. */
#include <gdk/x11/gdkx.h>

#include "monkey.h"

#define QUICK_ROUNDS 2
#define QUICK_MOVES 100
#define SLOW_ROUNDS 30
#define SLOW_SECONDS 60
#define LONGEST_BURST 25
#define MAX_WINDOWS 3
#define N_CANDIDATES 4

static gulong
xid_of (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static gpointer
choose_from (Monkey *monkey, const GPtrArray *items)
{
  return items->len > 0 ? items->pdata[MONKEY_ROLL (monkey, items->len)] : NULL;
}

/* Somewhere in @widget. Returns FALSE when that is scrolled out of its window. */
static gboolean
point_at (Monkey *monkey, GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_point_t point = { MONKEY_ROLL (monkey, MAX (gtk_widget_get_width (widget), 1)) + 0.5f,
                             MONKEY_ROLL (monkey, MAX (gtk_widget_get_height (widget), 1)) + 0.5f };
  graphene_point_t in_window;

  if (!gtk_widget_compute_point (widget, native, &point, &in_window) ||
      !gtk_widget_contains (native, in_window.x, in_window.y))
    return FALSE;

  driver_point_in (monkey->driver, widget, point.x, point.y);
  return TRUE;
}

static void
click (Monkey *monkey, GtkWindow *window)
{
  static const char *const clicks[] = { "1",
                                        "1",
                                        "1",
                                        "1",
                                        "1",
                                        "1",
                                        "--repeat 2 --delay 20 1",
                                        "--repeat 5 --delay 5 1",
                                        "3",
                                        "--repeat 6 --delay 5 5" };
  g_autoptr (GPtrArray) controls = monkey_list_controls (window);
  GtkWidget *control = choose_from (monkey, controls);
  GtkLabel *label = control ? driver_find (control, GTK_TYPE_LABEL) : NULL;

  if (!control)
    return;

  g_test_message ("At %s “%s”", G_OBJECT_TYPE_NAME (control),
                  label ? gtk_label_get_text (label) : "");
  if (point_at (monkey, control))
    driver_input (monkey->driver, "click %s", MONKEY_CHOOSE (monkey, clicks));
}

static void
drag (Monkey *monkey, GtkWindow *window)
{
  static const char *const held[] = { "Shift_R", "Control_R", "space" };
  static const char *const meanwhile[] = {
    "click 2",    "click 3",       "mousedown 2 mousemove_relative 9 9 mouseup 2",
    "click 4",    "key Escape",    "key ctrl+z",
    "key ctrl+s", "key ctrl+Next", "key e",
    "key ctrl+n", "sleep 0.2"
  };
  GtkWidget *canvas = driver_find (window, CST_TYPE_CANVAS);
  const char *key = MONKEY_CHOOSE (monkey, held);
  gboolean holding = MONKEY_ROLL (monkey, 5) == 0;

  if (!point_at (monkey, canvas ? canvas : GTK_WIDGET (window)))
    return;

  driver_input (monkey->driver, "%s %s mousedown 1", holding ? "keydown" : "keyup", key);
  for (int n = MONKEY_ROLL (monkey, 3); n > 0; n--) {
    int reach = MONKEY_ROLL (monkey, 6) == 0 ? 500 : 60;

    driver_input (monkey->driver, "mousemove_relative -- %d %d %s",
                  MONKEY_ROLL (monkey, 2 * reach) - reach, MONKEY_ROLL (monkey, 2 * reach) - reach,
                  MONKEY_ROLL (monkey, 3) ? "" : MONKEY_CHOOSE (monkey, meanwhile));
  }
  driver_input (monkey->driver, "mouseup 1 keyup %s", key);
}

static void
press_keys (Monkey *monkey, GtkWindow *window)
{
  static const char *const common[] = { "Tab",    "shift+Tab", "Return", "Return", "Escape",
                                        "space",  "Up",        "Down",   "Left",   "Right",
                                        "ctrl+s", "ctrl+z",    "F10",    "Menu" };
  g_autoptr (GPtrArray) keys = monkey_list_keys (window);
  const char *key = keys->len > 0 && MONKEY_ROLL (monkey, 2) ? choose_from (monkey, keys)
                                                             : MONKEY_CHOOSE (monkey, common);

  driver_input (monkey->driver, "key --delay 12 --repeat %d %s",
                MONKEY_ROLL (monkey, 4) ? 1 : 1 + MONKEY_ROLL (monkey, LONGEST_BURST), key);
}

static void
type (Monkey *monkey, GtkWindow *window)
{
  static const char *const texts[] = { "",
                                       " ",
                                       "0",
                                       "7",
                                       "-1",
                                       "99999999999",
                                       "Kent",
                                       "Łódź",
                                       "<b>&%s%n",
                                       "../up",
                                       "A name that goes on for much longer than the game allows" };
  g_autoptr (GPtrArray) controls = monkey_list_controls (window);
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  g_autoptr (GtkWidget) field = NULL;
  const char *text = MONKEY_CHOOSE (monkey, texts);

  for (guint i = 0; i < controls->len; i++)
    if (GTK_IS_TEXT (controls->pdata[i]))
      g_ptr_array_add (fields, controls->pdata[i]);
  if (!g_set_object (&field, choose_from (monkey, fields)))
    return;

  g_test_message ("Typing “%s”", text);
  gtk_widget_grab_focus (field);
  gtk_editable_set_text (GTK_EDITABLE (field), text);
}

/* Of the action, whatever its target. */
static guint
count_tries (Monkey *monkey, const char *detailed)
{
  g_autofree char *name = g_strndup (detailed, strcspn (detailed, ":("));

  return GPOINTER_TO_UINT (g_hash_table_lookup (monkey->tried, name));
}

static void
note_try (Monkey *monkey, const char *name)
{
  g_hash_table_insert (monkey->tried, g_strdup (name),
                       GUINT_TO_POINTER (count_tries (monkey, name) + 1));
}

/* The least tried of a few, so that it reaches the actions that only one kind of record has. */
static const char *
choose_action (Monkey *monkey, const GPtrArray *actions)
{
  const char *chosen = choose_from (monkey, actions);

  for (guint i = 1; chosen && i < N_CANDIDATES; i++) {
    const char *other = choose_from (monkey, actions);

    if (count_tries (monkey, other) < count_tries (monkey, chosen))
      chosen = other;
  }
  return chosen;
}

/* As a menu would, so not from under a dialog. */
static void
activate (Monkey *monkey, GtkWindow *window)
{
  g_autoptr (GPtrArray) actions =
    CST_IS_WINDOW (window) ? monkey_list_actions (monkey, window) : NULL;
  const char *detailed = actions ? choose_action (monkey, actions) : NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (!detailed || driver_find (window, GTK_TYPE_POPOVER)) {
    click (monkey, window);
    return;
  }

  g_test_message ("Activating %s", detailed);
  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
  note_try (monkey, name);
}

/* First a kind, or most of its time would go to empty slots. */
static void
visit (Monkey *monkey, GtkWindow *window)
{
  CstWorkspace *workspace = driver_find (window, CST_TYPE_WORKSPACE);
  CstEditor *editor = workspace ? cst_panel_get_editor (workspace) : NULL;
  const GPtrArray *documents =
    editor ? cst_project_get_documents (cst_editor_get_project (editor)) : NULL;
  g_autoptr (GPtrArray) of_kind = g_ptr_array_new ();
  CstKind kind = MONKEY_ROLL (monkey, CST_N_KINDS);

  for (guint i = 0; documents && i < documents->len; i++)
    if (cst_document_get_id (documents->pdata[i]).kind == kind)
      g_ptr_array_add (of_kind, documents->pdata[i]);
  if (of_kind->len == 0)
    return;

  g_ptr_array_set_size (of_kind, 1 + MONKEY_ROLL (monkey, of_kind->len));
  g_test_message ("Showing a record of kind %d", kind);
  cst_editor_set_document (editor, choose_from (monkey, of_kind));
}

static void
look_away (Monkey *monkey, GtkWindow *window)
{
  g_autoptr (GtkWindow) other = g_object_ref (GTK_WINDOW (gtk_window_new ()));
  const char *held = MONKEY_ROLL (monkey, 2) ? "space" : "Shift_R";

  driver_input (monkey->driver, "keydown %s", held);
  gtk_window_present (other);
  driver_input (monkey->driver, "sleep 0.1 keyup %s", held);
  gtk_window_destroy (other);
}

static void
resize (Monkey *monkey, GtkWindow *window)
{
  driver_input (monkey->driver, "windowmove %lu 0 0 windowsize %lu %d %d", xid_of (window),
                xid_of (window), 700 + MONKEY_ROLL (monkey, 600), 400 + MONKEY_ROLL (monkey, 400));
}

static void
meddle (Monkey *monkey, GtkWindow *window)
{
  monkey_meddle (monkey);
}

static void
close_dialog (Monkey *monkey, GtkWindow *window)
{
  g_test_message ("Closing any dialog");
  if (!CST_IS_WINDOW (window))
    gtk_window_close (window);
}

static const struct {
  void (*make) (Monkey *monkey, GtkWindow *window);
  int weight;
} moves[] = {
  { click, 26 }, { activate, 24 }, { drag, 14 },  { press_keys, 14 }, { close_dialog, 7 },
  { type, 5 },   { visit, 5 },     { meddle, 2 }, { look_away, 2 },   { resize, 1 },
};

/* It may have closed its last window, or opened a screenful. */
static GtkWindow *
find_work (Monkey *monkey)
{
  GList *windows;

  while (g_list_length (windows = gtk_application_get_windows (monkey->driver->application)) >
         MAX_WINDOWS)
    gtk_window_destroy (g_list_last (windows)->data);

  if (!monkey_main_window (monkey)) {
    driver_start (monkey->driver);
    cst_window_open (CST_WINDOW (monkey->driver->window), monkey->driver->folder, NULL);
    driver_finish_jobs (monkey->driver);
  }
  return monkey_top_window (monkey);
}

static void
make_move (Monkey *monkey)
{
  g_autoptr (GtkWindow) window = g_object_ref (find_work (monkey));
  int roll = MONKEY_ROLL (monkey, 100);
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (moves) && (roll -= moves[i].weight) >= 0)
    i++;

  if (!gtk_window_is_active (window))
    gtk_window_present (window);
  note_try (monkey, G_OBJECT_TYPE_NAME (window));
  moves[i].make (monkey, window);
  driver_settle (monkey->driver);
}

static void
test_round (Driver *driver, gconstpointer data)
{
  guint32 seed = (guint32) g_ascii_strtoull (strrchr (g_test_get_path (), '/') + 1, NULL, 10);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Monkey monkey = { driver, random, .tried = tried };
  guint n_moves = 0;

  if (seed % 2 == 0 && g_getenv ("CASTELLAN_TEST_GAME")) {
    g_free (driver->folder);
    driver->folder = test_copy_game ();
  }
  driver_open (driver, "map:0");
  monkey_make_files (&monkey);
  driver->is_careless = TRUE;
  driver_set_chooser (monkey_choose_path, &monkey);

  g_test_timer_start ();
  for (; g_test_slow () ? g_test_timer_elapsed () < SLOW_SECONDS : n_moves < QUICK_MOVES; n_moves++)
    make_move (&monkey);

  g_test_message ("Made %u moves, and met %u actions and windows", n_moves,
                  g_hash_table_size (tried));
  g_assert_cmpuint (g_hash_table_size (tried), >, 1);
  driver_set_chooser (NULL, NULL);
  g_free (monkey.files);
  g_free (monkey.second_game);
}

/* GTK 4.8 miscounts its own presses when a drop-down closes between quick clicks, and warns. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (level & G_LOG_LEVEL_WARNING && g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  const char *first = g_getenv ("CASTELLAN_MONKEY_SEED");
  guint64 seed = first ? g_ascii_strtoull (first, NULL, 10) : 1;

  /* Help must not start a browser where the manual is installed. */
  g_setenv ("CASTELLAN_MANUAL", "no-manual.html", TRUE);
  g_log_set_writer_func (write_log, NULL, NULL);
  driver_init (&argc, &argv);
  /* The title bar's menu could minimise the window, which then draws no frame to wait for. */
  g_object_set (gtk_settings_get_default (), "gtk-titlebar-right-click", "none",
                "gtk-enable-animations", TRUE, "gtk-cursor-blink", TRUE, NULL);
  for (guint i = 0; i < (g_test_slow () ? SLOW_ROUNDS : QUICK_ROUNDS); i++) {
    g_autofree char *path = g_strdup_printf ("/monkey/%" G_GUINT64_FORMAT, seed + i);

    driver_add (path, NULL, test_round);
  }
  return g_test_run ();
}
