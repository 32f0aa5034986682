/* Commands that print a table about a map or a running campaign, or the same rows as JSON. */
#include "campaign/kinds.h"
#include "campaign/merchants.h"
#include "campaign/model/balance.h"
#include "campaign/save/live.h"
#include "cli/command.h"

/* As an array of the numbers of the bits that are set. */
static void
set_numbers (JsonObject *row, const char *key, guint32 bits)
{
  JsonArray *numbers = cst_json_add_array (row, key);

  for (int n = 1; n <= CST_MAX_COUNTIES; n++)
    if (bits >> n & 1)
      json_array_add_int_element (numbers, n);
}

static void
set_if_known (JsonObject *row, const char *key, gboolean known, guint number)
{
  if (known)
    json_object_set_int_member (row, key, number);
  else
    json_object_set_null_member (row, key);
}

static JsonObject *
add_county (JsonArray *rows, const CstMap *map, guint8 id)
{
  g_autofree char *name = cst_map_dup_county_name (map, id);
  JsonObject *row = cst_json_append_object (rows);

  json_object_set_int_member (row, "county", id);
  json_object_set_string_member (row, "name", name);
  return row;
}

static void
describe_drawn (JsonObject *row, const CstCounty *county)
{
  const guint *count = county->count;

  json_object_set_int_member (row, "cells", county->size);
  json_object_set_int_member (row, "fields", count[CST_THING_FIELD]);
  json_object_set_int_member (
    row, "industries", count[CST_THING_QUARRY] + count[CST_THING_LUMBER] + count[CST_THING_IRON]);
  set_if_known (row, "start", county->start != 0, county->start);
  set_numbers (row, "routes", county->routes);
}

static void
describe_held (JsonObject *row, const CstRecord *live, guint8 id)
{
  CstLiveCounty county = cst_live_get_county (live, id);

  json_object_set_int_member (row, "owner", cst_live_get_owner (live, id));
  json_object_set_int_member (row, "castle", county.castle);
  set_if_known (row, "garrison", county.garrison != 0, county.garrison);
  json_object_set_int_member (row, "population", county.population);
}

/* Returns whether it printed JSON. */
static gboolean
print_report (const CliCall *call, JsonObject *report, JsonArray *rows)
{
  static const CliColumn columns[] = {
    { "realm", N_ ("Realm") },
    { "county", N_ ("County") },
    { "name", N_ ("Name") },
    { "start", N_ ("Start") },
    { "cells", N_ ("Cells") },
    { "fields", N_ ("Fields") },
    { "industries", N_ ("Industries") },
    { "routes", N_ ("Routes") },
    { "owner", N_ ("Owner") },
    { "castle", N_ ("Castle") },
    { "garrison", N_ ("Garrison") },
    { "population", N_ ("Population") },
    { "neighbours", N_ ("Neighbours") },
    /* Translators: heads a column of each county's middle cell. */
    { "middle", N_ ("Middle") },
    { "rival", N_ ("Rival") },
    { "distance", N_ ("Distance") },
    { "human", N_ ("Human") },
    { "gold", N_ ("Gold") },
    { "armies", N_ ("Armies") },
    { "men", N_ ("Men") },
    { "people", N_ ("People") },
    { "castles", N_ ("Castles") },
    { "counties", N_ ("Counties") },
    { 0 },
  };

  if (cli_has (call, "json"))
    cli_print_json (report);
  else
    cli_print_rows (rows, columns);
  return cli_has (call, "json");
}

static gboolean
run_county_list (CliCall *call, GError **error)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-counties", 1);
  JsonArray *rows = cst_json_add_array (report, "counties");
  const CstKindInfo *kind = cst_document_get_kind (call->document);
  g_autofree CstMap *map = g_new0 (CstMap, 1);
  CstCounty counties[CST_MAX_COUNTIES + 1];

  if (kind->as_map)
    kind->as_map (call->record, map);
  else if (kind->is_map)
    *map = call->record->map;
  else
    return cli_fail_unable (call, error);

  cst_map_list_counties (map, counties);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    JsonObject *row;

    if (counties[id].size == 0)
      continue;
    row = add_county (rows, map, id);
    if (kind->as_map)
      describe_held (row, call->record, id);
    else
      describe_drawn (row, &counties[id]);
    set_numbers (row, "neighbours", counties[id].neighbours);
    cli_set_point (row, "middle", counties[id].middle);
  }
  print_report (call, report, rows);
  return TRUE;
}

