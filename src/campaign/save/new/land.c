#include "campaign/save/model/cells.h"
#include "campaign/save/model/geography.h"
#include "campaign/save/new/steps.h"

static void
copy_cells (CstLive *live, const CstMap *map)
{
  static const CstSite sites[CST_N_INDUSTRIES] = {
    [CST_INDUSTRY_QUARRY] = CST_SITE_STONE,
    [CST_INDUSTRY_LUMBER] = CST_SITE_WOOD,
    [CST_INDUSTRY_IRON] = CST_SITE_IRON,
  };

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstLiveCell *to = &live->cells[cell];
    CstIndustry industry = cst_tables_industry_at (map, cell);

    *to = (CstLiveCell){ 0,
                         map->flags[cell],
                         map->bank[cell],
                         map->frame[cell],
                         map->part[cell],
                         .county = map->county[cell] };
    if (industry != CST_N_INDUSTRIES)
      cst_live_cell_set_site (to, sites[industry]);
    else if (to->flags & (CST_MAP_VILLAGE | CST_MAP_SITE))
      to->ground = to->frame;
  }
}

static void
lay_fields (CstLive *live, guint id, int difficulty)
{
  static const struct {
    guint pastures, fallow;
  } layouts[CST_MAX_DIFFICULTY + 1] = { { 8, CST_MAX_FIELDS }, { 6, 2 }, { 4, 2 }, { 4, 0 } };
  guint pastures = layouts[difficulty].pastures;
  int cell;

  for (guint place = 0; (cell = cst_live_field_cell (live, id, place)) >= 0; place++) {
    CstFieldUse rest =
      place < pastures + layouts[difficulty].fallow ? CST_FIELD_FALLOW : CST_FIELD_BARREN;

    cst_live_cell_set_field_use (&live->cells[cell], place < pastures ? CST_FIELD_PASTURE : rest);
  }
}

void
cst_scenario_lay_land (CstLive *live, const CstMap *map, const CstTables *tables, int difficulty)
{
  copy_cells (live, map);
  for (guint id = 1; id <= tables->n_counties; id++)
    if (tables->counties[id].smithy.x >= 0)
      cst_live_cell_set_site (&live->cells[cst_map_index (tables->counties[id].smithy)],
                              CST_SITE_SMITHY);

  cst_live_survey_counties (live);
  cst_live_drop_spare_fields (live);
  cst_live_list_fields (live);

  /* The plots are listed now, and are bare until there are people to build on them. */
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    live->cells[cell].flags &= ~CST_MAP_VILLAGE;
  CST_FOR_COUNTIES (id, live)
    lay_fields (live, id, difficulty);
}
