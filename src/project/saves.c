#include "project/saves.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/new/file.h"
#include "format/error.h"
#include "project/document-private.h"

/* Only what was edited, because a county's castle works belong to two records. */
static void
write_changes (CstDocument *document, guint8 *file)
{
  const CstRecord *record = cst_document_get_record (document);
  const CstRecord *base = cst_document_get_base (document);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (CstPiece));

  cst_document_get_kind (document)->storage->locate (cst_document_get_place (document), base->save,
                                                     pieces);
  for (guint i = 0; i < pieces->len; i++) {
    CstPiece piece = g_array_index (pieces, CstPiece, i);

    for (gsize at = 0; at < piece.size; at++)
      if (record->bytes[piece.in_record + at] != base->bytes[piece.in_record + at])
        file[piece.in_file + at] = record->bytes[piece.in_record + at];
  }
}

GBytes *
cst_project_dup_save (CstProject *self, CstDocument *document)
{
  const GPtrArray *documents = cst_project_get_documents (self);
  guint8 *file;

  g_return_val_if_fail (cst_document_is_in_save (document), NULL);

  file = g_memdup2 (g_bytes_get_data (cst_document_get_base (document)->save, NULL), CST_SAVE_SIZE);
  for (guint i = 0; i < documents->len; i++)
    if (cst_document_get_place (documents->pdata[i]).file ==
          cst_document_get_place (document).file &&
        cst_document_is_modified (documents->pdata[i]))
      write_changes (documents->pdata[i], file);
  return g_bytes_new_take (file, CST_SAVE_SIZE);
}

CstDocument *
cst_project_add_save (CstProject *self, const char *name, GBytes *file, GError **error)
{
  g_autofree char *path = g_build_filename (cst_project_get_folder (self), name, NULL);
  const GPtrArray *documents;

  if (!cst_save_check_new (cst_project_get_folder (self), name, error) ||
      !cst_save_write (path, file, FALSE, error))
    return NULL;

  cst_project_refresh (self);
  documents = cst_project_get_documents (self);
  for (guint i = 0; i < documents->len; i++)
    if (cst_kind_is_in_play (cst_document_get_id (documents->pdata[i]).kind) &&
        g_str_equal (cst_document_get_file_name (documents->pdata[i]), name))
      return documents->pdata[i];

  cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” was written; open its folder to see it"), name);
  return NULL;
}
