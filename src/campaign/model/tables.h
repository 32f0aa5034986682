/* What the game works out from a map when it starts a new game.
 *
 * The game checks nothing, and neither does this: it reads any bytes the way the game would, except
 * that it leaves out whatever would overrun one of the game's tables. */
#pragma once

#include "campaign/model/cell.h"

#define CST_BLOCK_CELLS 4 /* of a town or a castle plot */
#define CST_VILLAGES_PER_COUNTY 4
#define CST_MAX_FIELDS 20

typedef enum {
  CST_INDUSTRY_QUARRY,
  CST_INDUSTRY_LUMBER,
  CST_INDUSTRY_IRON,
  CST_N_INDUSTRIES,
} CstIndustry;

/* The cells of one kind in one county. */
typedef struct {
  guint count;
  CstPoint first, last; /* in scan order; CST_NOWHERE when there are none */
} CstTally;

typedef struct {
  CstTally land;
  CstTally town;   /* `first` is its north-west cell */
  CstTally castle; /* likewise */
  CstTally villages;
  CstTally fields;
  CstTally industries[CST_N_INDUSTRIES];

  CstPoint centre; /* the town's south-east cell, from which the game measures */
  CstPoint smithy; /* either may be CST_NOWHERE */
  CstCountySet neighbours;
  guint8 routes; /* bit N is set for route N */
  guint8 start;  /* 0 when no lord starts here */
} CstCountyTable;

typedef struct {
  guint8 stops[CST_MAX_COUNTIES]; /* counties in visiting order, then zeros */
  guint n_stops;
  guint8 home; /* the county where its merchant appears, or 0 when none does */
} CstRoute;

/* A plain value. Each array is indexed by the game's own number, so entry 0 is unused. */
typedef struct {
  guint8 n_counties; /* the highest id up to 16, gaps included */
  CstCountyTable counties[CST_MAX_COUNTIES + 1];
  CstRoute routes[CST_MAX_ROUTES + 1];
  guint8 starts[CST_MAX_STARTS + 1]; /* the county of each start, or 0 */
  guint n_starts;                    /* how many markers there are, repeats included */
} CstTables;

void cst_tables_load (CstTables *tables, const CstMap *map);

/* Which industry the game takes a cell for, or CST_N_INDUSTRIES for none. */
CstIndustry cst_tables_industry_at (const CstMap *map, int cell);
