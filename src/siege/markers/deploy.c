/* Each marker has an ideal point, worked out from the gate, the flag and the castle's extent, and
 * goes to the nearest cell that suits its kind. */
#include "siege/markers/deploy.h"

#include "siege/model/slot.h"

/* Every start that the game ships with is on this row or south of it. */
#define FIRST_CAMP_ROW 60
#define RAM_TOLERANCE 3
#define MIN_OIL_POSTS 4
#define MIN_LANE_DEPTH 12
#define AIM_REACH 5
#define FOOTING_REACH 2

/* Added to the squared distance from the ideal point. */
enum {
  COST_OF_BLEMISH = 16,
  COST_OF_LOW_POST = 20000, /* where there is no wall to stand on, the ground will do */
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
    return CST_FLAW_NOT_HELD;
  if (!cst_survey_is_held (survey, archers))
    return CST_FLAW_NO_ARCHERS;
  if (cst_battlefield_cell (field, archers)->height == CST_HEIGHT_GROUND)
    return low_pot ? CST_FLAW_LOW_BOTH : CST_FLAW_LOW_ARCHERS;

  return low_pot ? CST_FLAW_LOW_OIL : CST_FLAW_NONE;
}

CstFlaw
cst_marker_find_flaw (const CstSurvey *survey, CstMarkerKind kind, CstPoint at)
{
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
  return kind == CST_MARKER_CATAPULT && range > CST_CATAPULT_RANGE && range < G_MAXUINT8
           ? CST_FLAW_OUT_OF_RANGE
           : CST_FLAW_NONE;
}

/* How many of the cell's neighbours a group of men could not spread onto. */
static int
count_obstacles (const CstBattlefield *field, CstPoint at)
{
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    const CstBattleCell *cell = cst_battlefield_cell (field, cst_point_add (at, cst_around[i]));

    count += !cst_flags_are_passable (cell->flags) || cell->height != CST_HEIGHT_GROUND;
  }
  return count;
}

/* Oil belongs at the parapet with its archers on the wall too; all others want room. */
static int
count_blemishes (const CstSurvey *survey, CstMarkerKind kind, CstPoint at)
{
  CstPoint post = cst_point_add (at, CST_POST_OFFSET);
  gboolean at_parapet = FALSE;

  if (kind == CST_MARKER_RAM)
    return 0;
  if (kind != CST_MARKER_OIL)
    return count_obstacles (&survey->field, cst_marker_is_post (kind) ? post : at);

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    at_parapet |= !cst_flags_are_passable (
      cst_battlefield_cell (&survey->field, cst_point_add (at, cst_sides[side]))->flags);
  return !at_parapet + (cst_battlefield_cell (&survey->field, post)->height < CST_HEIGHT_WALL);
}

static int
cost_of (CstFlaw flaw)
{
  if (flaw == CST_FLAW_LOW_OIL || flaw == CST_FLAW_LOW_ARCHERS || flaw == CST_FLAW_LOW_BOTH)
    return COST_OF_LOW_POST;

  return flaw == CST_FLAW_NONE ? 0 : COST_OF_FLAW;
}

static CstPoint
find_place (const CstSurvey *survey, const CstMarker *marker, gboolean fussy)
{
  CstPoint best = CST_NOWHERE;
  int least = G_MAXINT;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstMarker trial = { marker->kind, marker->number, cst_castle_point (cell) };
    CstPoint way = cst_point_subtract (trial.at, marker->at);
    int cost = way.x * way.x + way.y * way.y;

    if (cost >= least || !cst_marker_is_safe (trial.kind, trial.at))
      continue;
    cost += cost_of (cst_marker_find_flaw (survey, trial.kind, trial.at));
    if (fussy && cost < least)
      cost += COST_OF_BLEMISH * count_blemishes (survey, trial.kind, trial.at);
    if (cost < least && !cst_markers_find_overlap (&survey->markers, &trial)) {
      least = cost;
      best = trial.at;
    }
  }
  return best;
}

CstPoint
cst_marker_find_place (const CstSurvey *survey, const CstMarker *marker)
{
  return find_place (survey, marker, FALSE);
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

  place = find_place (survey, &(CstMarker){ CST_MARKER_OIL, number, at }, FALSE);
  return place.x >= 0 && cst_point_distance (place, at) <= AIM_REACH &&
             find_oils_flaw (survey, place) == CST_FLAW_NONE
           ? place
           : at;
}

/* A point of the castle's bounds, in eighths from their north-west corner. */
static CstPoint
within (CstRect bounds, int east, int south)
{
  return (CstPoint){ bounds.x + (bounds.width - 1) * east / 8,
                     bounds.y + (bounds.height - 1) * south / 8 };
}

typedef enum {
  FROM_BOUNDS, /* in eighths */
  FROM_GATE,   /* in cells */
  FROM_FLAG,
} Anchor;

typedef struct {
  Anchor anchor;
  CstPoint offset;
} Ideal;

