/* Widgets that are built from a file in ui/. Both calls are for final types. */
#pragma once

#include <adwaita.h>

#define CST_UI(name) "/io/github/castellan_editor/Castellan/" name ".ui"

/* Sets the template, and gives a class that has no dispose of its own one that disposes of it. */
void cst_widget_class_set_template (GtkWidgetClass *klass, const char *resource);
/* For a class's own dispose, just before it chains up. */
void cst_widget_dispose_template (gpointer widget);