static gboolean
run_balance (CliCall *call, GError **error)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-balance", 1);
  JsonArray *rows = cst_json_add_array (report, "starts");
  g_autofree char *verdict = NULL;
  CstBalance balance;

  cst_balance_measure (&balance, &call->record->map);
  for (const CstBalanceRow *start = balance.rows; start < balance.rows + balance.n_rows; start++) {
    JsonObject *row = add_county (rows, &call->record->map, start->county);

    json_object_set_int_member (row, "start", start->start);
    json_object_set_int_member (row, "cells", start->cells);
    json_object_set_int_member (row, "fields", start->fields);
    json_object_set_int_member (row, "industries", start->industries);
    json_object_set_int_member (row, "neighbours", start->neighbours);
    set_if_known (row, "rival", start->rival != 0, start->rival);
    set_if_known (row, "distance", start->rival != 0, start->distance);
  }
  json_object_set_int_member (report, "spread", balance.spread);
  json_object_set_boolean_member (report, "fair", balance.fair);

  verdict = cst_balance_describe (&balance);
  if (!print_report (call, report, rows))
    cli_print ("%s", verdict);
  return TRUE;
}

static void
add_route (GString *table, JsonArray *rows, const CstMap *map, const CstRoute *route, guint number)
{
  g_autofree char *tour = cst_route_describe (route, map);
  JsonObject *row = cst_json_append_object (rows);
  JsonArray *stops;

  json_object_set_int_member (row, "route", number);
  set_if_known (row, "home", route->home != 0, route->home);
  stops = cst_json_add_array (row, "stops");
  for (guint stop = 0; stop < route->n_stops; stop++)
    json_array_add_int_element (stops, route->stops[stop]);
  cli_table_add (table, "%u\t%s", number, tour);
}

static gboolean
run_routes (CliCall *call, GError **error)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-routes", 1);
  JsonArray *rows = cst_json_add_array (report, "routes");
  g_autoptr (GString) table = g_string_new (NULL);
  CstTables tables;

  cst_tables_load (&tables, &call->record->map);
  for (guint number = 1; number <= CST_MAX_ROUTES; number++)
    if (tables.routes[number].n_stops > 0)
      add_route (table, rows, &call->record->map, &tables.routes[number], number);

  if (cli_has (call, "json")) {
    cli_print_json (report);
  } else {
    cli_table_print (table);
    cli_print ("%s", cst_routes_explain_order ());
  }
  return TRUE;
}

static gboolean
run_lords (CliCall *call, GError **error)
{
  CstDocument *document = cst_project_find (call->project, "live", error);
  const CstRecord *live = document ? cst_document_get_record (document) : NULL;
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-lords", 1);
  JsonArray *rows = cst_json_add_array (report, "lords");
  g_autofree char *date = live ? cst_live_dup_date (live) : NULL;

  if (!live)
    return FALSE;

  json_object_set_string_member (report, "date", date);
  for (guint number = 1; number <= CST_MAX_REALMS; number++) {
    g_autofree char *name = cst_live_dup_realm_name (live, number);
    CstRealm realm = cst_live_get_realm (live, number);
    JsonObject *row;

    if (!realm.in_game)
      continue;
    row = cst_json_append_object (rows);
    json_object_set_int_member (row, "realm", number);
    json_object_set_string_member (row, "name", name);
    json_object_set_boolean_member (row, "human", realm.human);
    json_object_set_int_member (row, "gold", realm.gold);
    json_object_set_int_member (row, "armies", realm.n_armies);
    json_object_set_int_member (row, "men", realm.men);
    json_object_set_int_member (row, "people", realm.people);
    json_object_set_int_member (row, "castles", realm.n_castles);
    set_numbers (row, "counties", realm.counties);
  }
  if (!print_report (call, report, rows))
    cli_print ("%s", date);
  return TRUE;
}

const CliCommand cli_report_commands[] = {
  { "county list", "PATH RECORD", N_ ("List the counties of a map, or of “live”"), CLI_NEEDS_RECORD,
    run_county_list, cli_json_options },
  { "balance", "PATH map:N", N_ ("Show how fair the starts are"), CLI_NEEDS_RECORD, run_balance,
    cli_json_options, .only = &cst_map_kind },
  { "routes", "PATH map:N", N_ ("List each merchant’s stops"), CLI_NEEDS_RECORD, run_routes,
    cli_json_options, .only = &cst_map_kind },
  { "lords", "SAVE", N_ ("List the lords of a saved game, and show its date"), CLI_NEEDS_PROJECT,
    run_lords, cli_json_options },
  { 0 },
};
