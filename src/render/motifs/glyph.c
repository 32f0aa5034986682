#include "render/motifs/glyph.h"

#include "render/motifs/motifs.h"

typedef struct {
  void (*draw) (CstPen *pen);
  int side; /* of the footprint of what stands up; 0 for what lies flat */
  int rise; /* scene pixels above the footprint */
} Motif;

static const Motif motifs[CST_N_MOTIFS] = {
  [CST_MOTIF_GAME_TILE] = { cst_draw_game_tile, 1 },
  [CST_MOTIF_GAME_OVERHANG] = { cst_draw_game_overhang, 1 },
  [CST_MOTIF_GAME_DECAL] = { cst_draw_game_decal, 1 },
  [CST_MOTIF_VALUE] = { cst_draw_value, 1 },

  [CST_MOTIF_GRASS] = { cst_draw_grass },
  [CST_MOTIF_SEA] = { cst_draw_sea },
  [CST_MOTIF_COAST] = { cst_draw_coast },
  [CST_MOTIF_ROAD] = { cst_draw_road },
  [CST_MOTIF_FIELD] = { cst_draw_field },
  [CST_MOTIF_FENCE] = { cst_draw_fence, 1, 6 },
  [CST_MOTIF_FOREST] = { cst_draw_forest, 1, 22 },
  [CST_MOTIF_CRAG] = { cst_draw_mountain, 1, 16 },
  [CST_MOTIF_MOUNTAIN] = { cst_draw_mountain, 2, 32 },
  [CST_MOTIF_LARGE_MOUNTAIN] = { cst_draw_mountain, 3, 44 },
  [CST_MOTIF_TOWN] = { cst_draw_town, 2, 36 },
  [CST_MOTIF_CASTLE] = { cst_draw_castle, 2, 36 },
  [CST_MOTIF_CASTLE_PLOT] = { cst_draw_plot, 2 },
  [CST_MOTIF_VILLAGE_PLOT] = { cst_draw_plot, 1 },
  [CST_MOTIF_VILLAGE] = { cst_draw_village, 1, 12 },
  [CST_MOTIF_RUIN] = { cst_draw_ruin, 1, 8 },
  [CST_MOTIF_QUARRY] = { cst_draw_quarry, 1, 14 },
  [CST_MOTIF_LUMBER_MILL] = { cst_draw_lumber_mill, 1, 14 },
  [CST_MOTIF_IRON_MINE] = { cst_draw_iron_mine, 1, 14 },
  [CST_MOTIF_SMITHY] = { cst_draw_smithy, 1, 18 },

  [CST_MOTIF_TURF] = { cst_draw_turf },
  [CST_MOTIF_MOAT] = { cst_draw_moat },
  [CST_MOTIF_EARTH] = { cst_draw_earth },
  [CST_MOTIF_RUBBLE] = { cst_draw_rubble },
  [CST_MOTIF_FLOOR] = { cst_draw_floor },
  [CST_MOTIF_PARAPET] = { cst_draw_parapet },
  [CST_MOTIF_STAIRS] = { cst_draw_stairs },
  [CST_MOTIF_DECKING] = { cst_draw_decking },
  [CST_MOTIF_STAKES] = { cst_draw_stakes, 1, 22 },
  [CST_MOTIF_GATE] = { cst_draw_gate },
  [CST_MOTIF_DRAWBRIDGE] = { cst_draw_drawbridge },
  [CST_MOTIF_PLANKS] = { cst_draw_planks },
  [CST_MOTIF_WRECK] = { cst_draw_wreck },
  [CST_MOTIF_THATCH] = { cst_draw_thatch },
  [CST_MOTIF_HUT] = { cst_draw_hut },
  [CST_MOTIF_TURRET] = { cst_draw_turret },
  [CST_MOTIF_ROUND_TOWER] = { cst_draw_round_tower },
  [CST_MOTIF_BLANK] = { cst_draw_blank },
  [CST_MOTIF_SHADOW] = { cst_draw_shadow },
  [CST_MOTIF_CRACKS] = { cst_draw_cracks, 1 },
  [CST_MOTIF_FLAG] = { cst_draw_flag, 1, 28 },
  [CST_MOTIF_FIRE] = { cst_draw_fire, 1, 12 },

  [CST_MOTIF_FOREST_FLOOR] = { cst_draw_forest_floor },
  [CST_MOTIF_HEATH] = { cst_draw_heath },
  [CST_MOTIF_UNDERWOOD] = { cst_draw_underwood },
  [CST_MOTIF_CANOPY] = { cst_draw_canopy, 1, 14 },
  [CST_MOTIF_SCRUB] = { cst_draw_scrub, 1, 4 },
  [CST_MOTIF_BUSH] = { cst_draw_bush, 1, 2 },
  [CST_MOTIF_ROCKS] = { cst_draw_rocks, 1, 2 },
  [CST_MOTIF_BRIDGE] = { cst_draw_bridge },
};

gboolean
cst_style_equal (const CstStyle *a, const CstStyle *b)
{
  return a->isometric == b->isometric && a->projection.xx == b->projection.xx &&
         a->season == b->season && a->material == b->material && a->art == b->art;
}

int
cst_glyph_get_side (CstGlyph glyph)
{
  return MAX (motifs[glyph.motif].side, 1);
}

CstRect
cst_glyph_get_bounds (CstGlyph glyph, const CstStyle *style)
{
  const cairo_matrix_t *step = &style->projection;
  int side = cst_glyph_get_side (glyph);
  int rise = glyph.motif == CST_MOTIF_GAME_OVERHANG ? glyph.shape >> 8 : motifs[glyph.motif].rise;

  return (CstRect){
    .x = (int) step->xy,
    .y = (int) step->yy * (1 - side) - rise,
    .width = (int) (step->xx - step->xy) * side,
    .height = (int) (step->yx + step->yy) * side + rise,
  };
}

void
cst_glyph_draw (CstGlyph glyph, const CstStyle *style, cairo_t *cr)
{
  const Motif *motif = &motifs[glyph.motif];
  int behind = cst_glyph_get_side (glyph) - 1;
  CstPen pen = { cr, style, cst_palette_of (style->season), glyph };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_translate (cr, -behind * style->projection.xy, -behind * style->projection.yy);
  if (motif->side == 0)
    cst_pen_lay_flat (&pen);
  motif->draw (&pen);
}
