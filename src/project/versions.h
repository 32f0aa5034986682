/* The earlier versions of a record: all that keeper.h has kept of it, and its original. */
#pragma once

#include "project/keeper.h"
#include "project/project.h"

typedef struct {
  CstRecord *record; /* in the context of the record on disk */
  CstCause cause;
  char *detail;    /* the mod's name, or empty */
  GDateTime *time; /* when it was kept; NULL for the original and for a last write */
  char *path;      /* NULL for the same */
  gboolean is_other_game;
} CstVersion;

/* All that the listing needs to know of a document, so that any thread can do it. */
typedef struct CstVersionQuery CstVersionQuery;

CstVersionQuery *cst_version_query_new (CstProject *project, CstDocument *document);
void cst_version_query_free (CstVersionQuery *query);

/* A new array of CstVersions, newest first. Files that cannot be read are told in @notes. */
GPtrArray *cst_versions_list (const CstVersionQuery *query, GPtrArray *notes);

/* A new string for people, on why it was kept. */
char *cst_version_describe (const CstVersion *version);
/* Makes it the document's record, unsaved, as one undo step. Refused for another game's. */
gboolean cst_version_bring_back (const CstVersion *version, CstDocument *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstVersionQuery, cst_version_query_free)
