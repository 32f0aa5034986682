/* Changes to the stacks of layers, and the writes that go with them.
 *
 * Taking a layer from the middle hands what it replaced to the layer above, so mods can be removed
 * in any order. */
#pragma once

#include "exchange/mods/ledger.h"
#include "exchange/mods/plan.h"
#include "project/saving.h"

/* Writes the step's record for the mod with this @id, in place of any layer that it has there. */
gboolean cst_layers_put (CstLedger *ledger, const char *id, const CstModStep *step,
                         CstSaving *saving, GError **error);
/* Takes out the layer at @position, which lies on @document. */
gboolean cst_layers_peel (CstLedger *ledger, guint position, CstDocument *document,
                          CstSaving *saving, GError **error);
/* Drops every layer on a record that is being restored, which takes all its mods out at once. */
void cst_layers_forget (CstDocument *document, CstSaving *saving);

/* Refuses a document with unsaved work. */
gboolean cst_layers_check_saved (CstDocument *document, GError **error);
