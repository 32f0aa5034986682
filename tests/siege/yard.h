/* Assertions for the tests of how a castle is built. */
#pragma once

#include "siege/build/pieces.h"
#include "siege/castles.h"

#define CASTLE (&cst_castle_domain)
#define RING "rect wall 22,18 56,50"

/* A slot in each material. */
static const char *const both_materials[] = { "castle:0", "castle:3" };

/* Adds a test that is run once with each of both_materials. */
static inline void
add_for_both (const char *path, void (*test) (gconstpointer slot))
{
  g_autofree char *in_wood = g_strconcat (path, "/wood", NULL);
  g_autofree char *in_stone = g_strconcat (path, "/stone", NULL);

  g_test_add_data_func (in_wood, both_materials[CST_MATERIAL_WOOD], test);
  g_test_add_data_func (in_stone, both_materials[CST_MATERIAL_STONE], test);
}

static inline char
letter_at (const CstRecord *design, CstPoint at)
{
  static const char letters[CST_N_TILE_KINDS] = {
    [CST_TILE_MOAT] = '~',      [CST_TILE_BANK] = 'b',       [CST_TILE_STAIRS] = 's',
    [CST_TILE_WALK] = 'w',      [CST_TILE_PARAPET] = 'P',    [CST_TILE_LADDER] = 'L',
    [CST_TILE_TOWER] = 't',     [CST_TILE_BATTLEMENT] = 'B', [CST_TILE_FLAG] = 'F',
    [CST_TILE_HOUSE] = 'H',     [CST_TILE_GATE] = 'G',       [CST_TILE_DRAWBRIDGE] = 'D',
    [CST_TILE_THRESHOLD] = '_', [CST_TILE_ARCHWAY] = 'A',
  };
  char letter = letters[cst_masonry_kind (design, at)];

  return letter ? letter : '.';
}

/* @plan draws the cells from @x, @y on with the letters above, its rows parted by spaces. */
static inline void
assert_plan (const CstRecord *design, int x, int y, const char *plan)
{
  g_autofree char *found = g_strdup (plan);
  CstPoint at = { x, y };

  for (char *letter = found; *letter; letter++) {
    if (*letter == ' ') {
      at = POINT (x, at.y + 1);
    } else {
      *letter = letter_at (design, at);
      at.x++;
    }
  }
  g_assert_cmpstr (found, ==, plan);
}

static inline guint
count_tiles (const CstRecord *design, CstTiles tiles)
{
  CstMask cells;

  cst_masonry_select (design, tiles, &cells);
  return cst_mask_count (&cells);
}

static inline void
assert_same_frames (const CstRecord *a, const CstRecord *b)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (a->castle.frame[cell] != b->castle.frame[cell])
      g_error ("The frames at %d,%d are %02X and %02X", cell % CST_CASTLE_SIDE,
               cell / CST_CASTLE_SIDE, a->castle.frame[cell], b->castle.frame[cell]);
}

static inline void
assert_no_problems (const CstRecord *design, CstSeverity least)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (CASTLE, design);

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->rule->severity >= least)
      g_error ("%s at %d,%d: %s", problem->rule->id, problem->at.x, problem->at.y,
               problem->message);
  }
}

/* The bailey is shut in, and the flag can be taken once the gates fall but not before. */
static inline void
assert_defensible (const CstRecord *design)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  guint n_bailey = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    n_bailey += survey->field.cells[cell].surface == CST_SURFACE_BAILEY;
  g_assert_cmpuint (n_bailey, >, 100);
  g_assert_cmpint (cst_battlefield_cell (&survey->field, POINT (1, 1))->surface, ==,
                   CST_SURFACE_FIELD);
  g_assert_cmpuint (count_tiles (design, CST_TILES (FLAG)), ==, 1);
  g_assert_false (cst_reach_has (&survey->walk, survey->flag));
  g_assert_true (cst_reach_has (&survey->assault, survey->flag));
}

/* Applies a stroke whose paint and points are yet to be filled in. */
static inline gboolean
try_stroke (CstRecord *design, CstStroke stroke, const char *brush, CstPoint from, CstPoint to)
{
  CstPoint points[] = { from, to };

  stroke.domain = CASTLE;
  stroke.paint.brush = cst_brush_find (CASTLE, brush);
  stroke.points = points;
  stroke.n_points = cst_point_equal (from, to) ? 1 : 2;
  return cst_stroke_apply (&stroke, design, NULL);
}

static inline CstMask
mask_of (CstRect rect)
{
  CstMask mask;

  cst_mask_init (&mask, CST_CASTLE_SIZE);
  cst_mask_add_rect (&mask, rect);
  return mask;
}
