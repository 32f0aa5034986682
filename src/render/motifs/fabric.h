/* The colours and proportions that the pieces of a castle share. Lengths are in cells. */
#pragma once

#include "render/motifs/pen.h"

#define CST_STONE_COLOUR 0xB4B2AAFFu
#define CST_TIMBER_COLOUR 0xB4854FFFu
#define CST_DOOR_COLOUR 0x7C4F2CFFu
#define CST_IRON_COLOUR 0x33363CFFu

/* For each step of height: how far a wall's south face hangs, and how far its shadow falls. */
#define CST_FACE_PER_HEIGHT 0.21
#define CST_SHADOW_PER_HEIGHT 0.245

/* The higher, the lighter. */
static inline CstColour
cst_fabric_colour (const CstPen *pen, int height)
{
  return cst_colour_light (pen->style->material == CST_MATERIAL_WOOD ? CST_TIMBER_COLOUR
                                                                     : CST_STONE_COLOUR,
                           0.11 * (height - 2.6));
}

/* Flagstones or planks over one cell, which run on into those of the next. */
void cst_fabric_pave (CstPen *pen, CstColour colour);
