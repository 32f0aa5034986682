/* A swatch is a picture of the brush at work: a real stroke on a scratch record, cropped to what
 * it changed. A new brush needs a row here only when it needs something to work on. */
#include "render/picture.h"

#include "campaign/live.h"
#include "project/domains.h"
#include "render/pen.h"
#include "render/pin.h"
#include "render/raster.h"
#include "render/scene-private.h"

#define MIDDLE 32
#define MAX_SETUP 2
#define WOODEN_CASTLE 0
#define STONE_CASTLE 2
#define PIN_COLOUR 0xF2C23CFFu

/* A stroke between two points, counted from the middle of the grid. */
typedef struct {
  const char *brush;
  CstShape shape;
  CstPoint from, to;
} Step;

typedef struct {
  Step step;
  Step setup[MAX_SETUP]; /* for a siege, on its design */
  int span;              /* cells shown about the middle; 0 for those that the stroke changed */
  CstPinIcon icon;       /* shown over it with the brush's number */
} Example;

static const char *const no_overlays[] = { NULL };

/* clang-format off */
#define LAND { "county:1", CST_SHAPE_RECT, { -6, -6 }, { 6, 6 } }
#define RING { "wall", CST_SHAPE_RECT, { -12, -20 }, { 12, 1 } }
#define GATE { "gate", CST_SHAPE_LINE, { -2, 1 }, { -2, 1 } }
#define AREA(brush, west, north, east, south) { brush, CST_SHAPE_RECT, { west, north }, { east, south } }

static const Example map_examples[] = {
  { AREA ("county", -3, -3, 3, 3), { LAND }, 1 },
  { AREA ("sea", 0, -5, 5, 5), { LAND }, 2 },
  { { "road", CST_SHAPE_LINE, { -3, 0 }, { 3, 0 } }, { LAND }, 1 },
  { { "start" }, { LAND, { "castle" } }, 0, CST_PIN_START },
  { { "route" }, { LAND, { "town" } }, 0, CST_PIN_MERCHANT },
  { { NULL }, { LAND } },
};

static const Example design_examples[] = {
  { AREA ("wall", -1, -1, 14, 14), { { NULL } }, 5 },
  { GATE, { RING } },
  { { "drawbridge", CST_SHAPE_LINE, { -2, 1 }, { -2, 1 } }, { RING }, 6 },
  { { "stairs", CST_SHAPE_LINE, { 0, -1 }, { 0, -1 } }, { RING }, 4 },
  { AREA ("moat", -1, -1, 1, 1), { { NULL } }, 3 },
  { { "flag" }, { { NULL } }, 3 },
  { { NULL } },
};

static const Example siege_examples[] = {
  { AREA ("rubble", -1, -1, 1, 1), { RING }, 5 },
  { AREA ("fill-moat", 0, -1, 0, 1), { AREA ("moat", -9, -1, 9, 1) }, 3 },
  { AREA ("open-gate", 0, 1, 0, 1), { RING, GATE }, 6 },
  { { "burn" }, { { "house", CST_SHAPE_LINE, { -1, -1 }, { -1, -1 } } }, 4 },
  { AREA ("siege-tower", 0, 3, 0, 3), { RING } },
  { { "gate" }, { RING, GATE }, 6 },
  { { "oil" }, { { NULL } }, 1, CST_PIN_OIL },
  { { NULL }, { RING }, 5 },
};
/* clang-format on */

static const Example *
find_example (CstKind kind, const char *brush)
{
  const Example *example = kind == CST_KIND_MAP     ? map_examples
                           : kind == CST_KIND_SIEGE ? siege_examples
                                                    : design_examples;

  while (example->step.brush && !g_str_equal (example->step.brush, brush))
    example++;
  return example;
}

