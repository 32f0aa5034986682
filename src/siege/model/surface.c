/* The game sweeps the grid until nothing changes. Each fill only ever grows, so spreading from its
 * sources with a queue ends in the same place. */
#include "siege/model/surface.h"

#define BIT(n) (1u << (n))
#define ANY_HEIGHT 0xFFu

typedef struct {
  CstSurface result;
  guint sources; /* the surfaces that it spreads from, besides its own */
  guint takes;   /* the surfaces that it spreads over… */
  guint heights; /* …at these heights */
  guint stride;  /* through cst_around: 1 for all eight neighbours, 2 for the four sides */
} Fill;

static const Fill keep = {
  CST_SURFACE_KEEP,       0, BIT (CST_SURFACE_NONE) | BIT (CST_SURFACE_ARCHWAY),
  BIT (CST_HEIGHT_TOWER), 2,
};
static const Fill bailey = {
  CST_SURFACE_BAILEY,
  BIT (CST_SURFACE_HOUSE),
  BIT (CST_SURFACE_NONE),
  BIT (CST_HEIGHT_GROUND) | BIT (CST_HEIGHT_STEP),
  2,
};
static const Fill rampart = {
  CST_SURFACE_RAMPART,
  BIT (CST_SURFACE_BAILEY),
  BIT (CST_SURFACE_NONE),
  ANY_HEIGHT & ~BIT (CST_HEIGHT_GROUND),
  2,
};
static const Fill bank = {
  CST_SURFACE_BANK, BIT (CST_SURFACE_RAMPART), BIT (CST_SURFACE_NONE), BIT (CST_HEIGHT_GROUND), 1,
};
static const Fill open_field = {
  CST_SURFACE_FIELD, 0, BIT (CST_SURFACE_NONE) | BIT (CST_SURFACE_BANK), BIT (CST_HEIGHT_GROUND), 1,
};

guint
cst_surfaces_count_beside (const CstBattleCell *cells, int cell, CstSurface surface)
{
  guint count = 0;

  for (int side = 0; side < 4; side++) {
    int next = cst_castle_beside (cell, side);

    count += next >= 0 && cells[next].surface == surface;
  }
  return count;
}

static gboolean
is_source (const Fill *fill, const CstBattleCell *cell)
{
  return (fill->sources | BIT (fill->result)) & BIT (cell->surface) ||
         (fill == &bailey && cell->flags & CST_CELL_VICTORY);
}

static void
spread (CstBattleCell *cells, const Fill *fill)
{
  guint16 queue[CST_CASTLE_CELLS];
  guint length = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (is_source (fill, &cells[cell]))
      queue[length++] = cell;

  while (length > 0) {
    CstPoint at = cst_castle_point (queue[--length]);

    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i += fill->stride) {
      CstPoint next = cst_point_add (at, cst_around[i]);
      CstBattleCell *cell;

      if (!cst_castle_contains (next))
        continue;
      cell = &cells[cst_castle_index (next)];
      if (!(fill->takes & BIT (cell->surface)))
        continue;
      if (cell->surface == CST_SURFACE_ARCHWAY)
        cell->height = CST_HEIGHT_TOWER;
      if (fill->heights & BIT (cell->height)) {
        cell->surface = fill->result;
        queue[length++] = cst_castle_index (next);
      }
    }
  }
}

static void
seed_open_field (CstBattleCell *cells)
{
  cells[0].surface = CST_SURFACE_FIELD;
  cells[CST_CASTLE_CELLS - CST_CASTLE_SIDE].surface = CST_SURFACE_FIELD;
}

static void
claim_islets (CstBattleCell *cells)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells[cell].surface == CST_SURFACE_NONE && cells[cell].height == CST_HEIGHT_GROUND &&
        cst_surfaces_count_beside (cells, cell, CST_SURFACE_MOAT) == G_N_ELEMENTS (cst_sides))
      cells[cell].surface = CST_SURFACE_FIELD;
}

static void
claim_leftovers (CstBattleCell *cells)
{
  static const Fill beside_keep = { CST_SURFACE_KEEP, 0, BIT (CST_SURFACE_NONE), ANY_HEIGHT, 2 };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells[cell].surface == CST_SURFACE_NONE &&
        cst_surfaces_count_beside (cells, cell, CST_SURFACE_MOAT) > 0)
      cells[cell].surface = CST_SURFACE_BANK;
  spread (cells, &beside_keep);
}

void
cst_surfaces_classify (CstBattleCell cells[CST_CASTLE_CELLS])
{
  spread (cells, &keep);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells[cell].surface == CST_SURFACE_ARCHWAY)
      cells[cell].surface = CST_SURFACE_BAILEY;
  spread (cells, &bailey);
  spread (cells, &rampart);
  spread (cells, &bank);
  seed_open_field (cells);
  claim_islets (cells);
  spread (cells, &open_field);
  claim_leftovers (cells);
}
