/* Where a piece may stand, in words when it may not, and what is built along with it. */
#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/facing.h"
#include "siege/build/gateway.h"
#include "siege/build/pieces.h"
#include "siege/build/stairs.h"

static gboolean
refuse (GError **error, const char *reason)
{
  return cst_fail (error, CST_ERROR_REFUSED, "%s", reason);
}

static const char *
describe_obstacle (CstTileKind kind)
{
  if (kind == CST_TILE_MOAT)
    return _ ("This cannot stand in the moat");
  if (kind == CST_TILE_STAIRS)
    return _ ("Stairs are in the way");
  if (cst_tiles_have (CST_TILES_WALL, kind))
    return _ ("A wall is in the way");
  if (cst_tiles_have (CST_TILES_OPENING | CST_TILES (THRESHOLD) | CST_TILES (ARCHWAY), kind))
    return _ ("A gateway is in the way");

  return _ ("A building is in the way");
}

static gboolean
check (const CstRecord *design, CstPiece piece, GError **error)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);
  CstRect bounds = cst_piece_bounds (design, piece);
  CstMaterial material = cst_record_id_material (design->id);
  CstRect area = prefab->area;

  if (prefab->n_body == 0)
    return refuse (error, _ ("This can only be built in a stone castle"));
  if (bounds.x < area.x || bounds.x + bounds.width > area.x + area.width || bounds.y < area.y ||
      bounds.y + bounds.height > area.y + area.height)
    return refuse (error, _ ("This is too near the edge of the battlefield"));

  for (guint i = 0; i < prefab->n_body; i++) {
    CstPoint at = cst_point_add (piece.at, prefab->body[i].offset);

    if (!cst_masonry_is (design, at, prefab->stands_on))
      return refuse (error, describe_obstacle (cst_masonry_kind (design, at)));
    if (cst_gateway_is_passage (design, at))
      return refuse (error, describe_obstacle (CST_TILE_GATE));
    if (cst_tile_of (material, prefab->body[i].frame).kind == CST_TILE_STAIRS &&
        !cst_masonry_is (design, cst_point_add (at, cst_sides[CST_TO_NORTH]),
                         CST_TILES_GROUND | CST_TILES_BACKING))
      return refuse (error, _ ("There is no room for the stairs up to it"));
  }

  if (prefab->flight && cst_stairs_find_flight (design, bounds) < 0)
    return refuse (error, _ ("There is no room for the stairs up to it"));

  return !(prefab->tiles & CST_TILES_OPENING) || cst_gateway_check (design, bounds, error);
}

static void
build (CstRecord *design, CstPiece piece)
{
  const CstPrefab *prefab = cst_prefab_get (piece.kind, design->id);
  CstRect bounds = cst_piece_bounds (design, piece);

  if (prefab->tiles & CST_TILES_OPENING)
    cst_gateway_cut (design, bounds);
  cst_piece_stamp (design, piece);
  if (prefab->flight)
    cst_stairs_build_flight (design, bounds, cst_stairs_find_flight (design, bounds));
  if (prefab->tiles & CST_TILES (TOWER))
    cst_stairs_open_doors (design, bounds);
}

/* The game wants exactly one flag. */
static void
give_up_flag (CstRecord *design, CstPieceKind successor)
{
  const guint8 *flag = memchr (design->castle.frame, CST_FRAME_FLAG, CST_CASTLE_CELLS);
  CstPiece holder;

  if (flag && successor == CST_PIECE_KEEP &&
      cst_piece_find (design, cst_castle_point ((int) (flag - design->castle.frame)), &holder))
    cst_piece_remove (design, holder);
  cst_flags_lower (design);
}

/* Looks in growing squares. The reason given is that for the place asked for. */
static gboolean
find_place (const CstRecord *design, CstPiece *piece, int reach, GError **error)
{
  for (int radius = 0; radius <= reach; radius++) {
    for (int y = -radius; y <= radius; y++) {
      for (int x = -radius; x <= radius; x += ABS (y) == radius ? 1 : 2 * radius) {
        CstPiece moved = { piece->kind, { piece->at.x + x, piece->at.y + y } };

        if (check (design, moved, NULL)) {
          *piece = moved;
          return TRUE;
        }
      }
    }
  }
  return check (design, *piece, error);
}

static gboolean
place (CstRecord *design, CstPiece piece, int reach, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  CstTiles tiles = cst_prefab_get (piece.kind, design->id)->tiles;

  if (tiles & CST_TILES (FLAG))
    give_up_flag (design, piece.kind);
  if (tiles & CST_TILES_OPENING && reach == 0)
    cst_gateway_straighten (design, cst_piece_bounds (design, piece));
  if (!find_place (design, &piece, reach, error)) {
    design->castle = before->castle;
    return FALSE;
  }

  build (design, piece);
  cst_facing_mend (design, before, NULL);
  return TRUE;
}

gboolean
cst_piece_place (CstRecord *design, CstPieceKind kind, CstPoint at, GError **error)
{
  return place (design, (CstPiece){ kind, at }, 0, error);
}

gboolean
cst_piece_place_near (CstRecord *design, CstPieceKind kind, CstPoint at, int reach)
{
  return place (design, (CstPiece){ kind, at }, reach, NULL);
}

gboolean
cst_piece_place_around (CstRecord *design, CstPieceKind kind, CstPoint middle, int reach)
{
  CstSize size = cst_prefab_get (kind, design->id)->size;

  return cst_piece_place_near (
    design, kind, (CstPoint){ middle.x - size.width / 2, middle.y - size.height / 2 }, reach);
}
