/* What installed mods have replaced: one layer for each record that a mod wrote, oldest first.
 *
 * Layers on one record form a stack. Taking one from the middle hands what it replaced to the
 * layer above, so mods can be removed in any order. */
#pragma once

#include "exchange/mods/mod.h"
#include "project/saving.h"

/* Puts each of the CstModSteps into @saving, with a layer for it. */
gboolean cst_layers_add (const CstMod *mod, const GPtrArray *steps, CstSaving *saving,
                         GError **error);
/* Takes the mod's layers out of @saving. Refused when it has none. */
gboolean cst_layers_remove (const CstMod *mod, CstProject *project, CstSaving *saving,
                            GError **error);
/* Drops every layer on a record that is being restored, which takes all its mods out at once. */
void cst_layers_forget (CstDocument *document, CstSaving *saving);
