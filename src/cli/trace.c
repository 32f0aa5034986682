/* Making a map from a picture. */
#include "campaign/trace/trace.h"
#include "campaign/kinds.h"
#include "campaign/paint/counties.h"
#include "cli/command.h"
#include "exchange/bitmap-file.h"
#include "exchange/file.h"

#define LEAST_SCALE 10
#define MOST_SCALE 1000
#define FULL_TURN 360

/* Gives @id to each colour in the list. For a county, it also puts them into one group. */
static gboolean
read_colours (const char *list, const CstPatchwork *patchwork, guint8 id, CstTracePlan *plan,
              guint8 *groups, GError **error)
{
  g_auto (GStrv) names = g_strsplit (list, ",", -1);
  int first = -1;

  for (char **name = names; *name; name++) {
    int dye = cst_trace_find_dye (patchwork, *name, error);
    guint8 old;

    if (dye < 0)
      return FALSE;
    plan->becomes[dye] = id;
    first = first < 0 ? dye : first;
    old = groups[dye];
    for (guint other = 0; cst_is_county (id) && other < patchwork->n_dyes; other++)
      if (groups[other] == old)
        groups[other] = groups[first];
  }
  return TRUE;
}

static gboolean
read_roles (const CliCall *call, const CstPatchwork *patchwork, CstTracePlan *plan, GError **error)
{
  static const struct {
    const char *option;
    guint8 id;
  } roles[] = {
    { "sea", CST_COUNTY_SEA },
    { "outside", CST_COUNTY_OUTSIDE },
    { "ignore", CST_TRACE_IGNORED },
    { "county", 1 },
  };
  guint8 groups[CST_MAX_DYES];
  g_autofree char *merging = NULL;

  for (guint dye = 0; dye < CST_MAX_DYES; dye++)
    groups[dye] = dye;
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    for (const char *const *list = cli_get_all (call, roles[i].option); list && *list; list++)
      if (!read_colours (*list, patchwork, roles[i].id, plan, groups, error))
        return FALSE;

  merging = cst_trace_describe_merging (cst_trace_plan_number (plan, patchwork, groups));
  if (merging)
    cli_notice ("%s", merging);
  return TRUE;
}

static gboolean
read_placement (const CliCall *call, const CstPatchwork *patchwork, CstTracePlan *plan,
                GError **error)
{
  const int reach = 2 * CST_MAP_SIDE;
  int turn = 0, scale = 100, right = 0, down = 0;

  if (!cli_parse_int (cli_get (call, "turn"), -FULL_TURN, FULL_TURN, &turn, error) ||
      !cli_parse_int (cli_get (call, "scale"), LEAST_SCALE, MOST_SCALE, &scale, error) ||
      !cli_parse_int (cli_get (call, "right"), -reach, reach, &right, error) ||
      !cli_parse_int (cli_get (call, "down"), -reach, reach, &down, error))
    return FALSE;

  cst_placement_set_turn (&plan->placement, turn);
  cst_trace_plan_fit (plan, patchwork);
  cst_placement_zoom (&plan->placement, scale / 100.0);
  plan->placement.x += right;
  plan->placement.y += down;
  return TRUE;
}

static void
print_colours (const CstMap *map, const CstPatchwork *patchwork, const CstTraceReport *report)
{
  g_autoptr (GString) table = g_string_new (NULL);

  for (guint dye = 0; dye < patchwork->n_dyes; dye++) {
    guint8 id = report->became[dye];
    g_autofree char *colour = cst_dye_to_string (&patchwork->dyes[dye]);
    g_autofree char *name = cst_map_dup_county_name (map, id);

    if (cst_is_county (id))
      cli_table_add (table, "%s\t%u\t%s", colour, id, name);
    else
      cli_table_add (table, "%s\t\t%s", colour, id == CST_TRACE_IGNORED ? _ ("Left Out") : name);
  }
  cli_table_print (table);
}

static gboolean
run_trace (CliCall *call, GError **error)
{
  g_autofree CstBitmap *bitmap = cst_bitmap_load (call->rest[0], error);
  g_autofree CstPatchwork *patchwork = bitmap ? cst_patchwork_new (bitmap) : NULL;
  g_autofree char *notes = NULL;
  CstTraceReport report;
  CstTracePlan plan;

  if (!patchwork)
    return FALSE;

  cst_trace_plan_guess (&plan, patchwork);
  plan.by_patch = cli_has (call, "by-patch");
  plan.leaves_islands = cli_has (call, "no-causeways");
  if (!read_roles (call, patchwork, &plan, error) ||
      !read_placement (call, patchwork, &plan, error))
    return FALSE;
  if (!cst_map_trace (call->record, patchwork, &plan, &report, error))
    return cst_file_blame (call->rest[0], error);

  print_colours (&call->record->map, patchwork, &report);
  notes = cst_trace_report_describe (&report);
  if (*notes)
    cli_notice ("%s", notes);
  cli_notice (_ ("The land is still bare; “populate --keep-counties” makes it playable"));
  call->has_told_problems = TRUE;
  return TRUE;
}

static const CliOption trace_options[] = {
  { "sea", "COLOURS", N_ ("These are sea too, such as 3060c0,4080e0") },
  { "outside", "COLOURS", N_ ("These are land that nobody can enter") },
  { "ignore", "COLOURS", N_ ("These are lines or lettering") },
  { "county", "COLOURS", N_ ("These make one county together; may be repeated") },
  { "by-patch", NULL, N_ ("Make a county of each large patch, even where colours repeat") },
  { "no-causeways", NULL, N_ ("Leave a county on an island cut off") },
  { "turn", "DEGREES", N_ ("Turn the picture clockwise") },
  { "scale", "PERCENT", N_ ("From 10 to 1000, where 100 just fits the counties on the map") },
  { "right", "N", N_ ("Move the picture; the map is 128 across") },
  { "down", "N", N_ ("Move the picture; the map is 64 high") },
  { 0 },
};

const CliCommand cli_trace_commands[] = {
  { "trace", "PATH map:N PICTURE", N_ ("Replace a map with a picture’s colours, one to a county"),
    CLI_NEEDS_SAVING, run_trace, trace_options, .only = &cst_map_kind },
  { 0 },
};
