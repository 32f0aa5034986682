#include "skirmish/model/terrain.h"

const CstGroundType cst_grounds[CST_N_GROUNDS] = {
  [CST_GROUND_GRASS] = { "grass", CST_TERRAIN_GRASS },
  [CST_GROUND_FOREST] = { "forest", CST_TERRAIN_FOREST, TRUE },
  [CST_GROUND_WATER] = { "water", CST_TERRAIN_WATER, TRUE },
  [CST_GROUND_SCRUB] = { "scrub", CST_TERRAIN_SCRUB },
  [CST_GROUND_STAKES] = { "stakes", CST_TERRAIN_STAKES, TRUE },
  [CST_GROUND_ROCKS] = { "rocks", CST_TERRAIN_ROCKS, TRUE },
  [CST_GROUND_BUSHES] = { "bushes", CST_TERRAIN_BUSHES, TRUE },
  [CST_GROUND_BRIDGE] = { "bridge", CST_TERRAIN_BRIDGE_NORTH },
};

CstGround
cst_field_ground_of (const CstField *field, guint8 byte)
{
  for (CstGround ground = 0; ground < CST_N_GROUNDS; ground++)
    if (cst_grounds[ground].byte == byte)
      return ground;

  if (byte == CST_TERRAIN_BRIDGE_SPAN || byte == CST_TERRAIN_BRIDGE_SOUTH)
    return CST_GROUND_BRIDGE;
  if (field->source == CST_FIELD_CUSTOM)
    return CST_GROUND_GRASS;
  if (byte > CST_TERRAIN_ROCKS && byte <= CST_TERRAIN_LAST_ROCKS)
    return CST_GROUND_ROCKS;

  return byte > CST_TERRAIN_BUSHES && byte <= CST_TERRAIN_LAST_BUSHES ? CST_GROUND_BUSHES
                                                                      : CST_GROUND_GRASS;
}

void
cst_field_fill (CstField *field, CstRect cells, guint8 byte)
{
  for (CstPoint at = { .y = cells.y }; at.y < cells.y + cells.height; at.y++)
    for (at.x = cells.x; at.x < cells.x + cells.width; at.x++)
      if (cst_castle_contains (at))
        field->terrain[cst_castle_index (at)] = byte;
}

gboolean
cst_field_rect_meets (CstRect rect, const CstMask *cells)
{
  for (CstPoint at = { .y = rect.y }; at.y < rect.y + rect.height; at.y++)
    for (at.x = rect.x; at.x < rect.x + rect.width; at.x++)
      if (cst_mask_get (cells, at))
        return TRUE;

  return FALSE;
}
