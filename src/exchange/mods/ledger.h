/* What a game folder remembers of its mods, in one private file.
 *
 * Each record that a mod wrote is a layer, and layers on one record form a stack. Version 1 kept
 * only layers, and only a checksum of what they wrote. */
#pragma once

#include "store/place.h"

typedef struct {
  char *id;
  char *name, *author, *version, *description; /* all empty for a mod from version 1 */
} CstLedgerMod;

typedef struct {
  char *mod;        /* its id */
  char *key;        /* of the place that was written */
  char *source;     /* the key of the place in the mod; empty from version 1 */
  GVariant *before; /* the record that was replaced, of CST_STORED_TYPE */
  GVariant *after;  /* and the one that was written; empty from version 1 */
  char *checksum_1; /* of that, only from version 1 */
} CstLayer;

/* A file that a mod added. */
typedef struct {
  char *mod;
  char *name;
  char *source; /* its name in the mod */
  char *checksum;
  GStrv records; /* the ids of those that the mod brought */
} CstAddedFile;

/* Each array owns its items, oldest first. */
typedef struct {
  GPtrArray *mods, *layers, *files;
} CstLedger;

/* Empty where there is no file. */
CstLedger *cst_ledger_read (CstStage *stage, GError **error);
/* Leaves out the mods that have neither a layer nor a file. */
void cst_ledger_write (const CstLedger *ledger, CstStage *stage);
void cst_ledger_free (CstLedger *ledger);

/* Borrowed, or NULL. */
CstLedgerMod *cst_ledger_find_mod (const CstLedger *ledger, const char *id);
/* Borrowed: the layer that lies on the one at @position, or NULL. */
CstLayer *cst_ledger_find_above (const CstLedger *ledger, CstStage *stage, guint position);

/* Whether @record is what the layer wrote. */
gboolean cst_layer_wrote (const CstLayer *layer, const CstRecord *record);
/* Whether the file is there, and as the mod left it. */
gboolean cst_added_file_is_untouched (const CstAddedFile *file, CstStage *stage);
/* A new key for a place in a mod, which is the same in every version of that mod. */
char *cst_source_dup_key (CstPlace place);
/* Whether one of an array of CstPlaces has that key. */
gboolean cst_sources_hold (const GArray *places, const char *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstLedger, cst_ledger_free)
