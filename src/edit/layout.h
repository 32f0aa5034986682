/* What the bytes of a record are: named planes on a grid, and then named properties. */
#pragma once

#include "edit/grid.h"

typedef struct CstRecord CstRecord;
typedef struct CstProperty CstProperty;

typedef struct {
  const char *name;
  CstSize size;
  gsize offset;
  gsize stride;
} CstPlane;

/* clang-format off */
#define CST_PLANE(Type, member, size) { #member, size, offsetof (Type, member), 1 }
#define CST_INTERLEAVED(Cell, member, size) { #member, size, offsetof (Cell, member), sizeof (Cell) }
/* clang-format on */

typedef struct {
  const char *name; /* of the kind, as in "map:3" */
  CstSize size;
  const CstPlane *planes;
  guint n_planes;
  gsize planes_size;             /* the bytes of a .bin file */
  gsize total_size;              /* with the properties */
  const CstProperty *properties; /* ends with a zero row; may be NULL */
} CstLayout;

/* NULL when there is no such plane. */
const CstPlane *cst_layout_find_plane (const CstLayout *layout, const char *name);
/* FALSE for a plane with a grid of its own, such as a map's visible lattice. */
gboolean cst_layout_is_on_grid (const CstLayout *layout, const CstPlane *plane);
