#include "campaign/model/balance.h"

#include "campaign/model/tables.h"
#include "campaign/model/walk.h"

guint
cst_balance_spread (guint shortest, guint longest)
{
  guint base = MAX (shortest, 1);

  return ((longest - shortest) * 100 + base - 1) / base;
}

static CstBalanceRow
describe_start (const CstTables *tables, guint8 start)
{
  const CstCountyTable *county = &tables->counties[tables->starts[start]];
  CstBalanceRow row = { start, tables->starts[start], county->land.count,
                        MIN (county->fields.count, CST_MAX_FIELDS) };

  for (CstIndustry industry = 0; industry < CST_N_INDUSTRIES; industry++)
    row.industries += county->industries[industry].count > 0;
  row.neighbours = cst_county_set_count (county->neighbours);
  return row;
}

static void
find_rival (CstBalanceRow *row, const CstTables *tables, const guint8 *costs)
{
  const CstTally *home = &tables->counties[row->county].town;
  int nearest = CST_UNREACHED;
  CstWalk walk;

  if (home->count == 0)
    return;

  cst_walk_from_town (&walk, costs, home->first, CST_GAIT_MARCH);
  for (guint8 start = 1; start <= CST_MAX_STARTS; start++) {
    const CstTally *town = &tables->counties[tables->starts[start]].town;
    int distance =
      town != home && town->count > 0 ? cst_walk_to_town (&walk, town->first) : CST_UNREACHED;

    if (distance < nearest) {
      nearest = distance;
      row->rival = start;
      row->distance = distance;
    }
  }
}

static void
judge (CstBalance *balance)
{
  const CstBalanceRow *first = &balance->rows[0];
  guint shortest = G_MAXUINT, longest = 0;

  balance->fair = balance->n_rows >= CST_MIN_STARTS;
  for (const CstBalanceRow *row = first; row < first + balance->n_rows; row++) {
    if (!row->rival || row->fields != first->fields || row->industries != first->industries)
      balance->fair = FALSE;
    if (row->rival) {
      shortest = MIN (shortest, row->distance);
      longest = MAX (longest, row->distance);
    }
  }

  balance->spread = cst_balance_spread (MIN (shortest, longest), longest);
  if (balance->spread > CST_FAIR_SPREAD)
    balance->fair = FALSE;
}

void
cst_balance_measure (CstBalance *balance, const CstMap *map)
{
  guint8 costs[CST_MAP_CELLS];
  CstTables tables;

  cst_tables_load (&tables, map);
  cst_walk_costs (map, costs);

  *balance = (CstBalance){ 0 };
  for (guint8 start = 1; start <= CST_MAX_STARTS; start++) {
    if (tables.starts[start]) {
      balance->rows[balance->n_rows] = describe_start (&tables, start);
      find_rival (&balance->rows[balance->n_rows++], &tables, costs);
    }
  }
  judge (balance);
}
