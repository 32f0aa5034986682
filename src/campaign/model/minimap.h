/* The 128×128 picture by which the game shows a map, with the county under each pixel. */
#pragma once

#include "format/map.h"

/* The palette entries of a minimap. The game recolours the rim and fills by the county's owner. */
typedef enum {
  CST_MINIMAP_SEA = 0,
  CST_MINIMAP_RIM = 10, /* turns white around the selected county */
  CST_MINIMAP_DARK = 11,
  CST_MINIMAP_MID = 12,
  CST_MINIMAP_LIGHT = 13,
  CST_MINIMAP_INK = 63,
} CstMinimapColour;

/* Redraws the map's minimap in the game's style. It depends on the county plane alone. */
void cst_minimap_draw (CstMap *map);

/* Makes the map's minimap from a picture of any size: rows of straight R, G, B, A bytes, @stride
 * bytes apart. Clear or blue pixels are sea, near-black ones are ink, and the rest is land in the
 * nearest of the game's four greens. The county plane, stretched over that land, says what a click
 * selects, unless the picture is the old one touched up: then what looks the same stays the same.
 * It leaves `keep_minimap` to the caller. */
void cst_minimap_import (CstMap *map, const guint8 *pixels, int width, int height, gsize stride);