static const Ideal defenders_ideals[][CST_MARKER_NUMBERS] = {
  [CST_MARKER_OIL] = { { FROM_GATE, { -2, -1 } },
                       { FROM_GATE, { 6, -1 } },
                       { FROM_BOUNDS, { 0, 4 } },
                       { FROM_BOUNDS, { 8, 4 } },
                       { FROM_BOUNDS, { 4, 0 } },
                       { FROM_BOUNDS, { 1, 8 } } },
  [CST_MARKER_GARRISON] = { [0] = { FROM_GATE, { -6, -6 } },
                            [1] = { FROM_GATE, { 9, -6 } },
                            [4] = { FROM_GATE, { 1, -8 } },
                            [8] = { FROM_FLAG, { -4, 3 } } },
  [CST_MARKER_PATROL] = { { FROM_GATE, { 2, -3 } },
                          { FROM_BOUNDS, { 2, 4 } },
                          { FROM_BOUNDS, { 4, 2 } },
                          { FROM_BOUNDS, { 6, 4 } } },
  [CST_MARKER_RESERVE] = { { FROM_FLAG, { 5, 5 } } },
};

/* How far out from the walls each point of a lane lies, and how far to one side. */
static const CstPoint lane_offsets[CST_N_MARKER_KINDS] = {
  [CST_MARKER_INFANTRY] = { 14, -4 },
  [CST_MARKER_ARCHERS] = { 8, 5 },
  [CST_MARKER_STAGING] = { 13, 4 },
  [CST_MARKER_CATAPULT] = { 11, -9 },
};

/* The lanes lie south, west, north and east of the castle. Where the edge of the field would pin
 * one under the walls, it comes from the south too, this many eighths along the front. */
static CstPoint
ideal_in_lane (CstRect bounds, CstMarkerKind kind, int lane)
{
  static const int along_front[CST_N_LANES] = { 4, 0, 7, 8 };
  CstPoint out = cst_sides[(CST_TO_SOUTH + lane) % CST_N_LANES];
  CstPoint wall = within (bounds, 4 + 4 * out.x, 4 + 4 * out.y);
  CstPoint offset = lane_offsets[kind];

  if (!cst_castle_contains (cst_point_step (wall, out, MIN_LANE_DEPTH))) {
    out = cst_sides[CST_TO_SOUTH];
    wall = within (bounds, along_front[lane], 8);
  }
  return (CstPoint){ wall.x + out.x * offset.x + out.y * offset.y,
                     wall.y + out.y * offset.x + out.x * offset.y };
}

/* Two ranks that fill outwards from the middle, since a small army takes only the first starts. */
static CstPoint
ideal_start (CstPoint gate, int number)
{
  enum {
    FILES = 6,
    SPACING = 8,
    FRONT_ROW = 71,
    BACK_ROW = 76
  };
  int file = number % FILES;
  int east = (file + 1) / 2 * (file % 2 ? SPACING : -SPACING);
  int middle = CLAMP (gate.x, 3 * SPACING + 2, CST_CASTLE_SIDE - 3 * SPACING - 3);

  return number < FILES ? (CstPoint){ middle + east, FRONT_ROW }
                        : (CstPoint){ middle - east, BACK_ROW };
}

static CstPoint
ideal_of (const CstSurvey *survey, CstMarkerKind kind, int number)
{
  CstRect bounds = survey->bounds.width ? survey->bounds : (CstRect){ 30, 30, 20, 20 };
  CstPoint gate = survey->gate.x < 0 ? within (bounds, 4, 8) : survey->gate;
  CstPoint flag = cst_survey_has_flag (survey) ? survey->flag : within (bounds, 4, 4);
  const Ideal *ideal;

  if (kind == CST_MARKER_RAM)
    return cst_point_add (gate, cst_sides[CST_TO_NORTH]);
  if (kind == CST_MARKER_ATTACKER)
    return ideal_start (gate, number);
  if (!cst_marker_is_defenders (kind))
    return ideal_in_lane (bounds, kind, number);

  ideal = &defenders_ideals[kind][number];
  if (ideal->anchor == FROM_BOUNDS)
    return within (bounds, ideal->offset.x, ideal->offset.y);

  return cst_point_add (ideal->anchor == FROM_GATE ? gate : flag, ideal->offset);
}

/* The numbers to fill are those below this. One post of a kind is enough for the game, so
 * where there is any, how many there are is left to the designer. */
static int
count_wanted (const CstSurvey *survey, CstMarkerKind kind)
{
  if (kind == CST_MARKER_SPARE ||
      (cst_marker_is_post (kind) && cst_markers_count (&survey->markers, kind) > 0))
    return 0;
  if (kind == CST_MARKER_OIL)
    return MAX (cst_slot_of (survey->id)->oil_pots, MIN_OIL_POSTS);

  return cst_marker_type (kind)->n_numbers;
}

static void
deploy (CstCastle *castle, CstSurvey *survey, CstMarkerKind kind)
{
  int wanted = count_wanted (survey, kind);

  for (int number = 0; number < wanted; number++) {
    CstMarker marker = { kind, number };

    if (!cst_marker_is_used (kind, number) || cst_markers_find (&survey->markers, kind, number))
      continue;
    marker.at = ideal_of (survey, kind, number);
    marker.at = find_place (survey, &marker, TRUE);
    if (cst_marker_place (castle, marker, NULL))
      cst_markers_scan (&survey->markers, castle);
  }
}

void
cst_markers_deploy_kind (CstRecord *design, CstMarkerKind kind)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  deploy (&design->castle, survey, kind);
}

void
cst_markers_deploy (CstRecord *design)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);

  /* The ram's target has the least choice, so it goes first. */
  deploy (&design->castle, survey, CST_MARKER_RAM);
  for (CstMarkerKind kind = 0; kind < CST_MARKER_RAM; kind++)
    deploy (&design->castle, survey, kind);
}
