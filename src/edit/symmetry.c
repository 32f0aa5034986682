#include "edit/symmetry.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

static const struct {
  const char *name;
  guint n_images;
  CstTurn square[CST_MAX_IMAGES];
  CstTurn isometric[CST_MAX_IMAGES];
} symmetries[] = {
  [CST_SYMMETRY_NONE] = { "none", 1 },
  [CST_SYMMETRY_LEFT_RIGHT] = { "left-right",
                                2,
                                { 0, CST_TURN_FLIP_X },
                                { 0, CST_TURN_TRANSPOSE } },
  [CST_SYMMETRY_TOP_BOTTOM] = { "top-bottom",
                                2,
                                { 0, CST_TURN_FLIP_Y },
                                { 0, CST_TURN_ANTITRANSPOSE } },
  [CST_SYMMETRY_TWO_FOLD] = { "two-fold", 2, { 0, CST_TURN_HALF }, { 0, CST_TURN_HALF } },
  [CST_SYMMETRY_FOUR_FOLD] = { "four-fold",
                               4,
                               { 0, CST_TURN_RIGHT, CST_TURN_HALF, CST_TURN_LEFT },
                               { 0, CST_TURN_RIGHT, CST_TURN_HALF, CST_TURN_LEFT } },
};

gboolean
cst_symmetry_parse (CstSymmetry *symmetry, const char *name, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (symmetries); i++) {
    if (g_str_equal (name, symmetries[i].name)) {
      *symmetry = i;
      return TRUE;
    }
  }

  return cst_fail (error, CST_ERROR_USAGE,
                   _ ("“%s” is not a symmetry; use none, left-right, top-bottom, two-fold or "
                      "four-fold"),
                   name);
}

const char *
cst_symmetry_name (CstSymmetry symmetry)
{
  return symmetries[symmetry].name;
}

guint
cst_symmetry_turns (CstSymmetry symmetry, gboolean isometric, CstTurn turns[CST_MAX_IMAGES])
{
  memcpy (turns, isometric ? symmetries[symmetry].isometric : symmetries[symmetry].square,
          sizeof symmetries[symmetry].square);
  return symmetries[symmetry].n_images;
}

/* A turn's three bits say: transpose, then flip x, then flip y. */
CstPoint
cst_turn_point (CstTurn turn, int side, CstPoint at)
{
  if (turn & CST_TURN_TRANSPOSE)
    at = (CstPoint){ at.y, at.x };
  if (turn & CST_TURN_FLIP_X)
    at.x = side - 1 - at.x;
  if (turn & CST_TURN_FLIP_Y)
    at.y = side - 1 - at.y;
  return at;
}

CstRect
cst_turn_rect (CstTurn turn, int side, CstRect rect)
{
  CstPoint first = { rect.x, rect.y };
  CstPoint last = { rect.x + rect.width - 1, rect.y + rect.height - 1 };

  return cst_rect_between (cst_turn_point (turn, side, first), cst_turn_point (turn, side, last));
}

void
cst_turn_mask (CstTurn turn, CstMask *mask)
{
  gboolean lattice = mask->size.width != mask->size.height;
  CstMask turned;

  cst_mask_init (&turned, mask->size);
  for (CstPoint at = { 0 }; at.y < mask->size.height; at.y++) {
    for (at.x = 0; at.x < mask->size.width; at.x++) {
      CstPoint image;

      if (!cst_mask_get (mask, at))
        continue;
      if (lattice)
        image = cst_cell_to_lattice (cst_turn_point (turn, CST_MAP_SIDE, cst_lattice_to_cell (at)));
      else
        image = cst_turn_point (turn, mask->size.width, at);
      cst_mask_set (&turned, image, TRUE);
    }
  }
  *mask = turned;
}
