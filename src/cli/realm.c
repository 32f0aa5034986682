/* Commands for what a map has besides its cells: counties, names and the minimap. */
#include "campaign/kinds.h"
#include "campaign/model/minimap.h"
#include "campaign/paint/counties.h"
#include "campaign/shape/even.h"
#include "campaign/shape/split.h"
#include "cli/command.h"
#include "exchange/png.h"

static gboolean
parse_county (const CliCall *call, const char *text, int *county, GError **error)
{
  return cli_parse_int (text, 1, CST_MAX_COUNTIES, county, error) &&
         cst_map_check_county (&call->record->map, *county, error);
}

/* A county may be named before it is painted. */
static gboolean
run_name (CliCall *call, GError **error)
{
  CstMap *map = &call->record->map;
  int county = -1;

  return cli_parse_int (cli_get (call, "county"), 0, CST_MAX_COUNTIES, &county, error) &&
         cst_name_set (county < 0 ? &map->title : &map->names[county], call->rest[0], error);
}

static gboolean
run_county_add (CliCall *call, GError **error)
{
  guint8 id = cst_county_first_free (cst_map_get_counties (&call->record->map));
  g_autofree char *brush = g_strdup_printf ("county:%u", id);

  if (id == 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A map can have at most %d counties"),
                     CST_MAX_COUNTIES);
  if (!cli_stroke (call, brush, call->rest, error))
    return FALSE;
  if (!cst_county_set_has (cst_map_get_counties (&call->record->map), id))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The stroke covers no cell that it can take"));

  cli_print ("%u", id);
  return TRUE;
}

static gboolean
parse_routes (const char *text, CstRoutes *routes, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (g_str_equal (text, "none") ? "" : text, ",", -1);

  for (char **number = numbers; *number; number++) {
    int route = 0;

    if (!cli_parse_int (*number, 1, CST_MAX_ROUTES, &route, error))
      return FALSE;
    *routes |= 1u << route;
  }
  return TRUE;
}

static gboolean
run_county_start (CliCall *call, GError **error)
{
  int county = 0, start = 0;

  return parse_county (call, call->rest[0], &county, error) &&
         (g_str_equal (call->rest[1], "none") ||
          cli_parse_int (call->rest[1], 1, CST_MAX_STARTS, &start, error)) &&
         cst_map_set_start (&call->record->map, county, start, error);
}

static gboolean
run_county_routes (CliCall *call, GError **error)
{
  CstRoutes routes = 0;
  int county = 0;

  return parse_county (call, call->rest[0], &county, error) &&
         parse_routes (call->rest[1], &routes, error) &&
         cst_map_set_routes (&call->record->map, county, routes, error);
}

static gboolean
run_county_delete (CliCall *call, GError **error)
{
  int county = 0;

  return parse_county (call, call->rest[0], &county, error) &&
         cst_map_delete_county (&call->record->map, county, error);
}

static gboolean
run_county_merge (CliCall *call, GError **error)
{
  int county = 0, into = 0;

  return parse_county (call, call->rest[0], &county, error) &&
         parse_county (call, call->rest[1], &into, error) &&
         cst_map_merge_county (&call->record->map, county, into, error);
}

static gboolean
run_county_split (CliCall *call, GError **error)
{
  char **points = call->rest + 1;
  guint n_points = g_strv_length (points);
  g_autofree CstPoint *line = g_new0 (CstPoint, n_points);
  int county = 0;

  if (n_points == 1)
    return cst_fail (error, CST_ERROR_USAGE, _ ("A line needs at least two points"));
  if (!parse_county (call, call->rest[0], &county, error))
    return FALSE;
  for (guint i = 0; i < n_points; i++)
    if (!cli_parse_point (points[i], CST_MAP_GRID, &line[i], error))
      return FALSE;

  county = cst_map_split_county (call->record, county, line, n_points, error);
  if (county)
    cli_print ("%d", county);
  return county != 0;
}

static gboolean
run_even (CliCall *call, GError **error)
{
  return cst_map_even_starts (call->record, error);
}

