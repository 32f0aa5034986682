/* A campaign map: one record of L2_maps.dat, then what other files keep for the same slot. */
#pragma once

#include "format/name.h"

#define CST_MAP_SIDE 64
#define CST_MAP_CELLS (CST_MAP_SIDE * CST_MAP_SIDE)
#define CST_LATTICE_COLUMNS 65
#define CST_LATTICE_ROWS 129
#define CST_LATTICE_CELLS (CST_LATTICE_COLUMNS * CST_LATTICE_ROWS)
#define CST_MAP_RECORD_SIZE (6 * CST_MAP_CELLS + CST_LATTICE_CELLS)
#define CST_MINIMAP_SIDE 128
#define CST_MINIMAP_PIXELS (CST_MINIMAP_SIDE * CST_MINIMAP_SIDE)

#define CST_MAX_COUNTIES 16
#define CST_MAX_STARTS 5
#define CST_MAX_ROUTES 6

#define CST_COUNTY_SEA 0
#define CST_COUNTY_OUTSIDE 32 /* land that nobody can enter */

#define CST_FIRST_FREE_SLOT 24 /* 24..39 are unused in every edition */
#define CST_LAST_FREE_SLOT 39
#define CST_LISTED_SLOTS 60 /* the game never lists a later slot */

typedef enum {
  CST_MAP_ROAD = 0x01,
  CST_MAP_FENCE = 0x02,
  CST_MAP_SEA = 0x04,
  CST_MAP_ROUGH = 0x08, /* forest or mountain */
  CST_MAP_VILLAGE = 0x10,
  CST_MAP_FIELD = 0x20,
  CST_MAP_TOWN = 0x40,
  CST_MAP_SITE = 0x80, /* castle plot or industry */
} CstMapFlags;

typedef enum {
  CST_BANK_BASE = 0x00,
  CST_BANK_MOUNTAINS = 0x04,
  CST_BANK_ROADS = 0x08,
  CST_BANK_TOWN = 0x0C,
  CST_BANK_CASTLE = 0x10, /* only in a running campaign */
} CstBank;

typedef enum {
  CST_SURROUND_LAND = 6,
  CST_SURROUND_SEA = 22,
} CstSurround;

typedef struct {
  guint8 county[CST_MINIMAP_PIXELS];
  guint8 picture[CST_MINIMAP_PIXELS];
} CstMinimap;

typedef struct {
  guint8 flags[CST_MAP_CELLS];
  guint8 bank[CST_MAP_CELLS];
  guint8 frame[CST_MAP_CELLS];
  guint8 part[CST_MAP_CELLS];
  guint8 marker[CST_MAP_CELLS];
  guint8 county[CST_MAP_CELLS];
  guint8 visible[CST_LATTICE_CELLS];

  /* From L2.eng. Name 0 is that of the land outside the counties. */
  CstName title;
  CstName names[CST_MAX_COUNTIES + 1];

  /* From MAPnn.PL8; all zero when there is none. */
  CstMinimap minimap;

  /* Ours, kept in .castellan/: not 0 when the minimap must not follow the counties. */
  guint8 keep_minimap;
} CstMap;

G_STATIC_ASSERT (G_STRUCT_OFFSET (CstMap, title) == CST_MAP_RECORD_SIZE);
