/* A table of how fair a map's starts are. */
#pragma once

#include <gtk/gtk.h>

#include "format/map.h"

/* Fills @box, in place of what it held. */
void cst_box_show_balance (GtkBox *box, const CstMap *map);
