/* The pictures of the pieces, read from data/prefabs. docs/reference/castles.md describes the
 * format. */
#pragma once

#include "siege/build/masonry.h"

#define CST_PREFAB_MAX_SIDE 12

/* In the order in which they are looked for, since a small one can pass for part of a large one. */
typedef enum {
  CST_PIECE_KEEP,
  CST_PIECE_FLAG,
  CST_PIECE_ROUND_TOWER,
  CST_PIECE_TOWER,
  CST_PIECE_GATE,
  CST_PIECE_DRAWBRIDGE,
  CST_PIECE_HOUSE,
} CstPieceKind;

#define CST_N_PIECE_KINDS (CST_PIECE_HOUSE + 1)

typedef struct {
  CstPoint offset; /* from the north-west cell */
  guint8 frame;
} CstPrefabCell;

/* The body is what stands. The trim is flat, such as a shadow, and is laid only on bare ground. */
typedef struct {
  CstPrefabCell body[CST_PREFAB_MAX_SIDE * CST_PREFAB_MAX_SIDE];
  CstPrefabCell trim[CST_PREFAB_MAX_SIDE * CST_PREFAB_MAX_SIDE];
  guint n_body; /* 0 when the piece is not built in this material */
  guint n_trim;

  CstSize size;       /* of the body */
  CstTiles tiles;     /* that the body is made of */
  CstTiles stands_on; /* that the body may replace */
  CstRect area;       /* that the body must lie in */
  gboolean flight;    /* it needs stairs of its own from the ground */
} CstPrefab;

gboolean cst_prefab_parse (CstPrefab *prefab, GBytes *text, CstMaterial material, GError **error);

/* The built-in prefab, in the material of @design. It is never freed. */
const CstPrefab *cst_prefab_get (CstPieceKind kind, CstRecordId design);

/* Whether the trim is the edge of a round body, with a sliver of it in its picture. */
static inline gboolean
cst_prefab_is_rim (const CstPrefab *prefab, CstPrefabCell trim)
{
  return cst_size_contains (prefab->size, trim.offset) && trim.frame != CST_FRAME_SHADE;
}
