/* A table of how fair a map's starts are. */
#pragma once

#include <gtk/gtk.h>

#include "format/map.h"

/* Fills @grid, in place of what it held. */
void cst_grid_show_balance (GtkGrid *grid, const CstMap *map);
