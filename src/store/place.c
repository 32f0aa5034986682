#include "store/place.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

static guint
count_records (CstKind kind, CstRole role, const CstStaged *file)
{
  const CstKindInfo *info = cst_kinds[kind];

  if (!cst_storage_uses (info->storage, role))
    return 0;
  return info->storage->count ? info->storage->count (role, file->bytes)
                              : info->last - info->first + 1;
}

gboolean
cst_role_holds_records (CstRole role)
{
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++)
    if (cst_storage_uses (cst_kinds[kind]->storage, role))
      return TRUE;

  return FALSE;
}

gboolean
cst_role_check_named (CstRole role, CstStage *stage, const char *name, GError **error)
{
  const CstStaged *file = cst_stage_glance (stage, name);

  if (role == CST_ROLE_SAVE && !file->is_read && file->source &&
      cst_disk_measure (file->source) == CST_SAVE_SIZE)
    return TRUE;

  return cst_role_check (role, cst_stage_find (stage, name), error);
}

static void
add_records (GArray *ids, CstKind kind, CstRole role, const CstStaged *file)
{
  for (guint i = 0, count = count_records (kind, role, file); i < count; i++)
    g_array_append_vals (ids, &(CstRecordId){ kind, cst_kinds[kind]->first + i }, 1);
}

/* A file's own kinds come before those that it holds besides. */
GArray *
cst_role_list_records (CstRole role, const CstStaged *file)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (CstRecordId));

  for (CstKind kind = 0; kind < CST_N_KINDS; kind++)
    if (cst_kinds[kind]->storage->role == role)
      add_records (ids, kind, role, file);
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++)
    if (cst_kinds[kind]->storage->role != role)
      add_records (ids, kind, role, file);
  return ids;
}

/* A new array of CstPieces. */
static GArray *
find_pieces (CstPlace place, GBytes *file)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (CstPiece));

  cst_kinds[place.id.kind]->storage->locate (place, file, pieces);
  return pieces;
}

gboolean
cst_place_equal (CstPlace a, CstPlace b)
{
  return a.file == b.file && cst_record_id_equal (a.id, b.id);
}

char *
cst_place_dup_key (CstPlace place, CstStage *stage)
{
  g_autofree char *file = cst_staged_dup_key (cst_stage_glance (stage, place.file));
  g_autofree char *record = cst_record_id_to_string (place.id);

  return g_strconcat (file, ".", g_strdelimit (record, ":", '-'), NULL);
}

gboolean
cst_place_is_copy (CstPlace place, CstStage *stage)
{
  const char *name = cst_role_get_file_name (place.role);
  const CstStaged *own = name ? cst_stage_glance (stage, name) : NULL;
  const CstStaged *file = cst_stage_glance (stage, place.file);

  return own && own != file && own->source && file->source &&
         !cst_disk_is_same (own->source, file->source);
}

gboolean
cst_place_check (CstPlace place, CstStage *stage, GError **error)
{
  const CstStaged *file = cst_stage_glance (stage, place.file);
  g_autofree char *name = NULL;
  g_autofree char *record = NULL;

  if (!cst_role_check_named (place.role, stage, place.file, error))
    return FALSE;
  if (place.id.index - cst_kinds[place.id.kind]->first <
      count_records (place.id.kind, place.role, file))
    return TRUE;

  name = g_filename_display_name (file->path);
  record = cst_record_id_to_string (place.id);
  return cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” has %zu bytes, and ends before %s"), name,
                   g_bytes_get_size (cst_stage_find (stage, place.file)->bytes), record);
}

CstRecord *
cst_place_gather (CstPlace place, GBytes *file)
{
  g_autoptr (GArray) pieces = find_pieces (place, file);
  CstRecord *record = cst_record_new (place.id);

  for (guint i = 0; i < pieces->len; i++) {
    const CstPiece *piece = &g_array_index (pieces, CstPiece, i);

    memcpy (record->bytes + piece->in_record,
            (const guint8 *) g_bytes_get_data (file, NULL) + piece->in_file, piece->size);
  }
  if (place.role == CST_ROLE_SAVE)
    record->save = g_bytes_ref (file);
  return record;
}

CstRecord *
cst_place_read (CstPlace place, CstStage *stage, GError **error)
{
  const CstStorage *storage = cst_kinds[place.id.kind]->storage;
  GBytes *file = cst_stage_find (stage, place.file)->bytes;
  CstRecord *record;

  if (!cst_place_check (place, stage, error))
    return NULL;

  record = cst_place_gather (place, file);
  if (storage->read_parts)
    storage->read_parts (place, stage, record);
  return record;
}

void
cst_place_scatter (CstPlace place, CstStaged *file, const CstRecord *record)
{
  g_autoptr (GArray) pieces = find_pieces (place, file->bytes);

  for (guint i = 0; i < pieces->len; i++) {
    const CstPiece *piece = &g_array_index (pieces, CstPiece, i);

    cst_staged_patch (file, piece->in_file, record->bytes + piece->in_record, piece->size);
  }
}

static void
skip_parts (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes)
{
  g_autoptr (CstRecord) written = cst_place_read (place, stage, NULL);
  g_autofree char *name = g_filename_display_name (place.file);
  g_autofree char *id = cst_record_id_to_string (place.id);

  if (!cst_record_equal (written, record))
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("“%s” is a copy beside the game’s “%s”, so only the "
                                         "cells of %s were saved. Its names and all else "
                                         "lie in the game’s files, which are left alone"),
                                      name, cst_role_get_file_name (place.role), id));
}

gboolean
cst_place_write (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                 GError **error)
{
  const CstStorage *storage = cst_kinds[place.id.kind]->storage;
  CstStaged *file = cst_stage_find (stage, place.file);

  if (!cst_place_check (place, stage, error))
    return FALSE;

  cst_place_scatter (place, file, record);
  if (storage->write_parts && !cst_place_is_copy (place, stage))
    return storage->write_parts (place, stage, record, notes, error);

  if (storage->write_parts)
    skip_parts (place, stage, record, notes);
  return TRUE;
}

/* All that a save holds comes by loading it, and the game lists saves in lower case. */
char *
cst_place_dup_directions (CstPlace place, const CstRecord *record)
{
  const CstKindInfo *kind = cst_kinds[place.id.kind];
  g_autofree char *file = g_filename_display_basename (place.file);
  g_autofree char *listed = g_ascii_strdown (file, -1);

  if (place.role == CST_ROLE_SAVE)
    return g_strdup_printf (_ ("Choose Single Player, then Load, and pick “%s”."), listed);

  return kind->dup_directions ? kind->dup_directions (record, file) : NULL;
}
