/* Stairs, doors and flights. Which way each one climbs is left to the facing. */
#include "siege/build/stairs.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/facing.h"

#define TILES_RIM (CST_TILES (BATTLEMENT) | CST_TILES (TOWER))

/* What a door takes from the tower, from the least to the most. */
typedef enum {
  DOOR_OPEN_SIDE, /* nothing: the floor reaches the edge, and the ladder stands on the walk */
  DOOR_STRAIGHT,  /* one battlement */
  DOOR_SIDEWAYS,  /* one battlement, with a turn at the top */
  DOOR_CORNER,    /* two */
  DOOR_NONE,
} DoorCut;

typedef struct {
  DoorCut cut;
  CstPoint landing, rim;
  CstPoint inner; /* the second battlement, for DOOR_CORNER */
} Door;

/* A tower's bounds with the cells around them. */
static CstRect
ring_around (CstRect tower)
{
  return (CstRect){ tower.x - 1, tower.y - 1, tower.width + 2, tower.height + 2 };
}

static Door
plan_door (const CstRecord *design, CstPoint landing, CstPoint inward)
{
  Door door = { DOOR_NONE, landing, cst_point_add (landing, inward) };

  if (!cst_masonry_is (design, door.rim, TILES_RIM))
    return door;

  if (cst_masonry_is (design, door.rim, CST_TILES (TOWER)))
    door.cut = DOOR_OPEN_SIDE;
  else if (cst_masonry_is (design, cst_point_add (door.rim, inward), CST_TILES (TOWER)))
    door.cut = DOOR_STRAIGHT;
  else if (cst_masonry_is_beside (design, door.rim, CST_TILES (TOWER)))
    door.cut = DOOR_SIDEWAYS;

  for (guint side = 0; door.cut == DOOR_NONE && side < G_N_ELEMENTS (cst_sides); side++) {
    door.inner = cst_point_add (door.rim, cst_sides[side]);
    if (cst_masonry_is (design, door.inner, CST_TILES (BATTLEMENT)) &&
        cst_masonry_is_beside (design, door.inner, CST_TILES (TOWER)))
      door.cut = DOOR_CORNER;
  }
  return door;
}

static void
cut_door (CstRecord *design, Door door)
{
  if (door.cut == DOOR_OPEN_SIDE && cst_masonry_is (design, door.landing, CST_TILES (WALK)) &&
      cst_masonry_is_beside (design, door.landing, CST_TILES (WALK))) {
    cst_masonry_lay (design, door.landing, CST_TILE_LADDER);
    return;
  }

  cst_masonry_lay (design, door.landing, CST_TILE_WALK);
  cst_masonry_lay (design, door.rim, CST_TILE_LADDER);
  if (door.cut == DOOR_CORNER)
    cst_masonry_lay (design, door.inner, CST_TILE_TOWER);
}

static gboolean
is_inside (CstRect rect, CstPoint at)
{
  return cst_size_contains ((CstSize){ rect.width, rect.height },
                            cst_point_subtract (at, (CstPoint){ rect.x, rect.y }));
}

/* Lower is better: the least harm, and then the nearest to the middle of a side. */
static int
rank_door (Door door, CstRect tower)
{
  return (int) door.cut * 8 * CST_CASTLE_SIDE + ABS (2 * (door.rim.x - tower.x) + 1 - tower.width) +
         ABS (2 * (door.rim.y - tower.y) + 1 - tower.height);
}

/* Replaces @best with any better door from @landing. */
static void
consider_landing (const CstRecord *design, CstRect tower, CstPoint landing, Door *best)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    Door door = plan_door (design, landing, cst_sides[side]);

    if (door.cut != DOOR_NONE && is_inside (tower, door.rim) &&
        rank_door (door, tower) < rank_door (*best, tower))
      *best = door;
  }
}

static gboolean
has_door (const CstRecord *design, CstRect tower, CstPoint landing)
{
  gboolean on_ladder = cst_masonry_is (design, landing, CST_TILES (LADDER));

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint rim = cst_point_add (landing, cst_sides[side]);

    if (is_inside (tower, rim) &&
        cst_masonry_is (design, rim, CST_TILES (LADDER) | (on_ladder ? CST_TILES (TOWER) : 0)))
      return TRUE;
  }
  return FALSE;
}

/* Opens the least harmful door from any of @landings, unless one of them has a door already.
 * The mask's cells count from the north-west of the ring of cells around the tower. */
