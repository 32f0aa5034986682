/* What a cell of a campaign map is, read from its bytes. Any bytes give some answer. */
#pragma once

#include <string.h>

#include "edit/grid.h"

#define CST_MAP_GRID ((CstSize){ CST_MAP_SIDE, CST_MAP_SIDE })
#define CST_WHOLE_MAP ((CstRect){ 0, 0, CST_MAP_SIDE, CST_MAP_SIDE })

/* Terrain is painted cell by cell. Objects come whole: first the mountains, then the buildings. */
typedef enum {
  CST_THING_SEA,
  CST_THING_GRASS,
  CST_THING_ROAD,
  CST_THING_FOREST,
  CST_THING_FIELD,
  CST_THING_MOUNTAIN,
  CST_THING_LARGE_MOUNTAIN,
  CST_THING_TOWN,
  CST_THING_CASTLE,
  CST_THING_VILLAGE,
  CST_THING_QUARRY,
  CST_THING_LUMBER,
  CST_THING_IRON,
  CST_THING_UNKNOWN_SITE, /* flagged as an industry, with a picture that the game does not know */
} CstThing;

#define CST_N_THINGS (CST_THING_UNKNOWN_SITE + 1)

/* The first frame of each run that has a meaning of its own. */
enum {
  CST_FRAME_MEADOW = 6, /* in the Base sheet */
  CST_FRAME_OPEN_SEA = 22,
  CST_FRAME_LARGE_MOUNTAIN = 16, /* in the Mtns sheet, after four small ones */
  CST_FRAME_FOREST = 30,         /* in the Roads sheet */
  CST_FRAME_FIELD = 80,
  CST_FRAME_QUARRY = 0, /* in the Town sheet */
  CST_FRAME_SMITHY = 10,
  CST_FRAME_LUMBER = 20,
  CST_FRAME_IRON = 30,
  CST_FRAME_UNCHOSEN = 0xFF, /* in no sheet: ours, until the pictures are mended */
};

typedef struct {
  const char *label; /* N_() */
  CstMapFlags flags; /* without the fence */
  CstBank bank;      /* without the fence */
  guint8 frame;      /* that tells it from others of its flags and bank, or CST_FRAME_UNCHOSEN */
  int side;          /* cells across */
  guint per_county;  /* how many the game can use in one county; 0 for any number */
} CstThingInfo;

const CstThingInfo *cst_thing_info (CstThing thing);

static inline gboolean
cst_thing_is_object (CstThing thing)
{
  return thing >= CST_THING_MOUNTAIN;
}

static inline gboolean
cst_thing_is_mountain (CstThing thing)
{
  return thing == CST_THING_MOUNTAIN || thing == CST_THING_LARGE_MOUNTAIN;
}

/* A town, plot or industry: it belongs to one county, and only the eraser removes it. */
static inline gboolean
cst_thing_is_building (CstThing thing)
{
  return thing >= CST_THING_TOWN;
}

/* Whether @id is one that a lord can hold: not the sea, the outside or a stray byte. */
static inline gboolean
cst_is_county (guint id)
{
  return id >= 1 && id <= CST_MAX_COUNTIES;
}

/* Bit N stands for county N. */
typedef guint32 CstCountySet;

static inline gboolean
cst_county_set_has (CstCountySet set, guint id)
{
  return set >> id & 1;
}

guint cst_county_set_count (CstCountySet set);

static inline gboolean
cst_map_contains (CstPoint at)
{
  return cst_size_contains (CST_MAP_GRID, at);
}

/* Whether the cell is in the map's outermost ring, from which the game's path search strays. */
static inline gboolean
cst_map_is_rim (CstPoint at)
{
  return MIN (at.x, at.y) == 0 || MAX (at.x, at.y) == CST_MAP_SIDE - 1;
}

/* From a point on the map to its index in a plane, and back. */
static inline int
cst_map_index (CstPoint at)
{
  return at.y * CST_MAP_SIDE + at.x;
}

static inline CstPoint
cst_map_point (int cell)
{
  return (CstPoint){ cell % CST_MAP_SIDE, cell / CST_MAP_SIDE };
}

/* The county's first cell from @cell on in scan order, or −1. */
static inline int
cst_map_next_of (const CstMap *map, guint8 county, int cell)
{
  const guint8 *found = memchr (map->county + cell, county, CST_MAP_CELLS - cell);

  return found ? (int) (found - map->county) : -1;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): @cell is the name of a new variable. */
#define CST_FOR_COUNTY_CELLS(cell, map, county)                                                    \
  for (int cell = cst_map_next_of (map, county, 0); (cell) >= 0;                                   \
       (cell) = cst_map_next_of (map, county, (cell) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Off the map, both give the sea. The thing follows the flags, as the game does. */
CstThing cst_map_thing (const CstMap *map, CstPoint at);
guint8 cst_map_county (const CstMap *map, CstPoint at);
/* The county's own cell that is nearest to its centre of gravity, or CST_NOWHERE. */
CstPoint cst_map_heart (const CstMap *map, guint8 county);

/* The start that the game reads from a cell, or 0. On a town a marker is a route instead. */
static inline guint8
cst_map_start_at (const CstMap *map, int cell)
{
  return (map->flags[cell] & (CST_MAP_TOWN | CST_MAP_SITE)) == CST_MAP_SITE ? map->marker[cell] : 0;
}

/* Writes one cell, with no part, marker or picture, and heeds no object that stands there. Mend
 * the pictures afterwards. The sea takes county 0 whatever @county is. */
void cst_map_set_cell (CstMap *map, CstPoint at, CstThing thing, guint8 county);
/* Copies a cell's byte in all six planes. */
void cst_map_copy_cell (CstMap *map, CstPoint at, const CstMap *source, CstPoint from);
