#include "skirmish/model/pictures.h"

#include "siege/model/ground.h"

enum {
  FRAME_SCRUB = 16,
  FRAME_MORE_SCRUB = 249,
  FRAME_ROCKS = 32,
  FRAME_BUSHES = 124,
  FRAME_STAKES = 230,
  FRAME_THIN_FOREST = 159, /* a corner of a bridge */
  N_FIRST_SCRUB = 16,
  N_SCATTERED = 8, /* of rocks, and of bushes */
};

/* Patterns are those of cst_pattern_matches(). Each table ends in a row that matches anything. */
typedef struct {
  char pattern[8 + 1];
  guint8 first;
  guint8 n_variants;
} Shape;

static const Shape forest_shapes[] = {
  { "1.1.1.1.", 64, 16 }, { "0.1.1.1.", 80, 4 },
  { "1.0.1.1.", 88, 4 },  { "1.1.0.1.", 96, 4 },
  { "1.1.1.0.", 104, 4 }, { "0.0.1.1.", 84, 4 },
  { "1.0.0.1.", 92, 4 },  { "1.1.0.0.", 100, 4 },
  { "0.1.1.0.", 108, 4 }, { "........", FRAME_THIN_FOREST, 1 },
};

/* Grass, by the forest that shades it. */
static const Shape shadow_shapes[] = {
  { "1.....1.", 123, 1 },
  { "1.....01", 118, 4 },
  { "0.....11", 113, 4 },
  { "0.....01", 117, 1 },
  { "1.....00", 122, 1 },
  { "0.....10", 112, 1 },
  { "........", 0, CST_N_GRASS_FRAMES },
};

/* Scrub and stakes, counted from their first frames. */
static const Shape line_shapes[] = {
  { "1.1.1.1.", 18, 1 }, { "1.1.1.0.", 14, 1 }, { "0.1.1.1.", 15, 1 }, { "1.0.1.1.", 16, 1 },
  { "1.1.0.1.", 17, 1 }, { "1.1.0.0.", 4, 1 },  { "0.1.1.0.", 5, 1 },  { "0.0.1.1.", 6, 1 },
  { "1.0.0.1.", 7, 1 },  { "1.0.1.0.", 0, 2 },  { "0.1.0.1.", 2, 2 },  { "1.0.0.0.", 8, 1 },
  { "0.1.0.0.", 10, 1 }, { "0.0.1.0.", 9, 1 },  { "0.0.0.1.", 11, 1 }, { "........", 12, 2 },
};

/* The west cell of each row, and the water that is put on either side of it. */
static const struct {
  guint8 first, beside;
} decks[] = {
  [CST_DECK_NORTH_LANDING] = { 140 }, [CST_DECK_NORTH_END] = { 144, 168 },
  [CST_DECK_SPAN] = { 148, 160 },     [CST_DECK_SOUTH_END] = { 152, 180 },
  [CST_DECK_SOUTH_LANDING] = { 156 },
};

static guint8
choose (const Shape *shape, CstPoint at, guint8 neighbours)
{
  while (!cst_pattern_matches (shape->pattern, neighbours))
    shape++;

  return shape->first + cst_point_hash (at, 0) % shape->n_variants;
}

static guint8
find_around (const CstFieldPlan *plan, CstPoint at, CstGround ground, gboolean off_field)
{
  guint8 ring = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint next = cst_point_add (at, cst_around[i]);

    ring |= (cst_castle_contains (next) ? cst_field_cell (plan, next)->ground == ground : off_field)
            << i;
  }
  return ring;
}

guint8
cst_field_find_alike (const CstFieldPlan *plan, CstPoint at)
{
  return find_around (plan, at, cst_field_cell (plan, at)->ground, TRUE);
}

gboolean
cst_field_is_thin_forest (const CstFieldPlan *plan, CstPoint at)
{
  return cst_field_cell_look (cst_field_cell (plan, at)) == CST_GROUND_FOREST &&
         choose (forest_shapes, at, cst_field_find_alike (plan, at)) == FRAME_THIN_FOREST;
}

/* 0 unless a railing is next to @at. */
static guint8
frame_beside_bridge (const CstFieldPlan *plan, CstPoint at)
{
  const CstFieldCell *cell = cst_field_cell (plan, at);

  if (at.x + 1 < CST_CASTLE_SIDE && cell[1].column == 0 && decks[cell[1].deck].beside)
    return decks[cell[1].deck].beside;

  return at.x > 0 && cell[-1].column == CST_BRIDGE_WIDTH - 1 ? decks[cell[-1].deck].beside : 0;
}

/* A built-in field names the picture in its byte. */
static guint8
scatter (const CstField *field, CstPoint at, guint8 first_byte, guint8 first_frame)
{
  if (field->source == CST_FIELD_CUSTOM)
    return first_frame + cst_point_hash (at, 0) % N_SCATTERED;

  return first_frame + field->terrain[cst_castle_index (at)] - first_byte;
}

guint8
cst_field_frame (const CstField *field, const CstFieldPlan *plan, CstPoint at)
{
  const CstFieldCell *cell = cst_field_cell (plan, at);
  guint8 alike = cst_field_find_alike (plan, at), beside = frame_beside_bridge (plan, at);
  guint8 line;

  if (cell->deck)
    return decks[cell->deck].first + cell->column;
  if (beside)
    return beside;

  switch (cell->ground) {
  case CST_GROUND_FOREST:
    return choose (forest_shapes, at, alike);
  case CST_GROUND_WATER:
    return cst_moat_frame (at, alike);
  case CST_GROUND_SCRUB:
    line = choose (line_shapes, at, alike);
    return line < N_FIRST_SCRUB ? FRAME_SCRUB + line : FRAME_MORE_SCRUB + line - N_FIRST_SCRUB;
  case CST_GROUND_STAKES:
    return FRAME_STAKES + choose (line_shapes, at, alike);
  case CST_GROUND_ROCKS:
    return scatter (field, at, CST_TERRAIN_ROCKS, FRAME_ROCKS);
  case CST_GROUND_BUSHES:
    return scatter (field, at, CST_TERRAIN_BUSHES, FRAME_BUSHES);
  default:
    return choose (shadow_shapes, at, find_around (plan, at, CST_GROUND_FOREST, FALSE));
  }
}
