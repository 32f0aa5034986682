#include "siege/markers/flaws.h"

#include "siege/markers/rehearsal.h"
#include "siege/model/engine.h"
#include "siege/model/slot.h"

/* Every start that the game ships with is on this row or south of it. */
#define FIRST_CAMP_ROW 60
#define RAM_TOLERANCE 3
#define AIM_REACH 5
#define FOOTING_REACH 2
#define GROUP_DRIFT 2
/* A marker that takes a rehearsal is tried on every cell this near to its own, and beyond that on
 * a coarse grid. */
#define FINE_SEARCH 2
#define COARSE_GRID 3

/* Added to the squared distance from the marker's own place. */
enum {
  COST_OF_BLEMISH = 16,
  COST_OF_LESSER_FLAW = 20000,
  COST_OF_FLAW = 40000,
};

static CstPoint
clamp_ram_target (CstPoint at)
{
  return (CstPoint){ CLAMP (at.x, 0, CST_LAST_RAM_TARGET.x),
                     CLAMP (at.y, 0, CST_LAST_RAM_TARGET.y) };
}

static gboolean
is_at_gate (const CstSurvey *survey, CstPoint at)
{
  for (int y = at.y - RAM_TOLERANCE; y <= at.y + RAM_TOLERANCE; y++)
    for (int x = at.x - RAM_TOLERANCE; x <= at.x + RAM_TOLERANCE; x++)
      if (cst_battlefield_cell (&survey->field, (CstPoint){ x, y })->flags &
          (CST_CELL_GATE | CST_CELL_DRAWBRIDGE))
        return TRUE;

  /* A gate far to the south or east cannot be aimed at any better. */
  return cst_point_distance (at, clamp_ram_target (survey->gate)) <= RAM_TOLERANCE;
}

/* Whoever is sent to a cell that will not do takes the first, in growing squares, that is
 * passable, at least @height high and of @surface or above. */
static CstPoint
find_footing (const CstBattlefield *field, CstPoint at, int height, CstSurface surface)
{
  for (int radius = 0; radius <= FOOTING_REACH; radius++) {
    for (CstPoint near = { .y = at.y - radius }; near.y <= at.y + radius; near.y++) {
      for (near.x = at.x - radius; near.x <= at.x + radius; near.x++) {
        const CstBattleCell *cell = cst_battlefield_cell (field, near);

        if (cst_flags_are_passable (cell->flags) && cell->height >= height &&
            cell->surface >= surface)
          return near;
      }
    }
  }
  return at;
}

/* Oil is poured only from a wall, and an arrow fails over anything two steps above the archer. */
static CstFlaw
find_oils_flaw (const CstSurvey *survey, CstPoint at)
{
  const CstBattlefield *field = &survey->field;
  CstPoint post = cst_point_add (at, CST_POST_OFFSET);
  CstPoint pot = find_footing (field, at, CST_HEIGHT_GROUND, CST_SURFACE_NONE);
  CstPoint archers =
    find_footing (field, post, cst_battlefield_cell (field, post)->height - 1, CST_SURFACE_RAMPART);
  gboolean low_pot = cst_battlefield_cell (field, pot)->height < CST_HEIGHT_WALL;

  if (!cst_survey_is_held (survey, pot) &&
      !(cst_battlefield_cell (field, pot)->flags & CST_CELL_GATE))
    return CST_FLAW_NO_POT;
  if (!cst_survey_is_held (survey, archers))
    return CST_FLAW_NO_ARCHERS;
  if (cst_battlefield_cell (field, archers)->height == CST_HEIGHT_GROUND)
    return low_pot ? CST_FLAW_LOW_BOTH : CST_FLAW_LOW_ARCHERS;

  return low_pot ? CST_FLAW_LOW_OIL : CST_FLAW_NONE;
}

/* Whether filling the moat that is in sight would set the towers going. A group's middle may lie a
 * few cells from its point. */
static gboolean
sees_enough_moat (const CstSurvey *survey, CstPoint at)
{
  const int sight = CST_DIG_SIGHT - GROUP_DRIFT;
  int score = 0;

  for (int y = at.y - sight; y <= at.y + sight && score <= CST_TOWER_APPROACH; y++)
    for (CstPoint near = { at.x - sight, y }; near.x <= at.x + sight; near.x++)
      if (cst_castle_contains (near) && survey->moat_distance[cst_castle_index (near)] == 0)
        score += cst_battlefield_score_moat (&survey->field, cst_castle_index (near));
  return score > CST_TOWER_APPROACH;
}

/* Without walls that the game takes for ramparts, there is nothing for an assault to stall at; and
 * behind a moat that scores nothing it stalls wherever its markers are. */
static CstFlaw
find_stall (const CstSurvey *survey, const CstMarker *marker)
{
  int cell = cst_castle_index (marker->at);

  if (!survey->walled || survey->target_distance[cell] == G_MAXUINT8 ||
      cst_reach_has (&survey->walk, survey->flag) || cst_survey_has_idle_moat (survey))
    return CST_FLAW_NONE;

  switch (marker->kind) {
  case CST_MARKER_ATTACKER:
    return marker->number > 0 || cst_rehearse_ram (survey, marker->at) ? CST_FLAW_NONE
                                                                       : CST_FLAW_RAM_STUCK;
  case CST_MARKER_INFANTRY:
    return survey->has_moat && !cst_slot_of (survey->id)->ignores_moat &&
               !sees_enough_moat (survey, marker->at)
             ? CST_FLAW_NO_MOAT
             : CST_FLAW_NONE;
  case CST_MARKER_STAGING:
    return cst_rehearse_towers (survey, marker->number, marker->at) ? CST_FLAW_NONE
                                                                    : CST_FLAW_NO_DOCK;
  case CST_MARKER_CATAPULT:
    /* A breach ends the digging, and men who cannot get to it cannot hack a drawbridge either. */
    if (!cst_rehearse_bombardment (survey, marker->at,
                                   cst_battlefield_kind (&survey->field, survey->gate) ==
                                     CST_TILE_DRAWBRIDGE))
      return CST_FLAW_NO_BREACH;
    return cst_rehearse_haul (survey, marker->number, marker->at) ? CST_FLAW_NONE
                                                                  : CST_FLAW_NO_HAUL;
  default:
    return CST_FLAW_NONE;
  }
}

