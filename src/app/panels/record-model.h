/* What one section of the list holds: CstDocuments, and GtkStringObjects as their headings. Of a
 * saved game it holds only the first document until one of them is shown, so that listing hundreds
 * of saves reads none. */
#pragma once

#include <gtk/gtk.h>

#include "project/project.h"

CstSection cst_section_of (CstDocument *document);
/* Whether it is only a place for a new record. */
gboolean cst_is_free_slot (CstDocument *document);

/* Brings @store up to date, and leaves alone the items that stay. */
void cst_record_model_update (GListStore *store, CstSection section, CstProject *project,
                              CstDocument *shown);
