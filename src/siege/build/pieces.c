/* Finds, stamps and removes pieces. Whether one may stand somewhere is placement.c's matter. */
#include "siege/build/pieces.h"

#include "siege/build/stairs.h"

#define TILES_OF_PIECES                                                                            \
  (CST_TILES_TOWER | CST_TILES_OPENING | CST_TILES (HOUSE) | CST_TILES (LADDER) |                  \
   CST_TILES (STAIRS))

/* A tower is still itself with doors cut in it, or with the flag raised or lowered. */
static gboolean
stands_at (const CstRecord *design, const CstPrefab *prefab, CstPoint origin)
{
  CstMaterial material = cst_record_id_material (design->id);
  guint n_altered = 0;

  for (const CstPrefabCell *cell = prefab->body; cell < prefab->body + prefab->n_body; cell++) {
    CstPoint at = cst_point_add (origin, cell->offset);

    if (!cst_castle_contains (at))
      return FALSE;
    if (design->castle.frame[cst_castle_index (at)] == cell->frame)
      continue;
    if (!cst_tiles_have (CST_TILES_TOWER, cst_tile_of (material, cell->frame).kind) ||
        !cst_masonry_is (design, at, CST_TILES (TOWER) | CST_TILES (LADDER) | CST_TILES (FLAG)) ||
        ++n_altered > prefab->n_body / 3)
      return FALSE;
  }
  return TRUE;
}

gboolean
cst_piece_find (const CstRecord *design, CstPoint at, CstPiece *piece)
{
  if (!cst_masonry_is (design, at, TILES_OF_PIECES))
    return FALSE;

  for (CstPieceKind kind = 0; kind < CST_N_PIECE_KINDS; kind++) {
    const CstPrefab *prefab = cst_prefab_get (kind, design->id);

    for (guint i = 0; i < prefab->n_body; i++) {
      *piece = (CstPiece){ kind, cst_point_subtract (at, prefab->body[i].offset) };
      if (stands_at (design, prefab, piece->at))
        return TRUE;
    }
  }
  return FALSE;
}

GArray *
cst_pieces_find (const CstRecord *design, const CstMask *cells)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (CstPiece));
  CstMask unseen;

  cst_masonry_select (design, TILES_OF_PIECES, &unseen);
  if (cells)
    cst_mask_combine (&unseen, cells, CST_COMBINE_INTERSECT);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPiece piece;

    if (unseen.cells[cell] && cst_piece_find (design, cst_castle_point (cell), &piece)) {
      g_array_append_val (pieces, piece);
      cst_piece_mark (design, piece, &unseen, FALSE);
    }
  }
  return pieces;
}

CstRect
cst_piece_bounds (const CstRecord *design, CstPiece piece)
{
  CstSize size = cst_prefab_get (piece.kind, design->id)->size;

  return (CstRect){ piece.at.x, piece.at.y, size.width, size.height };
}

void
cst_piece_mark (const CstRecord *design, CstPiece piece, CstMask *cells, gboolean on)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);

  for (guint i = 0; i < prefab->n_body; i++)
    cst_mask_set (cells, cst_point_add (piece.at, prefab->body[i].offset), on);
}

static gboolean
lies_under_wall (const CstRecord *design, CstPoint at)
{
  const CstTiles wall = CST_TILES (PARAPET) | CST_TILES (WALK);

  return cst_masonry_is (design, (CstPoint){ at.x, at.y - 1 }, wall) ||
         cst_masonry_is (design, (CstPoint){ at.x - 1, at.y }, wall);
}