/* A refused stroke leaves the ground that it was tried on, which is still a picture. */
static void
apply (CstRecord *record, CstPaint paint, const Step *step)
{
  CstPoint points[] = { { MIDDLE + step->from.x, MIDDLE + step->from.y },
                        { MIDDLE + step->to.x, MIDDLE + step->to.y } };
  gboolean is_point = cst_point_equal (step->from, step->to);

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
make_blank_like (const CstRecord *record)
{
  gboolean is_map = cst_layout_of (record->id.kind)->size.width == CST_MAP_SIDE;
  gboolean is_wood = !is_map && is_wooden (record);
  CstRecord *blank = cst_record_new (
    is_map ? (CstRecordId){ CST_KIND_MAP }
           : (CstRecordId){ CST_KIND_CASTLE, is_wood ? WOODEN_CASTLE : STONE_CASTLE });

  cst_domain_of (blank->id.kind)->clear (blank);
  return blank;
}

static CstRecord *
make_stage (const CstRecord *record, const Example *example)
{
  CstRecord *stage = make_blank_like (record);
  CstRecord *siege;

  for (const Step *step = example->setup; step < example->setup + MAX_SETUP && step->brush;
       step++) {
    CstPaint paint;

    if (cst_paint_parse (&paint, cst_domain_of (stage->id.kind), stage->id.kind, step->brush, NULL))
      apply (stage, paint, step);
  }
  if (record->id.kind != CST_KIND_SIEGE)
    return stage;

  siege = cst_record_new (record->id);
  siege->companion = stage;
  return siege;
}

/* The cells whose pictures differ, with all that stands on them. */
static CstRect
find_change (const CstScene *before, const CstScene *after)
{
  CstRect change = { 0 };

  for (CstPoint at = { 0 }; at.y < after->cells.height; at.y++) {
    for (at.x = 0; at.x < after->cells.width; at.x++) {
      const CstStack *now = cst_scene_tile (after, at);
      int side = cst_stamp_get_side (now->stamps[CST_LAYER_TALL]);

      if (memcmp (now->stamps, cst_scene_tile (before, at)->stamps, sizeof now->stamps) != 0)
        change = cst_rect_union (change, (CstRect){ at.x, at.y + 1 - side, side, side });
    }
  }
  return change;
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
  int side = cairo_image_surface_get_width (swatch), radius = side * (text ? 0.24 : 0.36);
  CstRect bounds;

  pin.text = text;
  bounds = cst_pin_measure (&pin, radius);
  cairo_translate (cr, (side - bounds.width) / 2.0 - bounds.x, side / 2.0);
  cst_pin_draw (&pin, radius, cr);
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
  const Example *example = find_example (record->id.kind, paint->brush->name);
  g_autoptr (CstRecord) stage = make_stage (record, example);
  g_autoptr (CstScene) before = cst_scene_new (stage, look);
  g_autoptr (CstScene) after = NULL;
  int span = MAX (example->span, 1);
  CstRect cells = { 0 };
  cairo_surface_t *swatch;
  const GArray *pins;

  apply (stage, *paint, &example->step);
  after = cst_scene_new (stage, look);
  pins = after->sketch->pins;
  if (example->span == 0)
    cells = find_change (before, after);
  if (cells.width == 0)
    cells = (CstRect){ MIDDLE - span / 2, MIDDLE - span / 2, span, span };

  swatch = crop_cells (after, cells, side);
  if (example->icon)
    add_pin (swatch, (CstPin){ .icon = example->icon, .colour = PIN_COLOUR }, paint->value);
  else if (pins->len > before->sketch->pins->len)
    add_pin (swatch, g_array_index (pins, CstPin, pins->len - 1), 0);
  return swatch;
}

static cairo_surface_t *
show_surround (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  g_autoptr (CstRecord) stage = make_blank_like (record);
  g_autoptr (CstScene) scene = NULL;

  memset (stage->map.visible, paint->brush->detail, sizeof stage->map.visible);
  scene = cst_scene_new (stage, look);
  return crop_cells (scene, (CstRect){ MIDDLE, -3, 3, 3 }, side);
}

static cairo_surface_t *
show_byte (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  g_autoptr (CstRecord) stage = NULL;
  g_autoptr (CstScene) scene = NULL;

  if (paint->plane->size.width != CST_CASTLE_SIDE || !g_str_equal (paint->plane->name, "frame"))
    return fill_swatch (cst_plane_colour (paint->plane, paint->value), side);

  stage = make_blank_like (record);
  stage->castle.frame[MIDDLE * CST_CASTLE_SIDE + MIDDLE] = paint->value;
  scene = cst_scene_new (stage, look);
  return crop_cells (scene, (CstRect){ MIDDLE, MIDDLE, 1, 1 }, side);
}

cairo_surface_t *
cst_picture_swatch (const CstPaint *paint, const CstRecord *record, const CstLook *look, int side)
{
  CstLook plain = { .art = look->art, .season = look->season, .overlays = no_overlays };
  cairo_surface_t *swatch;
  CstColour colour;

  if (paint->plane)
    return show_byte (paint, record, &plain, side);
  if (paint->brush->on_lattice)
    return show_surround (paint, record, &plain, side);

  if (record->id.kind == CST_KIND_LIVE) {
    colour = cst_live_get_realm (record, paint->value).colour;
    swatch = fill_swatch (cst_colour_light (colour, 0.5), side);
    add_pin (swatch, (CstPin){ .icon = CST_PIN_SHIELD, .colour = colour }, 0);
    return swatch;
  }

  /* A county is seen by its tint, and a castle's marker by its pin. */
  if (record->id.kind != CST_KIND_MAP || g_str_equal (paint->brush->name, "county"))
    plain.overlays = NULL;
  return show_stroke (paint, record, &plain, side);
}
