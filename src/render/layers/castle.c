/* Chooses the glyphs of a castle, a siege or a battle, from the field that the game would build. */
#include "render/layers/layers.h"

#include "render/sheet.h"
#include "siege/model/battlefield.h"
#include "siege/model/undamage.h"

#define SUBJECT_MARGIN 4
#define FRAME_FIRST_DAMAGE 139
#define MAX_DAMAGE 15

/* A picture that takes up a block of the sheet. */
typedef struct {
  CstMaterial material;
  guint8 first_frame;
  CstSize size;
  CstMotif motif;
  gboolean is_round;
} Block;

static const Block blocks[] = {
  { CST_MATERIAL_WOOD, 0x0D, { 3, 3 }, CST_MOTIF_HUT, TRUE },
  { CST_MATERIAL_STONE, 0x06, { 8, 8 }, CST_MOTIF_ROUND_TOWER, TRUE },
  { CST_MATERIAL_STONE, 0x30, { 3, 2 }, CST_MOTIF_THATCH },
  { CST_MATERIAL_STONE, 0x10, { 2, 2 }, CST_MOTIF_TURRET },
};

/* How each kind of cell is drawn, and the height that it is drawn at. */
static const struct {
  CstMotif motif;
  int height;
  CstFace face;
} looks[CST_N_TILE_KINDS] = {
  [CST_TILE_MOAT] = { CST_MOTIF_MOAT },
  [CST_TILE_BANK] = { CST_MOTIF_EARTH },
  [CST_TILE_STAIRS] = { CST_MOTIF_STAIRS, 1, CST_FACE_WALL },
  [CST_TILE_WALK] = { CST_MOTIF_FLOOR, 2, CST_FACE_WALL },
  [CST_TILE_PARAPET] = { CST_MOTIF_PARAPET, 2, CST_FACE_WALL },
  [CST_TILE_LADDER] = { CST_MOTIF_STAIRS, 3, CST_FACE_WALL },
  [CST_TILE_TOWER] = { CST_MOTIF_FLOOR, 4, CST_FACE_WALL },
  [CST_TILE_BATTLEMENT] = { CST_MOTIF_PARAPET, 4, CST_FACE_WALL },
  [CST_TILE_TURRET] = { CST_MOTIF_TURRET, 3, CST_FACE_WALL },
  [CST_TILE_FLAG] = { CST_MOTIF_FLOOR, 4, CST_FACE_WALL },
  [CST_TILE_HOUSE] = { CST_MOTIF_THATCH, 2, CST_FACE_PLASTER },
  [CST_TILE_GATE] = { CST_MOTIF_GATE, 2, CST_FACE_DOORS },
  [CST_TILE_THRESHOLD] = { CST_MOTIF_EARTH },
  [CST_TILE_DRAWBRIDGE] = { CST_MOTIF_DRAWBRIDGE, 2, CST_FACE_DOORS },
  [CST_TILE_ARCHWAY] = { CST_MOTIF_FLOOR, 2, CST_FACE_ARCH },
  [CST_TILE_OVERHANG_LOW] = { CST_MOTIF_PARAPET, 2, CST_FACE_ARCH },
  [CST_TILE_OVERHANG] = { CST_MOTIF_PARAPET, 2, CST_FACE_ARCH },
  [CST_TILE_PLANKS] = { CST_MOTIF_PLANKS },
  [CST_TILE_WRECK] = { CST_MOTIF_WRECK },
  [CST_TILE_OPEN_GATE] = { CST_MOTIF_EARTH },
  [CST_TILE_RUBBLE] = { CST_MOTIF_RUBBLE },
  [CST_TILE_EARTH] = { CST_MOTIF_EARTH },
  [CST_TILE_SIEGE_TOWER] = { CST_MOTIF_PLANKS, 1, CST_FACE_DOORS },
};

