/* What each frame byte of a castle means, in wood and in stone. See docs/formats/siege.md. */
#pragma once

#include "edit/record.h"

#define CST_CASTLE_SIZE ((CstSize){ CST_CASTLE_SIDE, CST_CASTLE_SIDE })

/* The frames that mean the same in both materials. Blank ground is grass, never zero. */
enum {
  CST_FRAME_FLAG = 0x00,
  CST_FRAME_DECK_NORTH_SOUTH = 0x01, /* what a siege tower lays over the parapet */
  CST_FRAME_DECK_EAST_WEST = 0x02,
  CST_FRAME_SHADE = 0xED,
  CST_FRAME_MOAT = 0xEE,
  CST_FRAME_GRASS = 0xEF,
};

/* A sheet is a picture this many frames wide, so adding it gives the frame to the south. */
#define CST_SHEET_ROW 16
/* A broken drawbridge shows the frames this far on, which are those of a wrecked gate. */
#define CST_DRAWBRIDGE_TO_WRECK 40
/* The first frames of the ground sheet are all grass. */
#define CST_N_GRASS_FRAMES 16

/* The bits of a cell's flags. */
enum {
  CST_CELL_DOCKED = 0x01,
  CST_CELL_RUBBLE = 0x02,
  CST_CELL_OVERHEAD = 0x04, /* drawn again over the figures */
  CST_CELL_VICTORY = 0x08,
  CST_CELL_IMPASSABLE = 0x10,
  CST_CELL_GATE = 0x20,
  CST_CELL_DRAWBRIDGE = 0x40,
  CST_CELL_BLOCKED = 0x80, /* under a siege engine */
};

/* The bits of a cell's `draw` byte. */
enum {
  CST_DRAW_GROUND_SHEET = 0x04, /* the frame is in t32_???2.pl8 rather than t32_???1.pl8 */
  CST_DRAW_SHEET_MASK = 0x1C,
  CST_DRAW_SPRITE = 0x80,
};

typedef enum {
  CST_HEIGHT_GROUND,
  CST_HEIGHT_STEP,
  CST_HEIGHT_WALL,
  CST_HEIGHT_LADDER,
  CST_HEIGHT_TOWER,
} CstHeight;

typedef enum {
  CST_SURFACE_NONE,
  CST_SURFACE_FIELD,
  CST_SURFACE_MOAT,
  CST_SURFACE_BANK, /* between moat and wall */
  CST_SURFACE_RAMPART,
  CST_SURFACE_BAILEY,
  CST_SURFACE_KEEP,
  CST_SURFACE_HOUSE,
  CST_SURFACE_GATE,
  CST_SURFACE_RUBBLE,
  CST_SURFACE_BURNING,
  CST_SURFACE_DRAWBRIDGE,
  CST_SURFACE_ARCHWAY = 14, /* only while a battlefield is built */
  CST_SURFACE_WOODLAND,
  CST_SURFACE_WOODLAND_KINDLING,
  CST_SURFACE_WOODLAND_BURNING,
} CstSurface;

typedef enum {
  CST_TILE_GRASS,
  CST_TILE_SHADE,  /* the frame of fully shaded grass */
  CST_TILE_GROUND, /* any other flat picture: a shadow's edge, a tower's foot, a blank */
  CST_TILE_MOAT,
  CST_TILE_BANK,       /* height 1: earth behind a wooden wall */
  CST_TILE_STAIRS,     /* height 1 */
  CST_TILE_WALK,       /* height 2 */
  CST_TILE_PARAPET,    /* height 2, impassable; stakes in wood */
  CST_TILE_LADDER,     /* height 3: stairs from a wall up to a tower */
  CST_TILE_TOWER,      /* height 4: the floor of a tower or keep */
  CST_TILE_BATTLEMENT, /* height 4, impassable */
  CST_TILE_TURRET,     /* height 3, roofed */
  CST_TILE_FLAG,
  CST_TILE_HOUSE,
  CST_TILE_GATE,
  CST_TILE_THRESHOLD,
  CST_TILE_DRAWBRIDGE, /* raised */
  CST_TILE_ARCHWAY,
  CST_TILE_OVERHANG_LOW, /* height 1, walked under */
  CST_TILE_OVERHANG,     /* height 2, walked under */
  CST_TILE_PLANKS,       /* a lowered drawbridge, or a siege tower's deck on the wall */
  CST_TILE_WRECK,        /* of a gate or drawbridge */

  /* No frame of a design is one of these: only a siege makes them. */
  CST_TILE_OPEN_GATE,
  CST_TILE_RUBBLE,
  CST_TILE_EARTH, /* filled moat, or where a house burnt down */
  CST_TILE_SIEGE_TOWER,
} CstTileKind;

#define CST_N_TILE_KINDS (CST_TILE_SIEGE_TOWER + 1)

/* What the game makes of one frame, before it looks at the neighbours. */
typedef struct {
  CstTileKind kind;
  guint8 height;
  guint8 flags;
  guint8 surface; /* CST_SURFACE_NONE where the neighbours decide */
} CstTile;

CstTile cst_tile_of (CstMaterial material, guint8 frame);
/* Whether the game's sheet has no picture for the frame. */
gboolean cst_frame_is_blank (CstMaterial material, guint8 frame);

/* Translated. */
const char *cst_tile_kind_label (CstTileKind kind, CstMaterial material);
const char *cst_surface_label (guint8 surface);

/* Whether men can stand on a cell with these flags. Only defenders pass a shut gate. */
static inline gboolean
cst_flags_are_passable (guint8 flags)
{
  return !(flags & (CST_CELL_IMPASSABLE | CST_CELL_DRAWBRIDGE));
}

static inline gboolean
cst_castle_contains (CstPoint at)
{
  return cst_size_contains (CST_CASTLE_SIZE, at);
}

/* From a point of the grid to its place in a plane, and back. */
static inline int
cst_castle_index (CstPoint at)
{
  return at.y * CST_CASTLE_SIDE + at.x;
}

static inline CstPoint
cst_castle_point (int cell)
{
  return (CstPoint){ cell % CST_CASTLE_SIDE, cell / CST_CASTLE_SIDE };
}

/* The index of the cell on cst_sides[@side] of @cell, or -1 off the grid. */
static inline int
cst_castle_beside (int cell, int side)
{
  switch (side) {
  case 0:
    return cell >= CST_CASTLE_SIDE ? cell - CST_CASTLE_SIDE : -1;
  case 1:
    return cell % CST_CASTLE_SIDE < CST_CASTLE_SIDE - 1 ? cell + 1 : -1;
  case 2:
    return cell < CST_CASTLE_CELLS - CST_CASTLE_SIDE ? cell + CST_CASTLE_SIDE : -1;
  default:
    return cell % CST_CASTLE_SIDE > 0 ? cell - 1 : -1;
  }
}

/* The first cell of a castle's mask in row order, or (-1, -1). */
CstPoint cst_castle_first (const CstMask *cells);
