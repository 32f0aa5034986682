/* Where drafts lie. Each open project has a desk: a folder in the user's data folder with one draft
 * for each unsaved record, locked for as long as the project is open. A desk that can be locked has
 * therefore been left behind. Any thread may use these. */
#pragma once

#include "edit/record.h"
#include "store/lock.h"

typedef struct {
  char *key;    /* of the record's place, and the draft's file name */
  char *opened; /* the project's path */
  char *folder;
  char *folder_id; /* empty when it is not known */

  /* To write: the record that the work began from, and the work. */
  CstRecord *base, *record;

  /* When read: the file, and its contents for cst_draft_unpack(). */
  char *path;
  GVariant *contents;
  guint version;
} CstDraft;

void cst_draft_free (CstDraft *draft);
/* Sets the two records of a draft that was read, over @on_disk. FALSE when it is damaged. A draft
 * of the first release that is outdated does not know its base, which is then NULL. */
gboolean cst_draft_unpack (CstDraft *draft, const CstRecord *on_disk);
/* Of one that was read. The desk goes with its last draft. */
void cst_draft_remove (const CstDraft *draft);

/* A new path for a desk. Desks sort by age. */
char *cst_desk_choose (void);
/* Writes the draft, or removes it if it has no record. The first makes the desk, and sets *@lock.
 */
gboolean cst_desk_put (const char *desk, CstLock **lock, const CstDraft *draft, GError **error);
void cst_desk_remove (const char *desk);

/* Takes over each draft that was left behind, oldest first. Returns TRUE to keep its desk locked.
 */
typedef gboolean (*CstDraftFunc) (CstDraft *draft, gpointer data);
void cst_desks_visit (CstDraftFunc visit, gpointer data, GPtrArray *locks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstDraft, cst_draft_free)
