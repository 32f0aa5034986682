#include "exchange/transfer.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"
#include "exchange/file.h"
#include "exchange/tiled/tiled.h"
#include "exchange/zip.h"
#include "format/error.h"
#include "json/record.h"

typedef struct {
  const char *extension;
  gboolean (*write) (const CstRecord *record, const CstLook *look, const char *path,
                     GError **error);
  /* Changes @record, which is a copy. */
  gboolean (*read) (CstRecord *record, GBytes *bytes, GPtrArray *notes, GError **error);
} Format;

static gboolean
write_bin (const CstRecord *record, const CstLook *look, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes =
    g_bytes_new (record->bytes, cst_layout_of (record->id.kind)->planes_size);

  return cst_file_write (path, bytes, error);
}

static gboolean
read_bin (CstRecord *record, GBytes *bytes, GPtrArray *notes, GError **error)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  g_autofree char *id = cst_record_id_to_string (record->id);

  if (g_bytes_get_size (bytes) != layout->planes_size)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The size in bytes is %zu, but %s needs %zu"),
                     g_bytes_get_size (bytes), id, layout->planes_size);

  memcpy (record->bytes, g_bytes_get_data (bytes, NULL), layout->planes_size);
  return TRUE;
}

static gboolean
write_json (const CstRecord *record, const CstLook *look, const char *path, GError **error)
{
  g_autoptr (JsonObject) object = cst_record_to_json (record);
  g_autoptr (GBytes) bytes = cst_json_to_bytes (object);

  return cst_file_write (path, bytes, error);
}

static gboolean
adopt (CstRecord *record, CstRecord *source, GError **error)
{
  const CstKindInfo *kind = cst_kinds[record->id.kind];

  if (kind->fill_gaps && source->id.kind == record->id.kind)
    kind->fill_gaps (source, record);
  return cst_domain_adopt (kind->domain, record, source, error);
}

/* Tiled saves its maps as .json too, and they have no "format". */
static gboolean
read_json (CstRecord *record, GBytes *bytes, GPtrArray *notes, GError **error)
{
  g_autoptr (JsonNode) tree = cst_json_parse (bytes, error);
  g_autoptr (CstRecord) source = NULL;
  CstJson root = { tree };

  if (!tree)
    return FALSE;

  if (cst_json_member (&root, "manifest").node)
    return cst_fail (error, CST_ERROR_FORMAT,
                     _ ("This is a mod, which is installed and not imported"));

  if (!cst_json_member (&root, "format").node &&
      (cst_json_member (&root, "layers").node || cst_json_member (&root, "tilewidth").node))
    source = cst_tiled_import (&root, notes, error);
  else
    source = cst_record_from_json (&root, error);
  return source && adopt (record, source, error);
}

static const Format formats[] = {
  { ".bin", write_bin, read_bin },
  { ".json", write_json, read_json },
  { ".tmj", cst_tiled_export, read_json },
};

static const Format *
find_format (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (cst_lookup_has_suffix (name, formats[i].extension))
      return &formats[i];
  return NULL;
}

gboolean
cst_export_record_as (const CstRecord *record, const CstLook *look, const char *like,
                      const char *path, GError **error)
{
  const Format *format = find_format (like);

  if (format)
    return format->write (record, look, path, error);

  cst_fail (error, CST_ERROR_USAGE, _ ("The name must end in .json, .bin or .tmj"));
  return cst_file_blame (path, error);
}

gboolean
cst_export_record (const CstRecord *record, const CstLook *look, const char *path, GError **error)
{
  return cst_export_record_as (record, look, path, path, error);
}

/* The name decides only whose complaint is heard about a file that is in no format. */
static gboolean
read_any (CstRecord *record, GBytes *bytes, const char *path, GPtrArray *notes, GError **error)
{
  const Format *named = find_format (path);
  gboolean raw = g_bytes_get_size (bytes) == cst_layout_of (record->id.kind)->planes_size;
  gboolean json = cst_starts_like_json (bytes);

  if (raw && (!json || (named && named->read == read_bin)))
    return read_bin (record, bytes, notes, error);
  if (json)
    return read_json (record, bytes, notes, error);
  if (cst_zip_recognize (bytes))
    return cst_fail (error, CST_ERROR_FORMAT,
                     _ ("This is a zip. If it holds a mod, install it; otherwise unpack it first"));
  if (named)
    return named->read (record, bytes, notes, error);

  return cst_fail (error, CST_ERROR_FORMAT,
                   _ ("This is neither JSON, a Tiled map, nor raw bytes of the right size"));
}

CstRecord *
cst_import_record (const CstRecord *record, const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_JSON_MAX_SIZE, error);
  g_autoptr (CstRecord) imported = cst_record_copy (record);

  if (!bytes)
    return NULL;
  if (read_any (imported, bytes, path, notes, error))
    return g_steal_pointer (&imported);

  cst_file_blame (path, error);
  return NULL;
}