/* What the neighbours need to know of a cell. */
typedef struct {
  guint8 motif;
  guint8 height;
  guint8 face; /* only what has one casts a shadow of its own cell's shape */
  guint8 is_bailey;
  guint16 part;
} Shape;

#define PADDED_SIDE (CST_CASTLE_SIDE + 2)

typedef struct {
  CstScene *scene;
  CstBattlefield field;
  const CstSheet *sheets[2]; /* that of the walls and that of the ground, or NULL */
  CstSheetId first_sheet;
  Shape shapes[PADDED_SIDE * PADDED_SIDE];
} Layer;

typedef gboolean (*Likeness) (const Shape *own, const Shape *other);

static Shape *
shape_at (Layer *layer, CstPoint at)
{
  return &layer->shapes[(at.y + 1) * PADDED_SIDE + at.x + 1];
}

/* The corners of the round tower's block hold other things. */
static const Block *
find_block (CstMaterial material, guint8 frame, CstPoint *part)
{
  for (const Block *block = blocks; block < blocks + G_N_ELEMENTS (blocks); block++) {
    *part = (CstPoint){ frame % CST_SHEET_ROW - block->first_frame % CST_SHEET_ROW,
                        frame / CST_SHEET_ROW - block->first_frame / CST_SHEET_ROW };
    if (block->material == material && cst_size_contains (block->size, *part) &&
        (block->motif != CST_MOTIF_ROUND_TOWER || part->x % (block->size.width - 1) ||
         part->y % (block->size.height - 1)))
      return block;
  }
  return NULL;
}

static Shape
shape_of (const CstBattlefield *field, int index)
{
  const CstBattleCell *cell = &field->cells[index];
  CstTileKind kind = field->kinds[index];
  Shape shape = { looks[kind].motif, looks[kind].height, looks[kind].face,
                  cell->surface == CST_SURFACE_BAILEY || cell->surface == CST_SURFACE_HOUSE ||
                    kind == CST_TILE_BANK,
                  CST_PART (1, 1) };
  const Block *block;
  CstPoint part;

  /* A docked tower's sides stand above the gangway between them. */
  if (kind == CST_TILE_SIEGE_TOWER && cell->flags & CST_CELL_IMPASSABLE)
    shape.height = CST_HEIGHT_WALL;
  if (cst_cell_is_on_ground_sheet (cell))
    return shape;

  block = find_block (field->material, cell->frame, &part);
  if (block)
    return (Shape){ block->motif, shape.height, block->is_round ? CST_FACE_NONE : shape.face,
                    shape.is_bailey, CST_PART (part.x, part.y) };
  if (kind == CST_TILE_PARAPET && field->material == CST_MATERIAL_WOOD)
    return (Shape){ CST_MOTIF_STAKES, shape.height };
  if (kind == CST_TILE_GROUND && cst_frame_is_blank (field->material, cell->frame))
    shape.motif = CST_MOTIF_BLANK;
  return shape;
}

static gboolean
is_alike (const Shape *own, const Shape *other)
{
  return other->motif == own->motif && other->height == own->height;
}

static gboolean
is_dry (const Shape *own, const Shape *other)
{
  return other->motif != CST_MOTIF_MOAT && other->motif != CST_MOTIF_PLANKS && !other->face;
}

static gboolean
is_grass (const Shape *own, const Shape *other)
{
  return other->motif == CST_MOTIF_NONE;
}

static gboolean
is_lower (const Shape *own, const Shape *other)
{
  return other->height < own->height && other->motif != CST_MOTIF_STAIRS &&
         other->motif != CST_MOTIF_ROUND_TOWER;
}

static gboolean
is_walk (const Shape *own, const Shape *other)
{
  return other->motif == CST_MOTIF_FLOOR;
}

/* It runs on under a round tower, to meet the tower's curve. */
static gboolean
is_curtain (const Shape *own, const Shape *other)
{
  return other->height == CST_HEIGHT_WALL &&
         (other->motif == CST_MOTIF_FLOOR || other->motif == CST_MOTIF_PARAPET);
}

