#include "campaign/model/balance.h"

#include <glib/gi18n-lib.h>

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

static CstBalanceRange
widen (CstBalanceRange range, guint value)
{
  return (CstBalanceRange){ MIN (range.least, value), MAX (range.most, value) };
}

static gboolean
has_cut_off_start (const CstBalance *balance)
{
  for (guint i = 0; i < balance->n_rows; i++)
    if (!balance->rows[i].rival)
      return TRUE;

  return FALSE;
}

static void
judge (CstBalance *balance)
{
  CstBalanceRange distances = { G_MAXUINT, 0 };

  balance->fields = balance->industries = distances;
  for (const CstBalanceRow *row = balance->rows; row < balance->rows + balance->n_rows; row++) {
    balance->fields = widen (balance->fields, row->fields);
    balance->industries = widen (balance->industries, row->industries);
    if (row->rival)
      distances = widen (distances, row->distance);
  }

  balance->spread = cst_balance_spread (MIN (distances.least, distances.most), distances.most);
  balance->fair = balance->n_rows >= CST_MIN_STARTS && !has_cut_off_start (balance) &&
                  balance->fields.least == balance->fields.most &&
                  balance->industries.least == balance->industries.most &&
                  balance->spread <= CST_FAIR_SPREAD;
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

char *
cst_balance_describe (const CstBalance *balance)
{
  GString *text;

  if (balance->n_rows < CST_MIN_STARTS)
    return g_strdup (_ ("The map has fewer than two starts."));
  if (balance->fair)
    return g_strdup_printf (_ ("The starts are fair. Distances differ by %u%%."), balance->spread);

  text = g_string_new (_ ("The starts are not fair."));
  if (balance->fields.least != balance->fields.most)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Their fields range from %u to %u."),
                            balance->fields.least, balance->fields.most);
  if (balance->industries.least != balance->industries.most)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("Their industries range from %u to %u."), balance->industries.least,
                            balance->industries.most);
  if (has_cut_off_start (balance))
    g_string_append (g_string_append_c (text, ' '), _ ("A lord can reach no other lord’s town."));
  if (balance->spread > CST_FAIR_SPREAD)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("Distances differ by %u%%, and should stay within %d%%."),
                            balance->spread, CST_FAIR_SPREAD);
  return g_string_free (text, FALSE);
}
