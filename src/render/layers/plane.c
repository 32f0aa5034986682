/* The views of bytes: one plane in false colour, and a map's visible lattice. */
#include "render/layers/layers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "campaign/paint/counties.h"
#include "render/motifs/motifs.h"
#include "render/pin.h"

#define ZERO_COLOUR 0x262B33FFu
#define GOLDEN_TURN 0.381966

typedef enum {
  LATTICE_LAND,
  LATTICE_SEA,
  LATTICE_STRAY,
  LATTICE_COVERED_LAND,
  LATTICE_COVERED_SEA,
  N_LATTICE_KEYS,
} LatticeKey;

static const struct {
  CstColour colour;
  const char *text;
} lattice_keys[N_LATTICE_KEYS] = {
  { 0x6FAE4AFF, N_ ("Surrounding land") },
  { 0x2F74B0FF, N_ ("Surrounding sea") },
  { 0xC04CA8FF, N_ ("Another value, shown as sea") },
  { 0xD5D8CCFF, N_ ("Covered by the map’s land") },
  { 0x9EAAB6FF, N_ ("Covered by the map’s sea") },
};

/* Near values get far hues, so that runs of frames stay apart. */
CstColour
cst_plane_colour (const CstPlane *plane, guint8 value)
{
  CstColour colour = 0xFF;

  if (g_str_equal (plane->name, "county"))
    return cst_county_colour (value);
  if (value == 0)
    return ZERO_COLOUR;

  for (int channel = 0; channel < 3; channel++) {
    double wave = cos (2 * G_PI * (value * GOLDEN_TURN + channel / 3.0));

    colour |= (CstColour) (125 + 22 * (value % 3) + 80 * wave) << (24 - 8 * channel);
  }
  return colour;
}

static void
show_value (CstStack *tile, CstColour colour, guint8 value, gboolean is_hex)
{
  tile->tint = colour;
  tile->glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_VALUE, value,
                                            (cst_colour_is_dark (colour) ? CST_VALUE_LIGHT : 0) |
                                              (is_hex ? CST_VALUE_HEX : 0) };
}

void
cst_draw_value (CstPen *pen)
{
  CstSpot middle = cst_pen_locate (pen, 0.5, 0.5, 0);
  gboolean is_zero = pen->glyph.variant == 0;
  char text[4];

  g_snprintf (text, sizeof text, pen->glyph.shape & CST_VALUE_HEX ? "%02X" : "%u",
              pen->glyph.variant);
  cairo_translate (pen->cr, middle.x, middle.y);
  cst_show_text (pen->cr, text, 13,
                 (pen->glyph.shape & CST_VALUE_LIGHT ? 0xFFFFFF00 : 0) | (is_zero ? 0x50 : 0xE0));
}

/* Flags, and all of a castle's bytes, are known by their hexadecimal values. */
void
cst_scene_lay_plane (CstScene *scene, const CstRecord *record, const CstPlane *plane)
{
  gboolean is_hex = !cst_kind_is_isometric (record->id.kind) || g_str_equal (plane->name, "flags");
  CstColour colours[G_MAXUINT8 + 1] = { 0 };

  for (CstPoint at = { 0 }; at.y < plane->size.height; at.y++) {
    for (at.x = 0; at.x < plane->size.width; at.x++) {
      guint8 value = cst_record_get (record, plane, at);

      if (!colours[value])
        colours[value] = cst_plane_colour (plane, value);
      show_value (cst_scene_slot (scene, at), colours[value], value, is_hex);
    }
  }
  for (guint value = 0; value < G_N_ELEMENTS (colours); value++) {
    char text[8];

    g_snprintf (text, sizeof text, is_hex ? "0x%02X" : "%u", value);
    if (colours[value])
      cst_sketch_add_key (scene->sketch, colours[value], text);
  }
}

static LatticeKey
lattice_key (const CstMap *map, CstPoint cell, guint8 value)
{
  if (cst_map_contains (cell))
    return cst_map_thing (map, cell) == CST_THING_SEA ? LATTICE_COVERED_SEA : LATTICE_COVERED_LAND;
  if (value == CST_SURROUND_LAND)
    return LATTICE_LAND;

  return value == CST_SURROUND_SEA ? LATTICE_SEA : LATTICE_STRAY;
}

void
cst_scene_lay_lattice (CstScene *scene, const CstRecord *record)
{
  guint used = 0;

  for (int i = 0; i < scene->slots.width * scene->slots.height; i++)
    scene->tiles[i].tint = ZERO_COLOUR;

  for (int i = 0; i < CST_LATTICE_CELLS; i++) {
    CstPoint slot = { i % CST_LATTICE_COLUMNS, i / CST_LATTICE_COLUMNS };
    LatticeKey key = lattice_key (&record->map, cst_lattice_to_cell (slot), record->map.visible[i]);

    show_value (cst_scene_slot (scene, slot),
                cst_colour_light (lattice_keys[key].colour, slot.y % 2 ? -0.06 : 0),
                record->map.visible[i], FALSE);
    used |= 1 << key;
  }
  for (LatticeKey key = 0; key < N_LATTICE_KEYS; key++)
    if (used >> key & 1)
      cst_sketch_add_key (scene->sketch, lattice_keys[key].colour, _ (lattice_keys[key].text));
}
