/* The function that draws each CstMotif. What lies flat is drawn in cells, and what stands up in
 * scene pixels; see the table in glyph.c. */
#pragma once

#include "render/motifs/pen.h"

/* game.c */
void cst_draw_game_tile (CstPen *pen);
void cst_draw_game_overhang (CstPen *pen);
void cst_draw_game_decal (CstPen *pen);

/* layers/plane.c */
void cst_draw_value (CstPen *pen);

/* ground.c */
void cst_draw_grass (CstPen *pen);
void cst_draw_sea (CstPen *pen);
void cst_draw_coast (CstPen *pen);
void cst_draw_road (CstPen *pen);
void cst_draw_field (CstPen *pen);
void cst_draw_turf (CstPen *pen);
void cst_draw_moat (CstPen *pen);
void cst_draw_earth (CstPen *pen);
void cst_draw_forest_floor (CstPen *pen);
void cst_draw_heath (CstPen *pen);

/* country.c */
void cst_draw_underwood (CstPen *pen);
void cst_draw_canopy (CstPen *pen);
void cst_draw_scrub (CstPen *pen);
void cst_draw_bush (CstPen *pen);
void cst_draw_rocks (CstPen *pen);
void cst_draw_bridge (CstPen *pen);

/* nature.c */
void cst_draw_fence (CstPen *pen);
void cst_draw_forest (CstPen *pen);
void cst_draw_mountain (CstPen *pen);

/* buildings.c */
void cst_draw_town (CstPen *pen);
void cst_draw_castle (CstPen *pen);
void cst_draw_plot (CstPen *pen);
void cst_draw_village (CstPen *pen);
void cst_draw_ruin (CstPen *pen);
void cst_draw_quarry (CstPen *pen);
void cst_draw_lumber_mill (CstPen *pen);
void cst_draw_iron_mine (CstPen *pen);
void cst_draw_smithy (CstPen *pen);

/* walls.c */
void cst_draw_floor (CstPen *pen);
void cst_draw_parapet (CstPen *pen);
void cst_draw_stairs (CstPen *pen);
void cst_draw_decking (CstPen *pen);
void cst_draw_stakes (CstPen *pen);
void cst_draw_gate (CstPen *pen);
void cst_draw_drawbridge (CstPen *pen);
void cst_draw_planks (CstPen *pen);
void cst_draw_shadow (CstPen *pen);

/* roofs.c */
void cst_draw_thatch (CstPen *pen);
void cst_draw_hut (CstPen *pen);
void cst_draw_turret (CstPen *pen);
void cst_draw_round_tower (CstPen *pen);
void cst_draw_flag (CstPen *pen);

/* damage.c */
void cst_draw_rubble (CstPen *pen);
void cst_draw_wreck (CstPen *pen);
void cst_draw_cracks (CstPen *pen);
void cst_draw_fire (CstPen *pen);
void cst_draw_blank (CstPen *pen);
