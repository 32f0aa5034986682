/* A minimap is the counties standing on their corner, as on screen, and scaled to fill the frame.
 * The game needs no particular projection, because a click only reads the county under it. */
#include "campaign/model/minimap.h"

#include "campaign/model/cell.h"

#define MARGIN 4
#define SUBCELL 256 /* positions are in fractions of a cell, to keep to integers */
#define OPAQUE_FROM 128
#define BLUE_LEAD 16
#define RETOUCHED_FROM 85 /* per cent of the land that is where it was */

static const CstSize minimap_size = { CST_MINIMAP_SIDE, CST_MINIMAP_SIDE };

/* The colours of an imported picture, each up to a brightness halfway to the next. */
static const struct {
  int brightest;
  CstMinimapColour colour;
} shades[] = {
  { 31, CST_MINIMAP_INK },  { 83, CST_MINIMAP_RIM },    { 125, CST_MINIMAP_DARK },
  { 168, CST_MINIMAP_MID }, { 255, CST_MINIMAP_LIGHT },
};

static CstPoint
pixel_at (int pixel)
{
  return (CstPoint){ pixel % CST_MINIMAP_SIDE, pixel / CST_MINIMAP_SIDE };
}

static guint8
read_pixel (const guint8 *raster, CstPoint at)
{
  return cst_size_contains (minimap_size, at) ? raster[at.y * CST_MINIMAP_SIDE + at.x] : 0;
}

/* The game indexes a table with these ids, so the land outside the counties must count as sea. */
static guint8
county_of (const CstMap *map, int x, int y)
{
  guint8 id = cst_map_county (map, (CstPoint){ x, y });

  return cst_is_county (id) ? id : CST_COUNTY_SEA;
}

/* Around the counties, across (x − y) and down (x + y). Empty when there are none. */
static CstRect
measure_counties (const CstMap *map)
{
  CstPoint low = { G_MAXINT, G_MAXINT };
  CstPoint high = { G_MININT, G_MININT };

  for (int y = 0; y < CST_MAP_SIDE; y++) {
    for (int x = 0; x < CST_MAP_SIDE; x++) {
      if (county_of (map, x, y) != CST_COUNTY_SEA) {
        low = (CstPoint){ MIN (low.x, x - y - 1), MIN (low.y, x + y) };
        high = (CstPoint){ MAX (high.x, x - y), MAX (high.y, x + y + 1) };
      }
    }
  }
  return low.x > high.x ? (CstRect){ 0 } : cst_rect_between (low, high);
}

/* The four nearest cells vote by their nearness, which rounds off the steps of the grid. */
static guint8
sample_county (const CstMap *map, int across, int down)
{
  const int bias = 2 * CST_MAP_SIDE; /* keeps the divisions away from negative numbers */
  int x = (down + across - SUBCELL) / 2 + bias * SUBCELL;
  int y = (down - across - SUBCELL) / 2 + bias * SUBCELL;
  int votes[CST_MAX_COUNTIES + 1] = { 0 };
  guint8 winner = CST_COUNTY_SEA;

  for (int corner = 0; corner < 4; corner++) {
    int east = corner & 1, south = corner >> 1;
    guint8 id = county_of (map, x / SUBCELL - bias + east, y / SUBCELL - bias + south);

    votes[id] +=
      (east ? x % SUBCELL : SUBCELL - x % SUBCELL) * (south ? y % SUBCELL : SUBCELL - y % SUBCELL);
    if (votes[id] > votes[winner])
      winner = id;
  }
  return winner;
}

/* Stretches @extent of the county plane over @frame of the id raster. */
static void
project_counties (CstMap *map, CstRect extent, CstRect frame)
{
  memset (map->minimap.county, CST_COUNTY_SEA, CST_MINIMAP_PIXELS);

  for (int y = 0; y < frame.height; y++) {
    int down = extent.y * SUBCELL + (2 * y + 1) * extent.height * SUBCELL / (2 * frame.height);

    for (int x = 0; x < frame.width; x++) {
      int across = extent.x * SUBCELL + (2 * x + 1) * extent.width * SUBCELL / (2 * frame.width);

      map->minimap.county[(frame.y + y) * CST_MINIMAP_SIDE + frame.x + x] =
        sample_county (map, across, down);
    }
  }
}

/* Borders are inked on one side only, and the land casts a shadow to the lower right. */
static gboolean
is_ink (const guint8 *ids, CstPoint at)
{
  guint8 id = read_pixel (ids, at);
  guint8 above = read_pixel (ids, (CstPoint){ at.x, at.y - 1 });
  guint8 left = read_pixel (ids, (CstPoint){ at.x - 1, at.y });

  if (id != CST_COUNTY_SEA)
    return (above && above != id) || (left && left != id);

  return above || left || read_pixel (ids, (CstPoint){ at.x - 1, at.y - 2 });
}

static CstMinimapColour
land_colour (const guint8 *ids, CstPoint at)
{
  guint32 grain;

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint next = cst_point_add (at, cst_sides[side]);

    if (read_pixel (ids, next) != read_pixel (ids, at) || is_ink (ids, next))
      return CST_MINIMAP_RIM;
  }

  /* Fine grain over short streaks, in about the proportions of the retail pictures. */
  grain = cst_point_hash (at, 0) % 64 + cst_point_hash ((CstPoint){ at.x / 3, at.y / 2 }, 1) % 64;
  return grain < 56 ? CST_MINIMAP_DARK : grain < 100 ? CST_MINIMAP_MID : CST_MINIMAP_LIGHT;
}

