/* Reads and lays a design's cells by kind, so that building code names no frames. */
#include "siege/build/masonry.h"

CstTileKind
cst_masonry_kind (const CstRecord *design, CstPoint at)
{
  if (!cst_castle_contains (at))
    return CST_TILE_GRASS;

  return cst_tile_of (cst_record_id_material (design->id),
                      design->castle.frame[cst_castle_index (at)])
    .kind;
}

gboolean
cst_masonry_is (const CstRecord *design, CstPoint at, CstTiles tiles)
{
  return cst_tiles_have (tiles, cst_masonry_kind (design, at));
}

gboolean
cst_masonry_is_beside (const CstRecord *design, CstPoint at, CstTiles tiles)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    if (cst_masonry_is (design, cst_point_add (at, cst_sides[side]), tiles))
      return TRUE;

  return FALSE;
}

gboolean
cst_masonry_is_near (const CstRecord *design, CstPoint at, int reach, CstTiles tiles)
{
  for (int y = at.y - reach; y <= at.y + reach; y++)
    for (int x = at.x - reach; x <= at.x + reach; x++)
      if (cst_masonry_is (design, (CstPoint){ x, y }, tiles))
        return TRUE;

  return FALSE;
}

void
cst_masonry_select (const CstRecord *design, CstTiles tiles, CstMask *cells)
{
  CstMaterial material = cst_record_id_material (design->id);
  guint8 wanted[G_MAXUINT8 + 1];

  for (guint frame = 0; frame < G_N_ELEMENTS (wanted); frame++)
    wanted[frame] = cst_tiles_have (tiles, cst_tile_of (material, (guint8) frame).kind);

  cst_mask_init (cells, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells->cells[cell] = wanted[design->castle.frame[cell]];
}

gboolean
cst_masonry_is_stone (const CstRecord *design)
{
  return cst_record_id_material (design->id) == CST_MATERIAL_STONE;
}

void
cst_masonry_lay (CstRecord *design, CstPoint at, CstTileKind kind)
{
  int frame = cst_tile_plain_frame (cst_record_id_material (design->id), kind);

  g_return_if_fail (frame >= 0);

  if (cst_masonry_kind (design, at) != kind && cst_castle_contains (at))
    design->castle.frame[cst_castle_index (at)] = (guint8) frame;
}

void
cst_masonry_clear (CstRecord *design)
{
  memset (design->castle.frame, CST_FRAME_GRASS, sizeof design->castle.frame);
  memset (design->castle.marker, 0, sizeof design->castle.marker);
}