static gboolean
is_wall_end (const Shape *own, const Shape *other)
{
  return other->motif == CST_MOTIF_PARAPET || other->motif == CST_MOTIF_GATE;
}

static guint8
ring_of (const Shape *own, Likeness likeness)
{
  guint8 ring = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
    ring |= likeness (own, own + cst_around[i].y * PADDED_SIDE + cst_around[i].x) << i;
  return ring;
}

static gboolean
is_outside (const Shape *own, const Shape *other)
{
  return other->height == 0 && !other->is_bailey;
}

/* The ground that shows round a tower or behind stakes is like that beside them. */
static gboolean
is_in_bailey (const Shape *own)
{
  return own->is_bailey || (own->height > 0 && !ring_of (own, is_outside));
}

/* Stakes join those beside them, those at a corner that no other way reaches, and failing that a
 * tower or gate. A loose end carries straight on. */
static guint8
link_stakes (const Shape *own)
{
  guint links = cst_shore_ring (ring_of (own, is_alike));

  if ((links & (links - 1)) == 0)
    links |= ring_of (own, is_wall_end) & CST_RING_SIDES;
  if (links == 0)
    links = CST_RING_EAST;
  return (links & (links - 1)) == 0 ? links | links << 4 | links >> 4 : links;
}

static guint
side_climbed_to (const Shape *own)
{
  guint best = 0;
  int best_score = G_MININT;

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    int step = cst_sides[side].y * PADDED_SIDE + cst_sides[side].x;
    int score = 4 * (own[step].height == own->height + 1) + own[step].height - own[-step].height;

    if (score > best_score) {
      best = side;
      best_score = score;
    }
  }
  return best;
}

static CstGlyph
cover_of (const Shape *own, guint32 chance)
{
  CstMotif motif = own->motif;

  switch (motif) {
  case CST_MOTIF_MOAT:
    return (CstGlyph){ motif, chance % 3, cst_shore_ring (ring_of (own, is_dry)) };
  case CST_MOTIF_EARTH:
  case CST_MOTIF_RUBBLE:
    return (CstGlyph){ motif, chance % 3, cst_shore_ring (ring_of (own, is_grass)) };
  case CST_MOTIF_FLOOR:
    return (CstGlyph){ motif, chance % 3,
                       CST_BUILT (own->height, ring_of (own, is_lower) & CST_RING_SIDES) };
  case CST_MOTIF_PARAPET:
    return (CstGlyph){ motif, 0,
                       CST_BUILT (own->height, cst_shore_ring (ring_of (own, is_lower))) };
  case CST_MOTIF_STAIRS:
    return (CstGlyph){ motif, 0, CST_BUILT (own->height, side_climbed_to (own)) };
  case CST_MOTIF_STAKES:
    return (CstGlyph){ CST_MOTIF_DECKING, 0, link_stakes (own) << 8 | ring_of (own, is_walk) };
  case CST_MOTIF_GATE:
  case CST_MOTIF_DRAWBRIDGE:
  case CST_MOTIF_PLANKS:
    return (CstGlyph){ motif, 0,
                       CST_BUILT (own->height, cst_ring_sides (ring_of (own, is_alike))) };
  case CST_MOTIF_WRECK:
    return (CstGlyph){ motif, chance % 4 };
  default:
    return (CstGlyph){ motif, 0, motif ? own->part : 0 };
  }
}

static int
drop_from (const Shape *own, const Shape *other)
{
  return other->face ? MAX (other->height - own->height, 0) : 0;
}

