/* Fair starts are rare by luck alone when most counties must hold a lord. So the likely lords'
 * towns are first nudged about within their counties until, as the crow flies, they lie evenly
 * apart. Roads and mountains then spoil that a little, but seldom too much. */
#include "campaign/generate/landscape.h"
#include "campaign/model/balance.h"

#define NUDGES 600
#define NUDGE_REACH 3
#define SPREAD_WEIGHT 3 /* against a town's distance from the heart of its county */

typedef struct {
  guint8 county;
  CstPoint heart, town;
} Seat;

typedef struct {
  Seat seats[CST_MAX_STARTS];
  int length;
} Court;

static int
nearest_seat (const Court *court, guint8 county, CstPoint at, int (*measure) (CstPoint, CstPoint))
{
  int nearest = 2 * CST_MAP_SIDE;

  for (int i = 0; i < court->length; i++)
    if (court->seats[i].county != county)
      nearest = MIN (nearest, measure (at, court->seats[i].town));
  return nearest;
}

static int
spread_by (const Court *court, int (*measure) (CstPoint, CstPoint))
{
  int shortest = G_MAXINT, longest = 0;

  for (const Seat *seat = court->seats; seat < court->seats + court->length; seat++) {
    int distance = nearest_seat (court, seat->county, seat->town, measure);

    shortest = MIN (shortest, distance);
    longest = MAX (longest, distance);
  }
  return cst_balance_spread (shortest, longest);
}

/* Roads run along the axes, while armies in the open also cut corners. Both must come out even. */
static int
fault_of (const Court *court)
{
  int fault = SPREAD_WEIGHT * (spread_by (court, cst_point_distance_by_edges) +
                               spread_by (court, cst_point_distance));

  for (const Seat *seat = court->seats; seat < court->seats + court->length; seat++)
    fault += cst_point_distance_by_edges (seat->town, seat->heart) -
             nearest_seat (court, seat->county, seat->town, cst_point_distance_by_edges) / 2;
  return fault;
}

static CstPoint
image_of (const CstLandscape *landscape, CstPoint town)
{
  return cst_turn_point (landscape->turn, CST_MAP_SIDE - 1, town);
}

static guint8
partner_of (const CstLandscape *landscape, CstPoint heart)
{
  return landscape->map->county[cst_landscape_image (landscape, cst_map_index (heart))];
}

/* Each next lord goes as far as possible from those before, and the first as far from the middle.
 * On a symmetric map, an even number of lords come in pairs. */
static Court
choose_counties (const CstLandscape *landscape)
{
  const CstPoint middle = { CST_MAP_SIDE / 2, CST_MAP_SIDE / 2 };
  gboolean in_pairs = landscape->turn != CST_TURN_NONE && landscape->options.players % 2 == 0;
  CstPoint hearts[CST_MAX_COUNTIES + 1] = { 0 };
  Court court = { 0 };

  for (int id = 1; id <= landscape->options.counties; id++)
    hearts[id] = cst_map_heart (landscape->map, id);

  while (court.length < landscape->options.players) {
    int farthest = -1;
    guint8 next = 1;

    for (int id = 1; id <= landscape->options.counties; id++) {
      int distance = court.length > 0
                       ? nearest_seat (&court, 0, hearts[id], cst_point_distance_by_edges)
                       : cst_point_distance_by_edges (hearts[id], middle);

      if (distance > farthest && !(in_pairs && partner_of (landscape, hearts[id]) == id)) {
        farthest = distance;
        next = id;
      }
    }

    court.seats[court.length++] = (Seat){ next, hearts[next], hearts[next] };
    if (in_pairs) {
      CstPoint image = image_of (landscape, hearts[next]);

      court.seats[court.length++] = (Seat){ partner_of (landscape, hearts[next]), image, image };
    }
  }
  return court;
}

/* A town wants a ring of its own land around it. One whose county is its own image stays on the
 * axis. */
static gboolean
suits (const CstLandscape *landscape, guint8 county, CstPoint town)
{
  for (int step = 0; step < cst_ring_length (2); step++)
    if (cst_map_county (landscape->map, cst_ring_cell (town, 2, step)) != county)
      return FALSE;

  return cst_map_county (landscape->map, image_of (landscape, town)) != county ||
         cst_point_equal (town, image_of (landscape, town));
}

static void
nudge (CstLandscape *landscape, Court *court)
{
  Seat *seat = &court->seats[cst_landscape_between (landscape, 0, court->length - 1)];
  CstPoint to = seat->town;

  to.x += cst_landscape_between (landscape, -NUDGE_REACH, NUDGE_REACH);
  to.y += cst_landscape_between (landscape, -NUDGE_REACH, NUDGE_REACH);
  if (!suits (landscape, seat->county, to))
    return;

  seat->town = to;
  for (Seat *partner = court->seats; partner < court->seats + court->length; partner++)
    if (partner->county == cst_map_county (landscape->map, image_of (landscape, to)))
      partner->town = image_of (landscape, to);
}

void
cst_landscape_towns (CstLandscape *landscape, CstPoint towns[CST_MAX_COUNTIES + 1])
{
  Court court = choose_counties (landscape);
  int least = fault_of (&court);

  for (int i = 0; i < NUDGES; i++) {
    Court trial = court;
    int fault;

    nudge (landscape, &trial);
    fault = fault_of (&trial);
    if (fault <= least) {
      least = fault;
      court = trial;
    }
  }

  for (int id = 0; id <= CST_MAX_COUNTIES; id++)
    towns[id] = CST_NOWHERE;
  for (const Seat *seat = court.seats; seat < court.seats + court.length; seat++) {
    if (suits (landscape, seat->county, seat->town)) {
      towns[seat->county] = seat->town;
      towns[cst_map_county (landscape->map, image_of (landscape, seat->town))] =
        image_of (landscape, seat->town);
    }
  }
}
