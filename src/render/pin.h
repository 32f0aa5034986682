/* The picture of a pin: haloed text, or a disc with an icon. @radius is that of the disc, in
 * pixels, and sets the size of text too. */
#pragma once

#include <cairo.h>

#include "edit/overlay.h"

/* Both are about the pin's own point. */
CstRect cst_pin_measure (const CstPin *pin, int radius);
void cst_pin_draw (const CstPin *pin, int radius, cairo_t *cr);

/* Draws bold text with its middle at the origin. */
void cst_show_text (cairo_t *cr, const char *text, double size, CstColour colour);