static CstGlyph
shadow_on (const Shape *own)
{
  const Shape *north = own - PADDED_SIDE;
  int from_north = own->motif == CST_MOTIF_STAIRS ? 0 : drop_from (own, north);
  gboolean behind_stakes = north->motif == CST_MOTIF_STAKES || own[-1].motif == CST_MOTIF_STAKES;
  guint drops = CST_DROPS (from_north, behind_stakes ? 0 : drop_from (own, north - 1),
                           drop_from (own, own - 1));

  if (!drops || own->motif == CST_MOTIF_ROUND_TOWER)
    return (CstGlyph){ CST_MOTIF_NONE };
  return (CstGlyph){ CST_MOTIF_SHADOW, from_north ? north->face : CST_FACE_NONE, drops };
}

static gboolean
lay_frame (const Layer *layer, CstGlyph *glyph, CstMotif motif, gboolean on_ground, guint8 frame)
{
  if (!layer->sheets[on_ground])
    return FALSE;

  if (layer->sheets[on_ground]->frames[frame])
    *glyph = (CstGlyph){ motif, frame, layer->first_sheet + on_ground };
  else if (on_ground || !cst_frame_is_blank (layer->field.material, frame))
    cst_art_report_gap (layer->scene->style.art, layer->sheets[on_ground]);
  return layer->sheets[on_ground]->frames[frame] != NULL;
}

static void
lay_built_in (Layer *layer, CstStack *tile, CstPoint at)
{
  const CstBattleCell *cell = &layer->field.cells[cst_castle_index (at)];
  const Shape *own = shape_at (layer, at);
  guint32 chance = cst_point_hash (at, 0);
  CstGlyph *glyphs = tile->glyphs;

  if (!lay_frame (layer, &glyphs[CST_LAYER_GROUND], CST_MOTIF_GAME_TILE, TRUE,
                  chance % CST_N_GRASS_FRAMES))
    glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_TURF, chance % 12, is_in_bailey (own) };
  glyphs[CST_LAYER_SHADE] = shadow_on (own);
  if (own->motif)
    glyphs[CST_LAYER_COVER] = cover_of (own, chance);
  if (own->motif == CST_MOTIF_ROUND_TOWER && ring_of (own, is_curtain) & CST_RING_SIDES) {
    glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_FLOOR, 0, CST_BUILT (CST_HEIGHT_WALL, 0) };
    glyphs[CST_LAYER_COVER].variant = CST_HEIGHT_WALL;
  }
  if (own->motif == CST_MOTIF_STAKES)
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_STAKES, chance % 2, link_stakes (own) };
  else if (cell->surface >= CST_SURFACE_WOODLAND)
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_FOREST, chance % 8 };
}

static void
lay_cell (Layer *layer, CstPoint at)
{
  int index = cst_castle_index (at);
  const CstBattleCell *cell = &layer->field.cells[index];
  CstStack *tile = cst_scene_slot (layer->scene, at);
  CstGlyph *glyphs = tile->glyphs;
  int damage = MIN (cell->damage, MAX_DAMAGE);

  if (!lay_frame (layer, &glyphs[CST_LAYER_GROUND], CST_MOTIF_GAME_TILE,
                  cst_cell_is_on_ground_sheet (cell), cell->frame))
    lay_built_in (layer, tile, at);

  if (damage > 0 && cell->height > CST_HEIGHT_GROUND && cell->height < CST_HEIGHT_TOWER &&
      !lay_frame (layer, &glyphs[CST_LAYER_LOW], CST_MOTIF_GAME_DECAL, TRUE,
                  FRAME_FIRST_DAMAGE + damage))
    glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_CRACKS, 0, damage };
  if (layer->field.kinds[index] == CST_TILE_FLAG)
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_FLAG };
  if (cell->surface == CST_SURFACE_BURNING || cell->surface == CST_SURFACE_WOODLAND_KINDLING ||
      cell->surface == CST_SURFACE_WOODLAND_BURNING)
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_FIRE, cst_point_hash (at, 0) % 3 };
  if (shape_at (layer, at)->motif)
    cst_scene_show_cell (layer->scene, at, SUBJECT_MARGIN);
}

