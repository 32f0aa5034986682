/* Each marker has an ideal point, worked out from the gate, the flag and the castle's extent, and
 * goes to the nearest cell that suits its kind. */
#include "siege/markers/deploy.h"

#include "siege/markers/rehearsal.h"
#include "siege/model/slot.h"

#define MIN_OIL_POSTS 4
#define MIN_LANE_DEPTH 12
/* Diggers who wait this near to the moat see it wherever their group drifts. */
#define EASY_DIG 10
/* As many blemishes, for an engine whose work depends on where the moat happens to be filled. */
#define WET_FEET 60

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
count_blemishes (const CstSurvey *survey, const CstMarker *marker)
{
  CstMarkerKind kind = marker->kind;
  CstPoint at = marker->at, post = cst_point_add (at, CST_POST_OFFSET);
  gboolean at_parapet = FALSE;

  if (kind == CST_MARKER_RAM)
    return 0;
  if (kind == CST_MARKER_INFANTRY && survey->moat_score > 0)
    return MAX (survey->moat_distance[cst_castle_index (at)] - EASY_DIG, 0) +
           count_obstacles (&survey->field, at);
  if (survey->has_moat &&
      ((kind == CST_MARKER_STAGING && !cst_rehearse_dry_towers (survey, at)) ||
       (kind == CST_MARKER_CATAPULT && !cst_rehearse_bombardment (survey, at, TRUE))))
    return WET_FEET;
  if (kind != CST_MARKER_OIL)
    return count_obstacles (&survey->field, cst_marker_is_post (kind) ? post : at);

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    at_parapet |= !cst_flags_are_passable (
      cst_battlefield_cell (&survey->field, cst_point_add (at, cst_sides[side]))->flags);
  return !at_parapet + (cst_battlefield_cell (&survey->field, post)->height < CST_HEIGHT_WALL);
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
 * one under the walls, or a moat keep its engines from them, it comes from the south too, this many
 * eighths along the front. */
static CstPoint
ideal_in_lane (CstRect bounds, gboolean has_moat, CstMarkerKind kind, int lane)
{
  static const int along_front[CST_N_LANES] = { 4, 0, 7, 8 };
  CstPoint out = cst_sides[(CST_TO_SOUTH + lane) % CST_N_LANES];
  CstPoint wall = within (bounds, 4 + 4 * out.x, 4 + 4 * out.y);
  CstPoint offset = lane_offsets[kind];

  if (has_moat || !cst_castle_contains (cst_point_step (wall, out, MIN_LANE_DEPTH))) {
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
    return cst_point_add (gate, CST_STORM_OFFSET);
  if (kind == CST_MARKER_ATTACKER)
    return ideal_start (gate, number);
  if (!cst_marker_is_defenders (kind))
    return ideal_in_lane (bounds, survey->has_moat, kind, number);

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
    marker.at = cst_marker_find_place (survey, &marker, count_blemishes);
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
