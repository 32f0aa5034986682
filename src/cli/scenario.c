/* Commands for what a saved game has besides its named values, and for making one. */
#include "campaign/save/new/scenario.h"

#include "campaign/kinds.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/new/file.h"
#include "campaign/save/properties.h"
#include "cli/command.h"
#include "project/keeper.h"

/* The edit refuses a number that the game has nothing for, and says why. */
static gboolean
parse_number (const char *text, int *number, GError **error)
{
  return cli_parse_int (text, 0, G_MAXUINT8, number, error);
}

static gboolean
print_number (guint number)
{
  if (number)
    cli_print ("%u", number);
  return number != 0;
}

static gboolean
run_army_add (CliCall *call, GError **error)
{
  g_autofree char *counts = g_strjoinv (",", call->rest + 1);
  const char *lord = cli_require (call, "lord", error);
  int troops[CST_N_FOOT_AND_HORSE] = { 0 };
  CstPoint at = { 0 };
  int realm = 0;

  return lord && parse_number (lord, &realm, error) &&
         cli_parse_point (call->rest[0], CST_MAP_GRID, &at, error) &&
         cst_troops_parse (counts, CST_N_FOOT_AND_HORSE, CST_MAX_MEN, troops, error) &&
         print_number (cst_live_add_army (call->record, at, realm, troops, error));
}

static gboolean
run_army_remove (CliCall *call, GError **error)
{
  int army = 0;

  return parse_number (call->rest[0], &army, error) &&
         cst_live_remove_army (call->record, army, error);
}

static gboolean
run_army_garrison (CliCall *call, GError **error)
{
  int army = 0, county = 0;

  return parse_number (call->rest[0], &army, error) &&
         parse_number (call->rest[1], &county, error) &&
         cst_live_garrison_army (call->record, army, county, error);
}

static gboolean
run_army_list (CliCall *call, GError **error)
{
  static const CliColumn columns[] = {
    { "army", N_ ("Army") },         { "lord", N_ ("Lord") },         { "men", N_ ("Men") },
    { "position", N_ ("Position") }, { "garrison", N_ ("Garrison") }, { 0 },
  };
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-armies", 1);
  JsonArray *rows = cst_json_add_array (report, "armies");
  CstUnit unit;

  CST_FOR_UNITS (number, &call->record->live) {
    JsonObject *row;

    if (!cst_live_get_unit (call->record, number, &unit) || unit.kind != CST_UNIT_ARMY)
      continue;
    row = cst_json_append_object (rows);
    json_object_set_int_member (row, "army", number);
    json_object_set_int_member (row, "lord", unit.realm);
    json_object_set_int_member (row, "men", unit.men);
    cli_set_point (row, "position", unit.at);
    json_object_set_int_member (row, "garrison",
                                call->record->live.units[number][CST_UNIT_GARRISONS]);
  }
  if (cli_has (call, "json"))
    cli_print_json (report);
  else
    cli_print_rows (rows, columns);
  return TRUE;
}

static gboolean
run_lord_add (CliCall *call, GError **error)
{
  int county = 0;

  return parse_number (call->rest[0], &county, error) &&
         print_number (cst_live_add_lord (call->record, county, error));
}

static gboolean
run_lord_remove (CliCall *call, GError **error)
{
  int realm = 0;

  return parse_number (call->rest[0], &realm, error) &&
         cst_live_remove_lord (call->record, realm, error);
}

/* A list with commas, for the lords from @first on: of @choices counted from 1, or of counties. */
static gboolean
parse_by_lord (const char *text, const char *const *choices, int first, int *values, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text ? text : "", ",", -1);

  if (first + g_strv_length (words) > CST_MAX_REALMS + 1)
    return cst_fail (error, CST_ERROR_USAGE, _ ("A game has room for only %d lords"),
                     CST_MAX_REALMS);

  for (int i = 0; words[i]; i++) {
    if (choices ? !cli_parse_choice (words[i], choices, &values[first + i], error)
                : !cli_parse_int (words[i], 1, CST_MAX_COUNTIES, &values[first + i], error))
      return FALSE;
    values[first + i] += choices != NULL;
  }
  return TRUE;
}

