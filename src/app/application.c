#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/editor/settings.h"
#include "app/window/window.h"

#define EXIT_USAGE 2
#define START_WAIT_MS 300

struct _CstApplication {
  AdwApplication parent_instance;

  char *program;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (CstApplication, cst_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
  { "record", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Show this map, castle or battle first, such as map:3"), N_ ("RECORD") },
  { "sample", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the sample game folder") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[PATH]") },
  { NULL },
};

static CstWindow *
get_window (CstApplication *self, gboolean fresh)
{
  GtkWindow *window = fresh ? NULL : gtk_application_get_active_window (GTK_APPLICATION (self));

  return window ? CST_WINDOW (window) : cst_window_new (GTK_APPLICATION (self), self->settings);
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (get_window (self, TRUE)));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  cst_show_about (
    gtk_application_get_active_window (self), "application-name", "Castellan", "application-icon",
    APP_ID, "version", PACKAGE_VERSION, "developer-name", _ ("The Castellan contributors"),
    "comments",
    _ ("Draw campaign maps and siege castles for Lords of the Realm II. Castellan is not made or "
       "endorsed by the game’s owners, and holds none of the game’s data."),
    "license-type", GTK_LICENSE_MIT_X11, "translator-credits", _ ("translator-credits"), NULL);
}

/* Each window closes itself, so that each can ask about its unsaved work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *window = windows; window; window = window->next)
    gtk_window_close (window->data);
}

static int
cst_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  g_autofree const char **paths = NULL;
  guint n_places = g_variant_dict_contains (given, "sample");

  if (g_variant_dict_contains (given, "version")) {
    g_print ("castellan %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  if (g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &paths))
    n_places += g_strv_length ((char **) paths);
  if (n_places == 0 && g_variant_dict_contains (given, "record")) {
    g_printerr ("castellan: %s\n", _ ("--record needs a PATH or --sample"));
    return EXIT_USAGE;
  }
  return -1;
}

/* A window shows itself once it has opened something, and so spares the user its welcome page. */
static gboolean
show_if_hidden (gpointer window)
{
  if (gtk_window_get_application (window) && !gtk_widget_get_visible (window))
    gtk_window_present (window);
  return G_SOURCE_REMOVE;
}

static int
cst_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *given = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  const char *record = NULL;
  gboolean sample = g_variant_dict_contains (given, "sample");
  CstWindow *window;

  g_variant_dict_lookup (given, "record", "&s", &record);
  g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &paths);
  window = get_window (CST_APPLICATION (application), !sample && !paths);

  if (sample)
    cst_window_open_sample (window, record);
  for (const char **path = paths; path && *path; path++) {
    g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, *path);

    cst_window_open_file (window, file, record);
  }

  if (sample || paths)
    g_timeout_add_full (G_PRIORITY_DEFAULT, START_WAIT_MS, show_if_hidden, g_object_ref (window),
                        g_object_unref);
  else
    gtk_window_present (GTK_WINDOW (window));
  return EXIT_SUCCESS;
}

static void
cst_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (get_window (CST_APPLICATION (application), FALSE)));
}

static void
cst_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", on_new_window },
    { "about", on_about },
    { "quit", on_quit },
  };
  CstApplication *self = CST_APPLICATION (application);

  G_APPLICATION_CLASS (cst_application_parent_class)->startup (application);

  self->settings = cst_settings_new (self->program);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_window_set_default_icon_name (APP_ID);
}

static void
cst_application_finalize (GObject *object)
{
  CstApplication *self = CST_APPLICATION (object);

  g_clear_object (&self->settings);
  g_free (self->program);

  G_OBJECT_CLASS (cst_application_parent_class)->finalize (object);
}

static void
cst_application_class_init (CstApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_application_finalize;
  application_class->handle_local_options = cst_application_handle_local_options;
  application_class->command_line = cst_application_command_line;
  application_class->activate = cst_application_activate;
  application_class->startup = cst_application_startup;
}

static void
cst_application_init (CstApplication *self)
{
  g_set_application_name ("Castellan");
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
    G_APPLICATION (self), _ ("Edit the maps and castles of Lords of the Realm II. PATH is a game "
                             "folder, one of its files, or a mod."));
}

CstApplication *
cst_application_new (const char *program)
{
  CstApplication *self = g_object_new (CST_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
  char *found = g_find_program_in_path (program);

  self->program = found ? found : g_strdup (program);
  return self;
}
