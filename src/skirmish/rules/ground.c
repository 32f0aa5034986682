/* Rules for bridges, forest and barriers. */
#include <glib/gi18n-lib.h>

#include "skirmish/model/pictures.h"
#include "skirmish/paint/bridges.h"
#include "skirmish/paint/brushes.h"
#include "skirmish/rules/checks.h"

/* Fewer rocks than this that touch are taken to be scattered, and not meant to stop anyone. */
#define FEWEST_BARRIER_ROCKS 4

static gboolean
is_too_near_edge (const CstFieldPlan *plan, CstPoint at)
{
  const CstFieldCell *cell = cst_field_cell (plan, at);

  return cell->deck && (!cst_field_is_inside (at) ||
                        (cell->ground == CST_GROUND_BRIDGE && at.y == CST_CASTLE_SIDE - 2));
}

/* Reports each group of @cells once, at its first cell. */
static void
report_regions (CstMask cells, const char *message, CstReport *report)
{
  CstRegion region;

  while (cst_region_take_next (&region, &cells))
    cst_report_add (report, cst_castle_point (region.cells[0]), region.cells[0], "%s", message);
}

void
cst_field_check_bridge_edge (gconstpointer survey, CstReport *report)
{
  const CstFieldPlan *plan = &((const CstFieldSurvey *) survey)->plan;
  CstMask cells = { CST_CASTLE_SIZE };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells.cells[cell] = is_too_near_edge (plan, cst_castle_point (cell));
  report_regions (cells, _ ("This bridge is so near the edge that it could crash the game"),
                  report);
}

void
cst_field_check_bridge_shape (gconstpointer survey, CstReport *report)
{
  report_regions (((const CstFieldSurvey *) survey)->plan.ragged,
                  _ ("This bridge is not four cells wide with an end on each bank, so it would be "
                     "drawn wrongly or be blocked"),
                  report);
}

static void
remove_bridge_at (CstField *field, CstPoint at)
{
  CstMask cell = { CST_CASTLE_SIZE };

  cst_mask_set (&cell, at, TRUE);
  cst_field_bridges_remove (field, &cell);
}

/* Builds anew where the old bridge stood in water that was there besides. */
void
cst_field_fix_bridge (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  int west = problem->at.x - cst_field_cell (plan, problem->at)->column;

  if (!cst_field_cell (plan, problem->at)->deck)
    return;

  remove_bridge_at (&record->field, problem->at);
  for (CstPoint at = problem->at; at.y < CST_CASTLE_SIDE && cst_field_cell (plan, at)->deck; at.y++)
    if (record->field.terrain[cst_castle_index (at)] == CST_TERRAIN_WATER &&
        cst_field_bridge_water (&record->field, at, west, NULL))
      return;
}

/* Men leave by the two middle cells of a landing, straight on or to either side. */
static gboolean
is_end_open (const CstFieldPlan *plan, int west, int landing, int step)
{
  gboolean leads_on = FALSE;

  for (int x = west; x < west + CST_BRIDGE_WIDTH; x++)
    leads_on |= cst_field_is_open (plan, (CstPoint){ x, landing + step });
  return leads_on && cst_field_is_open (plan, (CstPoint){ west + 1, landing }) &&
         cst_field_is_open (plan, (CstPoint){ west + 2, landing });
}

void
cst_field_check_bridge_ends (gconstpointer survey, CstReport *report)
{
  const CstFieldPlan *plan = &((const CstFieldSurvey *) survey)->plan;

  for (const CstRect *bridge = plan->bridges; bridge < plan->bridges + plan->n_bridges; bridge++) {
    for (int step = -1; step <= 1; step += 2) {
      CstPoint end = { bridge->x + 1, step < 0 ? bridge->y : bridge->y + bridge->height - 1 };

      if (cst_field_is_inside (end) && !is_end_open (plan, bridge->x, end.y, step))
        cst_report_add (report, end, cst_castle_index (end), "%s",
                        _ ("There is no open land beyond this end of the bridge"));
    }
  }
}

/* Building again finds the banks and clears the way off. What cannot be built again leads nowhere.
 */
void
cst_field_fix_bridge_end (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  const CstRect *bridge = cst_field_find_bridge (plan, problem->at);

  if (bridge && (bridge->y == 1 || bridge->y + bridge->height == CST_CASTLE_SIDE - 1 ||
                 !cst_field_bridge_water (&record->field, (CstPoint){ bridge->x, bridge->y + 1 },
                                          bridge->x, NULL)))
    remove_bridge_at (&record->field, problem->at);
}