void
cst_minimap_draw (CstMap *map)
{
  const int room = CST_MINIMAP_SIDE - 2 * MARGIN;
  const guint8 *ids = map->minimap.county;
  CstRect extent = measure_counties (map);
  int longest = MAX (MAX (extent.width, extent.height), 1);
  CstSize size = { extent.width * room / longest, extent.height * room / longest };

  project_counties (map, extent,
                    (CstRect){ (CST_MINIMAP_SIDE - size.width) / 2,
                               (CST_MINIMAP_SIDE - size.height) / 2, size.width, size.height });

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    if (is_ink (ids, pixel_at (pixel)))
      map->minimap.picture[pixel] = CST_MINIMAP_INK;
    else if (ids[pixel] == CST_COUNTY_SEA)
      map->minimap.picture[pixel] = CST_MINIMAP_SEA;
    else
      map->minimap.picture[pixel] = land_colour (ids, pixel_at (pixel));
  }
}

static CstMinimapColour
match_colour (const guint8 *rgba)
{
  int brightness = (30 * rgba[0] + 59 * rgba[1] + 11 * rgba[2]) / 100;
  guint shade = 0;

  if (rgba[3] < OPAQUE_FROM || rgba[2] > MAX (rgba[0], rgba[1]) + BLUE_LEAD)
    return CST_MINIMAP_SEA;

  while (brightness > shades[shade].brightest)
    shade++;
  return shades[shade].colour;
}

static gboolean
is_land (guint8 colour)
{
  return colour != CST_MINIMAP_SEA && colour != CST_MINIMAP_INK;
}

static CstRect
measure_land (const guint8 *picture)
{
  CstPoint low = { G_MAXINT, G_MAXINT };
  CstPoint high = { -1, -1 };

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    CstPoint at = pixel_at (pixel);

    if (is_land (picture[pixel])) {
      low = (CstPoint){ MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (CstPoint){ MAX (high.x, at.x), at.y };
    }
  }
  return high.x < 0 ? (CstRect){ 0 } : cst_rect_between (low, high);
}

/* A drawn coast never matches the map's exactly, so the counties spread until they meet it. */
static void
fit_counties_to_picture (CstMinimap *minimap)
{
  g_autofree guint16 *pending = g_new (guint16, CST_MINIMAP_PIXELS);
  guint n_pending = 0;

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++)
    if (minimap->county[pixel] != CST_COUNTY_SEA)
      pending[n_pending++] = pixel;

  for (guint done = 0; done < n_pending; done++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (pixel_at (pending[done]), cst_sides[side]);
      int next = at.y * CST_MINIMAP_SIDE + at.x;

      if (cst_size_contains (minimap_size, at) && minimap->county[next] == CST_COUNTY_SEA) {
        minimap->county[next] = minimap->county[pending[done]];
        pending[n_pending++] = next;
      }
    }
  }

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++)
    if (minimap->picture[pixel] == CST_MINIMAP_SEA)
      minimap->county[pixel] = CST_COUNTY_SEA;
}

static void
read_picture (guint8 *picture, const guint8 *pixels, CstSize size, gsize stride)
{
  int longest = MAX (size.width, size.height);

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    CstPoint at = pixel_at (pixel);
    CstPoint from = {
      (2 * at.x + 1) * longest / (2 * CST_MINIMAP_SIDE) - (longest - size.width) / 2,
      (2 * at.y + 1) * longest / (2 * CST_MINIMAP_SIDE) - (longest - size.height) / 2
    };

    picture[pixel] = cst_size_contains (size, from)
                       ? match_colour (pixels + from.y * stride + from.x * 4)
                       : CST_MINIMAP_SEA;
  }
}

/* We know no colour for the palette's other entries, and export them as ink. */
static gboolean
looks_alike (guint8 old, guint8 imported)
{
  gboolean is_green = old >= CST_MINIMAP_RIM && old <= CST_MINIMAP_LIGHT;

  return imported == (is_green || old == CST_MINIMAP_SEA ? old : CST_MINIMAP_INK);
}

/* Whether the picture is the old one at most touched up, and the old one's counties still do. */
static gboolean
is_retouched (const CstMap *map, const CstMinimap *old)
{
  guint n_both = 0, n_either = 0, n_changed = 0;
  CstCountySet present = 0, shown = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    present |= cst_is_county (map->county[cell]) ? 1u << map->county[cell] : 0;
  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    guint8 was = old->picture[pixel], is = map->minimap.picture[pixel];

    n_both += was != CST_MINIMAP_SEA && is != CST_MINIMAP_SEA;
    n_either += was != CST_MINIMAP_SEA || is != CST_MINIMAP_SEA;
    n_changed += !looks_alike (was, is);
    shown |= cst_is_county (old->county[pixel]) ? 1u << old->county[pixel] : 0;
  }
  return n_changed == 0 || (shown == present && n_both * 100 >= n_either * RETOUCHED_FROM);
}

void
cst_minimap_import (CstMap *map, const guint8 *pixels, int width, int height, gsize stride)
{
  g_autofree CstMinimap *old = g_memdup2 (&map->minimap, sizeof *old);
  CstMinimap *minimap = &map->minimap;
  gboolean retouched;

  g_return_if_fail (width > 0 && height > 0);

  read_picture (minimap->picture, pixels, (CstSize){ width, height }, stride);
  retouched = is_retouched (map, old);
  if (!retouched)
    project_counties (map, measure_counties (map), measure_land (minimap->picture));
  fit_counties_to_picture (minimap);

  for (int pixel = 0; retouched && pixel < CST_MINIMAP_PIXELS; pixel++) {
    if (looks_alike (old->picture[pixel], minimap->picture[pixel])) {
      minimap->picture[pixel] = old->picture[pixel];
      minimap->county[pixel] = old->county[pixel];
    }
  }
}
