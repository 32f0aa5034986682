#include "campaign/shape/halves.h"

#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"
#include "edit/stroke.h"

#define LEAST_SIDE 4 /* cells; less than this is a chip that the line knocked off */
#define END_LENGTH 8 /* the steps that say where a line was heading */
#define BORDER_WEIGHT 3

enum {
  UNDECIDED,
  GREATER,
  LESSER
};

static const CstPoint headings[] = {
  { 3, 0 }, { 3, 1 },  { 3, 2 },  { 2, 2 },  { 2, 3 },  { 1, 3 },
  { 0, 3 }, { -1, 3 }, { -2, 3 }, { -2, 2 }, { -3, 2 }, { -3, 1 }
};

/* The county's main piece; its islands have no say in where the line goes. */
static void
find_body (const CstMap *map, guint8 id, guint8 body[CST_MAP_CELLS])
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    body[cell] = map->county[cell] == id;
  cst_tracts_keep_largest (body);
}

/* The two largest pieces that the line leaves share the rest, by land and then across the sea. */
static gboolean
part (const CstMap *map, guint8 id, const CstMask *line, CstMask *half)
{
  guint8 body[CST_MAP_CELLS], sides[CST_MAP_CELLS] = { 0 };

  find_body (map, id, body);
  for (int side = GREATER; side <= LESSER; side++) {
    guint8 piece[CST_MAP_CELLS];

    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      piece[cell] = body[cell] && !line->cells[cell] && !sides[cell];
    if (cst_tracts_keep_largest (piece) < LEAST_SIDE)
      return FALSE;
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      sides[cell] += piece[cell] * side;
  }
  cst_walk_flood (sides, UNDECIDED, body);
  cst_walk_flood (sides, UNDECIDED, NULL);

  cst_mask_init (half, CST_MAP_GRID);
  CST_FOR_COUNTY_CELLS (cell, map, id)
    half->cells[cell] = sides[cell] == LESSER;
  return TRUE;
}

static void
draw_line (CstMask *line, const CstPoint *points, guint n_points)
{
  g_autoptr (GArray) path =
    cst_stroke_trace (&(CstStroke){ .points = points, .n_points = n_points });

  for (guint i = 0; i < path->len; i++)
    cst_mask_set (line, g_array_index (path, CstPoint, i), TRUE);
}

static void
draw_on (CstMask *line, CstPoint from, CstPoint end)
{
  CstPoint way = cst_point_subtract (end, from);
  int times = CST_MAP_SIDE / MAX (cst_point_distance (end, from), 1) + 1;

  draw_line (line, (CstPoint[]){ end, { end.x + way.x * times, end.y + way.y * times } }, 2);
}

gboolean
cst_halves_cut (const CstMap *map, guint8 id, const GArray *path, CstMask *half)
{
  const CstPoint *first = (const CstPoint *) path->data, *last = first + path->len - 1;
  guint reach = MIN (END_LENGTH, path->len - 1);
  CstMask line;

  cst_mask_init (&line, CST_MAP_GRID);
  draw_line (&line, first, path->len);
  if (part (map, id, &line, half))
    return TRUE;

  draw_on (&line, first[reach], *first);
  draw_on (&line, *(last - reach), *last);
  return part (map, id, &line, half);
}

/* A line from edge to edge of the map, which strays a cell to either side as a border does. */
static void
draw_border (CstMask *line, CstPoint through, CstPoint heading)
{
  CstPoint bends[CST_MAP_SIDE + 1];

  for (int i = 0; i < (int) G_N_ELEMENTS (bends); i++) {
    int step = i - CST_MAP_SIDE / 2;
    CstPoint at = { through.x + step * heading.x, through.y + step * heading.y };

    bends[i] = cst_point_add (at, cst_sides[cst_point_hash (at, 0) % G_N_ELEMENTS (cst_sides)]);
  }
  cst_mask_init (line, CST_MAP_GRID);
  draw_line (line, bends, G_N_ELEMENTS (bends));
}

static guint
measure_flaw (const CstMap *map, guint8 id, const CstMask *half)
{
  int excess = 0, border = 0;

  CST_FOR_COUNTY_CELLS (cell, map, id) {
    excess += half->cells[cell] ? 1 : -1;
    for (guint side = 0; half->cells[cell] && side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (cst_map_point (cell), cst_sides[side]);

      border += cst_map_county (map, next) == id && !cst_mask_get (half, next);
    }
  }
  return ABS (excess) + BORDER_WEIGHT * border;
}

static int
best_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const CstHalf *) a)->flaw - (int) ((const CstHalf *) b)->flaw;
}

GArray *
cst_halves_propose (const CstMap *map, guint8 id)
{
  GArray *halves = g_array_new (FALSE, FALSE, sizeof (CstHalf));
  CstPoint heart = cst_map_heart (map, id);

  for (const CstPoint *heading = headings; heading < headings + G_N_ELEMENTS (headings);
       heading++) {
    for (int shift = -1; shift <= 1; shift++) {
      CstPoint through = { heart.x - shift * heading->y / 2, heart.y + shift * heading->x / 2 };
      CstMask line;
      CstHalf half;

      draw_border (&line, through, *heading);
      if (part (map, id, &line, &half.cells)) {
        half.flaw = measure_flaw (map, id, &half.cells);
        g_array_append_val (halves, half);
      }
    }
  }
  g_array_sort (halves, best_first);
  return halves;
}
