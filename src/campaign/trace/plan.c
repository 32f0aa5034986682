#include "campaign/trace/plan.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/cell.h"
#include "campaign/trace/palette.h"
#include "format/error.h"

#define ROOM (CST_MAP_SIDE - 2) /* counties keep off the outermost cells */
#define GREY_WITHIN 24
#define RUNS_OFF 12     /* a dye with one part in this many of the picture's edge */
#define MEANT_WITHIN 48 /* of a colour that the user names */
#define HEX_DIGITS 6
#define TRANSPARENT "transparent"

enum {
  RED,
  GREEN,
  BLUE
};

static int
blueness (CstColour colour)
{
  return colour ? cst_colour_channel (colour, BLUE) - cst_colour_channel (colour, RED) : G_MAXINT;
}

static guint
find_sea (const CstPatchwork *patchwork)
{
  const CstDye *dyes = patchwork->dyes;
  guint sea = 0;

  for (guint dye = 1; dye < patchwork->n_dyes; dye++)
    if (dyes[dye].corners == dyes[sea].corners
          ? blueness (dyes[dye].colour) > blueness (dyes[sea].colour)
          : dyes[dye].corners > dyes[sea].corners)
      sea = dye;
  return sea;
}

static gboolean
is_grey (CstColour colour)
{
  int red = cst_colour_channel (colour, RED), green = cst_colour_channel (colour, GREEN);
  int blue = cst_colour_channel (colour, BLUE);

  return MAX (MAX (red, green), blue) - MIN (MIN (red, green), blue) <= GREY_WITHIN;
}

/* The only land in a picture is never outside. */
static gboolean
looks_outside (const CstPatchwork *patchwork, const CstDye *dye)
{
  guint perimeter = 2 * (patchwork->size.width + patchwork->size.height);

  return patchwork->n_dyes > 2 &&
         (dye->corners >= 2 || (is_grey (dye->colour) && dye->edge * RUNS_OFF >= perimeter));
}

void
cst_trace_plan_guess (CstTracePlan *plan, const CstPatchwork *patchwork)
{
  guint sea = find_sea (patchwork);

  *plan = (CstTracePlan){ .placement.width = 2 * CST_MAP_SIDE };
  for (guint dye = 0; dye < patchwork->n_dyes; dye++)
    if (dye != sea && patchwork->dyes[dye].colour != 0)
      plan->becomes[dye] =
        looks_outside (patchwork, &patchwork->dyes[dye]) ? CST_COUNTY_OUTSIDE : 1;
}

/* Dyes that are to share a county. Each is known by a number below CST_MAX_DYES. */
typedef struct {
  int of[CST_MAX_DYES]; /* for each dye, or −1 */
  guint areas[CST_MAX_DYES];
  guint count;
} Groups;

static void
merge_smallest (Groups *groups, const CstPatchwork *patchwork)
{
  guint borders[CST_MAX_DYES] = { 0 };
  int smallest = -1, heir = -1;

  for (int group = 0; group < CST_MAX_DYES; group++)
    if (groups->areas[group] && (smallest < 0 || groups->areas[group] < groups->areas[smallest]))
      smallest = group;

  for (guint dye = 0; dye < patchwork->n_dyes; dye++)
    for (guint other = 0; groups->of[dye] == smallest && other < patchwork->n_dyes; other++)
      if (groups->of[other] >= 0)
        borders[groups->of[other]] += patchwork->dyes[dye].borders[other];

  /* Of borders about as long, that with the smaller neighbour, or one would swallow the rest. */
  for (int group = 0; group < CST_MAX_DYES; group++)
    if (groups->areas[group] && group != smallest &&
        (heir < 0 || (guint64) borders[group] * groups->areas[heir] >
                       (guint64) borders[heir] * groups->areas[group]))
      heir = group;

  g_return_if_fail (smallest >= 0 && heir >= 0);
  for (guint dye = 0; dye < patchwork->n_dyes; dye++)
    if (groups->of[dye] == smallest)
      groups->of[dye] = heir;
  groups->areas[heir] += groups->areas[smallest];
  groups->areas[smallest] = 0;
}

