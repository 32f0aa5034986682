#include "siege/model/battlefield.h"

#include "edit/problem.h"
#include "siege/model/ground.h"
#include "siege/model/surface.h"
#include "siege/model/undamage.h"

const CstBattleCell *
cst_battlefield_cell (const CstBattlefield *field, CstPoint at)
{
  static const CstBattleCell beyond = { .draw = CST_DRAW_GROUND_SHEET,
                                        .surface = CST_SURFACE_FIELD };

  return cst_castle_contains (at) ? &field->cells[cst_castle_index (at)] : &beyond;
}

CstTileKind
cst_battlefield_kind (const CstBattlefield *field, CstPoint at)
{
  return cst_castle_contains (at) ? field->kinds[cst_castle_index (at)] : CST_TILE_GRASS;
}

void
cst_battlefield_select (const CstBattlefield *field, CstTiles tiles, CstMask *cells)
{
  cst_mask_init (cells, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells->cells[cell] = cst_tiles_have (tiles, field->kinds[cell]);
}

guint
cst_battlefield_count_beside (const CstBattlefield *field, int cell, CstSurface surface)
{
  return cst_surfaces_count_beside (field->cells, cell, surface);
}

CstPoint
cst_battlefield_find (const CstBattlefield *field, guint8 flags)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (field->cells[cell].flags & flags)
      return cst_castle_point (cell);

  return CST_NOWHERE;
}

static guint8
moat_neighbours (const guint8 *frames, CstPoint at)
{
  guint8 neighbours = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint next = cst_point_add (at, cst_around[i]);

    if (!cst_castle_contains (next) || frames[cst_castle_index (next)] == CST_FRAME_MOAT)
      neighbours |= 1u << i;
  }
  return neighbours;
}

static void
classify_design (CstBattlefield *field, const guint8 *frames, CstMaterial material)
{
  field->material = material;
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstTile tile = cst_tile_of (material, frames[i]);
    CstBattleCell *cell = &field->cells[i];
    CstPoint at = cst_castle_point (i);

    field->kinds[i] = tile.kind;
    *cell = (CstBattleCell){
      .flags = tile.flags, .frame = frames[i], .height = tile.height, .surface = tile.surface
    };
    if (tile.kind == CST_TILE_GRASS) {
      cell->draw = CST_DRAW_GROUND_SHEET;
      cell->frame = cst_grass_frame (at);
    } else if (tile.kind == CST_TILE_MOAT) {
      cell->draw = CST_DRAW_GROUND_SHEET;
      cell->frame = cst_moat_frame (at, moat_neighbours (frames, at));
    } else if (tile.kind == CST_TILE_FLAG) {
      cell->draw = CST_DRAW_SPRITE;
    }
  }
  cst_surfaces_classify (field->cells);
}

/* The checks, the overlays and the picture each want the field after an edit, so every thread
 * keeps the last one that it built. */
static void
build_design (CstBattlefield *field, const guint8 *frames, CstMaterial material)
{
  static GPrivate own = G_PRIVATE_INIT (g_free);
  struct {
    guint8 frames[CST_CASTLE_CELLS];
    CstBattlefield field;
  } *last = g_private_get (&own);

  if (!last || last->field.material != material ||
      memcmp (last->frames, frames, sizeof last->frames) != 0) {
    if (!last)
      g_private_set (&own, last = g_malloc (sizeof *last));
    memcpy (last->frames, frames, sizeof last->frames);
    classify_design (&last->field, frames, material);
  }
  *field = last->field;
}

/* What a cell of a castle that may have been fought over looks like. */
static CstTileKind
kind_in_play (CstMaterial material, const CstBattleCell *cell)
{
  CstTileKind kind = cst_tile_of (material, cell->frame).kind;

  if (cell->flags & CST_CELL_RUBBLE)
    return CST_TILE_RUBBLE;
  if (!cst_cell_is_on_ground_sheet (cell))
    return kind == CST_TILE_GATE && !(cell->flags & CST_CELL_GATE) ? CST_TILE_OPEN_GATE : kind;

  return cell->surface == CST_SURFACE_MOAT ? CST_TILE_MOAT : CST_TILE_GRASS;
}

