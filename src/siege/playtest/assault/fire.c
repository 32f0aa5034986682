/* Oil, burning houses, and what fire does to those who stand in it. */
#include "siege/playtest/assault/assault-private.h"

enum {
  LONGEST_FIRE = 640,
  FIRST_OIL_TICK = 5,
  OIL_FADE = 32, /* ticks less of burning, for each tick that the oil has run */
  HOUSE_FADE = 40,
  MOST_HOUSE_FADES = 3,
};

int
cst_assault_get_size_class (const CstAssault *assault)
{
  return g_bit_nth_msf (assault->muster.men_per_figure / 4, -1);
}

static void
light (CstAssault *assault, CstPoint at, int life)
{
  CstBattleCell *cell;

  if (!cst_is_in_play (at) || assault->n_shots == CST_MAX_SHOTS)
    return;
  cell = cst_cell_at (assault, at);
  if (cell->missile)
    return;

  cell->missile = TRUE;
  cell->surface = CST_SURFACE_BURNING;
  assault->shots[assault->n_shots++] = (CstShot){
    .kind = CST_SHOT_FIRE,
    .shooter = CST_NO_INDEX,
    .position = { at.x * CST_SHOT_UNIT + CST_SHOT_UNIT / 2,
                  at.y * CST_SHOT_UNIT + CST_SHOT_UNIT / 2 },
    .at = at,
    .life = life,
  };
}

void
cst_fire_go_out (CstAssault *assault, CstPoint at)
{
  CstBattleCell *cell = cst_cell_at (assault, at);

  cell->missile = FALSE;
  cell->surface = cst_works_get_surface (assault, cst_castle_index (at));
}

void
cst_oil_pour (CstAssault *assault, CstFighter *pot, CstPoint towards)
{
  assault->run.posts_poured |= 1u << assault->groups[pot->group].rank;
  cst_assault_record (assault, CST_EVENT_OIL_POURED, pot->at);
  cst_shot_launch (assault, CST_SHOT_OIL, pot, towards);
  cst_fighter_remove (assault, pot);
}

void
cst_oil_spread (CstAssault *assault, const CstShot *oil)
{
  static const int sooner[] = { [CST_TO_NORTH] = 40, [CST_TO_EAST] = 25, [CST_TO_WEST] = 10 };
  int life = LONGEST_FIRE - OIL_FADE * (oil->age - 1);

  if (oil->age < FIRST_OIL_TICK)
    return;

  light (assault, oil->at, life - sooner[CST_TO_NORTH]);
  for (guint side = 0; side < G_N_ELEMENTS (sooner); side++)
    light (assault, cst_point_add (oil->at, cst_sides[side]), life - sooner[side]);
}

void
cst_house_ignite (CstAssault *assault, CstPoint at)
{
  CstMask touched = { CST_CASTLE_SIZE };

  cst_mask_set (&touched, at, TRUE);
  cst_ruin_burn (&assault->ruin, &touched);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint thatch = cst_castle_point (cell);

    if (assault->field.kinds[cell] == CST_TILE_HOUSE && assault->ruin.block.cells[cell].flags == 0)
      light (assault, thatch,
             LONGEST_FIRE - HOUSE_FADE * MIN (cst_point_distance (thatch, at), MOST_HOUSE_FADES));
  }
  cst_works_settle (assault);
  cst_assault_record (assault, CST_EVENT_HOUSE_BURNT, at);
}

void
cst_fighter_burn (CstAssault *assault, CstFighter *fighter)
{
  int fierceness = CLAMP (cst_assault_get_size_class (assault), 1, 4);
  gboolean is_engine = cst_troop_is_engine (fighter->troop);
  int per_man = is_engine ? CST_HITS_PER_ENGINE_MAN : CST_HITS_PER_MAN;

  if (is_engine)
    fighter->hits += 2 * fierceness - 1;
  else
    fighter->hits += 3 * fierceness + (fighter->party == CST_PARTY_DEFENDER);
  if (fighter->hits >= per_man) {
    fighter->hits -= per_man;
    cst_fighter_lose (assault, fighter, 1);
  }
}
