#include "skirmish/model/plan.h"

/* In a .skr file a bridge's ends share a byte, and the game tells them apart by what lies north. */
static guint8
read_bridge_byte (const CstField *field, int cell)
{
  guint8 byte = field->terrain[cell];

  if (byte != CST_TERRAIN_BRIDGE_NORTH || field->source != CST_FIELD_CUSTOM)
    return byte;

  for (int north = cell - CST_CASTLE_SIDE; north >= MAX (cell - 2 * CST_CASTLE_SIDE, 0);
       north -= CST_CASTLE_SIDE)
    if (field->terrain[north] == CST_TERRAIN_BRIDGE_SPAN)
      return CST_TERRAIN_BRIDGE_SOUTH;

  return byte;
}

static void
lay_row (CstFieldPlan *plan, CstPoint west, CstDeck deck)
{
  for (int column = 0; column < CST_BRIDGE_WIDTH; column++) {
    CstPoint at = { west.x + column, west.y };
    CstFieldCell *cell;

    if (!cst_castle_contains (at))
      return;

    cell = &plan->cells[cst_castle_index (at)];
    cell->deck = deck;
    cell->column = column;
    cell->is_blocked |= cst_deck_has_railings (deck) && column % (CST_BRIDGE_WIDTH - 1) == 0;
    cst_mask_set (&plan->ragged, at, TRUE);
  }
}

static void
lay_block (CstFieldPlan *plan, CstPoint corner, guint8 byte)
{
  CstDeck first = byte == CST_TERRAIN_BRIDGE_NORTH ? CST_DECK_NORTH_LANDING : CST_DECK_SOUTH_END;

  if (byte == CST_TERRAIN_BRIDGE_SPAN) {
    lay_row (plan, corner, CST_DECK_SPAN);
  } else {
    lay_row (plan, corner, first);
    lay_row (plan, (CstPoint){ corner.x, corner.y + 1 }, first + 1);
  }
}

static gboolean
has_row (const CstFieldPlan *plan, CstPoint west, CstDeck deck)
{
  for (int column = 0; column < CST_BRIDGE_WIDTH; column++) {
    CstPoint at = { west.x + column, west.y };
    const CstFieldCell *cell = cst_castle_contains (at) ? cst_field_cell (plan, at) : NULL;

    if (!cell || cell->deck != deck || cell->column != column ||
        (deck != CST_DECK_SOUTH_LANDING && cell->ground != CST_GROUND_BRIDGE))
      return FALSE;
  }
  return TRUE;
}

static void
claim_bridge (CstFieldPlan *plan, CstPoint corner)
{
  CstPoint row = corner;

  for (CstDeck deck = CST_DECK_NORTH_LANDING; deck <= CST_DECK_SOUTH_LANDING; deck++) {
    if (deck != CST_DECK_SPAN && !has_row (plan, row, deck))
      return;
    while (has_row (plan, row, deck))
      row.y++;
  }

  plan->bridges[plan->n_bridges++] =
    (CstRect){ corner.x, corner.y, CST_BRIDGE_WIDTH, row.y - corner.y };
  for (int y = corner.y; y < row.y; y++)
    memset (&plan->ragged.cells[cst_castle_index ((CstPoint){ corner.x, y })], 0, CST_BRIDGE_WIDTH);
}

CstFieldPlan *
cst_field_plan_new (const CstField *field)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (field);
  CstFieldPlan *plan = g_new0 (CstFieldPlan, 1);

  memcpy (plan->homes, markers->homes, sizeof plan->homes);
  memcpy (plan->starts, markers->starts, sizeof plan->starts);
  cst_mask_init (&plan->ragged, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstGround ground = markers->taken.cells[cell]
                         ? CST_GROUND_GRASS
                         : cst_field_ground_of (field, field->terrain[cell]);

    plan->cells[cell] = (CstFieldCell){ ground, .is_blocked = cst_grounds[ground].blocks };
  }

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (plan->cells[cell].ground == CST_GROUND_BRIDGE && !plan->cells[cell].deck)
      lay_block (plan, cst_castle_point (cell), read_bridge_byte (field, cell));
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (plan->ragged.cells[cell])
      claim_bridge (plan, cst_castle_point (cell));
  return plan;
}

const CstRect *
cst_field_find_bridge (const CstFieldPlan *plan, CstPoint at)
{
  for (guint i = 0; i < plan->n_bridges; i++)
    if (cst_field_rect_has (plan->bridges[i], at))
      return &plan->bridges[i];

  return NULL;
}

void
cst_field_walk (const CstFieldPlan *plan, CstPoint from, guint16 *steps)
{
  guint16 queue[CST_CASTLE_CELLS];
  guint n_queued = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    steps[cell] = CST_FIELD_UNREACHED;
  if (!cst_castle_contains (from))
    return;

  queue[n_queued++] = cst_castle_index (cst_field_clamp (from));
  steps[queue[0]] = 0;
  for (guint i = 0; i < n_queued; i++) {
    for (guint way = 0; way < G_N_ELEMENTS (cst_around); way++) {
      CstPoint next = cst_point_add (cst_castle_point (queue[i]), cst_around[way]);

      if (cst_field_is_open (plan, next) && steps[cst_castle_index (next)] == CST_FIELD_UNREACHED) {
        steps[cst_castle_index (next)] = steps[queue[i]] + 1;
        queue[n_queued++] = cst_castle_index (next);
      }
    }
  }
}
