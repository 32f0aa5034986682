#include "siege/markers/rehearsal.h"

#include "format/troop.h"
#include "siege/model/engine.h"
#include "siege/model/ground.h"

enum {
  MOST_STEPS = 120,
  DRY_STEPS = 60,
  MOAT_STEPS = 240, /* a tower feels its way along the water */
  FORD_RADIUS = 6,
  STEPS_PER_ORDER = 4,
  STONE_STEPS_PER_CELL = 8,
};

/* Where engines stand when they form up on a point: a pair, and one alone. */
static const int files[] = { -2, 1, 0 };

typedef struct {
  CstTroop troop;
  CstPoint at, place;
  int hand;
  gboolean has_arrived; /* at its place, at a gate if it is a ram, or at a wall if it is a tower */
  CstPoint wall;        /* where it docked */
} Engine;

static gboolean
dock (const CstBattlefield *field, Engine *tower)
{
  for (int side = 0; side < 4 && !tower->has_arrived; side++) {
    tower->wall = cst_ramp_wall (tower->at, side);
    tower->has_arrived = cst_tower_can_dock (field, tower->at, side);
  }
  return tower->has_arrived;
}

/* FALSE once it has stopped. */
static gboolean
roll (const CstBattlefield *field, Engine *engine)
{
  gboolean is_ram = engine->troop == CST_TROOP_RAMS;
  int distance = cst_point_distance (engine->at, engine->place);
  int direction = cst_direction (engine->at, engine->place);
  CstEngineWay way = cst_engine_look (field, engine->at, direction);

  if (distance > 0 && (way.is_clear || (is_ram && way.gate.x >= 0))) {
    engine->hand = 0;
  } else if (engine->troop == CST_TROOP_TOWERS && dock (field, engine)) {
    return FALSE;
  } else if (distance <= CST_ENGINE_NEAR_ENOUGH) {
    engine->has_arrived = engine->troop == CST_TROOP_CATAPULTS;
    return FALSE;
  } else {
    direction = cst_engine_turn_aside (field, engine->at, direction, is_ram, &engine->hand);
    if (direction < 0)
      return TRUE;
  }

  engine->has_arrived = is_ram && cst_engine_look (field, engine->at, direction).gate.x >= 0;
  engine->at = cst_step (engine->at, direction);
  return !engine->has_arrived;
}

static gboolean
drive (const CstBattlefield *field, CstTroop troop, CstPoint from, CstPoint to)
{
  Engine engine = { troop, from, to };

  for (int step = 0; step < MOST_STEPS && roll (field, &engine); step++)
    continue;
  return engine.has_arrived;
}

static void
fill_moat (CstBattlefield *filled, const CstBattlefield *field, CstPoint middle, int radius)
{
  *filled = *field;
  for (int y = middle.y - radius; y <= middle.y + radius; y++)
    for (CstPoint at = { middle.x - radius, y }; at.x <= middle.x + radius; at.x++)
      if (cst_is_moat (cst_battlefield_cell (field, at)))
        filled->cells[cst_castle_index (at)].flags = 0;
}

gboolean
cst_rehearse_ram (const CstSurvey *survey, CstPoint start)
{
  const CstMarker *target = cst_markers_find (&survey->markers, CST_MARKER_RAM, 0);
  CstBattlefield filled;

  if (!target || survey->gate.x < 0 || drive (&survey->field, CST_TROOP_RAMS, start, target->at))
    return TRUE;
  if (!survey->has_moat)
    return FALSE;

  fill_moat (&filled, &survey->field, target->at, 2 * FORD_RADIUS);
  return drive (&filled, CST_TROOP_RAMS, start, target->at);
}

/* Those who come in there would find the inner gate's far side, and stop. */
static gboolean
leads_past_inner_gate (const CstSurvey *survey, CstPoint wall)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    if (cst_mask_get (&survey->inner_ward, cst_point_add (wall, cst_sides[side])))
      return TRUE;

  return FALSE;
}

static gboolean
rehearse_tower (const CstSurvey *survey, const CstBattlefield *field, CstPoint from,
                CstPoint staging)
{
  Engine tower = { CST_TROOP_TOWERS, from };
  guint8 hands_seen[CST_CASTLE_CELLS] = { 0 };

  for (int step = 0; step < (field == &survey->field ? DRY_STEPS : MOAT_STEPS); step++) {
    if (step % STEPS_PER_ORDER == 0) {
      int cell = cst_castle_index (tower.at), nearest = survey->target_distance[cell];

      /* It has been here before, and would only go round again. */
      if (hands_seen[cell] >> (tower.hand + 1) & 1)
        break;
      hands_seen[cell] |= 1u << (tower.hand + 1);

      tower.place =
        cst_find_in_line (field, tower.at, CST_DOCK_RADIUS,
                          nearest > CST_DOCK_SIGHT ? 0 : CST_DOCK_SIGHT, cst_is_low_rampart);
      tower.place = tower.place.x < 0 ? staging : tower.place;
    }
    if (!roll (field, &tower))
      break;
  }
  return tower.has_arrived && !leads_past_inner_gate (survey, tower.wall);
}

