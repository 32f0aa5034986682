/* A mod: a manifest and some records, in one JSON file. See docs/reference/mods.md.
 *
 * Mods come from strangers. Their texts are valid UTF-8 of bounded length without control
 * characters, but must still be shown as plain text, never as markup. */
#pragma once

#include "project/project.h"
#include "store/place.h"

#define CST_MOD_EXTENSION ".l2mod"

/* To read only, so any thread may hold one. No string is NULL. */
typedef struct {
  char *name, *author, *version, *description;
  char *id;           /* a checksum of what it holds, which saving its file anew does not change */
  char *id_1;         /* the one that the first release gave it, or empty */
  GStrv needs;        /* the game's files that its records go into */
  GPtrArray *records; /* CstRecords. A scenario's has its whole save, and its map as companion */
  GArray *places;     /* the CstPlace that each of those was packed from */
  GArray *left_out;   /* the CstPlaces that cst_mod_narrow() took away */
} CstMod;

typedef struct {
  const char *name, *author, *version, *description; /* all but the name may be NULL */
} CstManifest;

/* From the present records of @documents, which a mod must be able to hold. A saved game brings
 * its map along. */
CstMod *cst_mod_pack (const CstManifest *manifest, const GPtrArray *documents, GError **error);
/* The same mod with only the records for which @chosen is set, and the maps of their scenarios. */
CstMod *cst_mod_narrow (const CstMod *mod, const gboolean *chosen);
CstMod *cst_mod_ref (const CstMod *mod);
void cst_mod_unref (CstMod *mod);

/* Whether a mod can hold the document, and whether it also differs from the original game. */
gboolean cst_mod_can_hold (CstDocument *document);
gboolean cst_mod_suggests (CstDocument *document);
/* A new name for a mod that starts with @document. */
char *cst_mod_suggest_name (CstDocument *document);

CstPlace cst_mod_get_place (const CstMod *mod, guint position);

GBytes *cst_mod_to_bytes (const CstMod *mod);
/* Also takes a zip with one mod in it. */
CstMod *cst_mod_parse (GBytes *bytes, GError **error);
/* The same to and from a file, which errors name. */
gboolean cst_mod_save (const CstMod *mod, const char *path, GError **error);
CstMod *cst_mod_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstMod, cst_mod_unref)
