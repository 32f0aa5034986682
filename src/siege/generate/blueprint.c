/* Builds a blueprint with the same walls and pieces as the brushes, from the outside in. */
#include "siege/generate/blueprint.h"

#include "siege/build/facing.h"
#include "siege/build/furnish.h"
#include "siege/build/gatehouse.h"
#include "siege/build/moat.h"
#include "siege/build/stairs.h"
#include "siege/build/walls.h"
#include "siege/markers/deploy.h"

/* The wall that is left between a tower and the next tower, gate or corner. */
#define TOWER_CLEARANCE 3
/* A corner is worth a tower when both of its walls run straight for this far. */
#define CORNER_ARM 5
#define KEEP_FLIGHTS 3

typedef struct {
  const CstWard *ward;
  CstWallPlan plan; /* its `inside` is the whole ward, face included */
  CstRect entrance;
} Ring;

static void
add_block (CstMask *ground, CstBlock block)
{
  CstRect rect = block.rect;

  for (int y = 0; y < rect.height; y++) {
    for (int x = 0; x < rect.width; x++) {
      /* In half cells, from the centre of the nearest corner's arc. */
      int across = MAX (2 * (block.radius - MIN (x, rect.width - 1 - x)) - 1, 0);
      int down = MAX (2 * (block.radius - MIN (y, rect.height - 1 - y)) - 1, 0);

      if (across * across + down * down <= 4 * block.radius * block.radius)
        cst_mask_set (ground, (CstPoint){ rect.x + x, rect.y + y }, TRUE);
    }
  }
}

static void
build_ring (Ring *ring, CstRecord *design)
{
  CstMask ground;

  cst_mask_init (&ground, CST_CASTLE_SIZE);
  for (guint i = 0; i < CST_MAX_BLOCKS; i++)
    add_block (&ground, ring->ward->blocks[i]);
  cst_wall_plan_around (&ring->plan, &ground);
  cst_wall_build (design, &ring->plan);
}

/* How many cells of the face follow @from in a straight line. */
static int
run_length (const CstMask *face, CstPoint from, CstPoint direction)
{
  int length = 0;

  while (cst_mask_get (face, cst_point_step (from, direction, length + 1)))
    length++;
  return length;
}

static gboolean
build_entrance (Ring *ring, CstRecord *design)
{
  gboolean stone = cst_masonry_is_stone (design);
  CstPiece piece = { ring->ward->drawbridge && stone ? CST_PIECE_DRAWBRIDGE : CST_PIECE_GATE };
  CstRect bounds = cst_mask_bounds (&ring->plan.face);
  CstPoint west = { bounds.x, bounds.y + bounds.height - 1 };
  int length;

  while (!cst_mask_get (&ring->plan.face, west) && west.x < CST_CASTLE_SIDE)
    west.x++;
  length = run_length (&ring->plan.face, west, (CstPoint){ 1, 0 }) + 1;
  piece.at = (CstPoint){ west.x + (length - cst_piece_bounds (design, piece).width) / 2, west.y };
  ring->entrance = cst_piece_bounds (design, piece);
  if (!cst_piece_place (design, piece.kind, piece.at, NULL))
    return FALSE;

  if (ring->ward->gatehouse)
    cst_gatehouse_place (design, piece, NULL);
  return TRUE;
}

/* Puts a tower astride the face at @at. @outward points away from the ward, along one axis or
 * both. A tower that joined two wards would let attackers round the inner gate. */
static gboolean
try_tower (const Ring *ring, CstRecord *design, CstPieceKind kind, CstPoint at, CstPoint outward)
{
  int side = cst_prefab_get (kind, design->id)->size.width;
  gboolean corner = outward.x != 0 && outward.y != 0;
  int push = cst_masonry_is_stone (design) ? 0 : corner ? -1 : 1;
  CstPoint middle = cst_point_step (at, outward, push);
  CstPoint origin = { middle.x - (side - (outward.x < 0)) / 2,
                      middle.y - (side - (outward.y < 0)) / 2 };

  for (int y = origin.y - TOWER_CLEARANCE; y < origin.y + side + TOWER_CLEARANCE; y++)
    for (CstPoint near = { origin.x - TOWER_CLEARANCE, y };
         near.x < origin.x + side + TOWER_CLEARANCE; near.x++)
      if (cst_masonry_is (design, near, CST_TILES_TOWER | CST_TILES_OPENING) ||
          (cst_masonry_is (design, near, CST_TILES (PARAPET)) &&
           !cst_mask_get (&ring->plan.face, near)))
        return FALSE;

  return cst_piece_place (design, kind, origin, NULL);
}