static CstPoint
place_in_file (CstPoint point, int file)
{
  return (CstPoint){ CLAMP (point.x + file, 1, CST_CASTLE_SIDE - 2), point.y };
}

/* One that docks is enough, but a tower may be shot down or jostled, so most must. */
static gboolean
rehearse_towers (const CstSurvey *survey, const CstBattlefield *field, CstPoint staging)
{
  CstPoint corner = cst_staging_get_corner (staging);
  CstPoint from = corner.x < 0 ? staging : corner;
  guint n_failed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (files) && n_failed < 2; i++)
    n_failed += !rehearse_tower (survey, field, place_in_file (from, files[i]), staging);
  return n_failed < 2;
}

gboolean
cst_rehearse_dry_towers (const CstSurvey *survey, CstPoint staging)
{
  return rehearse_towers (survey, &survey->field, staging);
}

gboolean
cst_rehearse_towers (const CstSurvey *survey, int lane, CstPoint staging)
{
  const CstMarker *diggers = cst_markers_find (&survey->markers, CST_MARKER_INFANTRY, lane);
  CstBattlefield forded;
  CstPoint ford;

  if (cst_rehearse_dry_towers (survey, staging))
    return TRUE;
  if (!survey->has_moat || !diggers)
    return FALSE;

  ford = cst_find_in_line (&survey->field, diggers->at, CST_DIG_RADIUS, CST_DIG_SIGHT, cst_is_moat);
  if (ford.x < 0)
    return FALSE;
  fill_moat (&forded, &survey->field, ford, FORD_RADIUS);
  return rehearse_towers (survey, &forded, staging);
}

gboolean
cst_rehearse_haul (const CstSurvey *survey, int lane, CstPoint position)
{
  const CstMarker *staging = cst_markers_find (&survey->markers, CST_MARKER_STAGING, lane);
  const CstMarker *start = cst_markers_find (&survey->markers, CST_MARKER_ATTACKER, 0);
  CstPoint from = staging ? cst_staging_get_corner (staging->at) : CST_NOWHERE;

  if (from.x < 0 && start && cst_is_in_play (start->at))
    from = start->at;
  return from.x < 0 || drive (&survey->field, CST_TROOP_CATAPULTS, from, position);
}

/* Stone after stone tunnels along one line. */
static gboolean
breaches (const CstSurvey *survey, CstPoint from, CstPoint aim, gboolean must_be_dry)
{
  int parts = 2 * STONE_STEPS_PER_CELL * MAX (cst_point_distance (from, aim), 1);

  for (int step = 0; step <= STONE_STEPS_PER_CELL * CST_CATAPULT_RANGE; step++) {
    CstPoint at = { (from.x * parts + parts / 2 + 2 * step * (aim.x - from.x)) / parts,
                    (from.y * parts + parts / 2 + 2 * step * (aim.y - from.y)) / parts };
    const CstBattleCell *cell = cst_battlefield_cell (&survey->field, at);

    if (!cst_is_in_play (at) || cell->height == CST_HEIGHT_TOWER ||
        (must_be_dry && cst_is_moat (cell)))
      return FALSE;
    if (cst_catapult_can_harm (cell) &&
        cst_battlefield_count_beside (&survey->field, cst_castle_index (at), CST_SURFACE_BAILEY))
      return !leads_past_inner_gate (survey, at);
  }
  return FALSE;
}

/* The first of a pair chooses for both, and a stone that does no harm calls both back. */
gboolean
cst_rehearse_bombardment (const CstSurvey *survey, CstPoint position, gboolean must_be_dry)
{
  CstPoint first = place_in_file (position, files[0]);
  CstPoint aim = cst_find_in_line (&survey->field, first, CST_CATAPULT_RANGE, CST_CATAPULT_RANGE,
                                   cst_is_low_rampart);

  return aim.x >= 0 && breaches (survey, first, aim, must_be_dry) &&
         breaches (survey, place_in_file (position, files[1]), aim, must_be_dry);
}
