/* A gap is a narrow place with much room behind it. Imagine ever smaller balls rolled in from the
 * field: ground that could hold a larger ball than can get there is a pool, and the neck that keeps
 * the larger ball out of the largest pool is the gap. It is plugged, and the search goes on. */
#include "siege/model/ring.h"

#include "edit/stroke.h"

/* Openings of about twice this many cells are too wide to be called gaps. */
#define MAX_ROOM 9
#define MIN_POOL 9
#define NO_CELL G_MAXUINT16

typedef struct {
  guint8 room[CST_CASTLE_CELLS];  /* steps to the nearest barrier */
  guint8 ball[CST_CASTLE_CELLS];  /* the least room on the roomiest way here; 0 if there is none */
  guint16 from[CST_CASTLE_CELLS]; /* the cell before on that way */
  guint16 neck[CST_CASTLE_CELLS]; /* where that way became so narrow */
} Flood;

gboolean
cst_cell_is_barrier (const CstBattleCell *cell)
{
  return cell->height >= CST_HEIGHT_WALL || cell->flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE);
}

gboolean
cst_battlefield_seeds_bailey (const CstBattlefield *field, int cell)
{
  CstTileKind kind = field->kinds[cell];

  return kind == CST_TILE_HOUSE || kind == CST_TILE_FLAG ||
         (kind == CST_TILE_ARCHWAY && field->cells[cell].height == CST_HEIGHT_GROUND);
}

/* The game's open field starts in the two western corners, and attackers come from the south. */
static gboolean
is_source (int cell)
{
  return cell == 0 || cell >= CST_CASTLE_CELLS - CST_CASTLE_SIDE;
}

static void
find_barriers (CstMask *barriers, const CstBattlefield *field)
{
  barriers->size = CST_CASTLE_SIZE;
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    barriers->cells[cell] = cst_cell_is_barrier (&field->cells[cell]);
}

static void
find_outside (CstMask *outside, const CstMask *barriers)
{
  guint16 queue[CST_CASTLE_CELLS];
  guint length = 0;

  cst_mask_init (outside, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (is_source (cell) && !barriers->cells[cell]) {
      outside->cells[cell] = TRUE;
      queue[length++] = cell;
    }
  }
  while (length > 0) {
    int cell = queue[--length];

    for (int side = 0; side < 4; side++) {
      int next = cst_castle_beside (cell, side);

      if (next >= 0 && !barriers->cells[next] && !outside->cells[next]) {
        outside->cells[next] = TRUE;
        queue[length++] = next;
      }
    }
  }
}

void
cst_ring_init (CstRing *ring, const CstBattlefield *field)
{
  CstMask barriers;

  find_barriers (&barriers, field);
  find_outside (&ring->outside, &barriers);
  ring->n_gaps = 0;
}

static gboolean
touches_outside (const CstRing *ring, CstPoint at)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    if (cst_mask_get (&ring->outside, cst_point_add (at, cst_sides[side])))
      return TRUE;

  return cst_mask_get (&ring->outside, at);
}

static gboolean
leaks (const CstRing *ring, const CstBattlefield *field, CstPoint foot)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cst_battlefield_seeds_bailey (field, cell) &&
        touches_outside (ring, cst_castle_point (cell)))
      return TRUE;

  return cst_mask_get (&ring->outside, foot);
}

/* One queue for each size of ball, threaded through the cells. */
typedef struct {
  guint16 head[MAX_ROOM + 1];
  guint16 tail[MAX_ROOM + 1];
  guint16 next[CST_CASTLE_CELLS];
} Queues;

static void
reach_cell (Flood *flood, Queues *queues, int cell, int from)
{
  int largest = from == NO_CELL ? MAX_ROOM : flood->ball[from];
  int ball = MIN (largest, flood->room[cell]);

  flood->ball[cell] = ball;
  flood->from[cell] = from;
  flood->neck[cell] = from == NO_CELL || ball < largest ? cell : flood->neck[from];

  queues->next[cell] = NO_CELL;
  if (queues->head[ball] == NO_CELL)
    queues->head[ball] = cell;
  else
    queues->next[queues->tail[ball]] = cell;
  queues->tail[ball] = cell;
}

static void
roll_balls (Flood *flood, const CstMask *barriers)
{
  Queues queues;

  cst_castle_measure (barriers, flood->room);
  memset (flood->ball, 0, sizeof flood->ball);
  memset (queues.head, 0xFF, sizeof queues.head);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (is_source (cell) && !barriers->cells[cell])
      reach_cell (flood, &queues, cell, NO_CELL);

  for (int ball = MAX_ROOM; ball > 0; ball--) {
    for (int cell = queues.head[ball]; cell != NO_CELL; cell = queues.next[cell]) {
      for (int side = 0; side < 4; side++) {
        int next = cst_castle_beside (cell, side);

        if (next >= 0 && !barriers->cells[next] && !flood->ball[next])
          reach_cell (flood, &queues, next, cell);
      }
    }
  }
}

