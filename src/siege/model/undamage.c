/* A battlefield says which sheet each frame is from. A siege block does not, so there the flags
 * and the neighbours have to tell grass and water from the masonry with the same numbers. */
#include "siege/model/undamage.h"

#include "siege/model/ground.h"

static CstMaterial
better_material (int stone_lead)
{
  return stone_lead > 0 ? CST_MATERIAL_STONE : CST_MATERIAL_WOOD;
}

CstMaterial
cst_battle_material (const CstBattle *battle)
{
  int stone_lead = 0;

  for (const CstBattleCell *cell = battle->cells; cell < battle->cells + CST_CASTLE_CELLS; cell++)
    if (!cst_cell_is_on_ground_sheet (cell))
      stone_lead += (cst_tile_of (CST_MATERIAL_STONE, cell->frame).height == cell->height) -
                    (cst_tile_of (CST_MATERIAL_WOOD, cell->frame).height == cell->height);
  return better_material (stone_lead);
}

static gboolean
may_be_grass (CstSiegeCell cell)
{
  return cell.frame < CST_N_GRASS_FRAMES && !(cell.flags & ~CST_CELL_BLOCKED);
}

static gboolean
may_be_moat (CstSiegeCell cell)
{
  return cell.flags == CST_CELL_IMPASSABLE && cst_moat_pattern (cell.frame);
}

CstMaterial
cst_siege_material (const CstSiege *siege)
{
  int stone_lead = 0;

  for (const CstSiegeCell *cell = siege->cells; cell < siege->cells + CST_CASTLE_CELLS; cell++)
    if (!may_be_grass (*cell) && !may_be_moat (*cell))
      stone_lead += (cst_tile_of (CST_MATERIAL_STONE, cell->frame).flags == cell->flags) -
                    (cst_tile_of (CST_MATERIAL_WOOD, cell->frame).flags == cell->flags);
  return better_material (stone_lead);
}

gboolean
cst_battle_has_castle (const CstBattle *battle)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (battle->cells[cell].height > CST_HEIGHT_GROUND)
      return TRUE;

  return FALSE;
}

static guint8
frame_at (const guint8 *frames, CstPoint at)
{
  return cst_castle_contains (at) ? frames[cst_castle_index (at)] : CST_FRAME_GRASS;
}

/* The first frame past the holes. */
static guint8
frame_beyond (const guint8 *frames, const CstMask *holes, CstPoint at, int side)
{
  while (cst_mask_get (holes, at))
    at = cst_point_add (at, cst_sides[side]);

  return frame_at (frames, at);
}

/* A wall that has a hole in it goes on to either side, so the hole gets what is there. */
static guint8
guess_wall (const guint8 *frames, const CstMask *holes, CstPoint at, CstMaterial material)
{
  guint8 guess = cst_tile_plain_frame (material, CST_TILE_PARAPET);

  for (int side = 0; side < 4; side++) {
    guint8 frame = frame_beyond (frames, holes, at, side);
    CstTileKind kind = cst_tile_of (material, frame).kind;

    if (!cst_tiles_have (CST_TILES_WALL, kind))
      continue;
    if (kind == cst_tile_of (material, frame_beyond (frames, holes, at, (side + 2) % 4)).kind)
      return frame;
    guess = frame;
  }
  return guess;
}

static void
undo_damage (guint8 *frames, const CstMask *holes, CstMaterial material)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);
    guint8 north = frame_at (frames, cst_point_add (at, cst_sides[CST_TO_NORTH]));
    guint8 frame = frames[cell];

    if (holes->cells[cell])
      frames[cell] = guess_wall (frames, holes, at, material);
    else if (cst_tile_of (material, frame).kind != CST_TILE_WRECK)
      continue;
    else if (cst_tile_of (material, north).kind == CST_TILE_GATE)
      frames[cell] = frame - CST_SHEET_ROW;
    else if (material == CST_MATERIAL_STONE)
      frames[cell] = frame - CST_DRAWBRIDGE_TO_WRECK;
  }
}