static void
open_best_door (CstRecord *design, CstRect tower, const CstMask *landings)
{
  Door best = { DOOR_NONE };

  for (int i = 0; i < landings->size.width * landings->size.height; i++) {
    CstPoint at = { tower.x - 1 + i % landings->size.width,
                    tower.y - 1 + i / landings->size.width };

    if (!landings->cells[i])
      continue;
    if (has_door (design, tower, at))
      return;
    if (!cst_masonry_is (design, at, CST_TILES (LADDER)))
      consider_landing (design, tower, at, &best);
  }
  if (best.cut != DOOR_NONE)
    cut_door (design, best);
}

static void
open_doors_from_walks (CstRecord *design, CstRect tower)
{
  CstRect ring = ring_around (tower);
  CstMask landings;

  cst_mask_init (&landings, (CstSize){ ring.width, ring.height });
  for (CstPoint at = { 0 }; at.y < ring.height; at.y++)
    for (at.x = 0; at.x < ring.width; at.x++)
      cst_mask_set (&landings, at,
                    cst_masonry_is (design, (CstPoint){ ring.x + at.x, ring.y + at.y },
                                    CST_TILES_BACKING | CST_TILES (LADDER)));

  /* The bank joins all wooden walks, so one door serves them. */
  if (!cst_masonry_is_stone (design)) {
    open_best_door (design, tower, &landings);
    return;
  }

  for (int i = 0; i < ring.width * ring.height; i++) {
    if (landings.cells[i]) {
      CstMask walk = landings;

      cst_mask_keep_joined (&walk, (CstPoint){ i % ring.width, i / ring.width });
      cst_mask_combine (&landings, &walk, CST_COMBINE_SUBTRACT);
      open_best_door (design, tower, &walk);
    }
  }
}

/* A tower that still has no door touches no more than the face of a wall. One cell of the face
 * becomes its landing, and the face steps out around that. */
static void
open_door_through_face (CstRecord *design, CstRect tower)
{
  CstRect ring = ring_around (tower);
  Door best = { DOOR_NONE };

  for (CstPoint at = { .y = ring.y }; at.y < ring.y + ring.height; at.y++) {
    for (at.x = ring.x; at.x < ring.x + ring.width; at.x++) {
      if (cst_masonry_is (design, at, CST_TILES (LADDER)))
        return;
      if (cst_masonry_is (design, at, CST_TILES (PARAPET)) &&
          cst_masonry_is_beside (design, at, CST_TILES (WALK)))
        consider_landing (design, tower, at, &best);
    }
  }
  if (best.cut == DOOR_NONE)
    return;

  cut_door (design, best);
  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint at = cst_point_add (best.landing, cst_around[i]);

    if (cst_masonry_is (design, at, CST_TILES_BARE))
      cst_masonry_lay (design, at, CST_TILE_PARAPET);
  }
}

void
cst_stairs_open_doors (CstRecord *design, CstRect tower)
{
  open_doors_from_walks (design, tower);
  open_door_through_face (design, tower);
}

/* The landing, the stairs and a cell to step off on. */
static gboolean
has_room_for_flight (const CstRecord *design, CstPoint landing, CstPoint outward)
{
  for (int step = 0; step < 3; step++) {
    CstPoint at = cst_point_step (landing, outward, step);

    if (!cst_castle_contains (at) || !cst_masonry_is (design, at, CST_TILES_GROUND))
      return FALSE;
  }
  return TRUE;
}

static void
lay_flight (CstRecord *design, CstPoint landing, CstPoint outward)
{
  cst_masonry_lay (design, cst_point_step (landing, outward, -1), CST_TILE_LADDER);
  cst_masonry_lay (design, landing, CST_TILE_WALK);
  cst_masonry_lay (design, cst_point_add (landing, outward), CST_TILE_STAIRS);
}

static CstPoint
landing_of (CstRect tower, int side)
{
  CstPoint middle = { tower.x + tower.width / 2, tower.y + tower.height / 2 };
  const CstPoint landings[] = {
    [CST_TO_NORTH] = { middle.x, tower.y - 1 },
    [CST_TO_EAST] = { tower.x + tower.width, middle.y },
    [CST_TO_SOUTH] = { middle.x, tower.y + tower.height },
    [CST_TO_WEST] = { tower.x - 1, middle.y },
  };

  return landings[side];
}

