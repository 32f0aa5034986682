#include "campaign/save/model/cells.h"

#define STATES_PER_SITE 3 /* idle, working, wrecked */
#define CATTLE_PER_STEP 10
#define FIGURES_IN_TOWN 25

enum {
  STATE_BARREN = 0,
  STATE_FALLOW = 1,
  STATE_LAST_SOWN = 14,
  STATE_VILLAGE = 16,
  STATE_EMPTY_PASTURE = 19,
  STATE_FULL_PASTURE = 22,
  STATE_CASTLE_PLOT = 20, /* plus the castle's type */
  STATE_RECLAIMING = 25,
  STATE_LAST_RECLAIMING = 28,
};

enum {
  FRAME_FALLOW = 84, /* in the Roads sheet */
  FRAME_PASTURE = 104,
  FRAME_TOWN = 47, /* in the Town sheet */
  FRAME_VILLAGE = 59,
  FRAME_PALISADE = 80, /* in the Castle sheet */
  FRAMES_PER_STAGE = 20,
};

/* By part, as for a town on a map. */
static const guint8 block_frames[CST_BLOCK_CELLS] = { 0, 2, 1, 3 };

static const struct {
  guint8 state, frame;
} sites[CST_N_SITES] = {
  [CST_SITE_WOOD] = { 10, CST_FRAME_LUMBER },
  [CST_SITE_IRON] = { 1, CST_FRAME_IRON },
  [CST_SITE_SMITHY] = { 7, CST_FRAME_SMITHY },
  [CST_SITE_STONE] = { 4, CST_FRAME_QUARRY },
};

void
cst_live_cell_show (CstLiveCell *cell, guint8 state, CstBank sheet, guint8 frame, gboolean topped)
{
  cell->state = state;
  cell->bank &= ~(CST_LIVE_SHEET | CST_LIVE_TOPPED);
  cell->bank |= sheet | (topped ? CST_LIVE_TOPPED : 0);
  cell->frame = frame;
}

CstBank
cst_live_cell_ground_sheet (const CstLiveCell *cell)
{
  return cell->flags & CST_MAP_FENCE ? CST_BANK_ROADS : CST_BANK_BASE;
}

CstFieldUse
cst_live_cell_field_use (const CstLiveCell *cell)
{
  if (cell->state <= STATE_FALLOW)
    return cell->state == STATE_BARREN ? CST_FIELD_BARREN : CST_FIELD_FALLOW;
  if (cell->state <= STATE_LAST_SOWN)
    return CST_FIELD_SOWN;
  if (cell->state >= STATE_EMPTY_PASTURE && cell->state <= STATE_FULL_PASTURE)
    return CST_FIELD_PASTURE;
  if (cell->state >= STATE_RECLAIMING && cell->state <= STATE_LAST_RECLAIMING)
    return CST_FIELD_RECLAIMING;

  return CST_FIELD_RUINED;
}

void
cst_live_cell_set_field_use (CstLiveCell *cell, CstFieldUse use)
{
  guint8 fence = cell->frame % CST_FIELD_FENCE_FRAMES;

  if (use == CST_FIELD_PASTURE)
    cst_live_cell_show (cell, STATE_EMPTY_PASTURE, CST_BANK_ROADS, FRAME_PASTURE + fence, TRUE);
  else if (use == CST_FIELD_FALLOW)
    cst_live_cell_show (cell, STATE_FALLOW, CST_BANK_ROADS, FRAME_FALLOW + fence, FALSE);
  else
    cst_live_cell_show (cell, STATE_BARREN, CST_BANK_ROADS, CST_FRAME_FIELD + fence, FALSE);
}

void
cst_live_cell_graze (CstLiveCell *cell, gint32 cattle, guint n_pastures)
{
  gint32 each = cattle / (gint32) n_pastures;

  cell->state =
    STATE_EMPTY_PASTURE + (cattle > 0) + (each > CATTLE_PER_STEP) + (each > 2 * CATTLE_PER_STEP);
}

CstSite
cst_live_cell_site (const CstLiveCell *cell)
{
  if (cell->flags & CST_MAP_SITE && (cell->bank & CST_LIVE_SHEET) == CST_BANK_TOWN)
    for (CstSite site = 0; site < CST_N_SITES; site++)
      if (cell->state >= sites[site].state && cell->state < sites[site].state + STATES_PER_SITE)
        return site;

  return CST_N_SITES;
}

void
cst_live_cell_set_site (CstLiveCell *cell, CstSite site)
{
  cell->flags |= CST_MAP_SITE;
  cst_live_cell_show (cell, sites[site].state, CST_BANK_TOWN, sites[site].frame, TRUE);
}

/* The north-west cell of the block whose offset is at @field, if it has @flag and the block fits.
 */
static CstPoint
find_block (const CstLive *live, const guint8 *field, CstMapFlags flag)
{
  int cell = cst_field_get_cell (field);

  if (cell < 0 || !(live->cells[cell].flags & flag) ||
      !cst_map_contains (cst_point_add (cst_map_point (cell), (CstPoint){ 1, 1 })))
    return CST_NOWHERE;

  return cst_map_point (cell);
}

