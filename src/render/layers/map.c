/* Chooses the glyphs of a campaign map. Built-in art follows what a cell is, and game art follows
 * the frame that the game would draw, falling back to built-in art where that frame is lacking. */
#include "render/layers/layers.h"

#include "campaign/paint/objects.h"
#include "campaign/paint/pictures.h"
#include "render/sheet.h"

/* The lattice reaches 33 cells past the map each way, and its neighbours a little further. */
#define CHART_MARGIN 38
#define CHART_SIDE (CST_MAP_SIDE + 2 * CHART_MARGIN)
#define SUBJECT_MARGIN 2

#define N_GRASS_FRAMES 16
#define N_SEA_FRAMES 8
#define N_MAP_SHEETS (CST_SHEET_CASTLE + 1)
#define BANK_SHIFT 2
#define FRAMES_PER_BLOCK 4
#define FRAME_SMALL_TOWN 47
#define FRAME_BURNT_VILLAGE 60
#define FRAME_FIRST_CASTLE 80
#define FRAME_FALLOW 84
#define FRAME_PASTURE 104

typedef enum {
  WATER_OPEN,
  WATER_COASTAL,
  WATER_NONE,
} Water;

typedef struct {
  CstScene *scene;
  const CstMap *map;
  gboolean is_live;
  const CstSheet *sheets[N_MAP_SHEETS];
  guint8 chart[CHART_SIDE * CHART_SIDE]; /* Water, for the map and its surround */
} Layer;

static const CstMotif motifs_of_things[CST_N_THINGS] = {
  [CST_THING_FOREST] = CST_MOTIF_FOREST,
  [CST_THING_MOUNTAIN] = CST_MOTIF_MOUNTAIN,
  [CST_THING_LARGE_MOUNTAIN] = CST_MOTIF_LARGE_MOUNTAIN,
  [CST_THING_TOWN] = CST_MOTIF_TOWN,
  [CST_THING_CASTLE] = CST_MOTIF_CASTLE,
  [CST_THING_VILLAGE] = CST_MOTIF_VILLAGE,
  [CST_THING_QUARRY] = CST_MOTIF_QUARRY,
  [CST_THING_LUMBER] = CST_MOTIF_LUMBER_MILL,
  [CST_THING_IRON] = CST_MOTIF_IRON_MINE,
  [CST_THING_UNKNOWN_SITE] = CST_MOTIF_RUIN,
};

static guint8 *
water_at (Layer *layer, CstPoint cell)
{
  return &layer->chart[(cell.y + CHART_MARGIN) * CHART_SIDE + cell.x + CHART_MARGIN];
}

static guint8
ring_of (const guint8 *at, Water water)
{
  const guint8 *north = at - CHART_SIDE, *south = at + CHART_SIDE;

  return (north[0] == water) | (north[1] == water) << 1 | (at[1] == water) << 2 |
         (south[1] == water) << 3 | (south[0] == water) << 4 | (south[-1] == water) << 5 |
         (at[-1] == water) << 6 | (north[-1] == water) << 7;
}

/* Beyond its edges the lattice carries on as it was. */
static void
draw_chart (Layer *layer)
{
  const int beyond = 3;

  for (CstPoint slot = { 0, -beyond }; slot.y < CST_LATTICE_ROWS + beyond; slot.y++) {
    for (slot.x = -beyond; slot.x < CST_LATTICE_COLUMNS + beyond; slot.x++) {
      CstPoint within = { CLAMP (slot.x, 0, CST_LATTICE_COLUMNS - 1),
                          CLAMP (slot.y, 0, CST_LATTICE_ROWS - 1) };
      CstPoint cell = cst_lattice_to_cell (slot);
      gboolean is_land =
        cst_map_contains (cell)
          ? !(layer->map->flags[cst_map_index (cell)] & CST_MAP_SEA)
          : layer->map->visible[within.y * CST_LATTICE_COLUMNS + within.x] == CST_SURROUND_LAND;

      if (is_land)
        *water_at (layer, cell) = WATER_NONE;
    }
  }
  for (int i = CHART_SIDE + 1; i < CHART_SIDE * (CHART_SIDE - 1) - 1; i++)
    if (layer->chart[i] == WATER_OPEN && ring_of (&layer->chart[i], WATER_NONE))
      layer->chart[i] = WATER_COASTAL;
}

static CstGlyph
varied (CstMotif motif, CstPoint cell, guint n_variants, guint shape)
{
  return (CstGlyph){ motif, cst_point_hash (cell, motif) % n_variants, shape };
}

/* FALSE, having told the art, when the game's sheets lack the frame. */
static gboolean
has_frame (const Layer *layer, guint sheet, guint8 frame)
{
  if (sheet >= N_MAP_SHEETS)
    return FALSE;
  if (!layer->sheets[sheet]->frames[frame])
    cst_art_report_gap (layer->scene->style.art, layer->sheets[sheet]);
  return layer->sheets[sheet]->frames[frame] != NULL;
}

