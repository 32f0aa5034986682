#include "campaign/trace/trace.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "campaign/model/minimap.h"
#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "format/error.h"

#define SAMPLES 5 /* across each cell */

typedef struct {
  const CstPatchwork *patchwork;
  const CstTracePlan *plan;
  cairo_matrix_t to_pixels;
  guint8 beyond; /* what lies off the picture where a county runs to its edge */
} Sampler;

static guint8
find_background (const CstPatchwork *patchwork, const CstTracePlan *plan)
{
  guint sea = 0, outside = 0;

  for (guint dye = 0; dye < patchwork->n_dyes; dye++) {
    sea += plan->becomes[dye] == CST_COUNTY_SEA ? patchwork->dyes[dye].edge : 0;
    outside += plan->becomes[dye] == CST_COUNTY_OUTSIDE ? patchwork->dyes[dye].edge : 0;
  }
  return outside > sea ? CST_COUNTY_OUTSIDE : CST_COUNTY_SEA;
}

/* How far a coast has wandered aside at a point off the picture. Both are in its pixels. */
static double
wander (const Sampler *sampler, double along, int length)
{
  double unit = sampler->patchwork->size.width / sampler->plan->placement.width;
  double beyond = (along - CLAMP (along, 0, length)) / unit;

  return beyond == 0 ? 0 : unit * (1.2 * sin (beyond / 1.9) + 2.5 * sin (beyond / 5.3));
}

/* Sea and outside land run on beyond the picture's edge. */
static guint8
sample (const Sampler *sampler, double x, double y)
{
  CstSize size = sampler->patchwork->size;
  CstPoint at;
  guint8 id;

  cairo_matrix_transform_point (&sampler->to_pixels, &x, &y);
  at.x = (int) floor (CLAMP (x + wander (sampler, y, size.height), -1, size.width));
  at.y = (int) floor (CLAMP (y + wander (sampler, x, size.width), -1, size.height));
  id = sampler->plan->becomes[cst_patchwork_get (sampler->patchwork, at)];
  return (x >= 0 && y >= 0 && x < size.width && y < size.height) || id == CST_COUNTY_SEA ||
             id == CST_COUNTY_OUTSIDE
           ? id
           : sampler->beyond;
}

/* All land votes together against the sea, or a coast would be notched wherever a border meets it.
 */
static guint8
vote (const Sampler *sampler, CstPoint cell)
{
  guint8 votes[G_MAXUINT8 + 1] = { 0 }, winner = CST_COUNTY_OUTSIDE;
  int n_land = 0;

  for (int i = 0; i < SAMPLES * SAMPLES; i++) {
    CstPoint spot = { i % SAMPLES, i / SAMPLES };
    guint8 id =
      sample (sampler, cell.x + (spot.x + 0.5) / SAMPLES, cell.y + (spot.y + 0.5) / SAMPLES);

    votes[id]++;
    if (id == CST_COUNTY_SEA || id == CST_TRACE_IGNORED)
      continue;
    n_land++;
    if (votes[id] > votes[winner])
      winner = id;
  }

  if (n_land + votes[CST_COUNTY_SEA] == 0)
    return CST_TRACE_IGNORED;
  return n_land > votes[CST_COUNTY_SEA] ? winner : CST_COUNTY_SEA;
}

static void
sample_map (CstMap *map, const CstPatchwork *patchwork, const CstTracePlan *plan)
{
  Sampler sampler = { patchwork, plan, cst_placement_to_cells (&plan->placement, patchwork->size),
                      find_background (patchwork, plan) };

  cairo_matrix_invert (&sampler.to_pixels);
  for (int spot = 0; spot < CST_LATTICE_CELLS; spot++) {
    CstPoint cell =
      cst_lattice_to_cell ((CstPoint){ spot % CST_LATTICE_COLUMNS, spot / CST_LATTICE_COLUMNS });
    guint8 id = vote (&sampler, cell);

    if (cst_map_contains (cell))
      map->county[cst_map_index (cell)] = id;
    if (id == CST_TRACE_IGNORED)
      id = sampler.beyond;
    map->visible[spot] =
      id == CST_COUNTY_SEA || cst_map_contains (cell) ? CST_SURROUND_SEA : CST_SURROUND_LAND;
  }
}

static void
lay_ground (CstMap *map)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    cst_map_set_cell (map, cst_map_point (cell),
                      map->county[cell] == CST_COUNTY_SEA ? CST_THING_SEA : CST_THING_GRASS,
                      map->county[cell]);
  cst_map_mend (map, CST_WHOLE_MAP);

  map->keep_minimap = FALSE;
  cst_map_close_county_gaps (map);
  cst_minimap_draw (map);

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    cst_map_unname_county (map, id);
  for (guint id = 1; id <= cst_county_set_count (cst_map_get_counties (map)); id++)
    cst_map_name_county (map, id);
}

/* Foresees the closing of the gaps in the counties' numbers. */
static void
follow_dyes (CstTraceReport *report, const CstTracePlan *plan, CstCountySet counties)
{
  for (guint dye = 0; dye < CST_MAX_DYES; dye++) {
    guint8 id = plan->becomes[dye];

    if (!cst_is_county (id))
      report->became[dye] = id;
    else if (cst_county_set_has (counties & ~report->tidying.dissolved, id))
      report->became[dye] = cst_county_set_count (counties & ((2u << id) - 1));
    else
      report->became[dye] = CST_TRACE_IGNORED;
  }
}

gboolean
cst_map_trace (CstRecord *record, const CstPatchwork *patchwork, const CstTracePlan *plan,
               CstTraceReport *report, GError **error)
{
  g_autofree CstMap *map = g_memdup2 (&record->map, sizeof *map);

  sample_map (map, patchwork, plan);
  report->tidying = cst_trace_tidy (map, plan);
  if (!cst_map_get_counties (map))
    return cst_fail (error, CST_ERROR_REFUSED, "%s",
                     patchwork->n_dyes < 2
                       ? _ ("The picture shows no land. Fill each county with a colour of its own.")
                       : _ ("No county of the picture lies on the map."));

  follow_dyes (report, plan, cst_map_get_counties (map));
  lay_ground (map);
  record->map = *map;
  return TRUE;
}

char *
cst_trace_report_describe (const CstTraceReport *report)
{
  guint n_dissolved = cst_county_set_count (report->tidying.dissolved);
  guint n_widened = report->tidying.n_widened, n_causeways = report->tidying.n_causeways;
  GString *text = g_string_new (NULL);

  if (n_dissolved > 0)
    g_string_append_printf (
      text,
      g_dngettext (GETTEXT_PACKAGE, "%u colour has too little land on the map for a county.",
                   "%u colours have too little land on the map for a county.", n_dissolved),
      n_dissolved);
  if (n_widened > 0)
    g_string_append_printf (
      g_string_append (text, text->len > 0 ? " " : ""),
      g_dngettext (GETTEXT_PACKAGE, "%u small county was widened to hold its buildings.",
                   "%u small counties were widened to hold their buildings.", n_widened),
      n_widened);
  if (n_causeways > 0)
    g_string_append_printf (
      g_string_append (text, text->len > 0 ? " " : ""),
      g_dngettext (GETTEXT_PACKAGE, "The game has no ships, so %u causeway was added.",
                   "The game has no ships, so %u causeways were added.", n_causeways),
      n_causeways);
  return g_string_free (text, FALSE);
}
