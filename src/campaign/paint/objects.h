/* Mountains, towns, plots and industries, handled whole, and the numbers that they carry: a start
 * on a castle plot, merchant routes on a town. Every change here leaves the pictures right. */
#pragma once

#include "campaign/model/cell.h"

#define CST_ROUTES_PER_TOWN 3

typedef struct {
  CstThing thing;
  CstRect bounds; /* of a broken object, these may reach off the map or over other things */
  guint8 county;  /* of the cell that it was found by */
} CstMapObject;

/* Bit N stands for route N, from 1 to CST_MAX_ROUTES. */
typedef guint CstRoutes;

static inline CstPoint
cst_map_object_origin (const CstMapObject *object)
{
  return (CstPoint){ object->bounds.x, object->bounds.y };
}

static inline int
cst_map_object_n_parts (const CstMapObject *object)
{
  return object->bounds.width * object->bounds.height;
}

static inline CstPoint
cst_map_object_part (const CstMapObject *object, int part)
{
  int side = object->bounds.width;

  return (CstPoint){ object->bounds.x + part % side, object->bounds.y + part / side };
}

/* The object that the cell at @at is part of, if any. */
gboolean cst_map_object_at (const CstMap *map, CstPoint at, CstMapObject *object);
/* The same, but only when @at is the north-west cell of a whole object: a scan meets each once. */
gboolean cst_map_object_starts_at (const CstMap *map, CstPoint at, CstMapObject *object);
/* Whether every part is in its place and, for a building, in one county. */
gboolean cst_map_object_is_whole (const CstMap *map, const CstMapObject *object);
/* Whether @mask holds all that there is of it. */
gboolean cst_map_object_is_within (const CstMap *map, const CstMapObject *object,
                                   const CstMask *mask);

/* The county's first whole @thing in scan order, and how many it has. */
gboolean cst_map_find_object (const CstMap *map, guint8 county, CstThing thing,
                              CstMapObject *object);
guint cst_map_count_objects (const CstMap *map, guint8 county, CstThing thing);

/* Whether the ground suits a @thing with its north-west cell at @at: inside a county, and free of
 * objects. Roads, woods and fields give way. What the county already has is not asked. */
gboolean cst_map_can_place (const CstMap *map, CstThing thing, CstPoint at, GError **error);
/* Builds it where cst_map_can_place() allows, or refuses and changes nothing. A county's second
 * town, castle plot or industry of a kind moves the first, with its numbers, and may overlap where
 * that stood. A fifth village plot is refused. */
gboolean cst_map_place (CstMap *map, CstThing thing, CstPoint at, GError **error);
/* Leaves grass where the object at @at stood, whole or broken. Does nothing on terrain. */
void cst_map_remove (CstMap *map, CstPoint at);
/* Moves the object at @at, or refuses and changes nothing. */
gboolean cst_map_move (CstMap *map, CstPoint at, CstPoint offset, GError **error);

/* 0 when the county is not a start. */
guint8 cst_map_get_start (const CstMap *map, guint8 county);
/* The county that has start @number, or 0. */
guint8 cst_map_find_start (const CstMap *map, guint8 number);
/* 0 clears it. A county that had @number gets this one's old number in exchange. Refused without
 * a castle plot. */
gboolean cst_map_set_start (CstMap *map, guint8 county, guint8 number, GError **error);

CstRoutes cst_map_get_routes (const CstMap *map, guint8 county);
/* Refused without a town, or for more than CST_ROUTES_PER_TOWN. */
gboolean cst_map_set_routes (CstMap *map, guint8 county, CstRoutes routes, GError **error);