/* Whether most of the building's picture is in place, with @first as the first cell of it. */
static gboolean
stands_from (Layer *layer, const Block *block, CstPoint corner, CstPoint first)
{
  int count = 0;

  for (CstPoint part = { 0 }; part.y < block->size.height; part.y++) {
    for (part.x = 0; part.x < block->size.width; part.x++) {
      CstPoint at = cst_point_add (corner, part);
      const Shape *shape = cst_castle_contains (at) ? shape_at (layer, at) : NULL;

      if (shape && shape->motif == block->motif && shape->part == CST_PART (part.x, part.y) &&
          count++ == 0 && !cst_point_equal (at, first))
        return FALSE;
    }
  }
  return 2 * count > block->size.width * block->size.height;
}

/* Its rim, wall and shadow run on over the cells that hold something else, all but its doors. */
static void
complete_round (Layer *layer, const Block *block, CstPoint corner)
{
  for (CstPoint part = { 0 }; part.y <= block->size.height; part.y++) {
    for (part.x = 0; part.x <= block->size.width; part.x++) {
      CstPoint at = cst_point_add (corner, part);
      CstStack *tile = cst_scene_tile (layer->scene, at);
      const Shape *own = tile ? shape_at (layer, at) : NULL;
      gboolean within = cst_size_contains (block->size, part);

      if (!own || (own->motif == block->motif && own->part == CST_PART (part.x, part.y)) ||
          (own->height > CST_HEIGHT_WALL && !(within && own->motif == CST_MOTIF_FLOOR)) ||
          (own->height > CST_HEIGHT_GROUND && block->motif != CST_MOTIF_ROUND_TOWER))
        continue;
      if (!tile->glyphs[CST_LAYER_COVER].motif)
        tile->glyphs[CST_LAYER_COVER] = tile->glyphs[CST_LAYER_SHADE];
      tile->glyphs[CST_LAYER_SHADE] =
        (CstGlyph){ block->motif, own->height, CST_PART (part.x, part.y) };
    }
  }
}

static void
complete_rounds (Layer *layer)
{
  for (int index = 0; index < CST_CASTLE_CELLS; index++) {
    CstGlyph cover = layer->scene->tiles[index].glyphs[CST_LAYER_COVER];
    CstPoint at = cst_castle_point (index);
    CstPoint corner = { at.x - (cover.shape & 0xFF), at.y - (cover.shape >> 8) };

    for (const Block *block = blocks; block < blocks + G_N_ELEMENTS (blocks); block++)
      if (block->is_round && block->motif == cover.motif && stands_from (layer, block, corner, at))
        complete_round (layer, block, corner);
  }
}

void
cst_scene_lay_castle (CstScene *scene, const CstRecord *record)
{
  g_autofree Layer *layer = g_new0 (Layer, 1);
  CstArt *art = scene->style.art;

  layer->scene = scene;
  cst_battlefield_build (&layer->field, record);
  scene->style.material = layer->field.material;
  layer->first_sheet =
    layer->field.material == CST_MATERIAL_WOOD ? CST_SHEET_WOOD : CST_SHEET_STONE;
  if (art && (record->id.kind != CST_KIND_BATTLE || cst_battle_has_castle (&record->battle)))
    for (guint i = 0; i < G_N_ELEMENTS (layer->sheets); i++)
      layer->sheets[i] = cst_art_get_sheet (art, layer->first_sheet + i, CST_SEASON_SPRING);

  for (int index = 0; index < CST_CASTLE_CELLS; index++)
    *shape_at (layer, cst_castle_point (index)) = shape_of (&layer->field, index);
  for (CstPoint at = { 0 }; at.y < CST_CASTLE_SIDE; at.y++)
    for (at.x = 0; at.x < CST_CASTLE_SIDE; at.x++)
      lay_cell (layer, at);
  complete_rounds (layer);
}
