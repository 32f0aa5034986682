/* The game's pathfinder: two feelers along the edges of what is in the way, and then a flood. */
#include "siege/playtest/assault/assault-private.h"

enum {
  FEELER_STEPS = 80,
  FALLBACK_RADIUS = 29,
  QUEUE_SIZE = 8192, /* a power of two that holds every cell */
  ROW = CST_CASTLE_SIDE,

  TOLL_GATE = 100,
  TOLL_THRESHOLD = 12,
  TOLL_BEFORE_THRESHOLD = 8,
  TOLL_SLIGHT = 4,
};

static const int offsets[8] = { -ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1 };

/* A cell's footing has the bit of its height set, and is zero when it is closed. So one AND tells
 * whether a cell is both open and within a step. */
typedef struct {
  const CstAssault *assault;
  int start, goal;
  guint8 unvisited[CST_CASTLE_CELLS]; /* footing */
  guint32 costs[CST_CASTLE_CELLS];    /* 1 at the start, and 0 where nothing has reached */
} Search;

static guint8
within_a_step (const CstAssault *assault, int cell)
{
  return 7u << assault->field.cells[cell].height >> 1;
}

void
cst_routes_survey_cell (CstAssault *assault, int cell)
{
  const CstBattleCell *ground = &assault->field.cells[cell];
  gboolean is_open =
    cst_flags_are_passable (ground->flags) && cst_is_in_play (cst_castle_point (cell));

  assault->footing[cell] = is_open ? 1u << ground->height : 0;
}

static void
raise_toll (CstAssault *assault, CstPoint at, int toll)
{
  if (cst_castle_contains (at))
    assault->tolls[cst_castle_index (at)] = MAX (assault->tolls[cst_castle_index (at)], toll);
}

static void
toll_gate (CstAssault *assault, CstPoint at)
{
  raise_toll (assault, at, TOLL_GATE);
  raise_toll (assault, (CstPoint){ at.x, at.y + 1 }, TOLL_THRESHOLD);
  raise_toll (assault, (CstPoint){ at.x, at.y + 2 }, TOLL_BEFORE_THRESHOLD);
  for (int y = at.y + 3; y <= at.y + 4; y++)
    for (int x = at.x - 1; x <= at.x + 1; x++)
      raise_toll (assault, (CstPoint){ x, y }, TOLL_SLIGHT);
}

static void
toll_corners (CstAssault *assault, CstPoint at)
{
  for (int direction = 1; direction < 8; direction += 2)
    if (cst_battlefield_cell (&assault->field, cst_step (at, direction))->surface ==
        CST_SURFACE_BAILEY)
      raise_toll (assault, cst_step (at, direction), TOLL_SLIGHT);
}

void
cst_routes_survey (CstAssault *assault)
{
  memset (assault->tolls, 0, sizeof assault->tolls);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    const CstBattleCell *ground = &assault->field.cells[cell];

    cst_routes_survey_cell (assault, cell);
    if (ground->flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE))
      toll_gate (assault, cst_castle_point (cell));
    if (assault->field.material == CST_MATERIAL_STONE && ground->height == CST_HEIGHT_STEP)
      toll_corners (assault, cst_castle_point (cell));
  }
}

static void
close_around_friends (Search *search, const CstFighter *seeker)
{
  const CstAssault *assault = search->assault;

  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++) {
    int cell = cst_castle_index (other->at);

    if (other->doing == CST_DOING_GONE)
      continue;
    if (cst_troop_is_engine (other->troop))
      for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
        search->unvisited[cell + offsets[i]] = 0;
    if (other->party == seeker->party &&
        (other->group != seeker->group || other->doing != CST_DOING_WALK))
      search->unvisited[cell] = 0;
  }
}

static void
begin (Search *search, const CstFighter *seeker, gboolean heeds_friends)
{
  memcpy (search->unvisited, search->assault->footing, sizeof search->unvisited);
  memset (search->costs, 0, sizeof search->costs);
  if (heeds_friends)
    close_around_friends (search, seeker);
  search->unvisited[search->goal] = search->assault->footing[search->goal];
  if (seeker->party == CST_PARTY_DEFENDER)
    search->unvisited[cst_castle_index (search->assault->flag)] = 0;
  search->unvisited[search->start] = 0;
  search->costs[search->start] = 1;
}