static void
find_thin_forest (const CstFieldPlan *plan, CstMask *cells)
{
  cst_mask_init (cells, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells->cells[cell] = cst_field_is_thin_forest (plan, cst_castle_point (cell));
}

void
cst_field_check_forest (gconstpointer survey, CstReport *report)
{
  CstMask thin;

  find_thin_forest (&((const CstFieldSurvey *) survey)->plan, &thin);
  report_regions (thin,
                  _ ("The game has no picture for forest one cell thick, and would show a "
                     "piece of bridge here"),
                  report);
}

static gboolean
is_free (const CstFieldPlan *plan, CstPoint at)
{
  const CstFieldCell *cell = cst_field_cell (plan, at);

  return !cell->is_blocked && !cell->deck && !cst_point_equal (at, plan->homes[0]) &&
         !cst_point_equal (at, plan->homes[1]);
}

/* The cells that a square of four lacks to be all forest, or G_MAXINT when it cannot be. */
static int
count_lacking (const CstFieldPlan *plan, const CstMask *forest, CstPoint corner)
{
  int lacking = 0;

  for (int i = 0; i < 4; i++) {
    CstPoint at = { corner.x + i % 2, corner.y + i / 2 };

    if (!cst_castle_contains (at) || (!cst_mask_get (forest, at) && !is_free (plan, at)))
      return G_MAXINT;
    lacking += !cst_mask_get (forest, at);
  }
  return lacking;
}

static gboolean
thicken (const CstFieldPlan *plan, CstMask *forest, CstPoint at)
{
  CstPoint best = at;

  for (int i = 1; i < 4; i++) {
    CstPoint corner = { at.x - i % 2, at.y - i / 2 };

    if (count_lacking (plan, forest, corner) < count_lacking (plan, forest, best))
      best = corner;
  }
  if (count_lacking (plan, forest, best) == G_MAXINT)
    return FALSE;

  cst_mask_add_rect (forest, (CstRect){ best.x, best.y, 2, 2 });
  return TRUE;
}

/* What has no room to grow becomes bushes, which stop men just as well. */
void
cst_field_fix_forest (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstMask thin, forest = { CST_CASTLE_SIZE }, bushes = { CST_CASTLE_SIZE };
  CstRegion region;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    forest.cells[cell] = cst_field_cell_look (&plan->cells[cell]) == CST_GROUND_FOREST;
  find_thin_forest (plan, &thin);
  cst_region_take (&region, &thin, problem->at);
  for (guint i = 0; i < region.size; i++)
    bushes.cells[region.cells[i]] = !thicken (plan, &forest, cst_castle_point (region.cells[i]));

  cst_field_paint_ground (&record->field, &forest, CST_GROUND_FOREST);
  cst_field_paint_ground (&record->field, &bushes, CST_GROUND_BUSHES);
}

static gboolean
is_barrier (const CstFieldPlan *plan, CstPoint at)
{
  CstGround ground = cst_field_cell_look (cst_field_cell (plan, at));

  return ground == CST_GROUND_STAKES || ground == CST_GROUND_WATER || ground == CST_GROUND_ROCKS;
}

/* Gathers the barrier that @seed is a part of, through corners too, and marks it as @seen. */
static gboolean
take_barrier (const CstFieldPlan *plan, CstPoint seed, CstMask *seen, CstRegion *barrier)
{
  gboolean is_all_rocks = TRUE;

  barrier->size = 0;
  if (cst_mask_get (seen, seed) || !is_barrier (plan, seed))
    return FALSE;

  barrier->cells[barrier->size++] = cst_castle_index (seed);
  cst_mask_set (seen, seed, TRUE);
  for (guint i = 0; i < barrier->size; i++) {
    is_all_rocks &= plan->cells[barrier->cells[i]].ground == CST_GROUND_ROCKS;
    for (guint way = 0; way < G_N_ELEMENTS (cst_around); way++) {
      CstPoint next = cst_point_add (cst_castle_point (barrier->cells[i]), cst_around[way]);

      if (cst_castle_contains (next) && !cst_mask_get (seen, next) && is_barrier (plan, next)) {
        barrier->cells[barrier->size++] = cst_castle_index (next);
        cst_mask_set (seen, next, TRUE);
      }
    }
  }
  return !is_all_rocks || barrier->size >= FEWEST_BARRIER_ROCKS;
}

/* A cell that would close a gap between @at and the barrier to the south-east or south-west. */
static CstPoint
find_gap (const CstFieldPlan *plan, CstPoint at, int across)
{
  CstPoint beside = { at.x + across, at.y }, below = { at.x, at.y + 1 };

  if (!cst_field_is_open (plan, beside) || !cst_field_is_open (plan, below) ||
      !is_barrier (plan, (CstPoint){ beside.x, below.y }))
    return CST_NOWHERE;

  return is_free (plan, beside) ? beside : below;
}

static CstPoint
find_first_gap (const CstFieldPlan *plan, const CstRegion *barrier)
{
  CstPoint gap = CST_NOWHERE;

  for (guint i = 0; gap.x < 0 && i < 2 * barrier->size; i++)
    gap = find_gap (plan, cst_castle_point (barrier->cells[i / 2]), i % 2 ? 1 : -1);
  return gap;
}

void
cst_field_check_barriers (gconstpointer survey, CstReport *report)
{
  const CstFieldPlan *plan = &((const CstFieldSurvey *) survey)->plan;
  CstMask seen = { CST_CASTLE_SIZE };
  CstRegion barrier;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint gap = take_barrier (plan, cst_castle_point (cell), &seen, &barrier)
                     ? find_first_gap (plan, &barrier)
                     : CST_NOWHERE;

    if (gap.x >= 0)
      cst_report_add (report, gap, cell, "%s",
                      _ ("This barrier joins only at corners, and men would slip through"))
        ->fixable = is_free (plan, gap);
  }
}

void
cst_field_fix_barrier (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstMask seen = { CST_CASTLE_SIZE };
  CstRegion barrier;

  take_barrier (plan, cst_castle_point (problem->subject), &seen, &barrier);
  for (guint i = 0; i < 2 * barrier.size; i++) {
    CstPoint gap = find_gap (plan, cst_castle_point (barrier.cells[i / 2]), i % 2 ? 1 : -1);
    CstMask cell = { CST_CASTLE_SIZE };

    if (gap.x < 0)
      continue;
    cst_mask_set (&cell, gap, TRUE);
    cst_field_paint_ground (&record->field, &cell, plan->cells[barrier.cells[i / 2]].ground);
    plan->cells[cst_castle_index (gap)].is_blocked = TRUE;
  }
}
