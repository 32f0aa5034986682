/* A place is one record of one file. Reading gathers the record from every file that has a part
 * of it, and writing scatters it again. */
#pragma once

#include "store/storage.h"

/* Whether files of this role have records of their own. */
gboolean cst_role_holds_records (CstRole role);
/* A new array of the CstRecordIds in a file that has passed its check. */
GArray *cst_role_list_records (CstRole role, const CstStaged *file);

gboolean cst_place_equal (CstPlace a, CstPlace b);
/* A new file name for what we keep about the record, such as "L2_maps.dat.map-3". */
char *cst_place_dup_key (CstPlace place, CstStage *stage);

/* Whether the file is sound and has this record. */
gboolean cst_place_check (CstPlace place, CstStage *stage, GError **error);
/* A new record, with its `save` set if it is in one. Fails as the check does. */
CstRecord *cst_place_read (CstPlace place, CstStage *stage, GError **error);
/* Stages the record. What had to be skipped, or what else the user should know, is added to
 * @notes as new strings. */
gboolean cst_place_write (CstPlace place, CstStage *stage, const CstRecord *record,
                          GPtrArray *notes, GError **error);
