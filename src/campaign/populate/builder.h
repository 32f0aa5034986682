/* Builds on a map for the fixes and the generator. It never changes a cell's county, and it leaves
 * the pictures right. */
#pragma once

#include "campaign/paint/objects.h"
#include "edit/symmetry.h"

typedef struct {
  CstMap *map;       /* borrowed */
  CstTurn turn;      /* its own inverse; whatever is built is built again at its image */
  guint32 salt;      /* varies the choices; the same salt gives the same result */
  gboolean treeless; /* lumber mills get no trees planted for them */
  guint8 mainland[CST_MAP_CELLS]; /* where to build; at first the largest tract of county land */
  guint8 kept[CST_MAP_CELLS];     /* built over only when the map cannot be played otherwise */
} CstBuilder;

void cst_builder_init (CstBuilder *builder, CstMap *map, CstTurn turn, guint32 salt);
/* Keeps all but the sea and the bare grass. */
void cst_builder_keep_all (CstBuilder *builder);

/* The north-west cell of the image of a @thing at @at. */
CstPoint cst_builder_image (const CstBuilder *builder, CstThing thing, CstPoint at);
/* The same number for a cell and its image. @purpose tells one use from another. */
guint32 cst_builder_hash (const CstBuilder *builder, CstPoint at, guint32 purpose);

/* Replaces whatever stands there, which must be county land. The image is left out where its
 * county has enough of the thing, or where it would knock down a building. */
void cst_builder_put (const CstBuilder *builder, CstThing thing, CstPoint at);

/* Whether a @thing at @at might bar the way between the open cells around it. */
gboolean cst_builder_would_block (const CstBuilder *builder, CstThing thing, CstPoint at);

/* The cells around a block of @side cells a side, clockwise from its north-west corner. */
static inline int
cst_ring_length (int side)
{
  return 4 * (side + 1);
}

static inline CstPoint
cst_ring_cell (CstPoint origin, int side, int step)
{
  int edge = side + 1;

  if (step < edge)
    return (CstPoint){ origin.x - 1 + step, origin.y - 1 };
  if (step < 2 * edge)
    return (CstPoint){ origin.x + side, origin.y - 1 + step - edge };
  if (step < 3 * edge)
    return (CstPoint){ origin.x + side - (step - 2 * edge), origin.y + side };

  return (CstPoint){ origin.x - 1, origin.y + side - (step - 3 * edge) };
}

static inline gboolean
cst_ring_is_corner (int side, int step)
{
  return step % (side + 1) == 0;
}

/* Takes one flag off a cell, and with it the part and marker that went with it. For bytes that
 * make no whole object. */
void cst_map_strip (CstMap *map, int cell, CstMapFlags flag);
