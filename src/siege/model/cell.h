/* What each frame byte of a castle means, in wood and in stone. See
 * docs/reference/formats/siege.md. */
#pragma once

#include "siege/model/geometry.h"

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

/* A set of CstTileKinds. */
typedef guint32 CstTiles;

#define CST_TILES(kind) ((CstTiles) 1 << CST_TILE_##kind)

#define CST_TILES_GROUND                                                                           \
  (CST_TILES (GRASS) | CST_TILES (SHADE) | CST_TILES (GROUND) | CST_TILES (PLANKS) |               \
   CST_TILES (WRECK))
#define CST_TILES_BARE (CST_TILES_GROUND | CST_TILES (MOAT))
/* What lies behind a wall's face. */
#define CST_TILES_BACKING (CST_TILES (WALK) | CST_TILES (BANK))
#define CST_TILES_WALL (CST_TILES (PARAPET) | CST_TILES_BACKING)
#define CST_TILES_TOWER (CST_TILES (BATTLEMENT) | CST_TILES (TOWER) | CST_TILES (FLAG))
#define CST_TILES_OPENING (CST_TILES (GATE) | CST_TILES (DRAWBRIDGE))
/* What a wall's face can run into without leaving a gap. */
#define CST_TILES_FRONT (CST_TILES (PARAPET) | CST_TILES_OPENING | CST_TILES_TOWER)

static inline gboolean
cst_tiles_have (CstTiles tiles, CstTileKind kind)
{
  return (tiles >> kind & 1) != 0;
}

/* What the game makes of one frame, before it looks at the neighbours. */
typedef struct {
  CstTileKind kind;
  guint8 height;
  guint8 flags;
  guint8 surface; /* CST_SURFACE_NONE where the neighbours decide */
} CstTile;

CstTile cst_tile_of (CstMaterial material, guint8 frame);
/* A frame of @kind that suits any neighbours, or -1 for a kind that only a prefab can build. */
int cst_tile_plain_frame (CstMaterial material, CstTileKind kind);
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
cst_cell_is_on_ground_sheet (const CstBattleCell *cell)
{
  return (cell->draw & CST_DRAW_SHEET_MASK) != 0;
}
