/* The one place that keeps what a write would otherwise drop.
 *
 * Each version is an importable JSON file in a folder named for the moment: under "saved" in our
 * own folder when an ordinary save replaced it, and under "replaced" for every other cause. The two
 * are bounded apart, so that no number of saves pushes out what a mod or a restore replaced. */
#pragma once

#include "store/stage.h"
#include "store/storage.h"

#define CST_MAX_VERSIONS 30             /* of one record, in each of the two */
#define CST_MAX_VERSIONS_SIZE 100000000 /* of all together */

typedef enum {
  CST_CAUSE_SAVE,
  CST_CAUSE_RESTORE,
  CST_CAUSE_MOD_INSTALL,
  CST_CAUSE_MOD_REMOVAL,
  CST_CAUSE_MERGE,           /* another program's version, which a save added to */
  CST_CAUSE_CONFLICT,        /* another program's version, which a save went over */
  CST_CAUSE_UNSAVED,         /* work that was never saved as it stood */
  CST_CAUSE_REWRITTEN,       /* our last write, which another program went over */
  CST_CAUSE_FORMER_ORIGINAL, /* the original until then */
  CST_CAUSE_ORIGINAL,        /* never kept here, since restoring gives it */
  CST_N_CAUSES,
} CstCause;

/* A word for files and scripts, such as "mod-install". */
const char *cst_cause_get_id (CstCause cause);

/* The member of a version's JSON that says why it was kept, and that one's own members. */
#define CST_KEPT_KEY "kept"
#define CST_KEPT_CAUSE "cause"
#define CST_KEPT_DETAIL "detail"
#define CST_KEPT_GAME "game"
#define CST_KEPT_SIZE "size"

typedef struct CstKeeper CstKeeper;

/* For one write. It borrows @stage, whose folder must be locked. */
CstKeeper *cst_keeper_new (CstStage *stage);
void cst_keeper_free (CstKeeper *keeper);

/* Stages a version. @detail, such as a mod's name, may be NULL. So may @game, the id of the game
 * that it belongs to, when that is the game of the record's own save. */
void cst_keeper_keep (CstKeeper *keeper, CstPlace place, const CstRecord *record, CstCause cause,
                      const char *detail, const char *game);
/* A new path to this write's folder under "replaced", or NULL while nothing is kept there. */
char *cst_keeper_dup_folder (CstKeeper *keeper);
/* Once the write stands: removes the oldest versions that are over the bounds, never its own. */
void cst_keeper_prune (CstKeeper *keeper);

/* Before a saved game is written over whole: keeps it, under its own name, among what was replaced
 * in its folder. *@kept is set to a new path to the copy, or to NULL when there is no such file. */
gboolean cst_keeper_keep_save (const char *path, char **kept, GError **error);

typedef struct {
  char *path;
  char *key;    /* of the record's place, or the name of a whole saved game */
  char *moment; /* the folder's name */
  GDateTime *time;
  guint serial; /* among the moments of one second */
  gboolean is_of_save;
} CstKeptFile;

/* A new array of the CstKeptFiles in a game folder, newest first. */
GPtrArray *cst_kept_files_list (const char *folder);
