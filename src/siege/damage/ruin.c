#include "siege/damage/ruin.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/model/ground.h"
#include "siege/model/reach.h"

#define TILES_GATEWAY (CST_TILES_OPENING | CST_TILES (THRESHOLD))

static void
restore_cell (CstRuin *ruin, int cell)
{
  ruin->block.cells[cell] =
    (CstSiegeCell){ ruin->whole.cells[cell].frame, ruin->whole.cells[cell].flags };
}

static void
rebuild_field (CstRuin *ruin)
{
  ruin->field = ruin->whole;
  cst_battlefield_apply_damage (&ruin->field, &ruin->block);
}

CstRuin *
cst_ruin_new (const CstRecord *siege)
{
  CstRuin *ruin = g_new (CstRuin, 1);

  cst_battlefield_build_undamaged (&ruin->whole, siege);
  ruin->block = siege->siege;
  if (cst_record_is_unused (siege))
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      restore_cell (ruin, cell);
  rebuild_field (ruin);
  return ruin;
}

gboolean
cst_ruin_is_damaged (const CstRuin *ruin, int cell)
{
  const CstBattleCell *whole = &ruin->whole.cells[cell];
  CstSiegeCell now = ruin->block.cells[cell];

  if ((now.flags & ~CST_CELL_BLOCKED) != whole->flags)
    return TRUE;
  if (ruin->whole.kinds[cell] == CST_TILE_GRASS)
    return now.frame >= CST_N_GRASS_FRAMES;

  return ruin->whole.kinds[cell] == CST_TILE_MOAT ? !cst_moat_pattern (now.frame)
                                                  : now.frame != whole->frame;
}

static gboolean
is_open_gate (const CstRuin *ruin, int cell)
{
  guint8 shut = CST_CELL_GATE | CST_CELL_DRAWBRIDGE;

  return cell >= 0 && ruin->whole.cells[cell].flags & shut &&
         !(ruin->block.cells[cell].flags & shut);
}

/* A gate is an inner one when those who hack at it stand in the bailey. */
static void
count_gate (const CstRuin *ruin, int cell, CstToll *toll)
{
  CstPoint south = cst_point_add (cst_castle_point (cell), cst_sides[CST_TO_SOUTH]);

  if (cst_battlefield_cell (&ruin->whole, south)->surface == CST_SURFACE_BAILEY)
    toll->inner_gates++;
  else
    toll->outer_gate = TRUE;
}

void
cst_ruin_count (const CstRuin *ruin, CstToll *toll)
{
  *toll = (CstToll){ 0 };
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    guint8 flags = ruin->block.cells[cell].flags;
    gboolean moat = ruin->whole.kinds[cell] == CST_TILE_MOAT;

    toll->any |= cst_ruin_is_damaged (ruin, cell);
    toll->has_moat |= moat;
    toll->moat_filled += moat && (flags & CST_CELL_DOCKED || !(flags & CST_CELL_IMPASSABLE));
    toll->breaches += flags & CST_CELL_RUBBLE &&
                      cst_battlefield_count_beside (&ruin->whole, cell, CST_SURFACE_BAILEY) > 0;
    if (is_open_gate (ruin, cell) && !is_open_gate (ruin, cst_castle_beside (cell, CST_TO_WEST)))
      count_gate (ruin, cell, toll);
  }
}

/* The whole of each thing of the undamaged castle that is made of @tiles and that @cells touch. */
static void
find_things (const CstRuin *ruin, const CstMask *cells, CstTiles tiles, CstMask *things)
{
  CstMask untouched;
  CstRegion thing;

  cst_battlefield_select (&ruin->whole, tiles, things);
  untouched = *things;
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells->cells[cell])
      cst_region_take (&thing, &untouched, cst_castle_point (cell));
  cst_mask_combine (things, &untouched, CST_COMBINE_SUBTRACT);
}

static gboolean
blends_with_rubble (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_RUBBLE || cell->surface == CST_SURFACE_BANK ||
         cell->surface == CST_SURFACE_FIELD || cell->surface == CST_SURFACE_BAILEY;
}

/* Redraws the rubble in and around the cells that have just @changed. */
static void
mend_rubble (CstRuin *ruin, const CstMask *changed)
{
  CstMask stale = *changed;

  rebuild_field (ruin);
  cst_castle_grow (&stale, 1);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);
    guint8 neighbours = 0;

    if (!stale.cells[cell] || !(ruin->block.cells[cell].flags & CST_CELL_RUBBLE))
      continue;
    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
      neighbours |=
        blends_with_rubble (cst_battlefield_cell (&ruin->field, cst_point_add (at, cst_around[i])))
        << i;
    ruin->block.cells[cell].frame = cst_rubble_frame (at, neighbours);
  }
}

void
cst_ruin_breach (CstRuin *ruin, const CstMask *cells)
{
  CstMask fallen = { CST_CASTLE_SIZE };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    fallen.cells[cell] = cells->cells[cell] && cst_catapult_can_harm (&ruin->field.cells[cell]);
    if (fallen.cells[cell])
      ruin->block.cells[cell].flags = CST_CELL_RUBBLE;
  }
  mend_rubble (ruin, &fallen);
}

