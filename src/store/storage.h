/* Where one kind's records lie in the game's files. Each kind's folder fills in one of these. */
#pragma once

#include "store/role.h"

/* One record of one file. */
typedef struct {
  const char *file; /* an interned name for cst_stage_find() */
  CstRole role;
  CstRecordId id;
} CstPlace;

/* A stretch of a record that lies in one piece in its file. */
typedef struct {
  gsize in_record, in_file, size;
} CstPiece;

#define CST_ROLES(role) (1u << (role))

struct CstStorage {
  CstRole role;        /* of the file that is meant when none is named */
  guint32 other_roles; /* CST_ROLES() that hold the kind too */

  /* These are given a file that has passed its role's check. Without @count, it holds the kind's
   * whole range. */
  guint (*count) (CstRole role, GBytes *file);
  void (*locate) (CstPlace place, GBytes *file, GArray *pieces);

  /* Optional: the parts that lie in other files, any of which may be missing. What had to be
   * skipped is added to @notes as new strings. */
  void (*read_parts) (CstPlace place, CstStage *stage, CstRecord *record);
  gboolean (*write_parts) (CstPlace place, CstStage *stage, const CstRecord *record,
                           GPtrArray *notes, GError **error);
  /* Where in the record each file's part ends, up to its whole size. NULL for one part. */
  const gsize *part_ends;
};

static inline void
cst_pieces_add (GArray *pieces, gsize in_record, gsize in_file, gsize size)
{
  g_array_append_vals (pieces, &(CstPiece){ in_record, in_file, size }, 1);
}

static inline gboolean
cst_storage_uses (const CstStorage *storage, CstRole role)
{
  return storage->role == role || (storage->other_roles & CST_ROLES (role)) != 0;
}
