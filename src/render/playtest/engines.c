/* An engine is a stack of slabs, each drawn from above facing north, turned, and lifted by its
 * height. So one list of parts serves all eight ways that it can face. */
#include "render/motifs/fabric.h"
#include "render/playtest/parts.h"

#define OUTLINE 1.3
#define SHADOW_PER_HEIGHT 0.35
#define PLANK 6 /* a side has a darker line this far apart */

#define BEAM CST_DOOR_COLOUR
#define PLANKS 0xC99B5EFFu
#define HIDE 0xDDC9A0FFu
#define IRON 0x6B727CFFu

#define PARTS(...) ((const CstPart[]){ __VA_ARGS__, { 0 } })
/* clang-format off */
#define WHEELS(x, y) \
  { "M-" #x " -" #y " L-" #x " -12 M" #x " -" #y " L" #x " -12 " \
    "M-" #x " " #y " L-" #x " 12 M" #x " " #y " L" #x " 12", 0x4A3728FF, 7, 0, 9 }

typedef struct {
  const CstPart *under, *over;
  const CstPart *moving[3]; /* between those: at rest, drawn back, and let go */
} Engine;

#define LOG(front, back) \
  PARTS ({ "M0 " #front " L0 " #back, BEAM, 11, 8, 13 }, { "O0 " #front " 8", IRON, 0, 7, 15 })
#define ARM(end, height, load) \
  PARTS ({ "M0 -6 L0 " #end, PLANKS, 6, height, (height) + 3 }, \
         { "O0 " #end " 8.5", BEAM, 0, height, (height) + 5 }, \
         { load, CST_STONE_COLOUR, 0, (height) + 5, (height) + 8 })

static const Engine engines[] = {
  [CST_TROOP_CATAPULTS] = {
    PARTS (WHEELS (27, 30),
           { "M-19 -34 L19 -34 M-19 34 L19 34 M-19 -6 L19 -6", BEAM, 6, 5, 9 },
           { "M-19 -38 L-19 38 M19 -38 L19 38", PLANKS, 7, 5, 11 },
           { "M-19 -16 L-19 -14 M19 -16 L19 -14", PLANKS, 7, 11, 28 },
           { "M-21 -15 L21 -15", CST_LIVERY, 8, 27, 32 }),
    PARTS ({ 0 }),
    { ARM (30, 11, "O0 30 5"), ARM (34, 9, "O0 34 5"), ARM (-24, 36, NULL) } },
  [CST_TROOP_TOWERS] = {
    PARTS (WHEELS (34, 30),
           { "M-29 -32 L29 -32 L29 32 L-29 32 Z", BEAM, 0, 5, 10 },
           { "M-25 -26 L25 -26 L25 26 L-25 26 Z", PLANKS, 0, 10, 36 },
           { "M-25.5 -26.5 L25.5 -26.5 L25.5 26.5 L-25.5 26.5 Z", CST_LIVERY, 0, 36, 44 },
           { "M-28 -29 L28 -29 L28 29 L-28 29 Z", PLANKS, 0, 44, 48 },
           { "M-20 -18 L20 -18 M-20 -6 L20 -6 M-20 6 L20 6 M-20 18 L20 18", BEAM, 0.1, 48, 48 },
           { "M-8 4 L8 4 L8 20 L-8 20 Z", 0x3A2A1CFF, 0, 48, 48 }),
    PARTS ({ "M-26 -16 L-26 -27 M26 -16 L26 -27 M-26 -4 L-26 4 M26 -4 L26 4 M-26 16 L-26 27 "
             "L-16 27 M26 16 L26 27 L16 27 M-4 27 L4 27", HIDE, 5, 48, 55 },
           { "M-15 -28 L15 -28", CST_LIVERY, 4, 48, 62 }),
    { PARTS ({ 0 }), PARTS ({ 0 }), PARTS ({ 0 }) } },
  [CST_TROOP_RAMS] = {
    PARTS (WHEELS (26, 28)),
    PARTS ({ "M-21 -26 L21 -26 L21 34 L-21 34 Z", PLANKS, 0, 8, 17 },
           { "M-24 -29 L24 -29 L24 37 L-24 37 Z", HIDE, 0, 17, 19 },
           { "M-16 -29 L16 -29 L16 37 L-16 37 Z", HIDE, 0, 19, 24 },
           { "M-8 -29 L8 -29 L8 37 L-8 37 Z", CST_LIVERY, 0, 24, 29 },
           { "M0 -31 L0 39", BEAM, 3, 29, 31 }),
    { LOG (-44, 40), LOG (-37, 48), LOG (-58, 26) } },
};
/* clang-format on */

static void
paint_at (cairo_t *cr, const CstPart *part, CstFigurine figurine, CstSpot offset, CstColour colour,
          double spread)
{
  cairo_save (cr);
  cairo_translate (cr, offset.x, offset.y);
  cairo_rotate (cr, figurine.facing * G_PI / 4);
  cst_part_paint (cr, part, colour, spread);
  cairo_restore (cr);
}

static void
draw_slab (cairo_t *cr, const CstPart *part, CstFigurine figurine)
{
  CstColour colour = cst_part_get_colour (part, figurine.party);

  if (figurine.pose == CST_POSE_FALLEN)
    colour = cst_colour_mix (colour, CST_IRON_COLOUR, 0.7);
  for (int z = part->bottom; z <= part->top && part->top > part->bottom; z++)
    paint_at (cr, part, figurine, (CstSpot){ 0, -z }, CST_OUTLINE_COLOUR, OUTLINE);
  for (int z = part->bottom; z < part->top; z++)
    paint_at (cr, part, figurine, (CstSpot){ 0, -z },
              cst_colour_light (colour, (z - part->bottom) % PLANK == PLANK - 1 ? -0.6 : -0.33), 0);
  paint_at (cr, part, figurine, (CstSpot){ 0, -part->top }, colour, 0.3);
}

static void
draw_shadow (cairo_t *cr, const CstPart *const *lists, gsize n_lists, CstFigurine figurine)
{
  cairo_push_group (cr);
  for (gsize i = 0; i < n_lists; i++)
    for (const CstPart *part = lists[i]; part->path; part++)
      for (int z = part->bottom; z <= part->top; z += PLANK)
        paint_at (cr, part, figurine, (CstSpot){ 2 + z * SHADOW_PER_HEIGHT, 2 + z * 0.15 },
                  cst_colour_with_alpha (CST_SHADOW_COLOUR, 0xFF), OUTLINE);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, (CST_SHADOW_COLOUR & 0xFF) / 255.0);
}

void
cst_draw_engine (cairo_t *cr, CstFigurine figurine)
{
  const Engine *engine = &engines[figurine.troop];
  int swing = figurine.pose == CST_POSE_RAISE ? 1 : figurine.pose == CST_POSE_STRIKE ? 2 : 0;
  const CstPart *const lists[] = { engine->under, engine->moving[swing], engine->over };

  cairo_translate (cr, 0, 6);
  draw_shadow (cr, lists, G_N_ELEMENTS (lists), figurine);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const CstPart *part = lists[i]; part->path; part++)
      draw_slab (cr, part, figurine);
}
