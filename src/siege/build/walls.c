/* Builds a planned wall from the face inwards, and works out what goes when one is taken down. */
#include "siege/build/walls.h"

#include "edit/stroke.h"
#include "siege/build/gateway.h"
#include "siege/build/stairs.h"

#define BACKING (CST_WALL_THICKNESS - 1)

static gboolean
takes_face (const CstRecord *design, CstPoint at)
{
  /* Stairs beside the flag are the wooden keep's own. */
  if (cst_masonry_is (design, at, CST_TILES (STAIRS)))
    return !cst_masonry_is_beside (design, at, CST_TILES (FLAG));

  return cst_masonry_is (
    design, at, CST_TILES_BARE | CST_TILES_WALL | CST_TILES (THRESHOLD) | CST_TILES (ARCHWAY));
}

static gboolean
takes_backing (const CstRecord *design, CstPoint at)
{
  return cst_masonry_is (design, at, CST_TILES_BARE | CST_TILES_BACKING) &&
         !cst_gateway_is_passage (design, at);
}

/* Lays a course of @kind inside @previous, and leaves its cells in @course. Counting the diagonal
 * neighbours keeps a walk unbroken around corners. */
static void
lay_course (CstRecord *design, const CstMask *previous, const CstMask *inside, CstTileKind kind,
            CstMask *course)
{
  guint stride = kind == CST_TILE_BANK ? 2 : 1;

  cst_mask_init (course, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    for (guint i = 0; previous->cells[cell] && i < G_N_ELEMENTS (cst_around); i += stride) {
      CstPoint at = cst_point_add (cst_castle_point (cell), cst_around[i]);

      if (!cst_mask_get (inside, at) || cst_mask_get (course, at) || cst_mask_get (previous, at) ||
          !takes_backing (design, at))
        continue;
      cst_mask_set (course, at, TRUE);
      if (!cst_masonry_is (design, at, CST_TILES (WALK)))
        cst_masonry_lay (design, at, kind);
    }
  }
}

void
cst_wall_build (CstRecord *design, const CstWallPlan *plan)
{
  CstMask walk, behind;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    if (plan->face.cells[cell] && takes_face (design, at))
      cst_masonry_lay (design, at, CST_TILE_PARAPET);
    else if (plan->outgoing.cells[cell] && cst_masonry_is (design, at, CST_TILES_BACKING))
      cst_masonry_lay (design, at, CST_TILE_GRASS);
  }

  lay_course (design, &plan->face, &plan->inside, CST_TILE_WALK, &walk);
  lay_course (design, &walk, &plan->inside,
              cst_masonry_is_stone (design) ? CST_TILE_WALK : CST_TILE_BANK, &behind);
  cst_stairs_prune (design, &plan->outgoing);
  cst_pieces_refit (design, &plan->face);
}

void
cst_wall_face_outwards (CstRecord *design, const CstRecord *before)
{
  CstMask added, front;
  CstWallPlan plan;

  cst_masonry_select (design, CST_TILES_FRONT, &added);
  cst_masonry_select (before, CST_TILES_FRONT, &front);
  cst_mask_combine (&added, &front, CST_COMBINE_SUBTRACT);

  for (CstPoint at; (at = cst_castle_first (&added)).x >= 0;) {
    cst_masonry_select (design, CST_TILES_FRONT, &front);
    cst_mask_keep_joined (&front, at);
    cst_mask_combine (&added, &front, CST_COMBINE_SUBTRACT);
    cst_mask_set (&added, at, FALSE);
    if (cst_wall_plan_closed (&plan, design, before, &front))
      cst_wall_build (design, &plan);
  }
}

/* Backing belongs to the cells of the face that are nearest to it. Returns how many those are. */
static guint
find_owners (const CstMask *face, CstPoint at, CstPoint *owners)
{
  int nearest = G_MAXINT;
  guint n_owners = 0;

  for (int y = -BACKING; y <= BACKING; y++) {
    for (int x = -BACKING; x <= BACKING; x++) {
      CstPoint other = { at.x + x, at.y + y };

      if (x * x + y * y > nearest || !cst_mask_get (face, other))
        continue;
      if (x * x + y * y < nearest)
        n_owners = 0;
      nearest = x * x + y * y;
      owners[n_owners++] = other;
    }
  }
  return n_owners;
}

void
cst_wall_widen (const CstRecord *design, CstMask *cells)
{
  CstPoint owners[G_N_ELEMENTS (cst_around)];
  CstMask face, backing;

  cst_masonry_select (design, CST_TILES (PARAPET), &face);
  cst_masonry_select (design, CST_TILES_BACKING, &backing);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (backing.cells[cell] && cells->cells[cell])
      for (guint i = find_owners (&face, cst_castle_point (cell), owners); i > 0; i--)
        cst_mask_set (cells, owners[i - 1], TRUE);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    guint n_owners = backing.cells[cell] ? find_owners (&face, cst_castle_point (cell), owners) : 0;
    guint n_going = 0;

    for (guint i = 0; i < n_owners; i++)
      n_going += cst_mask_get (cells, owners[i]);
    if (n_owners > 0 && n_going == n_owners)
      cells->cells[cell] = TRUE;
  }
}

/* A new array of CstPoints: where the faces of walls end against the piece. */
static GArray *
find_wall_ends (const CstRecord *design, CstPiece piece)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (CstPoint));
  CstTiles abutting =
    prefab->tiles & CST_TILES_OPENING ? CST_TILES_FRONT : CST_TILES (PARAPET) | CST_TILES_OPENING;
  CstMask seen;

  cst_mask_init (&seen, CST_CASTLE_SIZE);
  cst_piece_mark (design, piece, &seen, TRUE);
  for (guint i = 0; i < prefab->n_body; i++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at =
        cst_point_add (cst_point_add (piece.at, prefab->body[i].offset), cst_sides[side]);

      if (!cst_mask_get (&seen, at) && cst_masonry_is (design, at, abutting))
        g_array_append_val (ends, at);
      cst_mask_set (&seen, at, TRUE);
    }
  }
  return ends;
}

/* Carries the wall at @from straight on, and turns at most once to reach @to. */
static void
join_ends (CstRecord *design, CstPoint from, CstPoint to, gboolean east_west)
{
  CstPoint points[] = { from, { east_west ? to.x : from.x, east_west ? from.y : to.y }, to };
  g_autoptr (GArray) path = cst_stroke_trace (&(CstStroke){ .points = points, .n_points = 3 });
  CstWallPlan plan;

  cst_wall_plan (&plan, design, path, FALSE);
  cst_wall_build (design, &plan);
}

void
cst_wall_replace_piece (CstRecord *design, CstPiece piece)
{
  g_autoptr (GArray) ends = find_wall_ends (design, piece);
  gboolean east_west[CST_PREFAB_MAX_SIDE];
  guint n_ends = MIN (ends->len, G_N_ELEMENTS (east_west));

  for (guint i = 0; i < n_ends; i++) {
    CstPoint end = g_array_index (ends, CstPoint, i);

    east_west[i] = cst_masonry_is (design, (CstPoint){ end.x - 1, end.y }, CST_TILES_FRONT) &&
                   cst_masonry_is (design, (CstPoint){ end.x + 1, end.y }, CST_TILES_FRONT);
  }

  cst_piece_remove (design, piece);
  if (!(cst_prefab_get (piece.kind, design->id)->stands_on & CST_TILES (PARAPET)))
    return;
  for (guint i = 1; i < n_ends; i++)
    join_ends (design, g_array_index (ends, CstPoint, i), g_array_index (ends, CstPoint, 0),
               east_west[i]);
}
