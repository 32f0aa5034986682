/* Which side of a drawn line is the inside. */
#include "siege/build/walls.h"

#define BACKING (CST_WALL_THICKNESS - 1)

/* Where a castle is taken to be before anything is built: well north, since most of the walls
 * that matter face the attackers in the south. */
#define BARE_HEART ((CstPoint){ CST_CASTLE_SIDE / 2, 27 })

/* How much of a joined wall must lie around a ward for that to count as its ring. */
#define RING_PERCENT 80

typedef enum {
  HAND_LEFT = -1,
  HAND_RIGHT = 1,
} Hand;

static CstPoint
point_of (const GArray *path, guint index)
{
  return g_array_index (path, CstPoint, index);
}

/* Square to the step that ends at @index. */
static CstPoint
normal_of (const GArray *path, guint index, Hand hand)
{
  CstPoint step = cst_point_subtract (point_of (path, index), point_of (path, index - 1));

  return (CstPoint){ -step.y * hand, step.x * hand };
}

static void
cast_ray (CstMask *band, const CstMask *face, CstPoint from, CstPoint direction)
{
  for (int depth = 1; depth <= BACKING; depth++) {
    CstPoint at = cst_point_step (from, direction, depth);

    if (cst_mask_get (face, at))
      return;
    cst_mask_set (band, at, TRUE);
  }
}

/* The cells along one hand of the path, including the wedge that opens where it turns away. */
static void
cover_band (CstMask *band, const CstMask *face, const GArray *path, Hand hand)
{
  cst_mask_init (band, CST_CASTLE_SIZE);
  for (guint i = 1; i < path->len; i++) {
    CstPoint from = point_of (path, i - 1);
    CstPoint normal = normal_of (path, i, hand);
    CstPoint last = i > 1 ? normal_of (path, i - 1, hand) : normal;

    cast_ray (band, face, from, normal);
    cast_ray (band, face, point_of (path, i), normal);
    if (cst_point_equal (cst_point_subtract (from, last), point_of (path, i)))
      for (int depth = 1; depth <= BACKING; depth++)
        cast_ray (band, face, cst_point_step (from, last, depth), normal);
  }
}

/* Runs the path on by a cell into a wall that ends where it does, so that the two share a corner
 * and an inside. */
static void
extend_into_wall (GArray *path, gboolean at_start, const CstRecord *design, const CstMask *face)
{
  CstPoint end = point_of (path, at_start ? 0 : path->len - 1);
  CstPoint next = end;
  guint n_ways = 0;

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint at = cst_point_add (end, cst_sides[side]);

    if (!cst_mask_get (face, at) && cst_masonry_is (design, at, CST_TILES (PARAPET))) {
      next = at;
      n_ways++;
    }
  }
  if (n_ways == 1)
    g_array_insert_val (path, at_start ? 0 : path->len, next);
}

/* Twice the area that the path sweeps as seen from @centre; positive when clockwise. */
static gint64
swept_area (const GArray *path, CstPoint centre)
{
  gint64 area = 0;

  for (guint i = 1; i < path->len; i++) {
    CstPoint from = cst_point_subtract (point_of (path, i - 1), centre);
    CstPoint to = cst_point_subtract (point_of (path, i), centre);

    area += from.x * to.y - from.y * to.x;
  }
  return area;
}

/* The middle of what is built, if anything is. */
static gboolean
find_heart (const CstRecord *design, CstPoint *heart)
{
  CstMask built;
  CstRect bounds;

  cst_masonry_select (design, CST_TILES (FLAG), &built);
  if (cst_mask_count (&built) == 0)
    cst_masonry_select (design, CST_TILES_FRONT | CST_TILES_BACKING | CST_TILES (HOUSE), &built);

  bounds = cst_mask_bounds (&built);
  *heart = (CstPoint){ bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };
  return bounds.width > 0;
}

static Hand
hand_towards_castle (const CstRecord *design, const GArray *path)
{
  gint64 bend = swept_area (path, point_of (path, 0));
  gint64 area = 0;
  CstPoint heart;

  if (find_heart (design, &heart))
    area = swept_area (path, heart);
  else if (ABS (bend) > (gint64) path->len * CST_WALL_THICKNESS)
    area = bend;
  if (area == 0)
    area = swept_area (path, BARE_HEART);
  if (area == 0)
    area = swept_area (path, (CstPoint){ -1, -1 });

  return area >= 0 ? HAND_RIGHT : HAND_LEFT;
}

