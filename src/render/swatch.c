/* A swatch is a picture of the brush at work: a real stroke on a scratch record, cropped to what
 * it changed. painters.c has the examples. */
#include "render/picture.h"

#include "campaign/paint/counties.h"
#include "edit/domain.h"
#include "render/layers/layers.h"
#include "render/motifs/pen.h"
#include "render/painters.h"
#include "render/pin.h"
#include "render/raster.h"

#define MIDDLE 32
#define PIN_REACH 7
#define WOODEN_CASTLE 0
#define STONE_CASTLE 2
#define PIN_COLOUR 0xF2C23CFFu
#define STRIKE_COLOUR 0xC01C28FFu
#define PAPER_COLOUR 0xF6F0DCFFu
#define INK_COLOUR 0x3D3846FFu

static const char *const no_overlays[] = { NULL };
static const char *const borders_only[] = { "borders", NULL };

static const CstExample *
find_example (CstKind kind, const char *brush)
{
  const CstExample *example = cst_painters[kind].examples;

  while (example->step.brush && !g_str_equal (example->step.brush, brush))
    example++;
  return example;
}

/* A refused stroke leaves the ground that it was tried on, which is still a picture. */
static void
apply (CstRecord *record, CstPaint paint, const CstStep *step)
{
  CstPoint points[] = { { MIDDLE + step->from.x, MIDDLE + step->from.y },
                        { MIDDLE + step->to.x, MIDDLE + step->to.y } };
  gboolean is_point = cst_point_equal (step->from, step->to);

  if (!paint.brush)
    return;

  cst_stroke_apply (&(CstStroke){ cst_domain_of (record->id.kind), paint, points, is_point ? 1 : 2,
                                  is_point ? CST_SHAPE_LINE : step->shape },
                    record, NULL);
}

static gboolean
is_wooden (const CstRecord *castle)
{
  g_autoptr (CstScene) scene = NULL;

  if (cst_record_id_is_design (castle->id))
    return cst_record_id_material (castle->id) == CST_MATERIAL_WOOD;

  scene = cst_scene_new (castle, &(CstLook){ .overlays = no_overlays });
  return scene->style.material == CST_MATERIAL_WOOD;
}

static CstRecord *
make_blank_like (const CstRecord *record, gboolean in_stone)
{
  CstRecordId id = { cst_painters[record->id.kind].stage };
  CstRecord *blank;

  if (cst_record_id_is_design (id))
    id.index = !in_stone && is_wooden (record) ? WOODEN_CASTLE : STONE_CASTLE;

  blank = cst_record_new (id);
  cst_domain_of (blank->id.kind)->clear (blank);
  return blank;
}

static CstRecord *
make_stage (const CstRecord *record, const CstExample *example)
{
  CstRecord *stage = make_blank_like (record, example->only_in_stone);
  CstRecord *siege;

  for (const CstStep *step = example->setup; step < example->setup + CST_MAX_SETUP && step->brush;
       step++) {
    CstPaint paint;

    if (cst_paint_parse (&paint, cst_domain_of (stage->id.kind), stage->id.kind, step->brush, NULL))
      apply (stage, paint, step);
  }
  if (!cst_kinds[record->id.kind]->lies_over_design)
    return stage;

  siege = cst_record_new (record->id);
  siege->companion = stage;
  return siege;
}

static cairo_surface_t *
crop_cells (CstScene *scene, CstRect cells, int side)
{
  CstRect part = cst_scene_bound_cells (scene, cells);

  /* A diamond's tips are empty, and what stands on it rises above it. */
  if (scene->style.isometric)
    part = (CstRect){ part.x + part.width / 16, part.y - part.height / 2, part.width * 7 / 8,
                      part.height * 3 / 2 };
  return cst_picture_crop (scene, part, (CstSize){ side, side }, TRUE);
}

static void
add_pin (cairo_surface_t *swatch, CstPin pin, int number)
{
  g_autoptr (cairo_t) cr = cairo_create (swatch);
  g_autofree char *text = number > 0 ? g_strdup_printf ("%d", number) : NULL;
  int side = cairo_image_surface_get_width (swatch),
      radius = side * (text && pin.icon != CST_PIN_BADGE ? 0.24 : 0.34);
  CstRect bounds;

  pin.text = text;
  bounds = cst_pin_measure (&pin, radius);
  cairo_translate (cr, (side - bounds.width) / 2.0 - bounds.x, side / 2.0);
  cst_pin_draw (&pin, radius, cr);
}

/* The topmost near the stroke. Any further off came with the blank record. */
static void
add_painted_pin (cairo_surface_t *swatch, const CstScene *scene)
{
  for (guint i = scene->sketch->pins->len; i > 0; i--) {
    CstPin pin = g_array_index (scene->sketch->pins, CstPin, i - 1);

    if (ABS (pin.x - MIDDLE) < PIN_REACH && ABS (pin.y - MIDDLE) < PIN_REACH) {
      add_pin (swatch, pin, 0);
      return;
    }
  }
}

static void
add_cause (cairo_surface_t *swatch, CstPinIcon icon)
{
  g_autoptr (cairo_t) cr = cairo_create (swatch);
  int side = cairo_image_surface_get_width (swatch);

  cairo_translate (cr, 0.75 * side, 0.25 * side);
  cst_pin_draw (&(CstPin){ .icon = icon, .colour = PIN_COLOUR }, side / 5, cr);
}

