#include "siege/playtest/verdict.h"

#define TICKS_BETWEEN_LOOKS 2000 /* at the cancellable */

static CstRect
bound_castle (const CstRecord *design)
{
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);
  CstMask masonry;

  cst_battlefield_build (field, design);
  cst_battlefield_select (field, CST_TILES_FRONT | CST_TILES_BACKING, &masonry);
  return cst_mask_count (&masonry) > 0 ? cst_mask_bounds (&masonry)
                                       : (CstRect){ 0, 0, CST_CASTLE_SIDE, CST_CASTLE_SIDE };
}

/* The diagonals of @bounds part the four sides. */
static int
find_side (CstRect bounds, CstPoint at)
{
  int east = (2 * (at.x - bounds.x) + 1 - bounds.width) * bounds.height;
  int south = (2 * (at.y - bounds.y) + 1 - bounds.height) * bounds.width;

  if (ABS (east) > ABS (south))
    return east > 0 ? CST_TO_EAST : CST_TO_WEST;

  return south < 0 ? CST_TO_NORTH : CST_TO_SOUTH;
}

int
cst_verdict_get_side (const CstVerdict *verdict, CstPoint at)
{
  return find_side (verdict->bounds, at);
}

int
cst_lane_get_side (const CstRecord *design, int lane)
{
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);
  const CstMarker *point;

  cst_markers_scan (markers, &design->castle);
  point = cst_markers_find (markers, CST_MARKER_INFANTRY, lane);
  return point ? find_side (bound_castle (design), point->at) : -1;
}

static void
add_trial (CstVerdict *verdict, CstBesieger lord, const CstAssault *assault)
{
  verdict->trials[verdict->n_trials++] = (CstTrial){ lord, assault->lane, assault->run };
  verdict->outcomes[assault->run.outcome]++;

  for (int i = 0; i < CST_MARKER_NUMBERS; i++)
    if (assault->points[CST_MARKER_OIL][i].x && cst_marker_is_used (CST_MARKER_OIL, i))
      verdict->posts |= 1u << i;
  for (CstTrace trace = 0; trace < CST_N_TRACES; trace++) {
    guint16 *counts = verdict->traces.counts[trace];

    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      counts[cell] = MIN (counts[cell] + assault->traces.counts[trace][cell], G_MAXUINT16);
  }
}

CstVerdict *
cst_verdict_new (const CstRecord *design, const CstArmies *armies, int lord, int lane,
                 GCancellable *cancellable)
{
  g_autofree CstVerdict *verdict = g_new0 (CstVerdict, 1);

  verdict->bounds = bound_castle (design);
  for (int i = 0; i < CST_N_BESIEGERS * CST_N_LANES; i++) {
    CstBesieger besieger = i / CST_N_LANES;
    CstSetup setup = cst_armies_get_setup (armies, design->id, besieger, i % CST_N_LANES);
    g_autofree CstAssault *assault = NULL;

    if ((lord != CST_ALL_OF_THEM && lord != (int) besieger) ||
        (lane != CST_ALL_OF_THEM && lane != setup.lane))
      continue;

    assault = cst_assault_new (design, &setup);
    while (!cst_assault_is_over (assault)) {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      cst_assault_advance (assault, assault->run.ticks + TICKS_BETWEEN_LOOKS);
    }
    add_trial (verdict, besieger, assault);
  }
  return g_steal_pointer (&verdict);
}

gboolean
cst_verdict_can_compare (const CstRecord *design, const CstRecord *original)
{
  return original && memcmp (&design->castle, &original->castle, sizeof design->castle) != 0 &&
         memchr (original->castle.frame, CST_FRAME_FLAG, sizeof original->castle.frame);
}

const CstEvent *
cst_run_find_break_in (const CstRun *run)
{
  const CstEvent *entry = cst_run_find_event (run, CST_EVENT_BAILEY_ENTERED), *best = NULL;

  for (const CstEvent *event = run->events; event < run->events + run->n_events && event != entry;
       event++) {
    if (event->kind < CST_EVENT_TOWER_DOCKED || event->kind > CST_EVENT_DRAWBRIDGE_LOWERED)
      continue;
    if (!best || (entry && cst_point_distance (event->at, entry->at) <
                             cst_point_distance (best->at, entry->at)))
      best = event;
  }
  return best;
}

int
cst_verdict_find_weakest_side (const CstVerdict *verdict)
{
  int falls[G_N_ELEMENTS (cst_sides)] = { 0 }, ticks[G_N_ELEMENTS (cst_sides)] = { 0 };
  int weakest = 0;

  for (const CstTrial *trial = verdict->trials; trial < verdict->trials + verdict->n_trials;
       trial++) {
    const CstEvent *way = cst_run_find_break_in (&trial->run);

    if (way && trial->run.outcome == CST_OUTCOME_TAKEN) {
      falls[find_side (verdict->bounds, way->at)]++;
      ticks[find_side (verdict->bounds, way->at)] += trial->run.ticks;
    }
  }
  for (int side = 1; side < (int) G_N_ELEMENTS (falls); side++)
    if (falls[side] > falls[weakest] ||
        (falls[side] == falls[weakest] && ticks[side] < ticks[weakest]))
      weakest = side;
  return falls[weakest] > 0 ? weakest : -1;
}
