#include "render/playtest/parts.h"

#include "siege/model/sides.h"

CstColour
cst_party_get_colour (CstParty party)
{
  return party == CST_PARTY_ATTACKER ? CST_ATTACKERS_COLOUR : CST_DEFENDERS_COLOUR;
}

CstColour
cst_part_get_colour (const CstPart *part, CstParty party)
{
  static const double lights[] = { [CST_LIVERY_DARK] = -0.4, [CST_LIVERY_LIGHT] = 0.3 };

  return part->colour < G_N_ELEMENTS (lights)
           ? cst_colour_light (cst_party_get_colour (party), lights[part->colour])
           : part->colour;
}

void
cst_part_paint (cairo_t *cr, const CstPart *part, CstColour colour, double spread)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, part->width + 2 * spread);
  cst_set_colour (cr, colour);
  cst_trace_path (cr, part->path);
  if (part->width == 0)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}
