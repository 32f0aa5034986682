/* A search over whatever the window can do or show. The caller says what there is to find. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_COMMAND_SEARCH (cst_command_search_get_type ())
G_DECLARE_FINAL_TYPE (CstCommandSearch, cst_command_search, CST, COMMAND_SEARCH, AdwWindow)

/* Presents an empty search. */
CstCommandSearch *cst_command_search_present (GtkWindow *parent);
/* Choosing it activates @action, such as "win.tool", on the parent. Both texts are searched.
 * @target, which may be NULL, is consumed if floating. A command that is there already, or that the
 * parent has switched off, is left out. */
void cst_command_search_add (CstCommandSearch *self, const char *title, const char *group,
                             const char *action, GVariant *target);
