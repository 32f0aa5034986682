/* One table of keys, which both binds them and lists them for the user. */
#pragma once

#include "app/dialogs/command-search.h"

void cst_shortcuts_install (GtkWindow *window);
void cst_shortcuts_present (GtkWindow *parent);
/* Adds each command that has a key. */
void cst_shortcuts_offer (CstCommandSearch *search);
