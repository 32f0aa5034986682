/* What a game file is for, and whether its bytes suit that. */
#pragma once

#include "edit/record.h"
#include "store/stage.h"

/* In the order in which files, and so their records, are listed. */
typedef enum {
  CST_ROLE_MAPS,
  CST_ROLE_CASTLES,
  CST_ROLE_SKIRMISHES,
  CST_ROLE_FIELDS, /* a .skr file */
  CST_ROLE_SKIRMISH_FIELDS,
  CST_ROLE_CAMPAIGN_FIELDS,
  CST_ROLE_SIEGES,
  CST_ROLE_SAVE,
  CST_ROLE_NAMES,
  CST_ROLE_BATTLE_LIST,
  CST_ROLE_TROOPS,
  CST_ROLE_TROOPS_2,
  CST_ROLE_TROOPS_3,
  CST_ROLE_MINIMAPS,
  CST_ROLE_ART,
  CST_ROLE_UNKNOWN,
  CST_N_ROLES,
} CstRole;

#define CST_SLOTS_PER_MINIMAP_FILE 4

/* The game's name for the one file with this role, or NULL when it has several. */
const char *cst_role_get_file_name (CstRole role);
/* How the names of such files end, as in ".sav"; only for a role with several. */
const char *cst_role_get_suffix (CstRole role);
/* A word for scripts, such as "maps". */
const char *cst_role_get_id (CstRole role);
/* Whether the game would take a file of this name, in any case, for one with this role. */
gboolean cst_role_matches (CstRole role, const char *name);
/* By its name when that is one of the game's, and otherwise by its contents. */
CstRole cst_role_identify (const CstStaged *file);

/* A new blank file, or NULL unless users make files of this role for themselves. */
GBytes *cst_role_new_file (CstRole role);
/* Writes one, and refuses to replace a file of that name in any letter case. */
gboolean cst_role_create_file (CstRole role, const char *path, GError **error);

/* Errors name the file, its size and what was expected. */
gboolean cst_role_check (CstRole role, const CstStaged *file, GError **error);

/* The new name of the MAPnn.PL8 for a slot, or NULL for a slot that the game never lists. */
char *cst_minimap_file_name (guint slot);
/* Whether no edition uses the slot though the game can list it, and then a new note on that. */
gboolean cst_slot_is_new (guint slot);
char *cst_new_slot_describe (guint slot);
/* New, blank files. */
GBytes *cst_minimap_file_new (void);
GBytes *cst_design_file_new (guint n_designs);
/* Where plane 0 or 1 lies, of a slot's minimap or of a design. FALSE when outside the file. */
gboolean cst_minimap_file_locate (GBytes *file, guint slot, guint plane, gsize *offset);
gboolean cst_design_file_locate (GBytes *file, guint design, guint plane, gsize *offset);
