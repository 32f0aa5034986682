#include "campaign/paint/partners.h"

#include "campaign/paint/counties.h"

CstImages
cst_stroke_images (const CstStroke *stroke)
{
  CstImages images;

  images.count = cst_symmetry_turns (stroke->symmetry, stroke->isometric, images.turns);
  return images;
}

/* Of the counties that lie mostly within @area, the one with most cells there, or 0. */
static guint8
county_within (const CstMap *map, const CstMask *area)
{
  guint size[G_MAXUINT8 + 1] = { 0 };
  guint inside[G_MAXUINT8 + 1] = { 0 };
  guint8 best = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    size[map->county[cell]]++;
    inside[map->county[cell]] += area->cells[cell];
  }
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    if (2 * inside[id] > size[id] && (best == 0 || inside[id] > inside[best]))
      best = id;
  return best;
}

static gboolean
mostly_overlap (const CstMask *a, const CstMask *b)
{
  CstMask both = *a;

  cst_mask_combine (&both, b, CST_COMBINE_INTERSECT);
  return 2 * cst_mask_count (&both) > cst_mask_count (a);
}

void
cst_map_find_partners (const CstMap *map, guint8 county, const CstMask *gained,
                       const CstImages *images, guint8 partners[CST_MAX_IMAGES])
{
  CstMask shapes[CST_MAX_IMAGES];
  CstCountySet taken;
  gboolean exists;

  memset (partners, county, CST_MAX_IMAGES);
  if (images->count == 1 || !cst_is_county (county))
    return;

  taken = cst_map_get_counties (map);
  exists = cst_county_set_has (taken, county);
  taken |= 1u << county;

  shapes[0] = *gained;
  if (exists)
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      shapes[0].cells[cell] = map->county[cell] == county;

  for (guint i = 1; i < images->count; i++) {
    guint8 partner;

    shapes[i] = shapes[0];
    cst_turn_mask (images->turns[i], &shapes[i]);
    partner = exists ? county_within (map, &shapes[i]) : 0;
    for (guint earlier = 0; earlier < i && !partner; earlier++)
      if (mostly_overlap (&shapes[i], &shapes[earlier]))
        partner = partners[earlier];
    if (!partner)
      partner = cst_county_first_free (taken);

    partners[i] = partner ? partner : county;
    taken |= 1u << partners[i];
  }
}

void
cst_stroke_share_out (const CstStroke *stroke, const CstMask *covered, const CstImages *images,
                      CstMask shares[CST_MAX_IMAGES])
{
  guint32 best_claim[CST_MAP_CELLS] = { 0 };
  guint8 claimant[CST_MAP_CELLS] = { 0 };

  for (guint i = 0; i < images->count; i++)
    cst_mask_init (&shares[i], CST_MAP_GRID);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    int apart = cst_point_distance_squared (cst_map_point (cell), stroke->points[0]);
    /* No two cells claim equally, so a tie cannot spoil the symmetry. */
    guint32 claim = G_MAXUINT32 - (apart * CST_MAP_CELLS + cell);

    for (guint i = 0; covered->cells[cell] && i < images->count; i++) {
      CstPoint at = cst_turn_point (images->turns[i], CST_MAP_SIDE, cst_map_point (cell));
      int image = cst_map_index (at);

      if (claim <= best_claim[image] ||
          (stroke->selection && !cst_mask_get (stroke->selection, at)))
        continue;
      shares[claimant[image]].cells[image] = 0;
      shares[i].cells[image] = 1;
      claimant[image] = i;
      best_claim[image] = claim;
    }
  }
}
