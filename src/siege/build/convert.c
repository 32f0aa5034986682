/* Lifts the pieces out, carries the rest over kind by kind, faces it, and sets the pieces back. */
#include "siege/build/convert.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/facing.h"
#include "siege/build/stairs.h"
#include "siege/build/walls.h"

/* How far a building that has changed shape may move to find room. */
#define BUILDING_REACH 5
/* Stone has no bank to climb, so one cell in this many of a bank becomes stairs. */
#define STAIRS_SPACING 9

typedef struct {
  CstRecord *design;
  CstRecord *source; /* a copy, which loses its pieces */
  CstTurn turn;
  gboolean converting;
  gboolean upright; /* south is still south */
} Rebuild;

static gboolean
is_opening (CstPieceKind kind)
{
  return kind == CST_PIECE_GATE || kind == CST_PIECE_DRAWBRIDGE;
}

static gboolean
is_tower (CstPieceKind kind)
{
  return kind == CST_PIECE_TOWER || kind == CST_PIECE_ROUND_TOWER;
}

/* Towers stay, since they seal the wall whatever their size; so does the way up to a keep that
 * keeps its own. */
static void
lift_piece (Rebuild *self, CstPiece piece)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, self->source->id);

  if (is_tower (piece.kind) || (prefab->flight && !self->converting))
    return;

  if (is_opening (piece.kind) && !self->upright)
    cst_wall_replace_piece (self->source, piece);
  else
    cst_piece_remove (self->source, piece);
}

static CstTileKind
counterpart_in_wood (const CstRecord *source, CstPoint at, CstTileKind kind)
{
  if (kind == CST_TILE_WALK && cst_masonry_is_near (source, at, 2, CST_TILES (PARAPET)) &&
      !cst_masonry_is_near (source, at, 1, CST_TILES (PARAPET)) &&
      !cst_masonry_is_beside (source, at, CST_TILES (LADDER)))
    return CST_TILE_BANK;
  if (kind == CST_TILE_ARCHWAY ||
      (kind == CST_TILE_STAIRS && cst_masonry_is_near (source, at, 3, CST_TILES (PARAPET))))
    return CST_TILE_GRASS;

  return kind;
}

static CstTileKind
counterpart_in_stone (const CstRecord *source, CstPoint at, CstTileKind kind)
{
  if (kind != CST_TILE_BANK)
    return kind;

  return (at.x + at.y) % STAIRS_SPACING == 0 && cst_masonry_is_beside (source, at, CST_TILES_GROUND)
           ? CST_TILE_STAIRS
           : CST_TILE_WALK;
}

static gboolean
carry_cell (Rebuild *self, CstPoint at, GError **error)
{
  CstMaterial material = cst_record_id_material (self->design->id);
  CstPoint image = cst_turn_point (self->turn, CST_CASTLE_SIDE, at);
  CstTileKind kind = cst_masonry_kind (self->source, at);

  if (cst_masonry_is (self->source, at, CST_TILES_GROUND | CST_TILES (THRESHOLD)))
    return TRUE;
  if (self->converting)
    kind = material == CST_MATERIAL_STONE ? counterpart_in_stone (self->source, at, kind)
                                          : counterpart_in_wood (self->source, at, kind);

  if (cst_tile_plain_frame (material, kind) >= 0)
    cst_masonry_lay (self->design, image, kind);
  else if (!self->converting)
    self->design->castle.frame[cst_castle_index (image)] =
      self->source->castle.frame[cst_castle_index (at)];
  else
    return cst_fail (error, CST_ERROR_REFUSED,
                     material == CST_MATERIAL_STONE
                       ? _ ("What stands at %d,%d cannot be built in stone")
                       : _ ("What stands at %d,%d cannot be built in wood"),
                     at.x, at.y);

  return TRUE;
}

/* A piece of @kind with its middle where that of @piece has gone. */
static CstPiece
image_of (const Rebuild *self, CstPiece piece, CstPieceKind kind)
{
  CstRect bounds =
    cst_turn_rect (self->turn, CST_CASTLE_SIDE, cst_piece_bounds (self->source, piece));
  CstSize size = cst_prefab_get (kind, self->design->id)->size;

  return (CstPiece){
    kind,
    { bounds.x + (bounds.width - size.width) / 2, bounds.y + (bounds.height - size.height) / 2 },
  };
}

static void
restore_opening (CstRecord *design, CstPiece piece)
{
  CstRect row = cst_piece_bounds (design, piece);

  cst_piece_stamp (design, piece);
  for (int y = row.y - 1; cst_masonry_is_stone (design) && y > row.y - CST_WALL_THICKNESS; y--)
    for (CstPoint at = { row.x, y }; at.x < row.x + row.width; at.x++)
      if (cst_masonry_is (design, at, CST_TILES_GROUND))
        cst_masonry_lay (design, at, CST_TILE_ARCHWAY);
}

/* A tower's picture does not turn, so its doors are cut anew. */
static void
restore_tower (CstRecord *design, CstPiece piece)
{
  CstRect bounds = cst_piece_bounds (design, piece);

  cst_piece_stamp (design, piece);
  for (CstPoint at = { .y = bounds.y - 1 }; at.y <= bounds.y + bounds.height; at.y++)
    for (at.x = bounds.x - 1; at.x <= bounds.x + bounds.width; at.x++)
      if (cst_masonry_is (design, at, CST_TILES (LADDER)) &&
          !cst_masonry_is_beside (design, at, CST_TILES (TOWER)))
        cst_masonry_lay (design, at, CST_TILE_WALK);
  cst_stairs_open_doors (design, bounds);
}

