/* Which slot each of a mod's maps goes to. */
#pragma once

#include "exchange/mods/installed.h"

/* For the slot of a mod's first map. With either, a mod that is installed in any version stays
 * where it is. */
enum {
  CST_MOD_OWN_SLOTS = -1,  /* each map goes where it was packed from */
  CST_MOD_FREE_SLOTS = -2, /* as cst_mod_suggest_slot() says */
};

/* The first of enough free slots in a row for the mod's maps; CST_MOD_OWN_SLOTS when there are
 * none, or the maps' own slots are free. */
int cst_mod_suggest_slot (const CstMod *mod, CstProject *project);

/* A new array with the CstRecordId that each of the mod's records gets. The first map goes to
 * @slot and the others follow it. @earlier, which may be NULL, is the version that is installed. */
GArray *cst_mod_assign_slots (const CstMod *mod, CstProject *project, int slot,
                              const CstInstalledMod *earlier);