guint
cst_trace_plan_number (CstTracePlan *plan, const CstPatchwork *patchwork,
                       const guint8 given[CST_MAX_DYES])
{
  guint8 counties[CST_MAX_DYES] = { 0 }, n_counties = 0;
  Groups groups = { 0 };
  guint n_merged = 0;

  for (int dye = 0; dye < (int) patchwork->n_dyes; dye++) {
    int group = given ? given[dye] : dye;

    groups.of[dye] = cst_is_county (plan->becomes[dye]) ? group : -1;
    if (groups.of[dye] >= 0) {
      groups.count += groups.areas[group] == 0;
      groups.areas[group] += patchwork->dyes[dye].area;
    }
  }
  for (; groups.count - n_merged > CST_MAX_COUNTIES; n_merged++)
    merge_smallest (&groups, patchwork);

  for (guint dye = 0; dye < patchwork->n_dyes; dye++) {
    if (groups.of[dye] < 0)
      continue;
    if (!counties[groups.of[dye]])
      counties[groups.of[dye]] = ++n_counties;
    plan->becomes[dye] = counties[groups.of[dye]];
  }
  return n_merged;
}

char *
cst_trace_describe_merging (guint n_merged)
{
  if (n_merged == 0)
    return NULL;

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "The game allows %d counties, so %u colour joined a neighbour.",
                 "The game allows %d counties, so %u colours joined their neighbours.", n_merged),
    CST_MAX_COUNTIES, n_merged);
}

typedef struct {
  double west, north, east, south;
} Extent;

static void
extend (Extent *extent, const cairo_matrix_t *to_cells, double x, double y)
{
  cairo_matrix_transform_point (to_cells, &x, &y);
  *extent = (Extent){ MIN (extent->west, x), MIN (extent->north, y), MAX (extent->east, x),
                      MAX (extent->south, y) };
}

void
cst_trace_plan_fit (CstTracePlan *plan, const CstPatchwork *patchwork)
{
  cairo_matrix_t to_cells = cst_placement_to_cells (&plan->placement, patchwork->size);
  Extent land = { G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE };
  double x, y;

  /* Only the ends of each row's land can lie farthest in any direction. */
  for (int row = 0; row < patchwork->size.height; row++) {
    const guint8 *dyes = patchwork->pixels + (gsize) row * patchwork->size.width;
    int first = 0, last = patchwork->size.width - 1;

    while (first <= last && !cst_is_county (plan->becomes[dyes[first]]))
      first++;
    while (first <= last && !cst_is_county (plan->becomes[dyes[last]]))
      last--;
    for (int corner = 0; first <= last && corner < 4; corner++)
      extend (&land, &to_cells, corner & 1 ? last + 1 : first, row + (corner >> 1));
  }
  if (land.west > land.east)
    return;

  x = (land.west + land.east) / 2;
  y = (land.north + land.south) / 2;
  cairo_matrix_transform_point (&cst_cells_to_screen, &x, &y);
  plan->placement.x -= x;
  plan->placement.y -= y;
  cst_placement_zoom (&plan->placement,
                      ROOM / MAX (land.east - land.west, land.south - land.north));
}

char *
cst_dye_to_string (const CstDye *dye)
{
  return dye->colour ? g_strdup_printf ("#%06x", dye->colour >> 8) : g_strdup (TRANSPARENT);
}

static gboolean
parse_colour (const char *text, CstColour *colour)
{
  const char *digits = text + (*text == '#');
  guint64 rgb;

  if (strlen (digits) != HEX_DIGITS ||
      !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &rgb, NULL))
    return g_str_equal (text, TRANSPARENT);

  *colour = (CstColour) rgb << 8 | G_MAXUINT8;
  return TRUE;
}

int
cst_trace_find_dye (const CstPatchwork *patchwork, const char *text, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);
  int least = MEANT_WITHIN * MEANT_WITHIN, nearest = -1;
  CstColour colour = 0;
  gboolean parsed = parse_colour (text, &colour);

  for (int dye = 0; dye < (int) patchwork->n_dyes; dye++) {
    g_autofree char *name = cst_dye_to_string (&patchwork->dyes[dye]);
    int difference = cst_colour_difference (colour, patchwork->dyes[dye].colour);

    g_string_append_printf (all, " %s", name);
    if (parsed && difference < least) {
      least = difference;
      nearest = dye;
    }
  }

  if (nearest < 0)
    cst_fail (error, CST_ERROR_USAGE, _ ("The picture has no colour “%s”; it has:%s"), text,
              all->str);
  return nearest;
}
