/* A mod: a manifest and some maps and castles, in one JSON file. See docs/reference/mods.md.
 *
 * Mods come from strangers. Their texts are valid UTF-8 of bounded length without control
 * characters, but must still be shown as plain text, never as markup. */
#pragma once

#include "project/project.h"

#define CST_MOD_EXTENSION ".l2mod"

/* To read only. No string is NULL. */
typedef struct {
  char *name, *author, *version, *description;
  GStrv needs;        /* the game's files that its records go into */
  GPtrArray *records; /* CstRecords, each with the id that it was packed from */
} CstMod;

typedef struct {
  const char *name, *author, *version, *description; /* all but the name may be NULL */
} CstManifest;

/* From the present records of @documents, which must be maps in use and castles. */
CstMod *cst_mod_pack (const CstManifest *manifest, const GPtrArray *documents, GError **error);
void cst_mod_free (CstMod *mod);

/* Whether a mod can hold the document, and whether it also differs from the original game. */
gboolean cst_mod_can_hold (CstDocument *document);
gboolean cst_mod_suggests (CstDocument *document);

GBytes *cst_mod_to_bytes (const CstMod *mod);
CstMod *cst_mod_parse (GBytes *bytes, GError **error);
/* The same to and from a file, which errors name. */
gboolean cst_mod_save (const CstMod *mod, const char *path, GError **error);
CstMod *cst_mod_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstMod, cst_mod_free)
