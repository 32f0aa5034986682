/* Small widgets that several panels make. All text given here is shown as text, never as markup.
 * New widgets are floating. */
#pragma once

#include <adwaita.h>

#include "edit/domain.h"

/* Labels that start at the left: one that wraps, and one line that is cut short. @style is a CSS
 * class, or NULL. */
GtkWidget *cst_text_new (const char *text, const char *style);
GtkWidget *cst_line_new (const char *text, const char *style);
/* Sets the text, and hides the label when there is none. */
void cst_label_show (GtkLabel *label, const char *text);

/* An entry whose Enter presses the dialog's default button. */
GtkWidget *cst_entry_new (const char *name);
/* A toggle button that shows @picture over @caption, which may be NULL. */
GtkWidget *cst_swatch_new (GtkWidget *picture, const char *caption);
GtkWidget *cst_dot_new (CstColour colour);
/* A row of a boxed list. @subtitle may be NULL. */
GtkWidget *cst_row_new (const char *title, const char *subtitle);

/* Gives a control both its tooltip and its accessible name. */
void cst_widget_describe (GtkWidget *widget, const char *name);
/* Makes the tooltip the accessible name of each control under @widget that shows no text. */
void cst_widget_name_by_tooltips (GtkWidget *widget);
void cst_widget_set_style (GtkWidget *widget, const char *style, gboolean on);

/* For callbacks that hold a reference to a widget, and may outlast its window. */
gboolean cst_widget_is_in_open_window (GtkWidget *widget);
/* The first widget of @type in the main window that @widget, or its dialog, belongs to, or NULL. */
gpointer cst_widget_find_in_main_window (GtkWidget *widget, GType type);

/* Fills a grid with a line for each CstFact, in place of what it held. */
void cst_grid_show_facts (GtkGrid *grid, const GArray *facts);
/* Empties a GtkBox, GtkGrid or GtkListBox. */
void cst_container_clear (gpointer container);

/* Makes @store hold @items, each once, by few changes, so that a view keeps its rows and place. */
void cst_list_store_assign (GListStore *store, const GPtrArray *items);

/* Appends an item that activates @action with @target, which it consumes. */
void cst_menu_add (GMenu *menu, const char *text, const char *action, GVariant *target);
