#include <math.h>

#include "render/playtest/tableau-private.h"

#define SOLDIER_SCALE 1.1
#define LEAST_SOLDIER_SCALE 0.5
#define MOST_ENLARGED 1.75
/* Beyond this, pictures are enlarged rather than kept so large. */
#define FINEST_SCALE 2.0

struct CstCast {
  double zoom, soldier_scale;
  cairo_surface_t *figurines[CST_N_TROOPS][CST_N_PARTIES][CST_N_FACINGS][CST_N_POSES];
  cairo_surface_t *flames[CST_N_FLAMES];
};

CstCast *
cst_cast_new (void)
{
  return g_new0 (CstCast, 1);
}

static void
forget (cairo_surface_t **pictures, gsize size)
{
  for (gsize i = 0; i < size / sizeof (cairo_surface_t *); i++)
    g_clear_pointer (&pictures[i], cairo_surface_destroy);
}

static void
forget_all (CstCast *cast)
{
  for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
    for (CstParty party = 0; party < CST_N_PARTIES; party++)
      for (int facing = 0; facing < CST_N_FACINGS; facing++)
        forget (cast->figurines[troop][party][facing], sizeof cast->figurines[0][0][0]);
  forget (cast->flames, sizeof cast->flames);
}

void
cst_cast_free (CstCast *cast)
{
  forget_all (cast);
  g_free (cast);
}

void
cst_cast_set_viewport (CstCast *cast, const CstViewport *viewport)
{
  double least =
    MIN (LEAST_SOLDIER_SCALE * MAX (viewport->scale_factor, 1), MOST_ENLARGED * viewport->zoom);
  double soldier_scale = MAX (viewport->zoom * SOLDIER_SCALE, least);

  if (viewport->zoom != cast->zoom || soldier_scale != cast->soldier_scale)
    forget_all (cast);
  cast->zoom = viewport->zoom;
  cast->soldier_scale = soldier_scale;
}

double
cst_cast_get_soldier_scale (const CstCast *cast)
{
  return cast->soldier_scale;
}

/* Makes a square picture, and returns a new context with its origin in the middle. */
static cairo_t *
begin_picture (cairo_surface_t **picture, int reach, double scale)
{
  int half = (int) ceil (reach * MIN (scale, FINEST_SCALE));
  cairo_t *cr;

  *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
  cr = cairo_create (*picture);
  cairo_translate (cr, half, half);
  cairo_scale (cr, MIN (scale, FINEST_SCALE), MIN (scale, FINEST_SCALE));
  return cr;
}

static void
show_picture (cairo_t *cr, cairo_surface_t *picture, CstSpot at, double scale, double alpha)
{
  double half = cairo_image_surface_get_width (picture) / 2.0;
  double enlarged = MAX (scale / FINEST_SCALE, 1);

  cairo_save (cr);
  cairo_translate (cr, round (at.x), round (at.y));
  cairo_scale (cr, enlarged, enlarged);
  cairo_set_source_surface (cr, picture, -half, -half);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

void
cst_cast_draw_figurine (CstCast *cast, cairo_t *cr, CstFigurine figurine, CstSpot at, double alpha)
{
  gboolean is_engine = cst_troop_is_engine (figurine.troop);
  double scale = is_engine ? cast->zoom : cast->soldier_scale;
  cairo_surface_t **picture;

  /* A soldier has only two sides to show. */
  if (!is_engine)
    figurine.facing = figurine.facing > CST_N_FACINGS / 2 ? CST_N_FACINGS - 1 : 0;
  picture = &cast->figurines[figurine.troop][figurine.party][figurine.facing][figurine.pose];
  if (!*picture) {
    g_autoptr (cairo_t) own =
      begin_picture (picture, is_engine ? CST_ENGINE_REACH : CST_SOLDIER_REACH, scale);

    (is_engine ? cst_draw_engine : cst_draw_soldier) (own, figurine);
  }
  show_picture (cr, *picture, at, scale, alpha);
}

/* It runs into its neighbours', so that burning cells make one fire. */
static void
draw_glow (cairo_t *cr)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, 0, 0, 0, CST_TILE);

  cairo_pattern_add_color_stop_rgba (glow, 0, 1, 0.5, 0.1, 0.6);
  cairo_pattern_add_color_stop_rgba (glow, 1, 0.9, 0.25, 0.05, 0);
  cairo_set_source (cr, glow);
  cairo_paint (cr);
  cairo_pattern_destroy (glow);
}

void
cst_cast_draw_flame (CstCast *cast, cairo_t *cr, int flame, CstSpot at, double alpha)
{
  if (!cast->flames[flame]) {
    g_autoptr (cairo_t) own =
      begin_picture (&cast->flames[flame], CST_CASTLE_TILE_SIDE, cast->zoom);
    CstStyle style = { .projection = { .xx = CST_TILE, .yy = CST_TILE } };

    draw_glow (own);
    cairo_scale (own, flame % 2 ? -1 : 1, 1);
    cairo_translate (own, -CST_TILE / 2, -CST_TILE / 2);
    cst_glyph_draw ((CstGlyph){ CST_MOTIF_FIRE, flame }, &style, own);
  }
  show_picture (cr, cast->flames[flame], at, cast->zoom, alpha);
}