static gboolean
read_options (const CliCall *call, CstScenarioOptions *options, GError **error)
{
  const char *seed = cli_get (call, "seed");
  const struct {
    const char *name;
    const char *const *words;
    int *value;
  } choices[] = {
    { "difficulty", cst_difficulty_names, &options->difficulty },
    { "castle", cst_castle_type_names, &options->castle },
    { "status", cst_status_names, &options->status },
    { "weapons", cst_arms_names, &options->weapons },
    { "army", cst_arms_names, &options->army },
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (!cli_parse_choice (cli_get (call, choices[i].name), choices[i].words, choices[i].value,
                           error))
      return FALSE;

  return (!seed || g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &options->seed, error)) &&
         cli_parse_int (cli_get (call, "lords"), CST_MIN_LORDS, CST_MAX_REALMS, &options->n_lords,
                        error) &&
         cli_parse_int (cli_get (call, "gold"), 0, CST_MAX_GOLD, &options->gold, error) &&
         parse_by_lord (cli_get (call, "homes"), NULL, 1, options->homes, error) &&
         parse_by_lord (cli_get (call, "rivals"), cst_character_names, 2, options->characters,
                        error);
}

static gboolean
keep_replaced (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *kept = NULL;
  g_autofree char *shown = NULL;

  if (!cst_save_check_name (name, error) || !cst_keeper_keep_save (path, &kept, error))
    return FALSE;

  shown = kept ? g_filename_display_name (kept) : NULL;
  if (shown)
    cli_notice (_ ("The saved game of that name is kept as “%s”"), shown);
  return TRUE;
}

static gboolean
run_scenario (CliCall *call, GError **error)
{
  CstScenarioOptions options = CST_SCENARIO_OPTIONS_DEFAULT;
  const char *output = cli_require_output (call, ".sav", error);
  gboolean replaces = cli_has (call, "replace");
  g_autoptr (CstRecord) live = NULL;

  if (!output || !read_options (call, &options, error))
    return FALSE;

  live = cst_scenario_new (call->record, &options, error);
  if (!live || (replaces && !keep_replaced (output, error)) ||
      !cst_save_write (output, live->save, replaces, error))
    return FALSE;

  cli_notice ("%s", _ (cst_scenario_caveat));
  return TRUE;
}

static const CliOption army_options[] = {
  { "lord", "N", N_ ("The realm whose army it is") },
  { 0 },
};

static const CliOption scenario_options[] = {
  CLI_OPTION_OUTPUT ("FILE.sav"),
  { "lords", "N", N_ ("From 2 to 5, with the player; by default one for each start") },
  { "seed", "N", N_ ("The same seed and options always give the same result") },
  { "homes", "COUNTY,...", N_ ("Where the lords begin, the player first") },
  { "rivals", "LORD,...", N_ ("“knight”, “baron”, “countess” or “bishop”") },
  { "difficulty", "LEVEL", N_ ("“easy”, “normal”, “hard” or “impossible”") },
  { "gold", "N", N_ ("What each lord begins with") },
  { "castle", "TYPE", N_ ("“none”, “palisade”, “motte”, “keep”, “stone” or “royal”") },
  { "status", "STATUS", N_ ("Of the counties: “weak”, “medium” or “strong”") },
  { "weapons", "SIZE", N_ ("“none”, “small”, “medium” or “large”") },
  { "army", "SIZE", N_ ("“none”, “small”, “medium” or “large”") },
  { "replace", NULL, N_ ("Write over a saved game of that name") },
  { 0 },
};

const CliCommand cli_scenario_commands[] = {
  { "scenario", "PATH map:N", N_ ("Make a saved game at turn one from a map"), CLI_NEEDS_RECORD,
    run_scenario, scenario_options, .only = &cst_map_kind },
  { "lord add", "SAVE COUNTY", N_ ("Add a lord, and print the lord’s number"), CLI_NEEDS_SAVING,
    run_lord_add, .only = &cst_live_kind },
  { "lord remove", "SAVE REALM", N_ ("Remove a lord, and leave the counties neutral"),
    CLI_NEEDS_SAVING, run_lord_remove, .only = &cst_live_kind },
  { "army list", "SAVE", N_ ("List the armies of a saved game"), CLI_NEEDS_RECORD, run_army_list,
    cli_json_options, .only = &cst_live_kind },
  { "army add", "SAVE X,Y TROOP=COUNT ...", N_ ("Raise an army, and print its number"),
    CLI_NEEDS_SAVING, run_army_add, army_options, .only = &cst_live_kind },
  { "army remove", "SAVE ARMY", N_ ("Disband an army"), CLI_NEEDS_SAVING, run_army_remove,
    .only = &cst_live_kind },
  { "army garrison", "SAVE ARMY COUNTY", N_ ("Put an army into a county’s castle"),
    CLI_NEEDS_SAVING, run_army_garrison, .only = &cst_live_kind },
  { 0 },
};
