#include "siege/build/moat.h"

#include "siege/build/facing.h"
#include "siege/build/pieces.h"

enum {
  GATE_WIDTH = 4,
  LANDING_WING = 13, /* to each side: a gatehouse's tower, and room for two siege towers */
  LANDING_DEPTH = 9, /* north of the gate, for a front that curves or steps back */
  DITCH_LENGTH = 3,  /* under a drawbridge */
};

void
cst_moat_flood (CstRecord *design, const CstMask *cells)
{
  const CstPrefab *round = cst_prefab_get (CST_PIECE_ROUND_TOWER, design->id);
  g_autoptr (GArray) pieces = cst_pieces_find (design, NULL);
  CstMask dry;

  cst_masonry_select (design, ~CST_TILES_GROUND, &dry);
  for (guint i = 0; i < pieces->len; i++) {
    CstPiece piece = g_array_index (pieces, CstPiece, i);

    for (guint j = 0; piece.kind == CST_PIECE_ROUND_TOWER && j < round->n_trim; j++)
      if (cst_prefab_is_rim (round, round->trim[j]))
        cst_mask_set (&dry, cst_point_add (piece.at, round->trim[j].offset), TRUE);
  }

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells->cells[cell] && !dry.cells[cell])
      design->castle.frame[cell] = CST_FRAME_MOAT;
}

void
cst_moat_drain (CstRecord *design, const CstMask *cells)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cells->cells[cell] && design->castle.frame[cell] == CST_FRAME_MOAT)
      design->castle.frame[cell] = CST_FRAME_GRASS;
  cst_facing_mend (design, before, NULL);
}

CstRect
cst_moat_get_landing (CstPoint gate)
{
  return (CstRect){ gate.x - LANDING_WING, gate.y - LANDING_DEPTH, GATE_WIDTH + 2 * LANDING_WING,
                    CST_CASTLE_SIDE };
}

static void
add_disc (CstMask *cells, CstPoint centre, int radius)
{
  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++)
      if (x * x + y * y <= radius * (radius + 1))
        cst_mask_set (cells, (CstPoint){ centre.x + x, centre.y + y }, TRUE);
}

void
cst_moat_dig (CstRecord *design, const CstMask *outside, CstPoint gate, int width)
{
  CstMask water = { CST_CASTLE_SIZE }, landing = { CST_CASTLE_SIZE };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (!outside->cells[cell])
      add_disc (&water, cst_castle_point (cell), width);
  cst_mask_add_rect (&landing, cst_moat_get_landing (gate));
  cst_mask_combine (&water, &landing, CST_COMBINE_SUBTRACT);
  if (cst_masonry_is (design, gate, CST_TILES (DRAWBRIDGE)))
    cst_mask_add_rect (&water, (CstRect){ gate.x, gate.y + 1, GATE_WIDTH, DITCH_LENGTH - 1 });

  cst_mask_combine (&water, outside, CST_COMBINE_INTERSECT);
  cst_moat_flood (design, &water);
}