void
cst_undamage_battle (guint8 *frames, const CstBattle *battle, CstMaterial material)
{
  CstMask holes = { CST_CASTLE_SIZE };

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *cell = &battle->cells[i];

    if (!cst_cell_is_on_ground_sheet (cell))
      frames[i] = cell->frame;
    else
      frames[i] = cell->surface == CST_SURFACE_MOAT ? CST_FRAME_MOAT : CST_FRAME_GRASS;
    holes.cells[i] = cell->flags & CST_CELL_RUBBLE || frames[i] == CST_FRAME_DECK_NORTH_SOUTH ||
                     frames[i] == CST_FRAME_DECK_EAST_WEST;
  }
  undo_damage (frames, &holes, material);
}

static CstSiegeCell
cell_at (const CstSiege *siege, CstPoint at)
{
  return cst_castle_contains (at) ? siege->cells[cst_castle_index (at)] : (CstSiegeCell){ 0 };
}

/* Water has some of the same numbers, but is impassable. */
static gboolean
is_tower_floor (CstSiegeCell cell, CstMaterial material)
{
  return cell.flags == 0 && cst_tile_of (material, cell.frame).kind == CST_TILE_TOWER;
}

/* Whether a cell that could be grass is one of the few passable pictures in the same row of the
 * other sheet: a ladder that leads to a tower, or the top of a round tower or of a hut's shadow. */
static gboolean
is_masonry (const CstSiege *siege, CstPoint at, CstMaterial material)
{
  guint8 frame = cell_at (siege, at).frame;
  CstSiegeCell north = cell_at (siege, cst_point_add (at, cst_sides[CST_TO_NORTH]));
  CstSiegeCell south = cell_at (siege, cst_point_add (at, cst_sides[CST_TO_SOUTH]));
  CstTileKind kind = cst_tile_of (material, frame).kind;

  if (kind == CST_TILE_LADDER)
    return is_tower_floor (north, material);

  return kind == CST_TILE_GROUND && south.frame == frame + CST_SHEET_ROW &&
         cst_tile_of (material, south.frame).kind != CST_TILE_PARAPET;
}

/* An impassable cell is surely water when the masonry of that number is passable. Its picture then
 * says on which sides the water goes on. */
static void
find_moat (guint8 *frames, const CstSiege *siege, CstMaterial material)
{
  guint16 queue[CST_CASTLE_CELLS];
  guint length = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (may_be_moat (siege->cells[cell]) &&
        cst_tile_of (material, siege->cells[cell].frame).flags != CST_CELL_IMPASSABLE) {
      frames[cell] = CST_FRAME_MOAT;
      queue[length++] = cell;
    }
  }

  while (length > 0) {
    CstPoint at = cst_castle_point (queue[--length]);
    const char *pattern = cst_moat_pattern (cell_at (siege, at).frame);

    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
      CstPoint next = cst_point_add (at, cst_around[i]);

      if (pattern[i] == '1' && may_be_moat (cell_at (siege, next)) &&
          frame_at (frames, next) != CST_FRAME_MOAT) {
        frames[cst_castle_index (next)] = CST_FRAME_MOAT;
        queue[length++] = cst_castle_index (next);
      }
    }
  }
}

static void
remove_ramp (guint8 *frames, CstMask *holes, CstPoint corner, int side)
{
  for (int i = 0; i < CST_RAMP_CELLS; i++)
    if (cst_castle_contains (cst_ramp_cell (corner, i)))
      frames[cst_castle_index (cst_ramp_cell (corner, i))] = CST_FRAME_GRASS;
  cst_mask_set (holes, cst_ramp_wall (cst_ramp_cell (corner, CST_RAMP_MIDDLE), side), TRUE);
}

void
cst_undamage_siege (guint8 *frames, const CstSiege *siege, CstMaterial material)
{
  CstMask holes = { CST_CASTLE_SIZE };

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstSiegeCell cell = siege->cells[i];

    holes.cells[i] = (cell.flags & CST_CELL_RUBBLE) != 0;
    frames[i] = may_be_grass (cell) && !is_masonry (siege, cst_castle_point (i), material)
                  ? CST_FRAME_GRASS
                  : cell.frame;
  }
  find_moat (frames, siege, material);
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    int side = cst_ramp_side (siege->cells[i].frame, siege->cells[i].flags);

    if (side >= 0)
      remove_ramp (frames, &holes, cst_castle_point (i), side);
  }
  undo_damage (frames, &holes, material);
}