void
cst_ruin_fill_moat (CstRuin *ruin, const CstMask *cells)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells->cells[cell] && ruin->field.kinds[cell] == CST_TILE_MOAT)
      ruin->block.cells[cell] =
        (CstSiegeCell){ ruin->block.cells[cell].frame % CST_N_GRASS_FRAMES };
}

void
cst_ruin_open_gates (CstRuin *ruin, const CstMask *cells)
{
  CstMask gates;

  find_things (ruin, cells, TILES_GATEWAY, &gates);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    const CstBattleCell *whole = &ruin->whole.cells[cell];

    if (!gates.cells[cell])
      continue;
    if (ruin->whole.kinds[cell] == CST_TILE_GATE)
      ruin->block.cells[cell].flags &= ~CST_CELL_GATE;
    else if (ruin->whole.kinds[cell] == CST_TILE_DRAWBRIDGE)
      ruin->block.cells[cell] = (CstSiegeCell){ whole->frame + CST_DRAWBRIDGE_TO_WRECK };
    else if (cst_battlefield_kind (
               &ruin->whole, cst_point_add (cst_castle_point (cell), cst_sides[CST_TO_NORTH])) ==
             CST_TILE_GATE)
      ruin->block.cells[cell].frame = whole->frame + CST_SHEET_ROW;
  }
}

void
cst_ruin_burn (CstRuin *ruin, const CstMask *cells)
{
  CstMask houses;

  find_things (ruin, cells, CST_TILES (HOUSE), &houses);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (houses.cells[cell] && ruin->block.cells[cell].flags != 0)
      ruin->block.cells[cell] = (CstSiegeCell){ cst_grass_frame (cst_castle_point (cell)) };
}

/* Adds each docked tower that @cells touch, with the wall cell that it leans on. */
static void
add_towers (const CstRuin *ruin, const CstMask *cells, CstMask *all)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    int side = cst_ramp_side (ruin->block.cells[cell].frame, ruin->block.cells[cell].flags);
    CstPoint corner = cst_castle_point (cell);
    CstMask tower, touched;

    if (side < 0)
      continue;
    cst_mask_init (&tower, CST_CASTLE_SIZE);
    cst_mask_add_rect (&tower, (CstRect){ corner.x, corner.y, CST_RAMP_SIDE, CST_RAMP_SIDE });
    cst_mask_set (&tower, cst_ramp_wall (cst_ramp_cell (corner, CST_RAMP_MIDDLE), side), TRUE);
    touched = tower;
    cst_mask_combine (&touched, cells, CST_COMBINE_INTERSECT);
    if (cst_mask_count (&touched) > 0)
      cst_mask_combine (all, &tower, CST_COMBINE_ADD);
  }
}

void
cst_ruin_repair (CstRuin *ruin, const CstMask *cells)
{
  CstMask mended, houses;

  find_things (ruin, cells, TILES_GATEWAY, &mended);
  find_things (ruin, cells, CST_TILES (HOUSE), &houses);
  cst_mask_combine (&mended, &houses, CST_COMBINE_ADD);
  cst_mask_combine (&mended, cells, CST_COMBINE_ADD);
  add_towers (ruin, cells, &mended);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    mended.cells[cell] = mended.cells[cell] && cst_ruin_is_damaged (ruin, cell);
    if (mended.cells[cell])
      restore_cell (ruin, cell);
  }
  mend_rubble (ruin, &mended);
}

static void
write_ramp (CstRuin *ruin, CstPoint corner, int side, CstPoint wall)
{
  for (int i = 0; i < CST_RAMP_CELLS; i++) {
    CstPoint at = cst_ramp_cell (corner, i);
    gboolean on_ramp = at.x == wall.x || at.y == wall.y;

    ruin->block.cells[cst_castle_index (at)] = (CstSiegeCell){
      cst_ramps[side].corner_frame + i / CST_RAMP_SIDE * CST_RAMP_ROW + i % CST_RAMP_SIDE,
      CST_CELL_DOCKED | (on_ramp ? 0 : CST_CELL_IMPASSABLE),
    };
  }
  ruin->block.cells[cst_castle_index (wall)] = (CstSiegeCell){ cst_ramps[side].deck_frame };
  rebuild_field (ruin);
}

gboolean
cst_ruin_dock (CstRuin *ruin, CstPoint corner, GError **error)
{
  CstPoint middle = cst_ramp_cell (corner, CST_RAMP_MIDDLE);

  for (int i = 0; i < CST_RAMP_CELLS; i++) {
    const CstBattleCell *cell = cst_battlefield_cell (&ruin->field, cst_ramp_cell (corner, i));

    if (cell->surface == CST_SURFACE_MOAT && cell->flags == CST_CELL_IMPASSABLE)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("Fill the moat before docking a siege tower here"));
    if (cell->height != CST_HEIGHT_GROUND || cell->flags != 0)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("A siege tower needs 3×3 cells of clear, flat ground"));
  }

  for (int side = 0; side < 4; side++) {
    CstPoint wall = cst_ramp_wall (middle, side);
    CstTileKind kind = cst_battlefield_kind (&ruin->field, wall);

    if (cst_tower_can_dock (&ruin->field, middle, side) && kind != CST_TILE_HOUSE &&
        kind != CST_TILE_SIEGE_TOWER) {
      write_ramp (ruin, corner, side, wall);
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("A siege tower must stand right against a wall; towers are too high for it"));
}
