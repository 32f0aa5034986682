/* The game's tables for moat and rubble. The first row that matches the neighbours wins. */
#include "siege/model/ground.h"

typedef struct {
  char pattern[8 + 1];
  guint8 first;
  guint8 n_variants;
} Shape;

static const Shape moat_shapes[] = {
  { "11111111", 160, 8 }, { "0.11111.", 168, 4 }, { "1.0.1111", 174, 4 }, { "111.0.11", 180, 4 },
  { "11111.0.", 186, 4 }, { "0.1.0.1.", 197, 1 }, { "1.0.1.0.", 198, 1 }, { "0.0.111.", 172, 2 },
  { "1.0.0.11", 178, 2 }, { "111.0.0.", 184, 2 }, { "0.111.0.", 190, 2 }, { "0.0.101.", 199, 1 },
  { "1.0.0.10", 200, 1 }, { "101.0.0.", 201, 1 }, { "0.101.0.", 202, 1 }, { "0.0.0.1.", 192, 1 },
  { "1.0.0.0.", 193, 1 }, { "0.1.0.0.", 194, 1 }, { "0.0.1.0.", 195, 1 }, { "0.101.1.", 204, 1 },
  { "1.0.101.", 207, 1 }, { "1.1.0.10", 210, 1 }, { "101.1.0.", 213, 1 }, { "0.1.101.", 203, 1 },
  { "1.0.1.10", 206, 1 }, { "101.0.1.", 209, 1 }, { "1.101.0.", 212, 1 }, { "0.10101.", 205, 1 },
  { "1.0.1010", 208, 1 }, { "101.0.10", 211, 1 }, { "10101.0.", 214, 1 }, { "10101010", 229, 1 },
  { "10101011", 225, 1 }, { "11101010", 226, 1 }, { "10111010", 227, 1 }, { "10101110", 228, 1 },
  { "10111011", 223, 1 }, { "11101110", 224, 1 }, { "10101111", 219, 1 }, { "11101011", 220, 1 },
  { "11111010", 221, 1 }, { "10111110", 222, 1 }, { "10111111", 215, 1 }, { "11101111", 216, 1 },
  { "11111011", 217, 1 }, { "11111110", 218, 1 }, { "00000000", 196, 1 }, { "........", 196, 1 },
};

static const Shape rubble_shapes[] = {
  { "11111111", 32, 1 },  { "0.11111.", 33, 1 },  { "1.0.1111", 35, 1 },  { "111.0.11", 37, 1 },
  { "11111.0.", 39, 1 },  { "0.1.0.1.", 46, 1 },  { "1.0.1.0.", 47, 1 },  { "0.0.111.", 34, 1 },
  { "1.0.0.11", 36, 1 },  { "111.0.0.", 38, 1 },  { "0.111.0.", 40, 1 },  { "0.0.101.", 48, 1 },
  { "1.0.0.10", 49, 1 },  { "101.0.0.", 50, 1 },  { "0.101.0.", 51, 1 },  { "0.0.0.1.", 41, 1 },
  { "1.0.0.0.", 42, 1 },  { "0.1.0.0.", 43, 1 },  { "0.0.1.0.", 44, 1 },  { "0.10101.", 54, 1 },
  { "1.0.1010", 57, 1 },  { "101.0.10", 60, 1 },  { "10101.0.", 63, 1 },  { "0.101.1.", 53, 1 },
  { "1.0.101.", 56, 1 },  { "1.1.0.10", 59, 1 },  { "101.1.0.", 62, 1 },  { "0.1.101.", 52, 1 },
  { "1.0.1.10", 55, 1 },  { "101.0.1.", 58, 1 },  { "1.101.0.", 61, 1 },  { "10101010", 138, 1 },
  { "10101011", 134, 1 }, { "11101010", 135, 1 }, { "10111010", 136, 1 }, { "10101110", 137, 1 },
  { "10111011", 132, 1 }, { "11101110", 133, 1 }, { "10101111", 128, 1 }, { "11101011", 129, 1 },
  { "11111010", 130, 1 }, { "10111110", 131, 1 }, { "10111111", 124, 1 }, { "11101111", 125, 1 },
  { "11111011", 126, 1 }, { "11111110", 127, 1 }, { "00000000", 45, 1 },  { "........", 45, 1 },
};

const CstRamp cst_ramps[4] = {
  { 64, CST_FRAME_DECK_NORTH_SOUTH },
  { 67, CST_FRAME_DECK_EAST_WEST },
  { 88, CST_FRAME_DECK_NORTH_SOUTH },
  { 91, CST_FRAME_DECK_EAST_WEST },
};

/* Each table ends in a row that matches anything. */
static guint8
choose_frame (const Shape *shape, CstPoint at, guint8 neighbours)
{
  while (!cst_pattern_matches (shape->pattern, neighbours))
    shape++;

  return shape->first + cst_point_hash (at, 0) % shape->n_variants;
}

guint8
cst_grass_frame (CstPoint at)
{
  return cst_point_hash (at, 0) % CST_N_GRASS_FRAMES;
}

guint8
cst_moat_frame (CstPoint at, guint8 neighbours)
{
  return choose_frame (moat_shapes, at, neighbours);
}

guint8
cst_rubble_frame (CstPoint at, guint8 neighbours)
{
  return choose_frame (rubble_shapes, at, neighbours);
}

const char *
cst_moat_pattern (guint8 frame)
{
  for (const Shape *shape = moat_shapes; shape < moat_shapes + G_N_ELEMENTS (moat_shapes); shape++)
    if (frame >= shape->first && frame < shape->first + shape->n_variants)
      return shape->pattern;

  return NULL;
}

int
cst_ramp_side (guint8 frame, guint8 flags)
{
  if ((flags & (CST_CELL_DOCKED | CST_CELL_RUBBLE)) != CST_CELL_DOCKED)
    return -1;

  for (guint side = 0; side < G_N_ELEMENTS (cst_ramps); side++)
    if (cst_ramps[side].corner_frame == frame)
      return (int) side;

  return -1;
}

CstPoint
cst_ramp_cell (CstPoint corner, int i)
{
  return (CstPoint){ corner.x + i % CST_RAMP_SIDE, corner.y + i / CST_RAMP_SIDE };
}

CstPoint
cst_ramp_wall (CstPoint middle, int side)
{
  return cst_point_step (middle, cst_sides[side], CST_RAMP_SIDE / 2 + 1);
}
