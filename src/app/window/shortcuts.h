/* One table of keys, which both binds them and lists them for the user. */
#pragma once

#include <gtk/gtk.h>

void cst_shortcuts_install (GtkWindow *window);
void cst_shortcuts_present (GtkWindow *parent);
