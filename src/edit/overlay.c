#include "edit/overlay.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"

#define MAX_PIN_CHARS 18

#define CHANGED_COLOUR 0xFF2BD680u

static void
clear_pin (gpointer pin)
{
  g_free (((CstPin *) pin)->text);
}

static void
clear_key (gpointer key)
{
  g_free (((CstKey *) key)->text);
}

CstSketch *
cst_sketch_new (const CstDomain *domain, const CstRecord *record, const CstRecord *original,
                const char *const *ids)
{
  CstSketch *sketch = g_new0 (CstSketch, 1);

  sketch->lines = g_array_new (FALSE, FALSE, sizeof (CstLine));
  sketch->pins = g_array_new (FALSE, FALSE, sizeof (CstPin));
  sketch->legend = g_array_new (FALSE, FALSE, sizeof (CstKey));
  g_array_set_clear_func (sketch->pins, clear_pin);
  g_array_set_clear_func (sketch->legend, clear_key);

  for (const CstOverlay *overlay = domain->overlays; overlay && overlay->id; overlay++) {
    if (!(ids ? g_strv_contains (ids, overlay->id) : overlay->shown_by_default))
      continue;
    if (overlay->part > 0)
      overlay->sketch_part (record, overlay->part, sketch);
    else
      overlay->sketch (record, original, sketch);
  }

  return sketch;
}

void
cst_sketch_free (CstSketch *sketch)
{
  g_array_unref (sketch->lines);
  g_array_unref (sketch->pins);
  g_array_unref (sketch->legend);
  g_free (sketch);
}

static char *
shorten (const char *text)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= MAX_PIN_CHARS)
    return g_strdup (text);

  start = g_utf8_substring (text, 0, MAX_PIN_CHARS - 2);
  return g_strconcat (g_strchomp (start), "…", NULL);
}

void
cst_sketch_add_pin (CstSketch *sketch, double x, double y, CstPinIcon icon, CstColour colour,
                    const char *text)
{
  CstPin pin = { x, y, icon, colour, text ? shorten (text) : NULL };

  g_array_append_val (sketch->pins, pin);
}

void
cst_sketch_add_line (CstSketch *sketch, CstPoint from, CstPoint to, CstLineStyle style,
                     CstColour colour)
{
  CstLine line = { from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5, style, colour };

  g_array_append_val (sketch->lines, line);
}

void
cst_sketch_add_key (CstSketch *sketch, CstColour colour, const char *text)
{
  CstKey key = { colour, g_strdup (text) };

  g_array_append_val (sketch->legend, key);
}

void
cst_sketch_wash (CstSketch *sketch, const CstMask *mask, CstColour colour, const char *text)
{
  int n_cells = mask->size.width * mask->size.height;

  g_return_if_fail (n_cells <= CST_CASTLE_CELLS);

  for (int cell = 0; cell < n_cells; cell++)
    if (mask->cells[cell])
      sketch->wash[cell] = colour;
  cst_sketch_add_key (sketch, colour, text);
}

void
cst_sketch_changes (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  CstMask changed;

  cst_record_diff (record, original ? original : record, &changed);
  cst_sketch_wash (sketch, &changed, CHANGED_COLOUR, _ ("Differs from the original game"));
}
