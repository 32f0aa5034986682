/* Putting a mod into a game, and taking it out again, each in one transaction. What was skipped or
 * left alone comes as the project's notices. */
#pragma once

#include "exchange/mods/plan.h"

/* Carries out cst_mod_plan(), in place of any other version of the mod. Also refused while a target
 * has unsaved work. Cancelling changes nothing. */
gboolean cst_mod_install (const CstMod *mod, CstProject *project, int slot, gboolean force,
                          GCancellable *cancellable, GError **error);

/* Put back what the mod replaced, except where the user or another mod has written since. @id is a
 * CstInstalledMod's. */
gboolean cst_mod_remove (const CstMod *mod, CstProject *project, GError **error);
gboolean cst_mod_remove_installed (const char *id, CstProject *project, GCancellable *cancellable,
                                   GError **error);
