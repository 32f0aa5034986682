/* Breaking in: what each blow does to the castle, and to the scores that the commanders go by. The
 * damage itself is the ruin's. */
#include "siege/model/ground.h"
#include "siege/model/reach.h"
#include "siege/playtest/assault/assault-private.h"

enum {
  LOAD_TICKS = 81,
  WALL_STONES = 16,
  RAM_BLOW = 20,
  OUTER_GATE_BLOWS = 20000,
  INNER_GATE_BLOWS = 5000,
  GATE_RADIUS = 4,
  DOCK_BREACH = 3,
  SAME_BREACH = 3, /* cells; what falls this near to a breach only widens it */
};

#define FLAGS_SHUT (CST_CELL_GATE | CST_CELL_DRAWBRIDGE)

static gboolean
is_under_drawbridge (const CstAssault *assault, int cell)
{
  CstPoint at = cst_point_subtract (cst_castle_point (cell),
                                    (CstPoint){ assault->drawbridge.x, assault->drawbridge.y });

  return cst_size_contains ((CstSize){ assault->drawbridge.width, assault->drawbridge.height }, at);
}

CstSurface
cst_works_get_surface (const CstAssault *assault, int cell)
{
  const CstBattleCell *whole = &assault->ruin.whole.cells[cell];
  guint8 flags = assault->ruin.block.cells[cell].flags;

  if (assault->drawbridge.width && is_under_drawbridge (assault, cell))
    return CST_SURFACE_BANK;
  if (whole->flags & FLAGS_SHUT && !(flags & FLAGS_SHUT))
    return CST_SURFACE_BAILEY;

  return assault->ruin.field.cells[cell].surface;
}

void
cst_works_settle (CstAssault *assault)
{
  CstRuin *ruin = &assault->ruin;

  ruin->field = ruin->whole;
  cst_battlefield_apply_damage (&ruin->field, &ruin->block);
  memcpy (assault->field.kinds, ruin->field.kinds, sizeof assault->field.kinds);
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstBattleCell *cell = &assault->field.cells[i];

    cell->flags = ruin->field.cells[i].flags | (cell->flags & CST_CELL_BLOCKED);
    cell->frame = ruin->field.cells[i].frame;
    cell->height = ruin->field.cells[i].height;
    cell->surface = cell->missile ? CST_SURFACE_BURNING : cst_works_get_surface (assault, i);
  }
  cst_routes_survey (assault);
  assault->revision++;
}

static void
select_cell (CstMask *mask, CstPoint at)
{
  cst_mask_init (mask, CST_CASTLE_SIZE);
  cst_mask_set (mask, at, TRUE);
}

/* Hundreds of cells may be filled, so this mends the one rather than settle the whole field. */
static void
fill_moat (CstAssault *assault, CstPoint at)
{
  int cell = cst_castle_index (at), score = cst_battlefield_score_moat (&assault->field, cell);
  CstMask filled;

  select_cell (&filled, at);
  cst_ruin_fill_moat (&assault->ruin, &filled);
  assault->field.cells[cell].flags &= ~CST_CELL_IMPASSABLE;
  assault->field.cells[cell].surface = CST_SURFACE_FIELD;
  assault->ruin.field.cells[cell].flags = 0;
  assault->ruin.field.cells[cell].surface = CST_SURFACE_FIELD;
  cst_routes_survey_cell (assault, cell);
  assault->revision++;

  if (assault->moat_filled++ == 0)
    cst_assault_record (assault, CST_EVENT_MOAT_BEGUN, at);
  if (assault->approach == 0 && score > 0)
    cst_assault_record (assault, CST_EVENT_MOAT_CROSSED, at);
  assault->approach += score;
}

void
cst_works_dig (CstAssault *assault, CstFighter *digger, CstPoint moat)
{
  digger->doing = CST_DOING_DIG;
  if (++digger->work < LOAD_TICKS)
    return;

  digger->work = 0;
  assault->eventful_tick = assault->run.ticks;
  if (++cst_cell_at (assault, moat)->damage >= CST_MOAT_LOADS)
    fill_moat (assault, moat);
}

static void
open_outer_gate (CstAssault *assault, CstEventKind how, CstPoint at)
{
  assault->is_outer_gate_open = true;
  assault->approach += CST_OPENING_SCORE;
  assault->breach += CST_OPENING_SCORE;
  cst_assault_record (assault, how, at);
}

