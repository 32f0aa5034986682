/* A stamp is a clip that the user keeps under a name. Each is a file in the user's data folder: the
 * clip's JSON with a "name" added. The file's own name is a random id. */
#pragma once

#include "edit/clip.h"

typedef struct {
  char *id;
  char *name;
  CstClip *clip;
} CstStamp;

/* A new path to the folder, which need not exist yet. */
char *cst_stamps_dup_folder (void);

/* A new array of CstStamps, sorted by name. For a file that cannot be read, a new string is added
 * to @warnings, unless that is NULL. */
GPtrArray *cst_stamps_list (GPtrArray *warnings);
/* One of @stamps, or NULL. */
const CstStamp *cst_stamps_find (const GPtrArray *stamps, const char *id);

gboolean cst_stamp_keep (const CstClip *clip, const char *name, GError **error);
gboolean cst_stamp_delete (const CstStamp *stamp, GError **error);
