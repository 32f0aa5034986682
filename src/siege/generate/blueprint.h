/* A whole castle in a few numbers. The templates are fixed blueprints; the generator rolls them. */
#pragma once

#include "siege/build/prefab.h"

#define CST_MAX_BLOCKS 4
#define CST_MAX_WARDS 2

/* A rectangle of ground, walls included, whose corners are rounded to @radius. */
typedef struct {
  CstRect rect;
  int radius;
} CstBlock;

typedef enum {
  CST_TOWERS_NONE,
  CST_TOWERS_SQUARE,
  CST_TOWERS_ROUND, /* square in wood, and where there is no room */
} CstTowers;

/* One ring of wall around its blocks. It is entered in the middle of its southernmost stretch. */
typedef struct {
  CstBlock blocks[CST_MAX_BLOCKS]; /* the unused ones are zero */
  CstTowers corners;
  int tower_spacing;   /* straight walls get towers about this far apart; 0 for none */
  gboolean gatehouse;  /* a tower on each side of the entrance */
  gboolean drawbridge; /* in place of a gate, in stone */
  int n_houses;
} CstWard;

typedef struct {
  CstWard wards[CST_MAX_WARDS]; /* the outer one, then any that lies within it */
  int n_wards;
  CstPoint keep; /* its middle */

  int moat;     /* how wide; 0 for none */
  guint32 salt; /* for where the houses go */
} CstBlueprint;

/* Replaces @design with the castle, stairs and markers included. Returns FALSE when an entrance or
 * the keep found no room, and the castle was built without it. */
gboolean cst_blueprint_build (const CstBlueprint *blueprint, CstRecord *design);