static void
strike_out (cairo_surface_t *swatch)
{
  g_autoptr (cairo_t) cr = cairo_create (swatch);
  int side = cairo_image_surface_get_width (swatch);

  cairo_scale (cr, side, side);
  cst_trace_oval (cr, 0.5, 0.5, 0.38, 0.38);
  cst_trace_line (cr, 0.23, 0.23, 0.77, 0.77);
  cst_stroke_in (cr, STRIKE_COLOUR, 0.1);
}

static void
kindle (CstScene *scene)
{
  for (int flame = 0; flame < 3; flame++)
    cst_scene_tile (scene, (CstPoint){ MIDDLE - 1 + flame, MIDDLE + flame % 2 })
      ->glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_FIRE, flame };
}

static cairo_surface_t *
fill_swatch (CstColour colour, int side)
{
  cairo_surface_t *swatch = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (swatch);

  cst_fill_rect (cr, colour, 0, 0, side, side);
  return swatch;
}

static cairo_surface_t *
show_stroke (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  const CstExample *example = find_example (record->id.kind, paint->brush->name);
  g_autoptr (CstRecord) stage = make_stage (record, example);
  g_autoptr (CstRecord) before = cst_record_copy (stage);
  g_autoptr (CstScene) scene = NULL;
  int span = MAX (example->span, 1);
  CstRect cells = { MIDDLE - span / 2, MIDDLE - span / 2, span, span };
  CstPin pin = { .icon = example->icon, .colour = PIN_COLOUR };
  cairo_surface_t *swatch;
  CstMask changed;

  /* A saved game's terrain is shown on a map, by that map's brush. */
  apply (
    stage,
    (CstPaint){ cst_brush_find (cst_domain_of (stage->id.kind), paint->brush->name), paint->value },
    &example->step);
  cst_record_diff (before, stage, &changed);
  if (example->span == 0 && cst_mask_count (&changed) > 0)
    cells = cst_mask_bounds (&changed);

  scene = cst_scene_new (example->burns ? before : stage, look);
  if (example->burns)
    kindle (scene);
  swatch = crop_cells (scene, cells, side);
  if (example->cause)
    add_cause (swatch, example->cause);
  if (pin.icon == CST_PIN_BADGE)
    pin.colour = cst_county_colour (paint->value);
  /* Outside land is no county to a player, so its number would mean nothing. */
  if (pin.icon)
    add_pin (swatch, pin, paint->value == CST_COUNTY_OUTSIDE ? 0 : paint->value);
  else
    add_painted_pin (swatch, scene);
  if (pin.icon && pin.icon != CST_PIN_BADGE && paint->brush->values && paint->value == 0)
    strike_out (swatch);
  return swatch;
}

/* The map as a blank diamond, so that what is left to see is what lies around it. */
static void
mask_map (cairo_surface_t *swatch)
{
  g_autoptr (cairo_t) cr = cairo_create (swatch);
  int side = cairo_image_surface_get_width (swatch);

  cairo_scale (cr, side, side);
  CST_TRACE (cr, { 0.5, 0.24 }, { 0.9, 0.5 }, { 0.5, 0.76 }, { 0.1, 0.5 });
  cst_set_colour (cr, PAPER_COLOUR);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 0.08, 0.04 }, 2, 0);
  cst_stroke_in (cr, INK_COLOUR, 0.035);
}

static cairo_surface_t *
show_surround (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  g_autoptr (CstRecord) stage = make_blank_like (record, FALSE);
  g_autoptr (CstScene) scene = NULL;
  cairo_surface_t *swatch;

  memset (stage->map.visible, paint->brush->detail, sizeof stage->map.visible);
  scene = cst_scene_new (stage, look);
  swatch = crop_cells (scene, (CstRect){ MIDDLE, -9, 3, 3 }, side);
  mask_map (swatch);
  return swatch;
}

static cairo_surface_t *
show_byte (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  g_autoptr (CstRecord) stage = NULL;
  g_autoptr (CstScene) scene = NULL;

  if (!cst_record_id_is_design ((CstRecordId){ cst_painters[record->id.kind].stage }) ||
      !g_str_equal (paint->plane->name, "frame"))
    return fill_swatch (cst_plane_colour (paint->plane, paint->value), side);

  stage = make_blank_like (record, FALSE);
  stage->castle.frame[MIDDLE * CST_CASTLE_SIDE + MIDDLE] = paint->value;
  scene = cst_scene_new (stage, look);
  return crop_cells (scene, (CstRect){ MIDDLE, MIDDLE, 1, 1 }, side);
}

cairo_surface_t *
cst_picture_swatch (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  CstLook plain = { .art = look->art, .season = look->season, .overlays = no_overlays };

  if (paint->plane)
    return show_byte (paint, record, &plain, side);
  if (paint->brush->on_lattice)
    return show_surround (paint, record, &plain, side);

  if (paint->brush->emblem) {
    CstPin pin = paint->brush->emblem (record, paint->brush, paint->value);
    cairo_surface_t *swatch = fill_swatch (cst_colour_light (pin.colour, 0.5), side);

    add_pin (swatch, pin, 0);
    return swatch;
  }

  /* A plot is pegged out only among overlays, and a castle's marker is seen by its pin. */
  plain.overlays = cst_kind_is_isometric (record->id.kind) ? borders_only : NULL;
  return show_stroke (paint, record, &plain, side);
}
