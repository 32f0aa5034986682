/* Castles in the built-in art. */
#include "pixels.h"
#include "siege/castles.h"

#define TILE 32

static cairo_surface_t *
draw_around (const CstRecord *design, CstPoint middle)
{
  g_autoptr (CstScene) scene =
    cst_scene_new (design, &(CstLook){ .overlays = (const char *[]){ NULL } });

  return draw_afresh (scene, look_at (scene, middle, 1, (CstSize){ 11 * TILE, 11 * TILE }));
}

static gboolean
is_green (guint32 pixel)
{
  return (pixel >> 8 & 0xFF) > (pixel & 0xFF) + 20;
}

/* No grass shows where a tower that stands alone has its top or its wall. */
static void
test_round_towers_are_whole (void)
{
  static const CstPoint corners[] = { { 22, 18 }, { 56, 18 }, { 22, 50 }, { 56, 50 } };
  g_autoptr (CstRecord) lone = new_design ("castle:3", "round-tower 30,30");
  g_autoptr (cairo_surface_t) whole = draw_around (lone, POINT (34, 34));

  for (int i = 0; i < 4 * 9; i++) {
    CstPoint at = { corners[i / 9].x - 4 + i % 3, corners[i / 9].y - 4 + i / 3 % 3 };
    g_autoptr (CstRecord) design = new_design ("castle:3", "rect wall 22,18 56,50");
    g_autoptr (cairo_surface_t) drawn = NULL;
    int n_missing = 0;

    test_paint (&cst_castle_domain, design, "round-tower %d,%d", at.x, at.y);
    drawn = draw_around (design, POINT (at.x + 4, at.y + 4));
    for (int y = 0; y < 11 * TILE; y += 2)
      for (int x = 0; x < 11 * TILE; x += 2)
        n_missing += is_green (pixel_at (drawn, x, y)) && !is_green (pixel_at (whole, x, y));
    g_test_message ("At %d,%d", at.x, at.y);
    g_assert_cmpint (n_missing, <, 10);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/castles/round-towers-are-whole", test_round_towers_are_whole);
  return g_test_run ();
}
