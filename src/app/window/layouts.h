/* Shortcuts on keyboard layouts that lack their keys. */
#pragma once

#include <gtk/gtk.h>

/* A new controller for the window of @shortcuts, to be added before them so that it gets the keys
 * that they leave. It takes a letter of another alphabet, or a key of the row of digits, for what
 * lies in its place on a US keyboard. */
GtkEventController *cst_layout_fallback_new (GtkShortcutController *shortcuts);
