#include "siege/damage/fit.h"

#include "siege/model/ground.h"
#include "siege/model/reach.h"

/* The cells of the towers that lean on a wall of the design, and of a drawbridge let down. */
static void
find_timber (const CstRuin *ruin, CstMask *timber)
{
  cst_mask_init (timber, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    int side = cst_ramp_side (ruin->block.cells[cell].frame, ruin->block.cells[cell].flags);
    CstPoint corner = cst_castle_point (cell);
    CstPoint wall = cst_ramp_wall (cst_ramp_cell (corner, CST_RAMP_MIDDLE), MAX (side, 0));

    if (side >= 0 && cst_battlefield_cell (&ruin->whole, wall)->height == CST_HEIGHT_WALL) {
      cst_mask_add_rect (timber, (CstRect){ corner.x, corner.y, CST_RAMP_SIDE, CST_RAMP_SIDE });
      cst_mask_set (timber, wall, TRUE);
    }
  }
  cst_mask_add_rect (timber, cst_drawbridge_fall (&ruin->whole));
}

static gboolean
is_misfit (const CstRuin *ruin, const CstMask *timber, int cell)
{
  CstSiegeCell now = ruin->block.cells[cell];
  CstTileKind whole = ruin->whole.kinds[cell];

  if (!cst_ruin_is_damaged (ruin, cell))
    return FALSE;

  switch (ruin->field.kinds[cell]) {
  case CST_TILE_EARTH:
    return now.frame >= CST_N_GRASS_FRAMES && whole == CST_TILE_MOAT && !timber->cells[cell];
  case CST_TILE_RUBBLE:
    return ruin->whole.cells[cell].height == CST_HEIGHT_GROUND;
  case CST_TILE_OPEN_GATE:
    return whole != CST_TILE_GATE;
  case CST_TILE_WRECK:
    return whole != CST_TILE_THRESHOLD && whole != CST_TILE_DRAWBRIDGE;
  case CST_TILE_SIEGE_TOWER:
    return !timber->cells[cell];
  default:
    return !timber->cells[cell] || now.flags != 0 ||
           cst_tile_of (ruin->whole.material, now.frame).kind != CST_TILE_PLANKS;
  }
}

guint
cst_ruin_find_misfits (const CstRuin *ruin, CstMask *misfits)
{
  CstMask timber;

  find_timber (ruin, &timber);
  cst_mask_init (misfits, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    misfits->cells[cell] = is_misfit (ruin, &timber, cell);
  return cst_mask_count (misfits);
}

void
cst_siege_follow_design (CstRecord *siege, const CstRecord *before)
{
  g_autofree CstRuin *ruin = cst_ruin_new (siege);
  CstMask stale;

  if (cst_record_is_unused (siege))
    return;

  cst_ruin_find_misfits (ruin, &stale);
  for (int cell = 0; before && cell < CST_CASTLE_CELLS; cell++)
    stale.cells[cell] |= ruin->field.kinds[cell] == CST_TILE_EARTH &&
                         cst_tile_of (ruin->whole.material, before->castle.frame[cell]).kind !=
                           ruin->whole.kinds[cell];
  cst_ruin_repair (ruin, &stale);
  siege->siege = ruin->block;
}
