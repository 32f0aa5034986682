/* What each byte of a field battle's terrain means. See docs/reference/formats/skirmish.md. */
#pragma once

#include "format/field.h"
#include "siege/model/geometry.h"

typedef enum {
  CST_GROUND_GRASS,
  CST_GROUND_FOREST,
  CST_GROUND_WATER,
  CST_GROUND_SCRUB,
  CST_GROUND_STAKES,
  CST_GROUND_ROCKS,
  CST_GROUND_BUSHES,
  CST_GROUND_BRIDGE,
} CstGround;

#define CST_N_GROUNDS (CST_GROUND_BRIDGE + 1)

typedef struct {
  const char *name; /* of its brush */
  guint8 byte;
  gboolean blocks;
} CstGroundType;

extern const CstGroundType cst_grounds[CST_N_GROUNDS];

/* A byte that the game does not know is grass. */
CstGround cst_field_ground_of (const CstField *field, guint8 byte);
/* Sets the part of @cells that lies on the field. */
void cst_field_fill (CstField *field, CstRect cells, guint8 byte);

/* The nearest cell that men can use: the outermost ring is closed to them. */
static inline CstPoint
cst_field_clamp (CstPoint at)
{
  return (CstPoint){ CLAMP (at.x, 1, CST_CASTLE_SIDE - 2), CLAMP (at.y, 1, CST_CASTLE_SIDE - 2) };
}

static inline gboolean
cst_field_is_inside (CstPoint at)
{
  return cst_point_equal (cst_field_clamp (at), at);
}

static inline gboolean
cst_field_rect_has (CstRect rect, CstPoint at)
{
  return cst_size_contains ((CstSize){ rect.width, rect.height },
                            (CstPoint){ at.x - rect.x, at.y - rect.y });
}

gboolean cst_field_rect_meets (CstRect rect, const CstMask *cells);