CstFlaw
cst_marker_find_flaw (const CstSurvey *survey, const CstMarker *marker)
{
  CstMarkerKind kind = marker->kind;
  CstPoint at = marker->at;
  int range;

  if (kind == CST_MARKER_OIL)
    return find_oils_flaw (survey, at);
  if (cst_marker_is_post (kind))
    at = cst_point_add (at, CST_POST_OFFSET);
  if (cst_marker_is_defenders (kind))
    return cst_survey_is_held (survey, at) ? CST_FLAW_NONE : CST_FLAW_NOT_HELD;
  if (kind == CST_MARKER_RAM)
    return survey->gate.x < 0 || is_at_gate (survey, at) ? CST_FLAW_NONE : CST_FLAW_NO_GATE;
  if (!cst_survey_is_afield (survey, at))
    return CST_FLAW_NOT_AFIELD;
  if (kind == CST_MARKER_ATTACKER && at.y < FIRST_CAMP_ROW)
    return CST_FLAW_NORTH;

  range = survey->target_distance[cst_castle_index (at)];
  if (kind == CST_MARKER_CATAPULT && range > CST_CATAPULT_RANGE && range < G_MAXUINT8)
    return CST_FLAW_OUT_OF_RANGE;

  return find_stall (survey, marker);
}

typedef struct {
  const CstSurvey *survey;
  const CstMarker *marker;
  CstBlemishes blemishes;
  CstPoint best;
  int least;
} Search;

/* From every staging point in the north, the towers set out from a corner. */
static gboolean
is_worth_trying (const CstMarker *marker)
{
  int grid = 1;

  if (marker->kind == CST_MARKER_STAGING)
    grid = cst_staging_get_corner (marker->at).x < 0 ? COARSE_GRID : 4 * COARSE_GRID;
  else if (marker->kind == CST_MARKER_CATAPULT ||
           (marker->kind == CST_MARKER_ATTACKER && marker->number == 0))
    grid = COARSE_GRID;

  return marker->at.x % grid == 0 && marker->at.y % grid == 0;
}

static void
try_place (Search *search, CstPoint offset)
{
  CstMarker trial = *search->marker;
  int cost = offset.x * offset.x + offset.y * offset.y;
  CstFlaw flaw;

  trial.at = cst_point_add (trial.at, offset);
  if (cost >= search->least || !cst_marker_is_safe (trial.kind, trial.at) ||
      (cost > 2 * FINE_SEARCH * FINE_SEARCH && !is_worth_trying (&trial)))
    return;

  flaw = cst_marker_find_flaw (search->survey, &trial);
  if (flaw != CST_FLAW_NONE)
    cost += flaw >= CST_FLAW_LOW_OIL ? COST_OF_LESSER_FLAW : COST_OF_FLAW;
  if (search->blemishes && cost < search->least)
    cost += COST_OF_BLEMISH * search->blemishes (search->survey, &trial);
  if (cost < search->least && !cst_markers_find_overlap (&search->survey->markers, &trial)) {
    search->least = cost;
    search->best = trial.at;
  }
}

CstPoint
cst_marker_find_place (const CstSurvey *survey, const CstMarker *marker, CstBlemishes blemishes)
{
  Search search = { survey, marker, blemishes, CST_NOWHERE, G_MAXINT };

  for (int radius = 0; radius < 2 * CST_CASTLE_SIDE && radius * radius < search.least; radius++)
    for (int y = -radius; y <= radius; y++)
      for (int x = -radius; x <= radius; x += ABS (y) == radius ? 1 : 2 * radius)
        try_place (&search, (CstPoint){ x, y });
  return search.best;
}

static gboolean
find_sound_place (const CstSurvey *survey, CstMarker *marker)
{
  marker->at = cst_marker_find_place (survey, marker, NULL);
  return marker->at.x >= 0 && cst_marker_find_flaw (survey, marker) == CST_FLAW_NONE;
}

gboolean
cst_marker_can_be_mended (const CstSurvey *survey, const CstMarker *marker)
{
  CstMarker moved = *marker;

  return find_sound_place (survey, &moved);
}

gboolean
cst_marker_mend (CstCastle *castle, const CstSurvey *survey, const CstMarker *marker)
{
  CstMarker moved = *marker;

  return cst_marker_find_flaw (survey, marker) == CST_FLAW_NONE ||
         (find_sound_place (survey, &moved) && cst_marker_place (castle, moved, NULL));
}

CstPoint
cst_marker_aim_oil (const CstRecord *design, CstPoint at)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  int number = cst_markers_next_number (&survey->markers, CST_MARKER_OIL);
  CstPoint place;

  /* A wall that has no stairs yet is still a wall to put oil on. */
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (survey->field.cells[cell].height >= CST_HEIGHT_WALL &&
        cst_flags_are_passable (survey->field.cells[cell].flags))
      survey->garrison.steps[cell] = 0;

  place = cst_marker_find_place (survey, &(CstMarker){ CST_MARKER_OIL, number, at }, NULL);
  return place.x >= 0 && cst_point_distance (place, at) <= AIM_REACH &&
             find_oils_flaw (survey, place) == CST_FLAW_NONE
           ? place
           : at;
}
