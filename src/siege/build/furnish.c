/* Chooses where stairs and houses go in a castle whose walls and towers stand. */
#include "siege/build/furnish.h"

#include "siege/build/pieces.h"
#include "siege/build/stairs.h"

/* How far before and behind a gate the way is left open. */
#define GATE_APPROACH 9

/* Ground at the foot of @walk, with more ground behind it to step off on. */
static gboolean
suits_stairs (const CstRecord *design, const CstMask *walk, CstPoint at)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    if (cst_mask_get (walk, cst_point_add (at, cst_sides[side])) &&
        cst_masonry_is (design, at, CST_TILES_GROUND) &&
        cst_masonry_is (design, cst_point_subtract (at, cst_sides[side]), CST_TILES_GROUND))
      return TRUE;

  return FALSE;
}

static void
furnish_walk (CstRecord *design, const CstMask *walk)
{
  CstRect bounds = cst_mask_bounds (walk);
  CstPoint best = { 0 };
  int nearest = G_MAXINT;

  for (CstPoint at = { .y = bounds.y - 1 }; at.y <= bounds.y + bounds.height; at.y++) {
    for (at.x = bounds.x - 1; at.x <= bounds.x + bounds.width; at.x++) {
      /* In half cells. Of two equal places, east and west choose the one nearer the middle. */
      int distance = ABS (2 * (at.x - bounds.x) + 1 - bounds.width) +
                     ABS (2 * (at.y - bounds.y) + 1 - bounds.height);
      int rank = distance * CST_CASTLE_SIDE + ABS (2 * at.x + 1 - CST_CASTLE_SIDE);

      if (cst_mask_get (walk, at) &&
          cst_masonry_is_beside (design, at, CST_TILES (STAIRS) | CST_TILES (BANK)))
        return;
      if (rank < nearest && suits_stairs (design, walk, at)) {
        nearest = rank;
        best = at;
      }
    }
  }
  if (nearest < G_MAXINT)
    cst_stairs_place (design, best, NULL);
}

void
cst_furnish_stairs (CstRecord *design)
{
  CstMask walks;

  cst_masonry_select (design, CST_TILES (WALK), &walks);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (walks.cells[cell]) {
      CstMask walk = walks;

      cst_mask_keep_joined (&walk, cst_castle_point (cell));
      cst_mask_combine (&walks, &walk, CST_COMBINE_SUBTRACT);
      furnish_walk (design, &walk);
    }
  }
}

static gboolean
is_all_set (const CstMask *cells, CstRect rect)
{
  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      if (!cst_mask_get (cells, (CstPoint){ x, y }))
        return FALSE;

  return TRUE;
}

static void
find_free_ground (const CstRecord *design, const CstMask *yard, CstMask *free_ground)
{
  CstMask openings, approaches;

  cst_masonry_select (design, CST_TILES_OPENING, &openings);
  approaches = openings;
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    if (openings.cells[cell])
      cst_mask_add_rect (&approaches,
                         (CstRect){ at.x, at.y - GATE_APPROACH, 1, 2 * GATE_APPROACH + 1 });
  }

  cst_masonry_select (design, CST_TILES_GROUND, free_ground);
  cst_mask_combine (free_ground, yard, CST_COMBINE_INTERSECT);
  cst_mask_combine (free_ground, &approaches, CST_COMBINE_SUBTRACT);
}

/* A place by a wall beats one in the open; chance decides among those alike. */
static gboolean
choose_plot (const CstRecord *design, const CstMask *yard, guint32 salt, CstPoint *plot)
{
  CstSize size = cst_prefab_get (CST_PIECE_HOUSE, design->id)->size;
  CstMask free_ground;
  guint64 best = 0;

  find_free_ground (design, yard, &free_ground);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);
    CstPoint middle = { at.x + size.width / 2, at.y + size.height / 2 };
    guint64 merit;

    if (!is_all_set (&free_ground,
                     (CstRect){ at.x - 1, at.y - 1, size.width + 2, size.height + 2 }))
      continue;

    merit = 1 +
            cst_masonry_is_near (design, middle, size.width + CST_WALL_THICKNESS - 1,
                                 CST_TILES (PARAPET)) +
            2 * !cst_masonry_is_near (design, middle, size.width + 1, CST_TILES_TOWER);
    merit = merit << 32 | cst_point_hash (at, salt);
    if (merit > best) {
      best = merit;
      *plot = at;
    }
  }
  return best > 0;
}

void
cst_furnish_houses (CstRecord *design, const CstMask *yard, int count, guint32 salt)
{
  CstPoint plot;

  for (int i = 0; i < count && choose_plot (design, yard, salt, &plot); i++)
    cst_piece_place (design, CST_PIECE_HOUSE, plot, NULL);
}
