/* A stage is a game folder in memory. Each file is read when it is first asked for, and is not
 * read again; changes go to the copy in memory, and reach the disk together or not at all. */
#pragma once

#include "store/journal.h"

typedef struct CstStage CstStage;

/* The stage owns its files. To read only. */
typedef struct {
  char *path;        /* within the folder, as spelt there: where it is or would be written */
  char *source;      /* the whole path that was read; NULL when there is no such file */
  gboolean is_extra; /* found only in the extra folder, and so copied when it is changed */
  gboolean is_read;  /* until it is, the rest are NULL */
  GBytes *read;      /* NULL when there is no such file, or with an error */
  GBytes *bytes;     /* the same, with the staged changes */
  GError *error;     /* why a file that is there could not be read */
} CstStaged;

/* @extra_folder may be NULL. */
CstStage *cst_stage_new (const char *folder, const char *extra_folder);
CstStage *cst_stage_ref (CstStage *stage);
void cst_stage_unref (CstStage *stage);

/* The game's file called @name, wherever the game would find it. A name with a slash is a path
 * within the folder, in any letter case. Never NULL. */
CstStaged *cst_stage_find (CstStage *stage, const char *name);
/* The same, without reading the file if that has not been done yet. */
CstStaged *cst_stage_glance (CstStage *stage, const char *name);
/* One of our own files, in the subfolder @kind of our own folder. @name starts with a file's key,
 * and is found even if that file has since changed its letter case. */
CstStaged *cst_stage_find_own (CstStage *stage, const char *kind, const char *name);
/* Whether @stored, from an earlier day, means what @key does now. Letter case counts only between
 * two files that are both there. */
gboolean cst_stage_keys_match (CstStage *stage, const char *stored, const char *key);
/* A new array of the names on disk in the subfolder @kind. */
GPtrArray *cst_stage_list_own (CstStage *stage, const char *kind);
const char *cst_stage_get_folder (CstStage *stage);
/* Every file asked for so far, in that order. The stage's own array. */
const GPtrArray *cst_stage_get_files (CstStage *stage);

/* Writes the changes through the journal, whose lock the caller holds. */
gboolean cst_stage_commit (CstStage *stage, CstLock **lock, GError **error);

gboolean cst_staged_is_own (const CstStaged *file);
gboolean cst_staged_is_changed (const CstStaged *file);
/* Its path as one name, for what we keep about it. New. */
char *cst_staged_dup_key (const CstStaged *file);
/* Lets go of the bytes of a file without changes, which is read again when it is next found. */
void cst_staged_forget (CstStaged *file);
/* Takes @bytes over; NULL removes the file. */
void cst_staged_take (CstStaged *file, GBytes *bytes);
/* The bytes must lie inside the file. */
void cst_staged_patch (CstStaged *file, gsize offset, gconstpointer data, gsize size);

/* As g_bytes_equal(), where NULL is equal only to itself. */
gboolean cst_contents_equal (GBytes *a, GBytes *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstStage, cst_stage_unref)