static void
build_corner_towers (const Ring *ring, CstRecord *design)
{
  for (int cell = 0; ring->ward->corners != CST_TOWERS_NONE && cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    for (guint i = 1; ring->plan.face.cells[cell] && i < G_N_ELEMENTS (cst_around); i += 2) {
      CstPoint outward = cst_around[i];

      if (cst_mask_get (&ring->plan.inside, (CstPoint){ at.x + outward.x, at.y }) ||
          cst_mask_get (&ring->plan.inside, (CstPoint){ at.x, at.y + outward.y }) ||
          run_length (&ring->plan.face, at, (CstPoint){ -outward.x, 0 }) < CORNER_ARM ||
          run_length (&ring->plan.face, at, (CstPoint){ 0, -outward.y }) < CORNER_ARM)
        continue;
      if (ring->ward->corners != CST_TOWERS_ROUND ||
          !try_tower (ring, design, CST_PIECE_ROUND_TOWER, at, outward))
        try_tower (ring, design, CST_PIECE_TOWER, at, outward);
    }
  }
}

/* Spreads towers evenly along the stretch of open wall that begins at @start. */
static void
build_stretch_towers (const Ring *ring, CstRecord *design, const CstMask *open, CstPoint start,
                      CstPoint along)
{
  int length = run_length (open, start, along);
  int n_towers = length / ring->ward->tower_spacing;
  CstPoint across = { along.y, along.x };

  for (int i = 1; i <= n_towers; i++) {
    /* Rounding towards the middle of the field keeps east and west alike. */
    int rounding =
      along.x && start.x + length * i / (n_towers + 1) < CST_CASTLE_SIDE / 2 ? n_towers : 0;
    CstPoint at = cst_point_step (start, along, (length * i + rounding) / (n_towers + 1));
    int sign = cst_mask_get (&ring->plan.inside, cst_point_add (at, across)) ? -1 : 1;

    try_tower (ring, design, CST_PIECE_TOWER, at, (CstPoint){ across.x * sign, across.y * sign });
  }
}

static void
build_wall_towers (const Ring *ring, CstRecord *design)
{
  static const CstPoint directions[] = { { 1, 0 }, { 0, 1 } };
  CstMask open;

  cst_masonry_select (design, CST_TILES (PARAPET), &open);
  cst_mask_combine (&open, &ring->plan.face, CST_COMBINE_INTERSECT);
  for (int cell = 0; ring->ward->tower_spacing > 0 && cell < CST_CASTLE_CELLS; cell++)
    for (guint i = 0; open.cells[cell] && i < G_N_ELEMENTS (directions); i++)
      if (!cst_mask_get (&open, cst_point_subtract (cst_castle_point (cell), directions[i])))
        build_stretch_towers (ring, design, &open, cst_castle_point (cell), directions[i]);
}

static void
dig_moat (const CstBlueprint *blueprint, const Ring *outer, CstRecord *design)
{
  CstMask outside;

  cst_masonry_select (design, CST_TILES_FRONT, &outside);
  cst_mask_combine (&outside, &outer->plan.inside, CST_COMBINE_ADD);
  cst_mask_invert (&outside);
  cst_moat_dig (design, &outside, (CstPoint){ outer->entrance.x, outer->entrance.y },
                blueprint->moat);
}

/* One of the computer's men who halts on a keep's only stairs would stop all the others. */
static gboolean
build_keep (const CstBlueprint *blueprint, CstRecord *design)
{
  g_autoptr (CstRecord) before = NULL;
  CstPiece keep;

  if (!cst_piece_place_around (design, CST_PIECE_KEEP, blueprint->keep, 1) ||
      !cst_piece_find (design, blueprint->keep, &keep))
    return FALSE;

  before = cst_record_copy (design);
  for (int i = 1; i < KEEP_FLIGHTS && cst_prefab_get (keep.kind, design->id)->flight; i++) {
    int side = cst_stairs_find_flight (design, cst_piece_bounds (design, keep));

    if (side >= 0)
      cst_stairs_build_flight (design, cst_piece_bounds (design, keep), side);
  }
  cst_facing_mend (design, before, NULL);
  return TRUE;
}

gboolean
cst_blueprint_build (const CstBlueprint *blueprint, CstRecord *design)
{
  g_autoptr (CstRecord) bare = NULL;
  Ring rings[CST_MAX_WARDS] = { 0 };
  gboolean complete = TRUE;

  cst_masonry_clear (design);
  bare = cst_record_copy (design);
  for (int i = 0; i < blueprint->n_wards; i++) {
    rings[i].ward = &blueprint->wards[i];
    build_ring (&rings[i], design);
  }
  cst_facing_mend (design, bare, NULL);

  for (int i = 0; i < blueprint->n_wards; i++) {
    complete &= build_entrance (&rings[i], design);
    build_corner_towers (&rings[i], design);
    build_wall_towers (&rings[i], design);
  }
  complete &= build_keep (blueprint, design);
  if (blueprint->moat > 0)
    dig_moat (blueprint, &rings[0], design);

  cst_furnish_stairs (design);
  for (int i = 0; i < blueprint->n_wards; i++) {
    CstMask yard = rings[i].plan.inside;

    if (i + 1 < blueprint->n_wards)
      cst_mask_combine (&yard, &rings[i + 1].plan.inside, CST_COMBINE_SUBTRACT);
    cst_furnish_houses (design, &yard, blueprint->wards[i].n_houses, blueprint->salt);
  }
  cst_markers_deploy (design);
  return complete;
}
