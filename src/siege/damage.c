#include "siege/damage.h"

#include "siege/field.h"
#include "siege/inspect.h"

int
cst_siege_level (const CstRecord *siege)
{
  const guint8 *county;
  int level;

  if (!siege->save)
    return -1;

  county =
    (const guint8 *) g_bytes_get_data (siege->save, NULL) + CST_SAVE_COUNTY (siege->id.index);
  if (county[CST_DAMAGE_FIELDS_START] == 2)
    level = county[0x1F9];
  else if (county[CST_DAMAGE_FIELDS_START] == 1 && county[CST_COUNTY_PREVIOUS_CASTLE_TYPE])
    level = county[CST_COUNTY_PREVIOUS_CASTLE_TYPE] - 1;
  else
    level = county[CST_COUNTY_CASTLE_TYPE] - 1;
  return level < CST_N_CASTLES ? level : -1;
}

/* How many of the block's cells that are not plain grass the design explains, less those that it
 * contradicts. Damage says nothing either way. */
static int
score_fit (const CstSiege *siege, const CstCastle *design)
{
  int score = 0;

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstSiegeCell cell = siege->cells[i];
    gboolean bare = cell.flags == 0 && cell.frame < CST_N_GRASS_FRAMES;

    if (cell.flags & (CST_CELL_RUBBLE | CST_CELL_DOCKED))
      continue;
    if (design->frame[i] == CST_FRAME_GRASS)
      score -= !bare;
    else if (design->frame[i] == CST_FRAME_MOAT)
      score += cell.flags == CST_CELL_IMPASSABLE;
    else
      score += cell.frame == design->frame[i] ? 1 : -1;
  }
  return score;
}

int
cst_siege_choose_design (const CstRecord *siege, const CstRecord *const *designs, guint n_designs)
{
  int level = cst_siege_level (siege);
  gboolean unused = cst_record_is_unused (siege);
  int best = -1, best_score = 0;

  for (guint i = 0; i < n_designs; i++) {
    int score;

    if (!designs[i])
      continue;
    if (designs[i]->id.kind == CST_KIND_CASTLE && (int) designs[i]->id.index == level)
      return (int) i;

    score = unused ? 1 : score_fit (&siege->siege, &designs[i]->castle);
    if (score > best_score) {
      best = (int) i;
      best_score = score;
    }
  }
  return best;
}

const CstDomain cst_siege_domain = {
  .summarize = cst_field_summarize,
  .describe = cst_field_describe,
};