/* The ramp's middle line climbs from a step to the height of the wall. */
static void
raise_ramp (CstBattlefield *field, CstPoint corner, int side)
{
  CstPoint middle = cst_ramp_cell (corner, CST_RAMP_MIDDLE);

  for (int i = 0; i < CST_RAMP_CELLS; i++) {
    CstPoint at = cst_ramp_cell (corner, i);
    CstBattleCell *cell;

    if (!cst_castle_contains (at))
      continue;
    cell = &field->cells[cst_castle_index (at)];
    field->kinds[cst_castle_index (at)] = CST_TILE_SIEGE_TOWER;
    cell->draw |= CST_DRAW_GROUND_SHEET | (cst_point_equal (at, middle) ? CST_DRAW_SPRITE : 0);
    if (cst_point_equal (at, cst_point_add (middle, cst_sides[side])))
      cell->height = CST_HEIGHT_WALL;
    else if (cst_sides[side].x == 0 ? at.x == middle.x : at.y == middle.y)
      cell->height = CST_HEIGHT_STEP;
  }
}

static void
raise_ramps (CstBattlefield *field)
{
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    int side = cst_ramp_side (field->cells[i].frame, field->cells[i].flags);

    if (side >= 0)
      raise_ramp (field, cst_castle_point (i), side);
  }
}

static void
flatten (CstBattleCell *cell, CstSurface surface)
{
  cell->surface = surface;
  cell->height = CST_HEIGHT_GROUND;
  cell->draw = CST_DRAW_GROUND_SHEET;
}

void
cst_battlefield_apply_damage (CstBattlefield *field, const CstSiege *siege)
{
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstBattleCell *cell = &field->cells[i];
    guint8 surface = cell->surface;

    cell->frame = siege->cells[i].frame;
    cell->flags = siege->cells[i].flags;
    if (cell->flags & CST_CELL_RUBBLE)
      flatten (cell, CST_SURFACE_RUBBLE);
    else if (cell->flags == 0 && surface == CST_SURFACE_MOAT)
      flatten (cell, CST_SURFACE_FIELD);
    else if (cell->flags == 0 && surface == CST_SURFACE_HOUSE)
      flatten (cell, CST_SURFACE_BAILEY);

    field->kinds[i] = cell->flags == 0 && cell->surface != surface
                        ? CST_TILE_EARTH
                        : kind_in_play (field->material, cell);
  }
  raise_ramps (field);
}

void
cst_battlefield_build_undamaged (CstBattlefield *field, const CstRecord *siege)
{
  CstMaterial material = cst_battlefield_material_of (siege);
  guint8 frames[CST_CASTLE_CELLS];

  if (siege->companion)
    memcpy (frames, siege->companion->castle.frame, sizeof frames);
  else
    cst_undamage_siege (frames, &siege->siege, material);

  build_design (field, frames, material);
}

static void
build_siege (CstBattlefield *field, const CstRecord *siege)
{
  cst_battlefield_build_undamaged (field, siege);
  if (!cst_record_is_unused (siege))
    cst_battlefield_apply_damage (field, &siege->siege);
}

/* A battle in the open field is drawn from another sheet, so only its obstacles are told apart. */
static void
build_battle (CstBattlefield *field, const CstBattle *battle)
{
  gboolean has_castle = cst_battle_has_castle (battle);

  field->material = cst_battle_material (battle);
  memcpy (field->cells, battle->cells, sizeof field->cells);
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *cell = &field->cells[i];

    if (has_castle)
      field->kinds[i] = kind_in_play (field->material, cell);
    else
      field->kinds[i] =
        cell->flags & (CST_CELL_IMPASSABLE | CST_CELL_BLOCKED) ? CST_TILE_RUBBLE : CST_TILE_GRASS;
  }
  if (has_castle) {
    raise_ramps (field);
    memcpy (field->cells, battle->cells, sizeof field->cells);
  }
}

void
cst_battlefield_build (CstBattlefield *field, const CstRecord *record)
{
  if (record->id.kind == CST_KIND_SIEGE)
    build_siege (field, record);
  else if (record->id.kind == CST_KIND_BATTLE)
    build_battle (field, &record->battle);
  else
    build_design (field, record->castle.frame, cst_record_id_material (record->id));
}

CstMaterial
cst_battlefield_material_of (const CstRecord *record)
{
  if (record->id.kind == CST_KIND_BATTLE)
    return cst_battle_material (&record->battle);
  if (record->id.kind != CST_KIND_SIEGE)
    return cst_record_id_material (record->id);

  return record->companion ? cst_record_id_material (record->companion->id)
                           : cst_siege_material (&record->siege);
}