/* The feeler's next cell, or -1 at a dead end. */
static int
feel (Search *search, int cell, int hand)
{
  int straight = cst_direction (cst_castle_point (cell), cst_castle_point (search->goal));
  guint8 reach = within_a_step (search->assault, cell);

  for (int turn = 0; turn < 8; turn++) {
    int next = cell + offsets[(straight + turn * hand) & 7];

    if (search->unvisited[next] & reach && search->assault->tolls[next] == 0) {
      search->unvisited[next] = 0;
      search->costs[next] = search->costs[cell] + 1;
      return next;
    }
  }
  return -1;
}

static gboolean
send_feelers (Search *search)
{
  int clockwise = search->start, anticlockwise = search->start;

  for (int step = 0; step < FEELER_STEPS && !search->costs[search->goal]; step++) {
    if (clockwise >= 0)
      clockwise = feel (search, clockwise, 1);
    if (anticlockwise >= 0)
      anticlockwise = feel (search, anticlockwise, -1);
  }
  return search->costs[search->goal] != 0;
}

/* The game floods on after it meets the goal, but no cell that it then reaches is cheaper. */
static void
flood (Search *search)
{
  const guint8 *tolls = search->assault->tolls;
  guint8 rounds[CST_CASTLE_CELLS] = { 0 };
  guint16 queue[QUEUE_SIZE];
  guint head = 0, tail = 0;

  queue[tail++] = search->start;
  rounds[search->start] = tolls[search->start];
  while (head != tail && !search->costs[search->goal]) {
    int cell = queue[head++ % QUEUE_SIZE];
    guint8 reach = within_a_step (search->assault, cell);

    if (rounds[cell] < tolls[cell]) {
      rounds[cell]++;
      queue[tail++ % QUEUE_SIZE] = cell;
      continue;
    }
#pragma GCC unroll 8
    for (guint i = 0; i < G_N_ELEMENTS (offsets); i++) {
      int next = cell + offsets[i];

      if (search->unvisited[next] & reach) {
        search->unvisited[next] = 0;
        search->costs[next] = search->costs[cell] + 1 + tolls[next];
        queue[tail++ % QUEUE_SIZE] = next;
      }
    }
  }
}

/* The cheapest cell that was reached, of the goal's height and in the least square round it. */
static int
find_fallback (const Search *search)
{
  const CstBattleCell *cells = search->assault->field.cells;
  CstSquares squares = { cst_castle_point (search->goal), FALLBACK_RADIUS };
  int best = search->start;
  guint32 least = G_MAXUINT32;

  while (cst_squares_next (&squares)) {
    int cell = cst_castle_index (squares.at);

    if (search->costs[cell] && search->costs[cell] < least &&
        cells[cell].height == cells[search->goal].height) {
      best = cell;
      least = search->costs[cell];
      squares.limit = squares.radius;
    }
  }
  return best;
}

/* The direction of the cheapest neighbour; of equals, the one most nearly towards the start. */
static int
step_back (const Search *search, int cell)
{
  static const int turns[8] = { 0, 1, -1, 2, -2, 3, -3, 4 };
  const CstBattleCell *cells = search->assault->field.cells;
  int straight = cst_direction (cst_castle_point (cell), cst_castle_point (search->start));
  guint32 least = search->costs[cell];
  int best = straight;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++) {
    int direction = (straight + turns[i]) & 7;
    int next = cell + offsets[direction];

    if (search->costs[next] && search->costs[next] < least &&
        ABS (cells[next].height - cells[cell].height) < 2) {
      best = direction;
      least = search->costs[next];
    }
  }
  return best;
}

static gboolean
walk_back (const Search *search, int cell, CstFighter *fighter)
{
  int steps = 0;

  for (; cell != search->start && steps < CST_MAX_ROUTE; steps++) {
    int back = step_back (search, cell);

    fighter->route[steps] = (back + 4) & 7;
    cell += offsets[back];
  }
  fighter->route_left = steps < CST_MAX_ROUTE ? steps : 0;
  return steps < CST_MAX_ROUTE;
}

CstRouteResult
cst_route_seek (const CstAssault *assault, CstFighter *fighter, gboolean heeds_friends)
{
  Search search;

  search.assault = assault;
  search.start = cst_castle_index (fighter->at);
  search.goal = cst_castle_index (fighter->place);
  begin (&search, fighter, heeds_friends);
  if (!send_feelers (&search)) {
    begin (&search, fighter, heeds_friends);
    flood (&search);
  }

  if (!search.costs[search.goal]) {
    walk_back (&search, find_fallback (&search), fighter);
    return CST_ROUTE_UNREACHED;
  }
  return walk_back (&search, search.goal, fighter) ? CST_ROUTE_FOUND : CST_ROUTE_TOO_LONG;
}
