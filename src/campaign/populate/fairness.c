#include "campaign/populate/fairness.h"

#include "campaign/model/balance.h"
#include "campaign/model/tables.h"
#include "campaign/populate/roads.h"
#include "campaign/populate/siting.h"

#define SHORT_CUTS 4
#define TOWN_MOVES 60

/* In the order in which a lord is given them. */
static const CstThing industries[] = { CST_THING_LUMBER, CST_THING_IRON, CST_THING_QUARRY };

void
cst_fairness_help_the_remotest (const CstBuilder *builder)
{
  const CstBalanceRow *remotest;
  CstBalance balance;

  cst_balance_measure (&balance, builder->map);
  remotest = balance.rows;
  for (const CstBalanceRow *row = balance.rows; row < balance.rows + balance.n_rows; row++)
    if (row->distance > remotest->distance)
      remotest = row;
  cst_roads_cut_across (builder, remotest->county,
                        cst_map_find_start (builder->map, remotest->rival));
}

void
cst_fairness_shorten_ways (const CstBuilder *builder)
{
  CstBalance balance;

  for (guint cut = 0; cut < SHORT_CUTS; cut++) {
    cst_balance_measure (&balance, builder->map);
    if (balance.spread <= CST_FAIR_SPREAD)
      return;
    cst_fairness_help_the_remotest (builder);
  }
}

/* One of the places in the county where a town would cover only grass and bar no way. */
static CstPoint
choose_site (const CstBuilder *builder, guint8 county, guint32 purpose)
{
  CstPoint best = CST_NOWHERE;
  guint32 highest = 0;

  CST_FOR_COUNTY_CELLS (cell, builder->map, county) {
    CstPoint at = cst_map_point (cell);
    guint32 luck = cst_builder_hash (builder, at, purpose);
    gboolean suits = luck > highest && builder->mainland[cell];

    for (int part = 0; suits && part < CST_BLOCK_CELLS; part++) {
      CstPoint spot = { at.x + part % 2, at.y + part / 2 };

      suits = cst_map_county (builder->map, spot) == county && !cst_map_is_rim (spot) &&
              cst_map_thing (builder->map, spot) == CST_THING_GRASS;
    }
    if (suits && !cst_builder_would_block (builder, CST_THING_TOWN, at)) {
      highest = luck;
      best = at;
    }
  }
  return best;
}

void
cst_fairness_move_towns (const CstBuilder *builder)
{
  g_autofree CstMap *before = g_new (CstMap, 1);
  CstBalance best, balance;

  cst_balance_measure (&best, builder->map);
  for (guint move = 0; move < TOWN_MOVES && best.spread > CST_FAIR_SPREAD; move++) {
    guint8 county = best.rows[move % best.n_rows].county;
    CstPoint site = choose_site (builder, county, move);

    *before = *builder->map;
    if (!cst_map_contains (site) || !cst_map_place (builder->map, CST_THING_TOWN, site, NULL))
      continue;

    cst_roads_serve (builder, county, CST_THING_TOWN);
    cst_balance_measure (&balance, builder->map);
    if (balance.spread < best.spread && balance.rows[move % best.n_rows].rival)
      best = balance;
    else
      *builder->map = *before;
  }
}

static void
add_industries (const CstBuilder *builder, guint8 county, guint missing)
{
  for (guint i = 0; i < G_N_ELEMENTS (industries) && missing > 0; i++) {
    if (cst_map_count_objects (builder->map, county, industries[i]) == 0) {
      cst_siting_add_industry (builder, county, industries[i]);
      missing -= cst_map_count_objects (builder->map, county, industries[i]);
    }
  }
}

/* From the last in scan order back. */
static void
take_away (const CstBuilder *builder, guint8 county, CstThing least, CstThing most, guint excess)
{
  for (int cell = CST_MAP_CELLS - 1; cell >= 0 && excess > 0; cell--) {
    CstThing thing = cst_map_thing (builder->map, cst_map_point (cell));

    if (builder->map->county[cell] == county && thing >= least && thing <= most &&
        !builder->kept[cell]) {
      cst_builder_put (builder, CST_THING_GRASS, cst_map_point (cell));
      excess--;
    }
  }
}

void
cst_fairness_level (const CstBuilder *builder)
{
  CstBalance balance;

  cst_balance_measure (&balance, builder->map);
  for (const CstBalanceRow *row = balance.rows; row < balance.rows + balance.n_rows; row++) {
    add_industries (builder, row->county, balance.industries.most - row->industries);
    cst_siting_add_fields (builder, row->county, balance.fields.most);
  }

  cst_balance_measure (&balance, builder->map);
  for (const CstBalanceRow *row = balance.rows; row < balance.rows + balance.n_rows; row++) {
    take_away (builder, row->county, CST_THING_QUARRY, CST_THING_IRON,
               row->industries - balance.industries.least);
    take_away (builder, row->county, CST_THING_FIELD, CST_THING_FIELD,
               row->fields - balance.fields.least);
  }
}
