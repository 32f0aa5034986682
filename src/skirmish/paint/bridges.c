#include "skirmish/paint/bridges.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define SHORTEST_BRIDGE 4

gboolean
cst_field_is_river (const CstFieldPlan *plan, CstPoint at)
{
  return cst_castle_contains (at) && (cst_field_cell (plan, at)->ground == CST_GROUND_WATER ||
                                      cst_deck_has_railings (cst_field_cell (plan, at)->deck));
}

void
cst_field_bridges_remove (CstField *field, const CstMask *cells)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstMask doomed = { CST_CASTLE_SIZE };
  CstRegion piece;

  for (guint i = 0; i < plan->n_bridges; i++)
    if (cst_field_rect_meets (plan->bridges[i], cells))
      cst_mask_add_rect (&doomed, plan->bridges[i]);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (!cells->cells[cell] || !plan->ragged.cells[cell])
      continue;
    cst_region_take (&piece, &plan->ragged, cst_castle_point (cell));
    for (guint i = 0; i < piece.size; i++)
      doomed.cells[piece.cells[i]] = TRUE;
  }

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (doomed.cells[cell] && plan->cells[cell].ground == CST_GROUND_BRIDGE)
      field->terrain[cell] =
        cst_deck_has_railings (plan->cells[cell].deck) ? CST_TERRAIN_WATER : CST_TERRAIN_GRASS;
}

/* The game draws water beside the railings whatever is there, so the banks are squared to match. */
static void
cover_site (CstMask *site, CstRect bridge)
{
  cst_mask_init (site, CST_CASTLE_SIZE);
  cst_mask_add_rect (site, bridge);
  cst_mask_add_rect (site,
                     (CstRect){ bridge.x - 1, bridge.y + 1, bridge.width + 2, bridge.height - 2 });
}

static void
write_bridge (CstField *field, CstRect bridge)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  int south = bridge.y + bridge.height - 1;

  for (CstPoint at = { .y = bridge.y + 1 }; at.y < south; at.y++)
    for (at.x = bridge.x - 1; at.x <= bridge.x + bridge.width; at.x++)
      if (!cst_field_cell (plan, at)->deck)
        field->terrain[cst_castle_index (at)] = CST_TERRAIN_WATER;

  cst_field_fill (field, bridge, CST_TERRAIN_BRIDGE_SPAN);
  cst_field_fill (field, (CstRect){ bridge.x, bridge.y, bridge.width, 1 },
                  CST_TERRAIN_BRIDGE_NORTH);
  cst_field_fill (field, (CstRect){ bridge.x, south - 1, bridge.width, 1 },
                  field->source == CST_FIELD_CUSTOM ? CST_TERRAIN_BRIDGE_NORTH
                                                    : CST_TERRAIN_BRIDGE_SOUTH);
  cst_field_fill (field, (CstRect){ bridge.x, south, bridge.width, 1 }, CST_TERRAIN_GRASS);
}

gboolean
cst_field_bridge_lay (CstField *field, CstRect bridge, GError **error)
{
  CstPoint last = { bridge.x + bridge.width - 1, bridge.y + bridge.height - 1 };
  CstMask deck = { CST_CASTLE_SIZE }, site;
  CstField result = *field;
  guint n_cells;

  if (!cst_field_is_inside ((CstPoint){ bridge.x, bridge.y }) || !cst_field_is_inside (last))
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("A bridge runs from north to south, and needs a bank at each end"));

  cover_site (&site, bridge);
  n_cells = cst_mask_count (&site);
  cst_field_markers_make_way (&result, &site);
  if (cst_mask_count (&site) < n_cells)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("An army starts where the bridge would stand"));

  cst_mask_add_rect (&deck, bridge);
  cst_field_bridges_remove (&result, &deck);
  write_bridge (&result, bridge);
  *field = result;
  return TRUE;
}

static gboolean
is_wet_row (const CstFieldPlan *plan, int west, int y)
{
  for (int x = west; x < west + CST_BRIDGE_WIDTH; x++)
    if (cst_field_is_river (plan, (CstPoint){ x, y }))
      return TRUE;

  return FALSE;
}

/* The first dry row with another beyond it, for a landing and a way off it. */
static int
find_bank (const CstFieldPlan *plan, int west, int y, int step)
{
  do
    y += step;
  while (is_wet_row (plan, west, y) || is_wet_row (plan, west, y + step));
  return y;
}

static void
clear_way_off (CstField *field, const CstFieldPlan *plan, int west, int y)
{
  for (CstPoint at = { west + 1, y }; at.x < west + CST_BRIDGE_WIDTH - 1; at.x++)
    if (cst_field_cell (plan, at)->is_blocked && !cst_field_cell (plan, at)->deck)
      field->terrain[cst_castle_index (at)] = CST_TERRAIN_GRASS;
}

gboolean
cst_field_bridge_water (CstField *field, CstPoint at, int west, GError **error)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstRect bridge = { CLAMP (west, 1, CST_CASTLE_SIDE - 1 - CST_BRIDGE_WIDTH), 0, CST_BRIDGE_WIDTH };

  bridge.y = find_bank (plan, bridge.x, at.y, -1);
  bridge.height = MAX (find_bank (plan, bridge.x, at.y, 1) - bridge.y + 1, SHORTEST_BRIDGE);
  if (!cst_field_bridge_lay (field, bridge, error))
    return FALSE;

  clear_way_off (field, plan, bridge.x, bridge.y - 1);
  clear_way_off (field, plan, bridge.x, bridge.y + bridge.height);
  return TRUE;
}