static gboolean
lay_frame (const Layer *layer, CstStack *tile, guint sheet, guint8 frame)
{
  int overhang;

  if (!layer->sheets[0] || !has_frame (layer, sheet, frame))
    return FALSE;

  overhang = layer->sheets[sheet]->frames[frame]->overhang;
  tile->glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_GAME_TILE, frame, sheet };
  if (overhang > 0)
    tile->glyphs[CST_LAYER_LOW] =
      (CstGlyph){ CST_MOTIF_GAME_OVERHANG, frame, overhang << 8 | sheet };
  return TRUE;
}

static void
lay_grass (const Layer *layer, CstStack *tile, CstPoint cell)
{
  guint32 chance = cst_point_hash (cell, 0);

  if (!lay_frame (layer, tile, CST_SHEET_BASE, CST_FRAME_MEADOW + chance % N_GRASS_FRAMES))
    tile->glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_GRASS, chance % 12 };
}

/* The game picks at random among the frames that fit, so a stored one that fits is as true. */
static guint8
sea_frame (Layer *layer, CstPoint cell)
{
  const CstMap *map = layer->map;
  int stored = cst_map_contains (cell) ? map->frame[cst_map_index (cell)] : -1;

  if (*water_at (layer, cell) == WATER_COASTAL)
    return stored >= 0 && cst_map_picture_is_right (map, cell) ? stored
                                                               : cst_map_retiled_frame (map, cell);
  if (stored >= CST_FRAME_OPEN_SEA && stored < CST_FRAME_OPEN_SEA + N_SEA_FRAMES)
    return stored;

  return CST_FRAME_OPEN_SEA + cst_point_hash (cell, 0) % N_SEA_FRAMES;
}

static void
lay_sea (Layer *layer, CstStack *tile, CstPoint cell)
{
  const guint8 *water = water_at (layer, cell);
  guint32 chance = cst_point_hash (cell, 0);
  guint8 ring;

  tile->is_sea = TRUE;
  if (layer->sheets[0] && lay_frame (layer, tile, CST_SHEET_BASE, sea_frame (layer, cell)))
    return;

  ring = cst_shore_ring (ring_of (water, *water + 1));
  if (*water == WATER_COASTAL) {
    tile->glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_GRASS };
    tile->glyphs[CST_LAYER_COVER] = (CstGlyph){ CST_MOTIF_COAST, chance % 3, ring };
  } else {
    tile->glyphs[CST_LAYER_GROUND] =
      (CstGlyph){ CST_MOTIF_SEA, !ring && chance % 11 == 0 ? 1 + chance % 3 : 0, ring };
  }
}

/* A dead end runs on into a town beside it, or else stops in the middle of its cell. */
static guint
road_sides (const CstMap *map, CstPoint cell)
{
  guint sides = cst_map_road_edges (map, cell);

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides) && (sides & (sides - 1)) == 0; side++)
    if (cst_map_thing (map, cst_point_add (cell, cst_sides[side])) == CST_THING_TOWN)
      sides |= 1 << side;
  return sides ? sides : CST_SIDE_EAST | CST_SIDE_WEST;
}

static CstCrop
crop_of (const Layer *layer, guint8 frame)
{
  if (!layer->is_live || (frame >= FRAME_FALLOW && frame < FRAME_PASTURE))
    return CST_CROP_MIXED;

  return frame < FRAME_FALLOW ? CST_CROP_BARREN : CST_CROP_PASTURE;
}

/* The stored frames of a map's town are placeholders for those that the game puts there. */
static guint8
shown_frame (const CstMap *map, CstPoint cell)
{
  int index = cst_map_index (cell);
  gboolean is_placeholder = map->flags[index] & CST_MAP_TOWN && map->bank[index] == CST_BANK_TOWN &&
                            map->frame[index] < FRAMES_PER_BLOCK;

  return map->frame[index] + (is_placeholder ? FRAME_SMALL_TOWN : 0);
}

static guint
sheet_of (const CstMap *map, CstPoint cell)
{
  return map->bank[cst_map_index (cell)] >> BANK_SHIFT & 7;
}

/* An object in game art is all there or not at all. */
static gboolean
object_has_frames (const Layer *layer, const CstMapObject *object)
{
  if (!layer->sheets[0])
    return FALSE;

  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    CstPoint at = cst_map_object_part (object, part);

    if (cst_map_contains (at) &&
        !has_frame (layer, sheet_of (layer->map, at), shown_frame (layer->map, at)))
      return FALSE;
  }
  return TRUE;
}

