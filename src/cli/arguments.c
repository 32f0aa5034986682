/* From the words of a command line to values. Words stay the bytes that they came as, so that
 * paths and names work in any locale. */
#include "cli/command.h"
#include "exchange/file.h"

#define MAX_OPTIONS 24

/* What a command can be told once it needs a project, and once it needs a record. */
static const CliOption project_options[] = {
  { "extra-folder", "DIR",
    N_ ("The game’s CD or another folder, for files that the game folder lacks") },
  { 0 },
};
static const CliOption record_options[] = {
  { "design", "RECORD", N_ ("For a siege: the castle that it lies over") },
  { 0 },
};

const CliOption cli_json_options[] = { { "json", NULL, N_ ("Print JSON") }, { 0 } };

typedef struct {
  GOptionEntry entries[MAX_OPTIONS + 1];
  GStrv values[MAX_OPTIONS];
  gboolean switches[MAX_OPTIONS];
  guint count;
} Entries;

static void
add_entries (Entries *all, const CliOption *options)
{
  for (const CliOption *option = options; option && option->name; option++) {
    guint i = all->count++;

    g_assert (i < MAX_OPTIONS);
    all->entries[i] = (GOptionEntry){
      .long_name = option->name,
      .short_name = option->letter,
      .arg = option->placeholder ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
      .arg_data = option->placeholder ? (gpointer) &all->values[i] : &all->switches[i],
      .description = option->help,
      .arg_description = option->placeholder,
    };
  }
}

static gboolean
check_count (const CliCommand *command, guint count, GError **error)
{
  g_auto (GStrv) words = g_strsplit (command->arguments, " ", -1);
  guint least = 0;

  while (words[least] && words[least][0] != '[' && words[least][0] != '.')
    least++;

  if (count >= least && (count <= g_strv_length (words) || strstr (command->arguments, "...")))
    return TRUE;
  return cst_fail (error, CST_ERROR_USAGE, _ ("Usage: castellan-cli %s %s"), command->name,
                   command->arguments);
}

gboolean
cli_call_parse (CliCall *call, char **words, GError **error)
{
  const CliCommand *command = call->command;
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_auto (GStrv) unparsed = g_strdupv (words);
  Entries all = { 0 };

  add_entries (&all, command->options);
  if (command->needs >= CLI_NEEDS_RECORD && (!command->only || command->only->lies_over_design))
    add_entries (&all, record_options);
  if (command->needs >= CLI_NEEDS_PROJECT)
    add_entries (&all, project_options);
  add_entries (&all, (const CliOption[]){ { G_OPTION_REMAINING, "" }, { 0 } });

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, all.entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &unparsed, error))
    return FALSE;

  call->arguments = all.values[all.count - 1] ? all.values[all.count - 1] : g_new0 (char *, 1);
  call->options =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_strfreev);
  for (guint i = 0; i < all.count - 1; i++)
    if (all.values[i] || all.switches[i])
      g_hash_table_insert (call->options, (char *) all.entries[i].long_name, all.values[i]);

  return check_count (command, g_strv_length (call->arguments), error);
}

gboolean
cli_has (const CliCall *call, const char *option)
{
  return g_hash_table_contains (call->options, option);
}

const char *const *
cli_get_all (const CliCall *call, const char *option)
{
  return g_hash_table_lookup (call->options, option);
}

const char *
cli_get (const CliCall *call, const char *option)
{
  const char *const *values = cli_get_all (call, option);

  return values ? values[g_strv_length ((GStrv) values) - 1] : NULL;
}

const char *
cli_require (const CliCall *call, const char *option, GError **error)
{
  const char *value = cli_get (call, option);

  if (!value)
    cst_fail (error, CST_ERROR_USAGE, _ ("“%s” needs the option --%s"), call->command->name,
              option);
  return value;
}

const char *
cli_require_output (const CliCall *call, const char *extension, GError **error)
{
  const char *path = cli_require (call, "output", error);

  if (!path || cst_lookup_has_suffix (path, extension))
    return path;

  cst_fail (error, CST_ERROR_USAGE, _ ("The name must end in %s"), extension);
  cst_file_blame (path, error);
  return NULL;
}

gboolean
cli_parse_int (const char *text, int least, int most, int *value, GError **error)
{
  gint64 number;

  if (!text)
    return TRUE;
  if (!g_ascii_string_to_signed (text, 10, least, most, &number, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a number from %d to %d"), text, least,
                     most);

  *value = (int) number;
  return TRUE;
}

gboolean
cli_parse_scale (const char *text, double *scale, GError **error)
{
  char *end = NULL;

  if (!text)
    return TRUE;

  *scale = g_ascii_strtod (text, &end);
  return (*end == '\0' && *scale > 0) ||
         cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a scale, such as 0.5 or 2"), text);
}

gboolean
cli_parse_choice (const char *text, const char *const *choices, int *index, GError **error)
{
  g_autofree char *list = NULL;

  if (!text)
    return TRUE;

  for (int i = 0; choices[i]; i++) {
    if (g_str_equal (text, choices[i])) {
      *index = i;
      return TRUE;
    }
  }
  list = g_strjoinv (", ", (GStrv) choices);
  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not one of: %s"), text, list);
}

gboolean
cli_parse_point (const char *text, CstSize grid, CstPoint *at, GError **error)
{
  g_auto (GStrv) parts = text ? g_strsplit (text, ",", -1) : NULL;

  if (!parts ||
      (g_strv_length (parts) == 2 && cli_parse_int (parts[0], 0, grid.width - 1, &at->x, NULL) &&
       cli_parse_int (parts[1], 0, grid.height - 1, &at->y, NULL)))
    return TRUE;

  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a point from 0,0 to %d,%d"), text,
                   grid.width - 1, grid.height - 1);
}

gboolean
cli_get_look (CliCall *call, CstLook *look, GError **error)
{
  static const char *const arts[] = { "builtin", "game", NULL };
  const char *season = cli_get (call, "season");
  int wants_game_art = TRUE;

  if (!cli_parse_choice (cli_get (call, "art"), arts, &wants_game_art, error) ||
      (season && !cst_season_parse (&look->season, season, error)))
    return FALSE;

  if (wants_game_art)
    look->art = call->art = cst_art_new (call->project);
  if (wants_game_art && !look->art && cli_has (call, "art"))
    cli_notice (_ ("The game’s art was not found, so the built-in art is used"));
  return TRUE;
}