static CstLiveCell *
block_part (CstLive *live, CstPoint origin, int part)
{
  return &live->cells[cst_map_index (cst_point_add (origin, (CstPoint){ part % 2, part / 2 }))];
}

CstPoint
cst_live_castle_point (const CstLive *live, guint id)
{
  return find_block (live, live->counties[id] + CST_COUNTY_CASTLE, CST_MAP_SITE);
}

guint
cst_live_castle_at (const CstLive *live, CstPoint at)
{
  guint id = cst_live_county_at (live, at);
  CstPoint origin = cst_live_has_county (live, id) ? cst_live_castle_point (live, id) : CST_NOWHERE;

  return origin.x >= 0 && cst_size_contains ((CstSize){ 2, 2 }, cst_point_subtract (at, origin))
           ? id
           : 0;
}

gboolean
cst_live_is_village_plot (const CstLive *live, int cell)
{
  guint id = live->cells[cell].county;

  for (guint place = 0; cst_is_county (id) && place < CST_VILLAGES_PER_COUNTY; place++)
    if (cst_field_get_cell (live->counties[id] + CST_COUNTY_VILLAGE (place)) == cell)
      return TRUE;

  return FALSE;
}

void
cst_live_draw_castle (CstLive *live, guint id)
{
  const guint8 *county = live->counties[id];
  guint type = MIN (county[CST_COUNTY_CASTLE_TYPE], CST_MAX_CASTLE_TYPE);
  guint frame = FRAME_PALISADE + CST_BLOCK_CELLS * (type - 1);
  CstPoint origin = cst_live_castle_point (live, id);

  if (county[CST_COUNTY_WORKS])
    frame -= FRAMES_PER_STAGE * (county[CST_COUNTY_WORKS_PERCENT] < CST_MAX_PERCENT / 2 ? 2 : 1);

  for (int part = 0; origin.x >= 0 && part < CST_BLOCK_CELLS; part++) {
    CstLiveCell *cell = block_part (live, origin, part);

    cst_live_cell_show (cell, STATE_CASTLE_PLOT + type,
                        type ? CST_BANK_CASTLE : cst_live_cell_ground_sheet (cell),
                        type ? frame + block_frames[part] : cell->ground, part == 0);
  }
}

/* A burnt village stays burnt while the county is large enough to have it. */
static void
draw_village (CstLiveCell *cell, gboolean built)
{
  if (built == !!(cell->flags & CST_MAP_VILLAGE))
    return;

  cell->flags ^= CST_MAP_VILLAGE;
  if (built)
    cst_live_cell_show (cell, STATE_VILLAGE, CST_BANK_TOWN, FRAME_VILLAGE, TRUE);
  else
    cst_live_cell_show (cell, 0, cst_live_cell_ground_sheet (cell), cell->ground, FALSE);
}

void
cst_live_set_population (CstLive *live, guint id, gint32 people)
{
  static const gint32 town_grows_above[] = { 800, 1200 };
  static const gint32 village_appears_above[CST_VILLAGES_PER_COUNTY] = { 600, 1000, 1400, 1600 };
  guint8 *county = live->counties[id];
  guint size = (people > town_grows_above[0]) + (people > town_grows_above[1]);
  CstPoint origin = find_block (live, county + CST_COUNTY_TOWN, CST_MAP_TOWN);

  cst_field_set (county + CST_COUNTY_POPULATION, people);
  county[CST_COUNTY_PEOPLE_PER_FIGURE] = MIN ((people - 1) / FIGURES_IN_TOWN + 1, G_MAXUINT8);
  for (int part = 0; origin.x >= 0 && part < CST_BLOCK_CELLS; part++)
    cst_live_cell_show (block_part (live, origin, part), 0, CST_BANK_TOWN,
                        FRAME_TOWN + CST_BLOCK_CELLS * size + block_frames[part], part % 2 == 0);

  for (guint place = 0; place < CST_VILLAGES_PER_COUNTY; place++) {
    int cell = cst_field_get_cell (county + CST_COUNTY_VILLAGE (place));

    if (cell >= 0 && !(live->cells[cell].flags & ~(CST_MAP_FENCE | CST_MAP_VILLAGE)))
      draw_village (&live->cells[cell], people > village_appears_above[place]);
  }
}

void
cst_live_draw_sites (CstLive *live, guint id)
{
  for (CstSite site = 0; site < CST_N_SITES; site++) {
    const guint8 *fields = live->counties[id] + CST_COUNTY_SITE (site);
    int cell = cst_field_get_cell (fields + CST_SITE_CELL);

    if (cell >= 0 && !fields[CST_SITE_WRECKED] && cst_live_cell_site (&live->cells[cell]) == site)
      live->cells[cell].state = sites[site].state + !!fields[CST_SITE_WORKING];
  }
}
