#include "siege/build/gatehouse.h"

CstRect
cst_gatehouse_bounds (CstRecordId design)
{
  CstSize tower = cst_prefab_get (CST_PIECE_TOWER, design)->size;
  int gate = cst_prefab_get (CST_PIECE_GATE, design)->size.width;

  /* Stone towers stand astride the wall; wooden ones before it, as in the game's palisade. */
  return (CstRect){ -tower.width,
                    cst_record_id_material (design) == CST_MATERIAL_STONE ? -(tower.height / 2) : 0,
                    2 * tower.width + gate, tower.height };
}

static void
plan_towers (const CstRecord *design, CstPoint gate, CstPiece towers[2])
{
  CstRect bounds = cst_gatehouse_bounds (design->id);

  towers[0] = towers[1] = (CstPiece){ CST_PIECE_TOWER, { gate.x + bounds.x, gate.y + bounds.y } };
  towers[1].at.x += bounds.width + bounds.x;
}

static gboolean
stands (const CstRecord *design, CstPiece piece)
{
  CstPiece found;

  return cst_piece_find (design, piece.at, &found) && found.kind == piece.kind &&
         cst_point_equal (found.at, piece.at);
}

gboolean
cst_gatehouse_find (const CstRecord *design, CstPiece gateway, CstPiece towers[2])
{
  plan_towers (design, gateway.at, towers);
  return cst_prefab_get (gateway.kind, design->id)->tiles & CST_TILES_OPENING &&
         stands (design, towers[0]) && stands (design, towers[1]);
}

static gboolean
provide_gateway (CstRecord *design, CstPiece *gateway, GError **error)
{
  CstRect row = cst_piece_bounds (design, *gateway);
  CstPoint jambs[] = { { row.x - 1, row.y }, { row.x + row.width, row.y } };
  gboolean in_the_open = TRUE;

  for (CstPoint at = gateway->at; at.x < row.x + row.width; at.x++) {
    if (cst_masonry_is (design, at, CST_TILES_OPENING) && cst_piece_find (design, at, gateway))
      return TRUE;
    in_the_open &= !cst_masonry_is_near (design, at, CST_WALL_THICKNESS, CST_TILES_WALL);
  }

  /* A gateway wants a wall, and the towers will take the place of these ends of one. */
  for (guint i = 0; in_the_open && i < G_N_ELEMENTS (jambs); i++)
    if (cst_masonry_is (design, jambs[i], CST_TILES_BARE))
      cst_masonry_lay (design, jambs[i], CST_TILE_PARAPET);

  return cst_piece_place (design, gateway->kind, gateway->at, error);
}

gboolean
cst_gatehouse_place (CstRecord *design, CstPiece gateway, GError **error)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);
  CstPiece towers[2];

  if (!provide_gateway (trial, &gateway, error))
    return FALSE;

  plan_towers (trial, gateway.at, towers);
  for (guint i = 0; i < G_N_ELEMENTS (towers); i++)
    if (!stands (trial, towers[i]) && !cst_piece_place (trial, towers[i].kind, towers[i].at, error))
      return FALSE;

  design->castle = trial->castle;
  return TRUE;
}