static CstGlyph
glyph_of_object (const Layer *layer, const CstMapObject *object, CstPoint cell)
{
  const CstMap *map = layer->map;
  guint8 frame = map->frame[cst_map_index (cell)];
  guint sheet = sheet_of (map, cell);
  CstRect bounds = object->bounds;

  if (bounds.width > 1 && !cst_map_object_is_whole (map, object))
    return cst_thing_is_mountain (object->thing) ? varied (CST_MOTIF_CRAG, cell, 2, 0)
                                                 : (CstGlyph){ CST_MOTIF_RUIN };
  if (cell.x != bounds.x || cell.y != bounds.y + bounds.height - 1)
    return (CstGlyph){ CST_MOTIF_NONE };

  if (cst_thing_is_mountain (object->thing))
    return varied (motifs_of_things[object->thing], cell, 4, 0);
  if (sheet == CST_SHEET_CASTLE && object->thing == CST_THING_CASTLE)
    return (CstGlyph){ CST_MOTIF_CASTLE, 0,
                       1 + MAX (frame - FRAME_FIRST_CASTLE, 0) / FRAMES_PER_BLOCK };
  if (sheet == CST_SHEET_TOWN && frame == CST_FRAME_SMITHY)
    return (CstGlyph){ CST_MOTIF_SMITHY };
  if (sheet == CST_SHEET_TOWN && frame == FRAME_BURNT_VILLAGE)
    return (CstGlyph){ CST_MOTIF_RUIN };

  return (CstGlyph){ motifs_of_things[object->thing] };
}

/* Empty plots are bare grass in the game, but must be seen to be edited. */
static CstGlyph
peg_out (CstGlyph built_in)
{
  if (built_in.motif == CST_MOTIF_CASTLE)
    return (CstGlyph){ CST_MOTIF_CASTLE_PLOT };

  return (CstGlyph){ built_in.motif == CST_MOTIF_VILLAGE ? CST_MOTIF_VILLAGE_PLOT
                                                         : CST_MOTIF_NONE };
}

static void
lay_land (const Layer *layer, CstStack *tile, CstPoint cell)
{
  const CstMap *map = layer->map;
  CstThing thing = cst_map_thing (map, cell);
  CstMapObject object;
  gboolean is_object = cst_thing_is_object (thing) && cst_map_object_at (map, cell, &object);

  if ((!is_object || object_has_frames (layer, &object)) &&
      lay_frame (layer, tile, sheet_of (map, cell), shown_frame (map, cell))) {
    if (is_object && layer->scene->has_overlays && !layer->is_live)
      tile->glyphs[CST_LAYER_TALL] = peg_out (glyph_of_object (layer, &object, cell));
    return;
  }

  lay_grass (layer, tile, cell);
  if (map->flags[cst_map_index (cell)] & CST_MAP_FENCE)
    tile->glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_FENCE, 0, cst_map_fence_edges (map, cell) };

  if (is_object)
    tile->glyphs[CST_LAYER_TALL] = glyph_of_object (layer, &object, cell);
  else if (thing == CST_THING_FOREST)
    tile->glyphs[CST_LAYER_TALL] = varied (CST_MOTIF_FOREST, cell, 8, 0);
  else if (thing == CST_THING_ROAD)
    tile->glyphs[CST_LAYER_COVER] = varied (CST_MOTIF_ROAD, cell, 2, road_sides (map, cell));
  else if (thing == CST_THING_FIELD)
    tile->glyphs[CST_LAYER_COVER] =
      varied (CST_MOTIF_FIELD, cell, 6, crop_of (layer, map->frame[cst_map_index (cell)]));
}

static void
lay_slot (Layer *layer, CstPoint slot)
{
  CstStack *tile = cst_scene_slot (layer->scene, slot);
  CstPoint cell = cst_scene_slot_to_cell (layer->scene, slot);

  if (*water_at (layer, cell) != WATER_NONE) {
    lay_sea (layer, tile, cell);
  } else if (!cst_map_contains (cell)) {
    lay_grass (layer, tile, cell);
  } else {
    lay_land (layer, tile, cell);
    if (cst_is_county (layer->map->county[cst_map_index (cell)]))
      cst_scene_show_cell (layer->scene, cell, SUBJECT_MARGIN);
  }
}

void
cst_scene_lay_map (CstScene *scene, const CstRecord *record)
{
  g_autofree Layer *layer = g_new0 (Layer, 1);
  g_autofree CstMap *made = NULL;
  CstRect slots = scene->slots;

  layer->scene = scene;
  layer->is_live = cst_kind_is_in_play (record->id.kind);
  if (layer->is_live || cst_record_is_unused (record)) {
    made = g_new0 (CstMap, 1);
    if (layer->is_live)
      cst_kinds[record->id.kind]->as_map (record, made);
    else
      cst_map_clear (made);
  }
  layer->map = made ? made : &record->map;
  for (CstSheetId id = 0; scene->style.art && id < N_MAP_SHEETS; id++)
    layer->sheets[id] = cst_art_get_sheet (scene->style.art, id, scene->style.season);

  draw_chart (layer);
  for (CstPoint slot = { 0, slots.y }; slot.y < slots.y + slots.height; slot.y++)
    for (slot.x = slots.x; slot.x < slots.x + slots.width; slot.x++)
      lay_slot (layer, slot);
}
