#include "render/painters.h"

/* clang-format off */
#define AREA(brush, west, north, east, south) { brush, CST_SHAPE_RECT, { west, north }, { east, south } }
#define AT(brush, x, y) AREA (brush, x, y, x, y)
#define LAND AREA ("county:1", -6, -6, 6, 6)
#define RING AREA ("wall", -12, -20, 12, 1), AT ("house", 0, -12)

static const CstExample map_examples[] = {
  { { "county" }, { LAND }, 1, CST_PIN_BADGE },
  { AREA ("sea", 0, -5, 5, 5), { LAND }, 1 },
  { { "road", CST_SHAPE_LINE, { -3, 0 }, { 3, 0 } }, { LAND }, 1 },
  { { "range", CST_SHAPE_LINE, { -4, 3 }, { 3, -4 } }, { AREA ("county:1", -9, -9, 9, 9) }, 5 },
  { AREA ("woods", -4, -4, 4, 4), { LAND }, 4 },
  { { "start" }, { LAND, AT ("castle", -1, -1) }, 2, CST_PIN_START },
  { { "route" }, { LAND, AT ("town", -1, -1) }, 2, CST_PIN_MERCHANT },
  { { NULL }, { LAND } },
};

static const CstExample design_examples[] = {
  { AREA ("wall", -1, -1, 14, 14), .span = 4 },
  { AT ("gate", -2, 1), { RING }, 6 },
  { AT ("drawbridge", -2, 1), { RING }, 6, .only_in_stone = TRUE },
  { AT ("stairs", 0, -2), { RING }, 5 },
  { { "round-tower" }, .only_in_stone = TRUE },
  { AREA ("moat", -1, -1, 1, 1) },
  { { "flag" }, .span = 3 },
  { { NULL } },
};

static const CstExample siege_examples[] = {
  { AREA ("rubble", -1, -1, 1, 1), { RING }, 5, .cause = CST_PIN_CATAPULT },
  { AREA ("fill-moat", 0, -1, 0, 1), { AREA ("moat", -9, -1, 9, 1) }, 4, .cause = CST_PIN_PITCHFORK },
  { { "open-gate" }, { AREA ("wall", -12, -20, 12, 0), AT ("gate", -2, 0) }, 6,
    .cause = CST_PIN_RAM },
  { { "burn" }, { AT ("house", -1, -1) }, 3, .burns = TRUE },
  { AT ("siege-tower", -1, 0), { AREA ("wall", -12, -20, 12, -1), AT ("house", 0, -12) }, 6,
    .cause = CST_PIN_SIEGE_TOWER },
  { { "gate" }, { RING, AT ("gate", -2, 1) }, 6 },
  { { "repair" }, { RING }, 5, .cause = CST_PIN_SMITHY },
  { { "oil" }, .span = 1, .icon = CST_PIN_OIL },
  { { NULL }, { RING }, 5 },
};

static const CstExample field_examples[] = {
  { AREA ("forest", -1, -1, 4, 4), .span = 3 },
  { AREA ("water", -1, -1, 4, 4), .span = 3 },
  { AREA ("scrub", -1, -1, 4, 4), .span = 2 },
  { AREA ("stakes", -1, 0, 6, 6), .span = 2 },
  { AT ("bridge", -1, 0), { AREA ("water", -9, -2, 9, 1) }, 6 },
  { { NULL }, .span = 1 },
};

const CstPainter cst_painters[CST_N_KINDS] = {
  [CST_KIND_MAP] = { cst_scene_lay_map, map_examples, CST_KIND_MAP },
  [CST_KIND_LIVE] = { cst_scene_lay_map, map_examples, CST_KIND_MAP },
  [CST_KIND_CASTLE] = { cst_scene_lay_castle, design_examples, CST_KIND_CASTLE },
  [CST_KIND_SKIRMISH] = { cst_scene_lay_castle, design_examples, CST_KIND_CASTLE },
  [CST_KIND_SIEGE] = { cst_scene_lay_castle, siege_examples, CST_KIND_CASTLE },
  [CST_KIND_BATTLE] = { cst_scene_lay_castle, design_examples, CST_KIND_CASTLE },
  [CST_KIND_FIELD] = { cst_scene_lay_field, field_examples, CST_KIND_FIELD },
};
/* clang-format on */