/* Positive when more of the walk that touches the path lies on its right than on its left. */
static int
weigh_walks (const CstRecord *design, const GArray *path)
{
  int weight = 0;

  for (guint i = 1; i < path->len; i++) {
    CstPoint right = normal_of (path, i, HAND_RIGHT);

    for (guint end = i - 1; end <= i; end++) {
      CstPoint at = point_of (path, end);

      if (cst_masonry_is (design, at, CST_TILES (PARAPET)))
        weight += cst_masonry_is (design, cst_point_add (at, right), CST_TILES (WALK)) -
                  cst_masonry_is (design, cst_point_subtract (at, right), CST_TILES (WALK));
    }
  }
  return weight;
}

static void
plan_run (CstWallPlan *plan, const CstRecord *design, const GArray *drawn, gboolean flipped)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (CstPoint));
  int weight;
  Hand hand;

  g_array_append_vals (path, drawn->data, drawn->len);
  extend_into_wall (path, TRUE, design, &plan->face);
  cst_mask_set (&plan->face, point_of (path, 0), TRUE);
  extend_into_wall (path, FALSE, design, &plan->face);
  cst_mask_set (&plan->face, point_of (path, path->len - 1), TRUE);

  /* A lone click is a cell's length of a wall that runs from east to west. */
  if (path->len == 1) {
    CstPoint at = point_of (path, 0);

    cast_ray (&plan->inside, &plan->face, at, (CstPoint){ 0, flipped ? 1 : -1 });
    return;
  }

  weight = weigh_walks (design, path);
  hand = weight == 0 ? hand_towards_castle (design, path) : weight > 0 ? HAND_RIGHT : HAND_LEFT;
  cover_band (&plan->inside, &plan->face, path, flipped ? -hand : hand);
  if (flipped && weight != 0)
    cover_band (&plan->outgoing, &plan->face, drawn, hand);
}

void
cst_wall_plan (CstWallPlan *plan, const CstRecord *design, const GArray *path, gboolean flipped)
{
  cst_mask_init (&plan->face, CST_CASTLE_SIZE);
  plan->inside = plan->outgoing = plan->face;
  for (guint i = 0; i < path->len; i++)
    cst_mask_set (&plan->face, point_of (path, i), TRUE);

  if (cst_point_distance (point_of (path, 0), point_of (path, path->len - 1)) <= 1)
    cst_castle_enclose (&plan->face, &plan->inside);
  if (cst_mask_count (&plan->inside) == 0)
    plan_run (plan, design, path, flipped);
}

void
cst_wall_plan_around (CstWallPlan *plan, const CstMask *region)
{
  cst_mask_init (&plan->face, CST_CASTLE_SIZE);
  plan->outgoing = plan->face;
  plan->inside = *region;
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    for (guint i = 0; region->cells[cell] && i < G_N_ELEMENTS (cst_around); i++)
      if (!cst_mask_get (region, cst_point_add (cst_castle_point (cell), cst_around[i])))
        plan->face.cells[cell] = TRUE;
}

/* Whether @front encloses nothing but for what was added since @before. */
static gboolean
was_open (const CstMask *front, const CstRecord *before)
{
  CstMask old, enclosed;

  cst_masonry_select (before, CST_TILES_FRONT, &old);
  cst_mask_combine (&old, front, CST_COMBINE_INTERSECT);
  cst_castle_enclose (&old, &enclosed);
  return cst_mask_count (&enclosed) == 0;
}

gboolean
cst_wall_plan_closed (CstWallPlan *plan, const CstRecord *design, const CstRecord *before,
                      const CstMask *front)
{
  CstMask faces, backing;

  cst_castle_enclose (front, &plan->inside);
  if (cst_mask_count (&plan->inside) == 0 || !was_open (front, before))
    return FALSE;

  /* An outwork on a longer wall must not turn the stretch that they share. */
  cst_masonry_select (design, CST_TILES (PARAPET), &faces);
  cst_mask_combine (&faces, front, CST_COMBINE_INTERSECT);
  plan->face = plan->inside;
  cst_castle_grow (&plan->face, 1);
  cst_mask_combine (&plan->face, &faces, CST_COMBINE_INTERSECT);
  if (100 * cst_mask_count (&plan->face) < RING_PERCENT * cst_mask_count (&faces))
    return FALSE;

  plan->outgoing = plan->face;
  cst_wall_widen (design, &plan->outgoing);
  cst_masonry_select (design, CST_TILES_BACKING, &backing);
  cst_mask_combine (&plan->outgoing, &backing, CST_COMBINE_INTERSECT);
  cst_mask_combine (&plan->outgoing, &plan->inside, CST_COMBINE_SUBTRACT);
  return cst_mask_count (&plan->outgoing) > 0;
}
