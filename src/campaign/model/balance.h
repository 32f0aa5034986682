/* How fair a map's starts are: what each lord begins with, and how far off the nearest rival is. */
#pragma once

#include "format/map.h"

#define CST_MIN_STARTS 2
#define CST_FAIR_SPREAD 25 /* per cent */

typedef struct {
  guint8 start;
  guint8 county;
  guint cells;
  guint fields; /* those that the game keeps */
  guint industries;
  guint neighbours;
  guint8 rival;   /* the start that is nearest on foot, or 0 when none can be reached */
  guint distance; /* to that rival's town, in the game's movement points; a road cell costs 1 */
} CstBalanceRow;

typedef struct {
  guint least, most;
} CstBalanceRange;

/* A plain value. */
typedef struct {
  CstBalanceRow rows[CST_MAX_STARTS]; /* in the order of the starts */
  guint n_rows;
  CstBalanceRange fields, industries;
  guint spread; /* by how many per cent the longest distance exceeds the shortest, rounded up */
  /* At least two starts, all with a rival, equal in fields and industries, and with a spread of at
   * most CST_FAIR_SPREAD. */
  gboolean fair;
} CstBalance;

/* Takes any map, in well under a millisecond for each start. */
void cst_balance_measure (CstBalance *balance, const CstMap *map);
/* A new string: whether the starts are fair and, if not, every cause. */
char *cst_balance_describe (const CstBalance *balance);

/* The spread of distances that lie between these two. @shortest may be 0. */
guint cst_balance_spread (guint shortest, guint longest);