/* The roomiest cell of the largest pool, or NO_CELL. */
static int
find_pool (const Flood *flood)
{
  guint16 areas[CST_CASTLE_CELLS] = { 0 };
  int neck = NO_CELL, deepest = NO_CELL, largest = MIN_POOL - 1;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (flood->ball[cell] > 0 && flood->ball[cell] < MIN (flood->room[cell], MAX_ROOM) &&
        ++areas[flood->neck[cell]] > largest) {
      neck = flood->neck[cell];
      largest = areas[neck];
    }
  }
  for (int cell = 0; cell < CST_CASTLE_CELLS && neck != NO_CELL; cell++)
    if (flood->ball[cell] > 0 && flood->neck[cell] == neck &&
        (deepest == NO_CELL || flood->room[cell] > flood->room[deepest]))
      deepest = cell;
  return deepest;
}

static int
dot (CstPoint a, CstPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* The way from @at to the nearest barrier, among those that lie against @away if that is not zero.
 * Zero when there is none. */
static CstPoint
find_nearest (const CstMask *barriers, CstPoint at, int radius, CstPoint away)
{
  CstPoint best = { 0 };

  for (CstPoint step = { .y = -radius }; step.y <= radius; step.y++)
    for (step.x = -radius; step.x <= radius; step.x++)
      if (cst_mask_get (barriers, cst_point_add (at, step)) &&
          (dot (away, away) == 0 || dot (step, away) < 0) &&
          (dot (best, best) == 0 || dot (step, step) < dot (best, best)))
        best = step;
  return best;
}

/* Follows the way out of the pool, and takes the shortest span across it with the cell most nearly
 * in its middle. Of equals the last is the outermost, where the wall has its face. */
static gboolean
find_gap (CstGap *gap, const Flood *flood, const CstMask *barriers, int pool)
{
  int ball = flood->ball[pool];
  int shortest = G_MAXINT;

  for (int cell = pool; cell != NO_CELL && flood->ball[cell] == ball; cell = flood->from[cell]) {
    CstPoint at = cst_castle_point (cell), one, other, span;
    int length;

    if (flood->room[cell] != ball)
      continue;
    one = find_nearest (barriers, at, ball, (CstPoint){ 0 });
    other = find_nearest (barriers, at, ball + 1, one);
    span = cst_point_subtract (one, other);
    length = 2 * dot (span, span) + dot (one, one) + dot (other, other);
    if (dot (other, other) > 0 && length <= shortest) {
      shortest = length;
      *gap = (CstGap){ at, { cst_point_add (at, one), cst_point_add (at, other) } };
    }
  }
  return shortest < G_MAXINT;
}

void
cst_gap_cover (const CstGap *gap, CstMask *cells)
{
  CstPoint points[] = { gap->ends[0], gap->at, gap->ends[1] };
  g_autoptr (GArray) line =
    cst_stroke_trace (&(CstStroke){ .points = points, .n_points = G_N_ELEMENTS (points) });

  for (guint i = 0; i < line->len; i++)
    cst_mask_set (cells, g_array_index (line, CstPoint, i), TRUE);
}

/* Finds the outside with every gap but the one numbered @open plugged. */
static void
plug_gaps (CstRing *ring, const CstMask *barriers, guint open)
{
  CstMask plugged = *barriers;

  for (guint i = 0; i < ring->n_gaps; i++)
    if (i != open)
      cst_gap_cover (&ring->gaps[i], &plugged);
  find_outside (&ring->outside, &plugged);
}

/* Something that stands just inside a breach makes necks of its own, which are found first. */
static void
drop_needless_gaps (CstRing *ring, const CstMask *barriers, const CstBattlefield *field,
                    CstPoint foot)
{
  for (guint i = 0; i < ring->n_gaps && ring->n_gaps > 1;) {
    plug_gaps (ring, barriers, i);
    if (leaks (ring, field, foot))
      i++;
    else
      memmove (&ring->gaps[i], &ring->gaps[i + 1], (--ring->n_gaps - i) * sizeof (CstGap));
  }
  plug_gaps (ring, barriers, ring->n_gaps);
}

void
cst_ring_find_gaps (CstRing *ring, const CstBattlefield *field, CstPoint foot)
{
  CstMask standing, barriers;

  find_barriers (&standing, field);
  barriers = standing;
  for (int tries = 0; tries < CST_MAX_GAPS && leaks (ring, field, foot); tries++) {
    CstGap *gap = &ring->gaps[ring->n_gaps];
    Flood flood;
    int pool;

    roll_balls (&flood, &barriers);
    pool = find_pool (&flood);
    if (pool == NO_CELL || !find_gap (gap, &flood, &barriers, pool))
      break;

    cst_gap_cover (gap, &barriers);
    find_outside (&ring->outside, &barriers);
    /* Water between two ends of wall keeps the bailey in and the attackers out. */
    if (cst_battlefield_kind (field, gap->at) == CST_TILE_MOAT)
      cst_gap_cover (gap, &standing);
    else
      ring->n_gaps++;
  }
  if (ring->n_gaps > 1 && !leaks (ring, field, foot))
    drop_needless_gaps (ring, &standing, field, foot);
}