static gboolean
run_county_renumber (CliCall *call, GError **error)
{
  int county = 0, to = 0;

  return parse_county (call, call->rest[0], &county, error) &&
         cli_parse_int (call->rest[1], 1, CST_MAX_COUNTIES, &to, error) &&
         cst_map_renumber_county (&call->record->map, county, to, error);
}

static gboolean
run_minimap_keep (CliCall *call, GError **error)
{
  call->record->map.keep_minimap = TRUE;
  return TRUE;
}

static gboolean
run_minimap_redraw (CliCall *call, GError **error)
{
  call->record->map.keep_minimap = FALSE;
  cst_minimap_draw (&call->record->map);
  return TRUE;
}

static gboolean
run_minimap_import (CliCall *call, GError **error)
{
  return cst_import_minimap (call->record, call->rest[0], error);
}

static gboolean
run_minimap_export (CliCall *call, GError **error)
{
  const char *output = cli_require_output (call, ".png", error);

  return output && cst_export_minimap (call->record, output, error);
}

static const CliOption name_options[] = {
  { "county", "C", N_ ("Name this county instead of the map; 0 is the land outside") },
  { 0 },
};

static const CliOption add_options[] = { CLI_OPTIONS_STROKE, { 0 } };
static const CliOption export_options[] = { CLI_OPTION_OUTPUT ("FILE.png"), { 0 } };

const CliCommand cli_realm_commands[] = {
  { "name", "PATH map:N TEXT", N_ ("Name a map or a county"), CLI_NEEDS_SAVING, run_name,
    name_options, .only = &cst_map_kind },
  { "county add", "PATH map:N X,Y [X,Y ...]", N_ ("Paint a new county, and print its number"),
    CLI_NEEDS_SAVING, run_county_add, add_options, .only = &cst_map_kind },
  { "county delete", "PATH map:N COUNTY", N_ ("Turn a county into sea"), CLI_NEEDS_SAVING,
    run_county_delete, .only = &cst_map_kind },
  { "county merge", "PATH map:N COUNTY INTO", N_ ("Merge a county into another"), CLI_NEEDS_SAVING,
    run_county_merge, .only = &cst_map_kind },
  { "county split", "PATH map:N COUNTY [X,Y ...]",
    N_ ("Halve a county, or cut it along a line, and print the new number"), CLI_NEEDS_SAVING,
    run_county_split, .only = &cst_map_kind },
  { "county renumber", "PATH map:N COUNTY NUMBER", N_ ("Give a county another number"),
    CLI_NEEDS_SAVING, run_county_renumber, .only = &cst_map_kind },
  { "county start", "PATH map:N COUNTY START", N_ ("Set a county’s start number, or “none”"),
    CLI_NEEDS_SAVING, run_county_start, .only = &cst_map_kind },
  { "county routes", "PATH map:N COUNTY ROUTES", N_ ("Set a county’s merchant routes, or “none”"),
    CLI_NEEDS_SAVING, run_county_routes, .only = &cst_map_kind },
  { "even", "PATH map:N", N_ ("Make the starts fair"), CLI_NEEDS_SAVING, run_even,
    .only = &cst_map_kind },
  { "minimap keep", "PATH map:N", N_ ("Leave the minimap as it is when the counties change"),
    CLI_NEEDS_SAVING, run_minimap_keep, .only = &cst_map_kind },
  { "minimap redraw", "PATH map:N", N_ ("Redraw the minimap, now and when the counties change"),
    CLI_NEEDS_SAVING, run_minimap_redraw, .only = &cst_map_kind },
  { "minimap import", "PATH map:N PICTURE", N_ ("Make the minimap from a picture, and keep it"),
    CLI_NEEDS_SAVING, run_minimap_import, .only = &cst_map_kind },
  { "minimap export", "PATH map:N", N_ ("Write the minimap as a PNG picture"), CLI_NEEDS_RECORD,
    run_minimap_export, export_options, .only = &cst_map_kind },
  { 0 },
};
