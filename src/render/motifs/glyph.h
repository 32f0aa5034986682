/* A glyph names one small picture, completely: equal glyphs in one style look the same. Scenes
 * are grids of glyphs, which is what lets pictures be shared and edits be found by comparison. */
#pragma once

#include "render/look.h"

/* Each comment says what the glyph's shape means. A ring has a bit for each of cst_around, and
 * sides have one for each of cst_sides. */
typedef enum {
  CST_MOTIF_NONE,

  CST_MOTIF_GAME_TILE,     /* the CstSheetId; the variant is the frame */
  CST_MOTIF_GAME_OVERHANG, /* the same, with the number of rows in the high byte */
  CST_MOTIF_GAME_DECAL,    /* as a tile, but index 0 is clear */
  CST_MOTIF_VALUE,         /* how to write it; the variant is the number */

  CST_MOTIF_GRASS,
  CST_MOTIF_SEA,   /* ring of coastal cells */
  CST_MOTIF_COAST, /* ring of land */
  CST_MOTIF_ROAD,  /* sides that it leaves by */
  CST_MOTIF_FIELD, /* CstCrop */
  CST_MOTIF_FENCE, /* sides that have one */
  CST_MOTIF_FOREST,
  CST_MOTIF_CRAG, /* what is left of a mountain that is not whole */
  CST_MOTIF_MOUNTAIN,
  CST_MOTIF_LARGE_MOUNTAIN,
  CST_MOTIF_TOWN,
  CST_MOTIF_CASTLE, /* its level, or 0 for an empty plot */
  CST_MOTIF_CASTLE_PLOT,
  CST_MOTIF_VILLAGE_PLOT,
  CST_MOTIF_VILLAGE,
  CST_MOTIF_RUIN,
  CST_MOTIF_QUARRY,
  CST_MOTIF_LUMBER_MILL,
  CST_MOTIF_IRON_MINE,
  CST_MOTIF_SMITHY,

  CST_MOTIF_TURF,    /* whether it is in the bailey */
  CST_MOTIF_MOAT,    /* ring of dry land */
  CST_MOTIF_EARTH,   /* ring of grass */
  CST_MOTIF_RUBBLE,  /* ring of grass */
  CST_MOTIF_FLOOR,   /* CST_BUILT() with the ring of lower cells */
  CST_MOTIF_PARAPET, /* the same */
  CST_MOTIF_STAIRS,  /* CST_BUILT() with the side that it climbs to */
  CST_MOTIF_DECKING, /* ring of wall walk; the high byte is the ring of more stakes */
  CST_MOTIF_STAKES,  /* ring of more stakes */
  CST_MOTIF_GATE,    /* sides with more gate */
  CST_MOTIF_DRAWBRIDGE,
  CST_MOTIF_PLANKS, /* CST_BUILT() with the sides that have more planks */
  CST_MOTIF_WRECK,
  CST_MOTIF_THATCH,      /* CST_PART() */
  CST_MOTIF_HUT,         /* CST_PART() */
  CST_MOTIF_TURRET,      /* CST_PART() */
  CST_MOTIF_ROUND_TOWER, /* CST_PART(); the variant is the height of what it rises from */
  CST_MOTIF_BLANK,
  CST_MOTIF_SHADOW, /* CST_DROPS(); the variant is a CstFace */
  CST_MOTIF_CRACKS, /* hits taken */
  CST_MOTIF_FLAG,
  CST_MOTIF_FIRE,

  CST_MOTIF_FOREST_FLOOR, /* ring of other ground */
  CST_MOTIF_HEATH,        /* the same */
  CST_MOTIF_UNDERWOOD,    /* ring of more forest */
  CST_MOTIF_CANOPY,
  CST_MOTIF_SCRUB,
  CST_MOTIF_BUSH,
  CST_MOTIF_ROCKS,
  CST_MOTIF_BRIDGE, /* CST_PART() of its column and its CstDeck */

  CST_N_MOTIFS,
} CstMotif;

typedef enum {
  CST_CROP_MIXED,
  CST_CROP_BARREN,
  CST_CROP_PASTURE,
} CstCrop;

enum {
  CST_SIDE_NORTH = 1 << 0,
  CST_SIDE_EAST = 1 << 1,
  CST_SIDE_SOUTH = 1 << 2,
  CST_SIDE_WEST = 1 << 3,
};

/* What is seen of the side of the cell to the north, below its top. */
typedef enum {
  CST_FACE_NONE,
  CST_FACE_WALL,
  CST_FACE_DOORS,
  CST_FACE_ARCH,
  CST_FACE_PLASTER,
} CstFace;

/* The bits of a value's shape. */
enum {
  CST_VALUE_LIGHT = 1 << 0,
  CST_VALUE_HEX = 1 << 1,
};

#define CST_RING_SIDES 0x55
#define CST_RING_EAST 0x04

static inline guint
cst_ring_sides (guint ring)
{
  return (ring & 1) | (ring >> 1 & 2) | (ring >> 2 & 4) | (ring >> 3 & 8);
}

/* Leaves out the corners that a side in the ring already reaches, so that fewer pictures serve. */
static inline guint8
cst_shore_ring (guint8 ring)
{
  guint sides = (ring & CST_RING_SIDES) * 0x101;

  return ring & ~(sides << 1 | sides >> 1);
}

#define CST_BUILT(height, bits) ((height) << 8 | (bits))
/* A cell's place within a picture that covers several. */
#define CST_PART(x, y) ((y) << 8 | (x))
/* How far the cells to the north, north-west and west stand above this one. */
#define CST_DROPS(north, corner, west) ((north) | (corner) << 4 | (west) << 8)

typedef struct {
  guint8 motif; /* CstMotif */
  guint8 variant;
  guint16 shape;
} CstGlyph;

/* What all the glyphs of a scene share. */
typedef struct {
  cairo_matrix_t projection;
  gboolean isometric;
  CstSeason season;
  CstMaterial material;
  CstArt *art;
} CstStyle;

gboolean cst_style_equal (const CstStyle *a, const CstStyle *b);

/* How many cells its footprint has each way. A block is placed on its south-west cell, which is
 * its turn when drawing from back to front. */
int cst_glyph_get_side (CstGlyph glyph);
/* In scene pixels from the north-west corner of its cell, as is the drawing. A flat picture runs
 * on past its cell's edges, so that it can be cut to fit at any zoom. */
CstRect cst_glyph_get_bounds (CstGlyph glyph, const CstStyle *style);
void cst_glyph_draw (CstGlyph glyph, const CstStyle *style, cairo_t *cr);
