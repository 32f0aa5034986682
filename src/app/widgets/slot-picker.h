/* A choice among slots, which says underneath what taking the chosen one means. */
#pragma once

#include <gtk/gtk.h>

#include "project/project.h"

#define CST_TYPE_SLOT_PICKER (cst_slot_picker_get_type ())
G_DECLARE_FINAL_TYPE (CstSlotPicker, cst_slot_picker, CST, SLOT_PICKER, GtkBox)

/* The free map slots and, with @used_too, then the others; or all of a family of kinds, starting on
 * @current if it is one. Each returns NULL when there is no such slot. */
GtkWidget *cst_slot_picker_new_for_maps (CstProject *project, gboolean used_too);
GtkWidget *cst_slot_picker_new_for_family (CstProject *project, CstKind family,
                                           CstDocument *current);

/* The project's. It can be watched as the "document" property. */
CstDocument *cst_slot_picker_get_document (CstSlotPicker *self);
void cst_slot_picker_set_document (CstSlotPicker *self, CstDocument *document);
