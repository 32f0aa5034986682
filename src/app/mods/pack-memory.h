/* What the export dialog held when it was last closed, for each game folder. */
#pragma once

#include "exchange/mods/mod.h"

typedef struct {
  char *name, *author, *version, *description; /* none is NULL */
  GHashTable *ticks;
} CstPackMemory;

/* New. A folder that has none starts with the author's name from the last that had. */
CstPackMemory *cst_pack_memory_load (GSettings *settings, CstProject *project);
void cst_pack_memory_store (const CstPackMemory *memory, const CstManifest *manifest,
                            GSettings *settings, CstProject *project);
void cst_pack_memory_free (CstPackMemory *memory);

/* As the user last left it, or else @at_first. */
gboolean cst_pack_memory_is_ticked (const CstPackMemory *memory, CstDocument *document,
                                    gboolean at_first);
void cst_pack_memory_set_ticked (CstPackMemory *memory, CstDocument *document, gboolean is_ticked);
