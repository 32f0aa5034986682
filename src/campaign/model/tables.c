/* One scan of the map fills the tables; smithies and merchants follow from what it found. */
#include "campaign/model/tables.h"

#define MERCHANT_RETRIES 5

/* The two enums list the industries in one order. */
G_STATIC_ASSERT (CST_THING_QUARRY + CST_INDUSTRY_IRON == CST_THING_IRON);

CstIndustry
cst_tables_industry_at (const CstMap *map, int cell)
{
  if (map->flags[cell] & CST_MAP_SITE && map->bank[cell] == CST_BANK_TOWN)
    for (CstIndustry industry = 0; industry < CST_N_INDUSTRIES; industry++)
      if (map->frame[cell] == cst_thing_info (CST_THING_QUARRY + industry)->frame)
        return industry;

  return CST_N_INDUSTRIES;
}

static void
clear_county (CstCountyTable *county)
{
  const CstTally none = { 0, CST_NOWHERE, CST_NOWHERE };

  *county = (CstCountyTable){ none,        none,       none, none, none, { none, none, none },
                              CST_NOWHERE, CST_NOWHERE };
}

static void
tally (CstTally *cells, CstPoint at)
{
  if (cells->count++ == 0)
    cells->first = at;
  cells->last = at;
}

static void
tally_things (CstCountyTable *county, const CstMap *map, CstPoint at)
{
  int cell = cst_map_index (at);
  guint8 flags = map->flags[cell];

  tally (&county->land, at);
  if (flags & CST_MAP_TOWN)
    tally (&county->town, at);
  if (flags & CST_MAP_VILLAGE)
    tally (&county->villages, at);
  if (flags & CST_MAP_FIELD)
    tally (&county->fields, at);
  if (flags & CST_MAP_SITE) {
    CstIndustry industry = cst_tables_industry_at (map, cell);

    if (industry != CST_N_INDUSTRIES)
      tally (&county->industries[industry], at);
    else if (map->bank[cell] != CST_BANK_TOWN)
      tally (&county->castle, at);
  }
}

static void
read_marker (CstTables *tables, guint8 id, guint8 flags, guint8 marker)
{
  if (flags & CST_MAP_TOWN) {
    if (marker <= CST_MAX_ROUTES && tables->routes[marker].n_stops < CST_MAX_COUNTIES) {
      tables->routes[marker].stops[tables->routes[marker].n_stops++] = id;
      tables->counties[id].routes |= 1u << marker;
    }
  } else if (flags & CST_MAP_SITE) {
    tables->n_starts++;
    if (marker <= CST_MAX_STARTS) {
      tables->starts[marker] = id;
      tables->counties[id].start = marker;
    }
  }
}

static void
join_neighbours (CstTables *tables, guint8 id, guint8 other)
{
  if (other != id && cst_is_county (other)) {
    tables->counties[id].neighbours |= 1u << other;
    tables->counties[other].neighbours |= 1u << id;
  }
}

/* The smithy goes on bare grass beside a field, as near to the town as it can. */
static void
offer_smithy (CstCountyTable *county, CstPoint at)
{
  CstPoint best = county->smithy;
  int gain = cst_point_distance (best, county->centre) - cst_point_distance (at, county->centre);
  gboolean earlier = cst_map_index (at) < cst_map_index (best);

  if (best.x < 0 || gain > 0 || (gain == 0 && earlier))
    county->smithy = at;
}

static void
place_smithies (CstTables *tables, const CstMap *map)
{
  for (int field = 0; field < CST_MAP_CELLS; field++) {
    guint8 id = map->county[field];

    if (!(map->flags[field] & CST_MAP_FIELD) || id > CST_MAX_COUNTIES ||
        tables->counties[id].town.count == 0)
      continue;

    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (cst_map_point (field), cst_sides[side]);

      if (cst_map_county (map, at) == id && map->flags[cst_map_index (at)] == 0)
        offer_smithy (&tables->counties[id], at);
    }
  }
}

/* The game tries stop 0, then the even stops, then the odd ones from 3. After its last retry it
 * keeps what it holds, even a county that is taken or none at all. */
static guint8
pick_home (const CstRoute *route, guint32 taken)
{
  guint8 home = route->stops[0];
  guint next = 2;

  for (guint retry = 0; retry < MERCHANT_RETRIES && (home == 0 || taken >> home & 1); retry++) {
    home = route->stops[next];
    next = home == 0 ? 3 : next + 2;
  }
  return home;
}

static void
place_merchants (CstTables *tables)
{
  gboolean stopped = FALSE;
  guint32 taken = 0;

  for (CstRoute *route = tables->routes + 1; route <= tables->routes + CST_MAX_ROUTES; route++) {
    route->home = stopped ? 0 : pick_home (route, taken);
    taken |= 1u << route->home;
    stopped = route->home == 0;
  }
}

void
cst_tables_load (CstTables *tables, const CstMap *map)
{
  *tables = (CstTables){ 0 };
  for (guint id = 0; id <= CST_MAX_COUNTIES; id++)
    clear_county (&tables->counties[id]);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    guint8 id = map->county[cell];

    if (!cst_is_county (id))
      continue;

    tables->n_counties = MAX (tables->n_counties, id);
    tally_things (&tables->counties[id], map, at);
    if (map->marker[cell])
      read_marker (tables, id, map->flags[cell], map->marker[cell]);
    if (at.x > 0)
      join_neighbours (tables, id, map->county[cell - 1]);
    if (at.y > 0)
      join_neighbours (tables, id, map->county[cell - CST_MAP_SIDE]);
  }

  for (guint id = 1; id <= tables->n_counties; id++) {
    CstCountyTable *county = &tables->counties[id];

    if (county->town.count > 0)
      county->centre = (CstPoint){ MIN (county->town.first.x + 1, CST_MAP_SIDE - 1),
                                   MIN (county->town.first.y + 1, CST_MAP_SIDE - 1) };
  }
  place_smithies (tables, map);
  place_merchants (tables);
}
