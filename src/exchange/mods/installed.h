/* The mods that a game has, and what has become of each of their records. */
#pragma once

#include "exchange/mods/mod.h"

typedef enum {
  CST_PART_IN_USE,
  CST_PART_COVERED, /* another mod has since replaced it */
  CST_PART_EDITED,  /* by the user or, of a scenario, by playing and saving over it */
} CstPartState;

/* One record of an installed mod. */
typedef struct {
  CstDocument *document; /* where it went; the project's */
  CstRecord *record;     /* as the mod has it or, where that was not kept, as it is now */
  char *title;
  char *source; /* from cst_source_dup_key(), or empty */
  CstPartState state;
  char *covered_by; /* the name of that other mod, or NULL */
} CstInstalledPart;

/* No string is NULL. The first release kept no manifest, so one of its mods has no author or
 * version, and is named after its first record. */
typedef struct {
  char *id, *name, *author, *version, *description;
  gboolean has_manifest;
  GPtrArray *parts; /* CstInstalledParts, at least one */
} CstInstalledMod;

/* How much of an id is shown, and is enough to name a mod. */
#define CST_SHORT_ID_LENGTH 8

/* A new array of CstInstalledMods, in the order of their installing. */
GPtrArray *cst_mods_list (CstProject *project, GError **error);

/* These borrow from such an array, or give NULL. The one that is @mod itself; that, or else the
 * one that is another version of it; and the one whose work @document holds now. */
const CstInstalledMod *cst_mods_find_same (const GPtrArray *installed, const CstMod *mod);
const CstInstalledMod *cst_mods_find_any_version (const GPtrArray *installed, const CstMod *mod);
const CstInstalledMod *cst_mods_find_owner (const GPtrArray *installed, CstDocument *document);
/* By its name, in any letter case, or by its short id. Refused when there is none, and fails with
 * CST_ERROR_USAGE when there are several. */
const CstInstalledMod *cst_mods_find_named (const GPtrArray *installed, const char *name,
                                            GError **error);

/* The project's document that the mod is played from: its last scenario, or else its first part. */
CstDocument *cst_installed_mod_get_entrance (const CstInstalledMod *mod);

gboolean cst_mod_is_installed (const CstMod *mod, CstProject *project);
/* Less than 0 when @a is the older, so that 1.9 comes before 1.10. */
int cst_mod_compare_versions (const char *a, const char *b);

/* A word for scripts, and a new phrase for people that is empty for a part in use. */
const char *cst_part_state_get_id (CstPartState state);
char *cst_installed_part_describe (const CstInstalledPart *part);
