/* A drop-down of texts that come from a file: they may change, and be of any length. */
#pragma once

#include <gtk/gtk.h>

/* A new floating GtkDropDown. */
GtkWidget *cst_choice_new (void);
/* Leaves the list alone, and so open if it is, when it has these @labels already. */
void cst_choice_show (GtkWidget *choice, const char *const *labels, guint selected);
