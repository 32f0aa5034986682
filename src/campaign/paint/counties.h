/* Counties as whole things. A county exists while it has cells; its name follows its id around.
 * Starts and routes are set through objects.h. Every change here leaves the pictures right. */
#pragma once

#include "campaign/paint/objects.h"
#include "edit/overlay.h"

/* One row of the Counties panel. */
typedef struct {
  guint size;                /* in cells; 0 when there is no such county */
  guint count[CST_N_THINGS]; /* cells of each terrain, and whole objects of each kind */
  CstCountySet neighbours;   /* those that share an edge with it */
  guint8 start;              /* 0 when it is not a start */
  CstRoutes routes;
  CstPoint middle; /* its own cell that is nearest to its centre */
} CstCounty;

/* Fills one entry for each id; entry 0 stays zero. */
void cst_map_list_counties (const CstMap *map, CstCounty counties[CST_MAX_COUNTIES + 1]);
CstCountySet cst_map_get_counties (const CstMap *map);
/* Fails with CST_ERROR_USAGE when the map has no such county. */
gboolean cst_map_check_county (const CstMap *map, guint8 id, GError **error);

/* Opaque, for any byte. Those of 1..16 stay apart under the common kinds of colour blindness. */
CstColour cst_county_colour (guint8 id);
/* A new string for people, for any byte: its name in @map, which may be NULL, or "County 3". */
char *cst_map_dup_county_name (const CstMap *map, guint8 id);
/* Names @id, unless it has a name that is more than the game's filler. */
void cst_map_name_county (CstMap *map, guint8 id);
/* Gives @id that filler. */
void cst_map_unname_county (CstMap *map, guint8 id);

/* The lowest id that is not in @taken, or 0 when there is none. To add a county, paint with the
 * lowest that cst_map_get_counties() lacks. */
guint8 cst_county_first_free (CstCountySet taken);

/* Each of these closes any gap that it leaves in the ids and the start numbers. */

/* Its land becomes sea. */
gboolean cst_map_delete_county (CstMap *map, guint8 id, GError **error);
/* @into keeps its name and buildings, and gains those of @id that it has room for. */
gboolean cst_map_merge_county (CstMap *map, guint8 id, guint8 into, GError **error);
/* Gives @id the number @to, from 1 to the number of counties; those between them shift by one. */
gboolean cst_map_renumber_county (CstMap *map, guint8 id, guint8 to, GError **error);
/* Numbers the counties from 1 in their present order. */
void cst_map_close_county_gaps (CstMap *map);