int
cst_stairs_find_flight (const CstRecord *design, CstRect tower)
{
  static const int preferred[] = { CST_TO_SOUTH, CST_TO_EAST, CST_TO_WEST, CST_TO_NORTH };

  for (guint i = 0; i < G_N_ELEMENTS (preferred); i++)
    if (has_room_for_flight (design, landing_of (tower, preferred[i]), cst_sides[preferred[i]]))
      return preferred[i];

  return -1;
}

void
cst_stairs_build_flight (CstRecord *design, CstRect tower, int side)
{
  g_return_if_fail (side >= CST_TO_NORTH && side <= CST_TO_WEST);

  lay_flight (design, landing_of (tower, side), cst_sides[side]);
}

void
cst_stairs_prune (CstRecord *design, const CstMask *gone)
{
  CstMask near = *gone;

  cst_castle_grow (&near, 1);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    if (near.cells[cell] && cst_masonry_is (design, at, CST_TILES (STAIRS)) &&
        !cst_masonry_is_beside (design, at, CST_TILES (WALK) | CST_TILES_TOWER))
      cst_masonry_lay (design, at, CST_TILE_GRASS);
  }
}

static gboolean
is_flanked_by (const CstRecord *design, CstPoint at, CstTiles tiles)
{
  for (int side = CST_TO_NORTH; side <= CST_TO_EAST; side++)
    if (cst_masonry_is (design, cst_point_add (at, cst_sides[side]), tiles) &&
        cst_masonry_is (design, cst_point_subtract (at, cst_sides[side]), tiles))
      return TRUE;

  return FALSE;
}

/* A landing goes back to what it was cut from. Any other walk stays. */
static void
remove_landing (CstRecord *design, CstPoint at)
{
  if (!cst_masonry_is_beside (design, at, CST_TILES_WALL | CST_TILES (LADDER)))
    cst_masonry_lay (design, at, CST_TILE_GRASS);
  else if (is_flanked_by (design, at, CST_TILES (PARAPET)))
    cst_masonry_lay (design, at, CST_TILE_PARAPET);
  else if (is_flanked_by (design, at, CST_TILES (BANK)))
    cst_masonry_lay (design, at, CST_TILE_BANK);
}

void
cst_stairs_remove_around (CstRecord *design, CstRect tower)
{
  CstMask landings = { CST_CASTLE_SIZE };
  CstRect ring = ring_around (tower);

  for (CstPoint at = { .y = ring.y }; at.y < ring.y + ring.height; at.y++) {
    for (at.x = ring.x; at.x < ring.x + ring.width; at.x++) {
      if (cst_masonry_is (design, at, CST_TILES (LADDER)) &&
          !cst_masonry_is_beside (design, at, CST_TILES (TOWER)))
        cst_masonry_lay (design, at, CST_TILE_WALK);
      if (cst_masonry_is (design, at, CST_TILES (WALK)))
        remove_landing (design, at);
    }
  }
  cst_mask_add_rect (&landings, ring);
  cst_stairs_prune (design, &landings);
}

static gboolean
try_stairs (CstRecord *design, CstPoint at)
{
  if (!cst_castle_contains (at))
    return FALSE;
  if (cst_masonry_is (design, at, CST_TILES_GROUND | CST_TILES (BANK) | CST_TILES (STAIRS)) &&
      cst_masonry_is_beside (design, at, CST_TILES (WALK))) {
    cst_masonry_lay (design, at, CST_TILE_STAIRS);
    return TRUE;
  }

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint outward = cst_point_step ((CstPoint){ 0 }, cst_sides[side], -1);
    Door door = plan_door (design, at, cst_sides[side]);

    if (door.cut > DOOR_STRAIGHT)
      continue;
    if (cst_masonry_is (design, at, CST_TILES (WALK))) {
      cut_door (design, door);
      return TRUE;
    }
    if (has_room_for_flight (design, at, outward)) {
      lay_flight (design, at, outward);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
cst_stairs_place (CstRecord *design, CstPoint at, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  gboolean built = try_stairs (design, at);

  for (guint side = 0; !built && side < G_N_ELEMENTS (cst_sides); side++)
    built = try_stairs (design, cst_point_add (at, cst_sides[side]));
  if (!built)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("Stairs need a wall walk or the side of a tower to climb to"));

  cst_facing_mend (design, before, NULL);
  return TRUE;
}
