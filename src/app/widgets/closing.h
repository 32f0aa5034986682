/* What must happen to any window or dialog while all its widgets are still there. */
#pragma once

#include <gtk/gtk.h>

/* Call it as @window is unrealized. */
void cst_prepare_for_closing (GtkWindow *window);
