/* A place is one record of one file. Reading gathers the record from every file that has a part
 * of it, and writing scatters it again. */
#pragma once

#include "store/storage.h"

/* Whether files of this role have records of their own. */
gboolean cst_role_holds_records (CstRole role);
/* As cst_role_check() of the file called @name. A folder may hold hundreds of saves, so one that
 * has the right size is not read for this. */
gboolean cst_role_check_named (CstRole role, CstStage *stage, const char *name, GError **error);
/* A new array of the CstRecordIds in a file that has passed its check. */
GArray *cst_role_list_records (CstRole role, const CstStaged *file);

gboolean cst_place_equal (CstPlace a, CstPlace b);
/* A new file name for what we keep about the record, such as "L2_maps.dat.map-3". */
char *cst_place_dup_key (CstPlace place, CstStage *stage);

/* Whether its file is a copy that lies beside the game's own. The parts that other files hold then
 * belong to the game, and are read but never written. */
gboolean cst_place_is_copy (CstPlace place, CstStage *stage);

/* Whether the file is sound and has this record. */
gboolean cst_place_check (CstPlace place, CstStage *stage, GError **error);
/* A new record, with its `save` set if it is in one. Fails as the check does. */
CstRecord *cst_place_read (CstPlace place, CstStage *stage, GError **error);
/* The same from the bytes of a sound file, without the parts that lie in others. */
CstRecord *cst_place_gather (CstPlace place, GBytes *file);
/* Writes just those bytes into the sound @file. */
void cst_place_scatter (CstPlace place, CstStaged *file, const CstRecord *record);
/* Stages the record. What had to be skipped, or what else the user should know, is added to
 * @notes as new strings. */
gboolean cst_place_write (CstPlace place, CstStage *stage, const CstRecord *record,
                          GPtrArray *notes, GError **error);

/* A new sentence on which of the game's menus lead to @record there, or NULL when none does. */
char *cst_place_dup_directions (CstPlace place, const CstRecord *record);