void
cst_piece_stamp (CstRecord *design, CstPiece piece)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);

  for (guint i = 0; i < prefab->n_body; i++) {
    CstPoint at = cst_point_add (piece.at, prefab->body[i].offset);

    if (cst_castle_contains (at))
      design->castle.frame[cst_castle_index (at)] = prefab->body[i].frame;
  }
  for (guint i = 0; i < prefab->n_trim; i++) {
    CstPoint at = cst_point_add (piece.at, prefab->trim[i].offset);
    CstTile tile = cst_tile_of (cst_record_id_material (design->id), prefab->trim[i].frame);
    /* A smashed gate's wreck is made from its threshold, so that cannot give way to water; nor can
     * a rim. */
    gboolean is_rim = cst_prefab_is_rim (prefab, prefab->trim[i]);
    CstTiles under = is_rim || tile.kind == CST_TILE_THRESHOLD ? CST_TILES_BARE : CST_TILES_GROUND;

    /* The edge of its shadow would put a patch of light into that of a wall. */
    if (tile.kind == CST_TILE_GROUND && !is_rim && lies_under_wall (design, at))
      continue;
    if (cst_castle_contains (at) && cst_masonry_is (design, at, under))
      design->castle.frame[cst_castle_index (at)] = prefab->trim[i].frame;
  }
}

static void
lower_flag (CstRecord *design, CstPoint at)
{
  gboolean aloft = cst_masonry_is_beside (design, at, CST_TILES (TOWER) | CST_TILES (BATTLEMENT));

  cst_masonry_lay (design, at, aloft ? CST_TILE_TOWER : CST_TILE_GRASS);
}

void
cst_flags_lower (CstRecord *design)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (design->castle.frame[cell] == CST_FRAME_FLAG)
      lower_flag (design, cst_castle_point (cell));
}

static void
remove_vault (CstRecord *design, CstPoint gate)
{
  for (CstPoint at = { gate.x, gate.y - 1 }; cst_masonry_is (design, at, CST_TILES (ARCHWAY));
       at.y--)
    cst_masonry_lay (design, at, CST_TILE_GRASS);
}

void
cst_piece_remove (CstRecord *design, CstPiece piece)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);

  if (piece.kind == CST_PIECE_FLAG) {
    if (cst_masonry_is (design, piece.at, CST_TILES (FLAG)))
      lower_flag (design, piece.at);
    return;
  }

  for (guint i = 0; i < prefab->n_body; i++) {
    CstPoint at = cst_point_add (piece.at, prefab->body[i].offset);

    cst_masonry_lay (design, at, CST_TILE_GRASS);
    if (prefab->tiles & CST_TILES_OPENING)
      remove_vault (design, at);
  }
  for (guint i = 0; i < prefab->n_trim; i++) {
    CstPoint at = cst_point_add (piece.at, prefab->trim[i].offset);

    if (cst_castle_contains (at) &&
        design->castle.frame[cst_castle_index (at)] == prefab->trim[i].frame)
      cst_masonry_lay (design, at, CST_TILE_GRASS);
  }
  if (prefab->tiles & CST_TILES (BATTLEMENT))
    cst_stairs_remove_around (design, cst_piece_bounds (design, piece));
}

/* A door that no walk leads to any more gets its battlement back. */
static void
close_doors (CstRecord *design, CstPiece tower)
{
  const CstPrefab *prefab = cst_prefab_get (tower.kind, design->id);

  for (guint i = 0; i < prefab->n_body; i++) {
    CstPoint at = cst_point_add (tower.at, prefab->body[i].offset);

    if (cst_masonry_is (design, at, CST_TILES (LADDER)) &&
        !cst_masonry_is_beside (design, at, CST_TILES (WALK)))
      design->castle.frame[cst_castle_index (at)] = prefab->body[i].frame;
  }
}

void
cst_pieces_refit (CstRecord *design, const CstMask *cells)
{
  g_autoptr (GArray) pieces = NULL;
  CstMask near = *cells;

  cst_castle_grow (&near, CST_WALL_THICKNESS);
  pieces = cst_pieces_find (design, &near);
  for (guint i = 0; i < pieces->len; i++) {
    CstPiece piece = g_array_index (pieces, CstPiece, i);

    if (cst_prefab_get (piece.kind, design->id)->tiles & CST_TILES (TOWER)) {
      close_doors (design, piece);
      cst_stairs_open_doors (design, cst_piece_bounds (design, piece));
    }
  }
}
