#include "siege/build/gateway.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

/* How far behind a gateway a curved face may lie. */
#define MAX_BEND 3
/* The thickest backing that a gate is cut through. */
#define MAX_PASSAGE (4 + MAX_BEND)

#define TILES_PASSAGE (CST_TILES_BACKING | CST_TILES (STAIRS))

/* The first cell from @at northwards that is not bare, if that is near enough. */
static CstPoint
find_face (const CstRecord *design, CstPoint at)
{
  for (int depth = 0; depth < MAX_BEND && cst_masonry_is (design, at, CST_TILES_BARE); depth++)
    at.y--;
  return at;
}

/* The first cell north of a face, which a slant makes more than one cell deep. */
static CstPoint
step_behind (const CstRecord *design, CstPoint face)
{
  for (int depth = 0; depth < MAX_BEND && cst_masonry_is (design, face, CST_TILES (PARAPET));
       depth++)
    face.y--;
  return face;
}

static gboolean
has_face_behind (const CstRecord *design, CstRect row)
{
  for (CstPoint at = { row.x - 1, row.y }; at.x <= row.x + row.width; at.x++) {
    CstPoint face = find_face (design, at);
    gboolean jamb = at.x < row.x || at.x == row.x + row.width;

    if (!cst_masonry_is (design, face, jamb ? CST_TILES_FRONT : CST_TILES (PARAPET)) ||
        (!jamb && !cst_masonry_is (design, step_behind (design, face), CST_TILES (WALK))))
      return FALSE;
  }
  return TRUE;
}

void
cst_gateway_straighten (CstRecord *design, CstRect row)
{
  if (!has_face_behind (design, row))
    return;

  for (int x = row.x - 1; x <= row.x + row.width; x++) {
    CstPoint face = find_face (design, (CstPoint){ x, row.y });
    gboolean jamb = x < row.x || x == row.x + row.width;

    for (CstPoint at = { x, (jamb ? face : step_behind (design, face)).y + 1 }; at.y <= row.y;
         at.y++)
      cst_masonry_lay (design, at, jamb || at.y == row.y ? CST_TILE_PARAPET : CST_TILE_WALK);
  }
}

/* The first cell past the backing that lies north or south of the face at @at. */
static CstPoint
passage_end (const CstRecord *design, CstPoint at, int step)
{
  for (int depth = 0; depth <= MAX_PASSAGE; depth++) {
    at.y += step;
    if (!cst_masonry_is (design, at, TILES_PASSAGE))
      break;
  }
  return at;
}

static gboolean
has_front_to_south (const CstRecord *design, CstPoint at)
{
  while (++at.y < CST_CASTLE_SIDE)
    if (cst_masonry_is (design, at, CST_TILES_FRONT))
      return TRUE;

  return FALSE;
}

/* A wall that faces north takes a gate only while nothing stands south of it, as then it is not
 * yet the back of a castle. */
gboolean
cst_gateway_check (const CstRecord *design, CstRect row, GError **error)
{
  const CstTiles clear = CST_TILES_BARE | CST_TILES (THRESHOLD);
  gboolean in_wall =
    cst_masonry_is (design, (CstPoint){ row.x - 1, row.y }, CST_TILES_FRONT) &&
    cst_masonry_is (design, (CstPoint){ row.x + row.width, row.y }, CST_TILES_FRONT);

  for (CstPoint at = { row.x, row.y }; at.x < row.x + row.width; at.x++)
    in_wall = in_wall && cst_masonry_is (design, at, CST_TILES (PARAPET) | CST_TILES_BARE);
  if (!in_wall)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("This needs a wall that runs from east to west, or nearly so"));

  for (CstPoint at = { row.x, row.y }; at.x < row.x + row.width; at.x++) {
    CstPoint north = passage_end (design, at, -1);
    CstPoint south = passage_end (design, at, 1);

    if (south.y > at.y + 1 && has_front_to_south (design, at))
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("This must face south, where the attackers come from"));
    if (!cst_masonry_is (design, north, clear | CST_TILES (ARCHWAY)) ||
        !cst_masonry_is (design, south, clear))
      return cst_fail (error, CST_ERROR_REFUSED, _ ("The way through would be blocked"));
  }
  return TRUE;
}

/* Behind a wooden gate the passage is bare ground, and only the gate shows that it is one. */
gboolean
cst_gateway_is_passage (const CstRecord *design, CstPoint at)
{
  return cst_masonry_is (design, (CstPoint){ at.x, at.y + 1 }, CST_TILES_OPENING) ||
         cst_masonry_is (design, (CstPoint){ at.x, at.y + 2 }, CST_TILES_OPENING);
}

/* A stone passage is vaulted. That also makes the game take the ground behind for a bailey. */
void
cst_gateway_cut (CstRecord *design, CstRect row)
{
  CstTileKind roof = cst_masonry_is_stone (design) ? CST_TILE_ARCHWAY : CST_TILE_GRASS;

  for (CstPoint face = { row.x, row.y }; face.x < row.x + row.width; face.x++) {
    int north = passage_end (design, face, -1).y;
    int south = MAX (passage_end (design, face, 1).y, face.y + 2);

    for (CstPoint at = { face.x, north + 1 }; at.y < south; at.y++)
      if (cst_masonry_is (design, at, TILES_PASSAGE))
        cst_masonry_lay (design, at, at.y < face.y ? roof : CST_TILE_GRASS);
  }
}

void
cst_gateway_mark (const CstRecord *design, CstRect row, CstMask *cells, gboolean on)
{
  for (int x = row.x; x < row.x + row.width; x++) {
    CstPoint south = { x, row.y + 1 };

    for (CstPoint at = { x, row.y - 1 }; cst_masonry_is (design, at, CST_TILES (ARCHWAY)); at.y--)
      cst_mask_set (cells, at, on);
    if (cst_masonry_is (design, south, CST_TILES (THRESHOLD)))
      cst_mask_set (cells, south, on);
  }
}