/* Sets back a piece that takes up the cells that it did. Returns FALSE for any other. */
static gboolean
restore_in_place (Rebuild *self, CstPiece piece)
{
  CstSize size = cst_prefab_get (piece.kind, self->source->id)->size;

  if (is_opening (piece.kind)) {
    if (self->upright)
      restore_opening (self->design,
                       image_of (self, piece, self->converting ? CST_PIECE_GATE : piece.kind));
    return self->upright;
  }
  if (self->converting)
    return is_tower (piece.kind);
  if (size.width != size.height && self->turn & CST_TURN_TRANSPOSE)
    return FALSE;

  if (is_tower (piece.kind) || cst_prefab_get (piece.kind, self->design->id)->flight)
    restore_tower (self->design, image_of (self, piece, piece.kind));
  else
    cst_piece_stamp (self->design, image_of (self, piece, piece.kind));
  return TRUE;
}

/* The middle of the southern face of the ward that @opening led into. */
static CstPoint
find_new_front (const Rebuild *self, CstPiece opening)
{
  CstPoint behind = { opening.at.x, opening.at.y - 1 };
  CstMask ward;
  CstRect bounds;

  cst_masonry_select (self->design, ~CST_TILES_FRONT, &ward);
  cst_mask_keep_joined (&ward, cst_turn_point (self->turn, CST_CASTLE_SIDE, behind));
  bounds = cst_mask_bounds (&ward);
  return (CstPoint){
    bounds.x + (bounds.width - cst_piece_bounds (self->source, opening).width) / 2,
    bounds.y + bounds.height,
  };
}

static gboolean
relocate (Rebuild *self, CstPiece piece, GError **error)
{
  CstPieceKind kind = piece.kind == CST_PIECE_FLAG ? CST_PIECE_KEEP : piece.kind;
  CstPiece image = image_of (self, piece, kind);

  if (is_opening (kind))
    return cst_piece_place_near (self->design, kind, find_new_front (self, piece),
                                 CST_CASTLE_SIDE) ||
           cst_fail (error, CST_ERROR_REFUSED,
                     _ ("A gate must face south, and no wall would be left to take it"));

  return cst_piece_place_near (self->design, kind, image.at, BUILDING_REACH) ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("The building at %d,%d would change shape, and there is no room for that"),
                   piece.at.x, piece.at.y);
}

void
cst_convert_marker (CstCastle *castle, CstMarker marker)
{
  static const int reach = 4; /* the width of a footprint */

  for (int distance = 0; distance <= reach; distance++) {
    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
      CstMarker moved = marker;

      moved.at = cst_point_step (marker.at, cst_around[i], distance);
      if (cst_marker_place (castle, moved, NULL))
        return;
    }
  }
}

static void
carry_markers (Rebuild *self)
{
  CstMarkers markers;

  if (self->turn == CST_TURN_NONE) {
    memcpy (self->design->castle.marker, self->source->castle.marker, CST_CASTLE_CELLS);
    return;
  }

  cst_markers_scan (&markers, &self->source->castle);
  for (CstMarker *marker = markers.items; marker < markers.items + markers.n_items; marker++) {
    marker->at = cst_turn_point (self->turn, CST_CASTLE_SIDE, marker->at);
    cst_convert_marker (&self->design->castle, *marker);
  }
}

/* Stamping a keep raises its flag, and stamping a tower covers one. */
static void
carry_flags (CstRecord *design, const CstRecord *source, CstTurn turn)
{
  cst_flags_lower (design);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint image = cst_turn_point (turn, CST_CASTLE_SIDE, cst_castle_point (cell));

    if (source->castle.frame[cell] == CST_FRAME_FLAG)
      design->castle.frame[cst_castle_index (image)] = CST_FRAME_FLAG;
  }
}

static gboolean
restore_pieces (Rebuild *self, const GArray *pieces, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (self->design);
  g_autoptr (GArray) homeless = g_array_new (FALSE, FALSE, sizeof (CstPiece));

  for (guint i = 0; i < pieces->len; i++)
    if (!restore_in_place (self, g_array_index (pieces, CstPiece, i)))
      g_array_append_val (homeless, g_array_index (pieces, CstPiece, i));
  cst_facing_mend (self->design, before, NULL);

  for (guint i = 0; i < homeless->len; i++)
    if (!relocate (self, g_array_index (homeless, CstPiece, i), error))
      return FALSE;

  return TRUE;
}

gboolean
cst_convert_design (CstRecord *design, const CstRecord *source, CstTurn turn, GError **error)
{
  g_autoptr (CstRecord) shell = cst_record_copy (source);
  g_autoptr (GArray) pieces = cst_pieces_find (source, NULL);
  Rebuild self = { design, shell, turn,
                   cst_masonry_is_stone (design) != cst_masonry_is_stone (source),
                   turn == CST_TURN_NONE || turn == CST_TURN_FLIP_X };
  CstMask everything;

  for (guint i = 0; i < pieces->len; i++)
    lift_piece (&self, g_array_index (pieces, CstPiece, i));

  cst_masonry_clear (design);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (!carry_cell (&self, cst_castle_point (cell), error))
      return FALSE;

  cst_mask_init (&everything, CST_CASTLE_SIZE);
  cst_mask_invert (&everything);
  cst_facing_redo (design, &everything);
  if (!restore_pieces (&self, pieces, error))
    return FALSE;

  if (!self.converting)
    carry_flags (design, source, turn);
  carry_markers (&self);
  return TRUE;
}