static void
smash_gates (CstAssault *assault, CstPoint from)
{
  CstMask near = { CST_CASTLE_SIZE };
  CstSquares squares = { from, GATE_RADIUS };

  while (cst_squares_next (&squares))
    cst_mask_set (&near, squares.at, cst_cell_at (assault, squares.at)->flags & FLAGS_SHUT);
  cst_ruin_open_gates (&assault->ruin, &near);
  cst_works_settle (assault);
}

static gboolean
is_bailey (const CstAssault *assault, CstPoint at)
{
  return cst_battlefield_cell (&assault->field, at)->surface == CST_SURFACE_BAILEY;
}

gboolean
cst_works_can_break_gate (const CstAssault *assault, CstPoint from)
{
  return !assault->is_outer_gate_open || is_bailey (assault, from);
}

void
cst_works_hack (CstAssault *assault, CstFighter *fighter, CstPoint gate)
{
  int blow = fighter->troop == CST_TROOP_RAMS ? RAM_BLOW : 1;

  fighter->doing = CST_DOING_HACK;
  if (!cst_works_can_break_gate (assault, fighter->at)) {
    cst_trace (assault, fighter, CST_TRACE_STUCK, assault->run.ticks % CST_NO_WAY_WAIT == 0);
    return;
  }

  assault->eventful_tick = assault->run.ticks;
  if (!is_bailey (assault, fighter->at)) {
    assault->outer_blows += blow;
    if (assault->outer_blows > OUTER_GATE_BLOWS) {
      smash_gates (assault, fighter->at);
      open_outer_gate (assault, CST_EVENT_GATE_BROKEN, gate);
    }
  } else if ((assault->inner_blows += blow) > INNER_GATE_BLOWS) {
    smash_gates (assault, fighter->at);
    assault->inner_blows = 0;
    assault->inner_gates++;
    cst_assault_record (assault, CST_EVENT_INNER_GATE_BROKEN, gate);
  }
}

static void
remember_breach (CstAssault *assault, CstEventKind how, CstPoint at)
{
  gboolean is_new = TRUE;

  for (int i = 0; i < assault->n_breaches && how == CST_EVENT_WALL_BREACHED; i++)
    is_new &= cst_point_distance (assault->breaches[i], at) > SAME_BREACH;
  if (is_new)
    cst_assault_record (assault, how, at);
  if (assault->n_breaches < CST_MAX_BREACHES)
    assault->breaches[assault->n_breaches++] = at;
}

void
cst_works_strike_wall (CstAssault *assault, CstPoint at)
{
  int score;
  CstMask fallen;

  assault->eventful_tick = assault->run.ticks;
  if (++cst_cell_at (assault, at)->damage < WALL_STONES)
    return;

  select_cell (&fallen, at);
  cst_ruin_breach (&assault->ruin, &fallen);
  cst_works_settle (assault);
  score =
    (int) cst_battlefield_count_beside (&assault->field, cst_castle_index (at), CST_SURFACE_BAILEY);
  assault->breach += score;
  if (score > 0)
    remember_breach (assault, CST_EVENT_WALL_BREACHED, at);
}

gboolean
cst_works_dock (CstAssault *assault, CstFighter *tower)
{
  CstPoint corner = { tower->at.x - 1, tower->at.y - 1 };
  gboolean meets_wall = FALSE;
  CstSiegeCell ramp;

  for (int side = 0; side < 4; side++)
    meets_wall |= cst_tower_can_dock (&assault->field, tower->at, side);
  if (!meets_wall || !cst_ruin_dock (&assault->ruin, corner, NULL))
    return FALSE;

  cst_works_settle (assault);
  ramp = assault->ruin.block.cells[cst_castle_index (corner)];
  assault->approach += CST_OPENING_SCORE;
  assault->breach += DOCK_BREACH;
  remember_breach (assault, CST_EVENT_TOWER_DOCKED,
                   cst_ramp_wall (tower->at, cst_ramp_side (ramp.frame, ramp.flags)));
  return TRUE;
}

void
cst_works_lower_drawbridge (CstAssault *assault)
{
  CstMask planks = { CST_CASTLE_SIZE };

  if (!assault->slot->lowers_drawbridge || assault->is_outer_gate_open)
    return;
  assault->drawbridge = cst_drawbridge_fall (&assault->field);
  if (assault->drawbridge.width == 0)
    return;

  cst_mask_add_rect (&planks, assault->drawbridge);
  cst_ruin_fill_moat (&assault->ruin, &planks);
  cst_ruin_open_gates (&assault->ruin, &planks);
  cst_works_settle (assault);
  open_outer_gate (assault, CST_EVENT_DRAWBRIDGE_LOWERED,
                   (CstPoint){ assault->drawbridge.x, assault->drawbridge.y });
}
