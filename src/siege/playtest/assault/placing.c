/* Stands both armies at their starts. */
#include "siege/playtest/assault/assault-private.h"

#define N_OIL_POSTS 9

/* The garrison's starts. */
enum {
  START_MISSILE = 0,
  START_FIRST_MISSILE = 1,
  START_FOOT = 4,
  START_OTHERS = 8,
};

static const CstTroop orders[CST_N_PARTIES][CST_N_TROOPS] = {
  { CST_TROOP_RAMS, CST_TROOP_OIL, CST_TROOP_KNIGHTS, CST_TROOP_SWORDS, CST_TROOP_MACES,
    CST_TROOP_PIKES, CST_TROOP_CROSSBOWS, CST_TROOP_ARCHERS, CST_TROOP_PEASANTS, CST_TROOP_TOWERS,
    CST_TROOP_CATAPULTS },
  { CST_TROOP_OIL, CST_TROOP_ARCHERS, CST_TROOP_CROSSBOWS, CST_TROOP_KNIGHTS, CST_TROOP_PEASANTS,
    CST_TROOP_SWORDS, CST_TROOP_MACES, CST_TROOP_PIKES, CST_TROOP_CATAPULTS, CST_TROOP_TOWERS,
    CST_TROOP_RAMS },
};

typedef struct {
  CstAssault *assault;
  int oil_post;
  int n_missile_groups;
} Placing;

static CstPoint
take_oil_post (Placing *placing, CstGroup *group)
{
  const CstPoint *posts = placing->assault->points[CST_MARKER_OIL];

  if (placing->oil_post >= N_OIL_POSTS || !posts[placing->oil_post].x ||
      !posts[placing->oil_post].y)
    placing->oil_post = 0;
  group->rank = placing->oil_post++;
  placing->assault->run.posts_with_oil |= 1u << group->rank;
  return posts[group->rank];
}

static CstPoint
take_start (Placing *placing, CstGroup *group)
{
  const CstAssault *assault = placing->assault;
  const CstPoint *starts = assault->points[CST_MARKER_GARRISON];

  if (group->party == CST_PARTY_ATTACKER)
    return assault->points[CST_MARKER_ATTACKER][(group - assault->groups) % CST_MAX_GROUPS];
  if (group->troop == CST_TROOP_OIL)
    return take_oil_post (placing, group);
  if (cst_troop_is_missile (group->troop)) {
    group->rank = placing->n_missile_groups++;
    return starts[group->rank == 0 ? START_FIRST_MISSILE : START_MISSILE];
  }
  return starts[group->troop == CST_TROOP_PEASANTS || group->troop == CST_TROOP_KNIGHTS
                  ? START_OTHERS
                  : START_FOOT];
}

static CstPoint
find_free_cell (CstAssault *assault, CstPoint aim)
{
  CstSquares squares = { aim, CST_SEARCH_RADIUS };

  while (cst_squares_next (&squares)) {
    const CstBattleCell *cell = cst_cell_at (assault, squares.at);

    if (!cell->figure && !(cell->flags & (CST_CELL_IMPASSABLE | CST_CELL_BLOCKED)))
      return squares.at;
  }
  return CST_NOWHERE;
}

/* A figure for which there is no room is lost. */
static void
add_fighter (CstAssault *assault, CstGroup *group, CstPoint aim, int men)
{
  CstPoint at = find_free_cell (assault, aim);
  CstFighter *fighter = &assault->fighters[assault->n_fighters];

  if (at.x < 0 || assault->n_fighters == CST_MAX_FIGURES)
    return;

  *fighter = (CstFighter){
    .troop = group->troop,
    .party = group->party,
    .group = (int) (group - assault->groups),
    .men = men,
    .men_at_start = men,
    .at = at,
    .from = at,
    .place = at,
    .facing = group->party == CST_PARTY_ATTACKER ? 0 : 4,
    .aim = CST_NO_INDEX,
    .quarry = CST_NO_INDEX,
  };
  cst_cell_at (assault, at)->figure = ++assault->n_fighters;
  if (cst_troop_is_engine (group->troop))
    cst_engine_mark (assault, fighter, TRUE);

  group->alive = ++group->size;
  assault->men[group->party][group->troop] += men;
  assault->run.figures[group->party]++;
  if (cst_troop_is_men (group->troop))
    assault->run.men[group->party] += men;
}

/* The last of @figures takes what is left of @men. */
static void
add_group (Placing *placing, CstParty party, CstTroop troop, int figures, int men)
{
  CstAssault *assault = placing->assault;
  CstGroup *group = &assault->groups[assault->n_groups];
  const CstTraits *traits = &cst_traits[troop];
  int each = assault->muster.hosts[party].men_per_figure;
  int rows = (figures + traits->row - 1) / traits->row;
  int southwards = party == CST_PARTY_ATTACKER ? 1 : -1;
  CstPoint start;

  *group = (CstGroup){ troop, party, assault->n_fighters, .form_tick = CST_FORM_PERIOD,
                       .breach = CST_NO_INDEX };
  start = take_start (placing, group);
  for (int i = 0; i < figures; i++)
    add_fighter (
      assault, group,
      cst_point_step (start, (CstPoint){ i / rows, i % rows * southwards }, traits->spacing),
      MIN (each, men - i * each));

  if (group->size > 0) {
    group->home = group->target = cst_group_get_centre (assault, group);
    assault->n_groups++;
  }
}

static void
add_troop (Placing *placing, CstParty party, CstTroop troop)
{
  const CstMuster *muster = &placing->assault->muster;
  int figures = cst_muster_count_figures (muster, party, troop);
  int most = cst_muster_get_group_size (muster, party, troop);
  int each = muster->hosts[party].men_per_figure;
  int men = cst_troop_is_men (troop) ? muster->hosts[party].counts[troop] : figures * each;

  figures = MIN (figures, CST_MAX_FIGURES);
  for (int i = 0; i < figures && placing->assault->n_fighters < CST_MAX_FIGURES; i += most)
    add_group (placing, party, troop, MIN (most, figures - i), men - i * each);
}

void
cst_place_armies (CstAssault *assault, int first_oil_post)
{
  Placing placing = { assault, first_oil_post };

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (int i = 0; i < CST_N_TROOPS; i++)
      if (party == CST_PARTY_DEFENDER || orders[party][i] != CST_TROOP_OIL)
        add_troop (&placing, party, orders[party][i]);
}
