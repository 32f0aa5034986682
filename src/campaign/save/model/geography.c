#include "campaign/save/model/geography.h"

#include "campaign/save/model/cells.h"

#define FIELD_ENTRY(place) (sizeof (guint32) * (place))
#define FRAME_FENCED_GRASS 37 /* plus the fence, from 1 to 3 */

/* Cells, or 0 for none, as the game has it. */
typedef struct {
  guint8 neighbours[CST_MAX_COUNTIES];
  guint8 n_neighbours;
  int town, castle;
  int sites[CST_N_SITES];
} Found;

static void
note_neighbours (Found *found, const CstLive *live, int cell)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    guint8 other = cst_live_county_at (live, cst_point_add (cst_map_point (cell), cst_sides[side]));

    if (other != live->cells[cell].county && cst_is_county (other) &&
        !memchr (found->neighbours, other, found->n_neighbours))
      found->neighbours[found->n_neighbours++] = other;
  }
}

static void
note_buildings (Found *found, const CstLiveCell *contents, int cell)
{
  CstSite site = cst_live_cell_site (contents);

  if (contents->flags & CST_MAP_TOWN && !found->town)
    found->town = cell;
  if (site != CST_N_SITES)
    found->sites[site] = cell;
  else if (contents->flags & CST_MAP_SITE && (contents->bank & CST_LIVE_SHEET) != CST_BANK_TOWN &&
           !found->castle)
    found->castle = cell;
}

static void
write_found (guint8 *county, const Found *found)
{
  county[CST_COUNTY_N_NEIGHBOURS] = found->n_neighbours;
  memcpy (county + CST_COUNTY_NEIGHBOURS, found->neighbours, sizeof found->neighbours);
  cst_field_set_cell (county + CST_COUNTY_TOWN, found->town);
  cst_field_set_point (county + CST_COUNTY_CENTRE,
                       cst_point_add (cst_map_point (found->town), (CstPoint){ 1, 1 }));
  cst_field_set_cell (county + CST_COUNTY_CASTLE, found->castle);
  cst_field_set_point (county + CST_COUNTY_CASTLE_XY, cst_map_point (found->castle));

  for (CstSite site = 0; site < CST_N_SITES; site++) {
    guint8 *fields = county + CST_COUNTY_SITE (site);

    fields[CST_SITE_PRESENT] = found->sites[site] != 0;
    cst_field_set_cell (fields + CST_SITE_CELL, found->sites[site]);
  }
}

static gboolean
can_hold_village (const CstLive *live, guint id, int cell)
{
  return cell > 0 && live->cells[cell].county == id &&
         !(live->cells[cell].flags & ~(CST_MAP_FENCE | CST_MAP_VILLAGE));
}

/* A village that the list has lost, or else the first grass. */
static int
find_village_plot (CstLive *live, guint id)
{
  int grass = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (!can_hold_village (live, id, cell) || cst_live_is_village_plot (live, cell))
      continue;
    if (live->cells[cell].flags & CST_MAP_VILLAGE)
      return cell;
    grass = grass ? grass : cell;
  }
  if (grass)
    live->cells[grass].ground = live->cells[grass].frame;
  return grass;
}

/* An empty plot looks like grass, so every entry that could be right is kept. */
static void
survey_villages (CstLive *live, guint id)
{
  for (guint place = 0; place < CST_VILLAGES_PER_COUNTY; place++) {
    guint8 *field = live->counties[id] + CST_COUNTY_VILLAGE (place);

    if (!can_hold_village (live, id, cst_field_get_cell (field)))
      cst_field_set_cell (field, find_village_plot (live, id));
  }
}

void
cst_live_survey_counties (CstLive *live)
{
  Found found[CST_MAX_COUNTIES + 1] = { 0 };
  guint n_counties = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint id = live->cells[cell].county;

    if (!cst_is_county (id))
      continue;
    n_counties = MAX (n_counties, id);
    note_neighbours (&found[id], live, cell);
    note_buildings (&found[id], &live->cells[cell], cell);
  }

  cst_live_set_word (live, CST_GAME_N_COUNTIES, n_counties);
  CST_FOR_COUNTIES (id, live) {
    write_found (live->counties[id], &found[id]);
    survey_villages (live, id);
  }
}

int
cst_live_field_cell (const CstLive *live, guint id, guint place)
{
  return place < CST_MAX_FIELDS ? cst_field_get_cell (live->fields[id] + FIELD_ENTRY (place)) : -1;
}

static guint16
work_done_on (const CstLive *live, guint id, int cell)
{
  for (guint place = 0; place < CST_MAX_FIELDS; place++)
    if (cst_live_field_cell (live, id, place) == cell)
      return cst_read_u16 (live->counties[id] + CST_COUNTY_RECLAIMED (place));

  return 0;
}

static void
write_fields (CstLive *live, guint id, const guint8 *list, guint count)
{
  guint8 *county = live->counties[id];
  guint8 *cursors = county + CST_COUNTY_CURSORS;
  gboolean changed = memcmp (live->fields[id], list, sizeof live->fields[id]) != 0;
  guint16 done[CST_MAX_FIELDS] = { 0 };

  county[CST_COUNTY_N_FIELDS] = count;
  for (guint i = 0; i < 2; i++)
    if (changed || cursors[i] >= count)
      cursors[i] = 0;
  if (!changed)
    return;

  for (guint place = 0; place < count; place++)
    done[place] = work_done_on (live, id, cst_field_get_cell (list + FIELD_ENTRY (place)));
  for (guint place = 0; place < CST_MAX_FIELDS; place++)
    cst_write_u16 (county + CST_COUNTY_RECLAIMED (place), done[place]);
  memcpy (live->fields[id], list, sizeof live->fields[id]);
}

void
cst_live_list_fields (CstLive *live)
{
  guint8 lists[CST_MAX_COUNTIES + 1][sizeof live->fields[0]] = { 0 };
  guint counts[CST_MAX_COUNTIES + 1] = { 0 };

  for (int cell = 1; cell < CST_MAP_CELLS; cell++) {
    guint id = live->cells[cell].county;

    if (live->cells[cell].flags & CST_MAP_FIELD && cst_is_county (id) &&
        counts[id] < CST_MAX_FIELDS)
      cst_field_set_cell (lists[id] + FIELD_ENTRY (counts[id]++), cell);
  }
  CST_FOR_COUNTIES (id, live)
    write_fields (live, id, lists[id], counts[id]);
}

void
cst_live_drop_spare_fields (CstLive *live)
{
  guint counts[CST_MAX_COUNTIES + 1] = { 0 };

  for (CstLiveCell *cell = live->cells; cell < live->cells + CST_MAP_CELLS; cell++) {
    if (!(cell->flags & CST_MAP_FIELD) || !cst_is_county (cell->county) ||
        ++counts[cell->county] <= CST_MAX_FIELDS)
      continue;

    cell->flags &= ~CST_MAP_FIELD;
    cst_live_cell_show (cell, 0, cst_live_cell_ground_sheet (cell),
                        cell->flags & CST_MAP_FENCE
                          ? FRAME_FENCED_GRASS + cell->frame % CST_FIELD_FENCE_FRAMES
                          : CST_FRAME_MEADOW,
                        FALSE);
  }
}
