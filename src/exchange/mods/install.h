/* Putting a mod into a game, and taking it out again. What was skipped or left alone comes as the
 * project's notices. */
#pragma once

#include "exchange/mods/mod.h"

/* For the slot of a mod's first map. */
enum {
  CST_MOD_OWN_SLOTS = -1, /* each map goes where it was packed from */
};

/* Where one of the mod's records would go. */
typedef struct {
  CstRecord *record;   /* as it would be there */
  CstDocument *target; /* the project's */
  gboolean replaces;   /* whether the target holds something else now */
  GPtrArray *problems; /* the CstProblems that it would have there */
} CstModStep;

/* The first of enough free slots in a row for the mod's maps; CST_MOD_OWN_SLOTS when there are
 * none, or the maps' own slots are free. */
int cst_mod_suggest_slot (const CstMod *mod, CstProject *project);

/* A new array of CstModSteps, one for each record. The first map goes to @slot and the others
 * follow it. Fails when the game lacks a file or a slot. */
GPtrArray *cst_mod_plan (const CstMod *mod, CstProject *project, int slot, GError **error);
/* The same, but refused when a map has an error, unless @force is set. */
GPtrArray *cst_mod_plan_playable (const CstMod *mod, CstProject *project, int slot, gboolean force,
                                  GError **error);

/* Carries that plan out in one transaction. Refused while a target has unsaved work. */
gboolean cst_mod_install (const CstMod *mod, CstProject *project, int slot, gboolean force,
                          GError **error);
/* Writes just the files that installing would change, and a note, into @folder. The game's own
 * folder is left alone. Returns a new list of their names. */
GStrv cst_mod_export_files (const CstMod *mod, CstProject *project, int slot, gboolean force,
                            const char *folder, GError **error);

gboolean cst_mod_is_installed (const CstMod *mod, CstProject *project);
/* Puts back what the mod replaced, except where the user or another mod has written since. */
gboolean cst_mod_remove (const CstMod *mod, CstProject *project, GError **error);
