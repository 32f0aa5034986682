#include "campaign/paint/scatter.h"

#include "campaign/paint/objects.h"
#include "campaign/paint/partners.h"

#define LARGE_ONE_IN 3
#define FOOTHILL_ONE_IN 6

/* A cell's luck is the sum of three throws of 0 to 99, two of them shared with its neighbours. */
#define THROW 100
#define WOODED_FROM 140

typedef struct {
  CstMap *map;
  const CstStroke *stroke;
  CstImages images;
} Range;

static gboolean
is_open (const CstMap *map, const CstMask *selection, CstPoint at)
{
  CstThing thing = cst_map_thing (map, at);

  return cst_is_county (cst_map_county (map, at)) && (!selection || cst_mask_get (selection, at)) &&
         (thing == CST_THING_GRASS || thing == CST_THING_FOREST);
}

static gboolean
fits (const Range *range, CstRect bounds)
{
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      if (!is_open (range->map, range->stroke->selection, (CstPoint){ x, y }))
        return FALSE;

  return TRUE;
}

/* Tries each way for the mountain to cover @at, from one that the place decides. */
static gboolean
raise_over (const Range *range, CstThing thing, CstPoint at)
{
  int side = cst_thing_info (thing)->side;
  int first = cst_point_hash (at, thing) % (side * side);

  for (int i = 0; i < side * side; i++) {
    int part = (first + i) % (side * side);
    CstRect bounds = { at.x - part % side, at.y - part / side, side, side };

    if (!fits (range, bounds))
      continue;
    for (guint turn = 0; turn < range->images.count; turn++) {
      CstRect image = cst_turn_rect (range->images.turns[turn], CST_MAP_SIDE, bounds);

      if (fits (range, image))
        cst_map_place (range->map, thing, (CstPoint){ image.x, image.y }, NULL);
    }
    return TRUE;
  }
  return FALSE;
}

gboolean
cst_map_paint_range (CstRecord *record, const CstStroke *stroke, GError **error)
{
  Range range = { &record->map, stroke, cst_stroke_images (stroke) };
  g_autoptr (GArray) ridge = cst_stroke_trace (stroke);
  CstMask covered;

  cst_stroke_cover (stroke, record, &covered);
  for (guint i = 0; stroke->shape != CST_SHAPE_FILL && i < ridge->len; i++) {
    CstPoint at = g_array_index (ridge, CstPoint, i);

    if (cst_point_hash (at, 0) % LARGE_ONE_IN != 0 ||
        !raise_over (&range, CST_THING_LARGE_MOUNTAIN, at))
      raise_over (&range, CST_THING_MOUNTAIN, at);
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (covered.cells[cell] && cst_point_hash (cst_map_point (cell), 1) % FOOTHILL_ONE_IN == 0)
      raise_over (&range, CST_THING_MOUNTAIN, cst_map_point (cell));
  return TRUE;
}

static gboolean
is_wooded (CstPoint at)
{
  return cst_point_hash (at, 0) % THROW +
           cst_point_hash ((CstPoint){ at.x / 2, at.y / 2 }, 1) % THROW +
           cst_point_hash ((CstPoint){ (at.x + 1) / 3, (at.y + 1) / 3 }, 2) % THROW >=
         WOODED_FROM;
}

/* The cell that is pressed always gets its tree, so that a click does something. */
gboolean
cst_map_paint_woods (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstImages images = cst_stroke_images (stroke);
  CstMap *map = &record->map;
  CstMask covered;

  cst_stroke_cover (stroke, record, &covered);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);

    if (!covered.cells[cell] || !(is_wooded (at) || cst_point_equal (at, stroke->points[0])))
      continue;
    for (guint turn = 0; turn < images.count; turn++) {
      CstPoint image = cst_turn_point (images.turns[turn], CST_MAP_SIDE, at);

      if (is_open (map, stroke->selection, image) && cst_map_thing (map, image) == CST_THING_GRASS)
        cst_map_set_cell (map, image, CST_THING_FOREST, cst_map_county (map, image));
    }
  }
  return TRUE;
}
