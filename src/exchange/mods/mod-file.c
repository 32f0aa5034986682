/* A mod as a file. See "Mods" in docs/reference/formats/json.md. */
#include "exchange/mods/mod-private.h"

#include <glib/gi18n-lib.h>
#include <zlib.h>

#include "exchange/file.h"
#include "exchange/zip.h"
#include "json/record.h"

#define FORMAT "castellan-mod"
#define VERSION 2
#define MAX_FILE_NAME 255

/* A new string of base64. Most of a save is zeros. */
static char *
encode_save (GBytes *save)
{
  uLongf size = compressBound (CST_SAVE_SIZE);
  g_autofree guint8 *packed = g_malloc (size);

  if (compress (packed, &size, g_bytes_get_data (save, NULL), CST_SAVE_SIZE) != Z_OK)
    g_error ("zlib ran out of memory");
  return g_base64_encode (packed, size);
}

static GBytes *
decode_save (const char *text)
{
  gsize packed_size;
  g_autofree guint8 *packed = g_base64_decode (text, &packed_size);
  g_autofree guint8 *save = g_malloc (CST_SAVE_SIZE);
  uLongf size = CST_SAVE_SIZE;

  if (uncompress (save, &size, packed, packed_size) != Z_OK || size != CST_SAVE_SIZE)
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&save), size);
}

static void
write_scenario (JsonObject *root, CstPlace place, const CstRecord *record)
{
  g_autofree char *save = encode_save (record->save);
  JsonObject *scenario = cst_json_append_object (
    json_object_has_member (root, "scenarios") ? json_object_get_array_member (root, "scenarios")
                                               : cst_json_add_array (root, "scenarios"));

  json_object_set_string_member (scenario, "file", place.file);
  json_object_set_string_member (scenario, "save", save);
}

static void
write_record (JsonArray *records, CstPlace place, const CstRecord *record)
{
  JsonObject *object = cst_record_to_json (record);

  if (cst_kinds[place.id.kind]->storage->other_roles)
    json_object_set_string_member (object, "file", place.file);
  json_array_add_object_element (records, object);
}

GBytes *
cst_mod_to_bytes (const CstMod *mod)
{
  g_autoptr (JsonObject) root =
    cst_json_new_header (FORMAT, cst_mod_is_version_1 (mod) ? 1 : VERSION);
  JsonObject *manifest = cst_json_add_object (root, "manifest");
  JsonArray *records = cst_json_add_array (root, "records");
  JsonArray *needs;

  for (const CstModText *text = cst_mod_texts; text->key; text++)
    json_object_set_string_member (manifest, text->key, CST_MOD_TEXT (mod, text));

  needs = cst_json_add_array (manifest, "needs");
  for (char **file = mod->needs; *file; file++)
    json_array_add_string_element (needs, *file);

  for (guint i = 0; i < mod->records->len; i++) {
    CstPlace place = cst_mod_get_place (mod, i);

    if (place.role == CST_ROLE_SAVE)
      write_scenario (root, place, mod->records->pdata[i]);
    else
      write_record (records, place, mod->records->pdata[i]);
  }
  return cst_json_to_bytes (root);
}

static gboolean
read_manifest (CstMod *mod, const CstJson *root, GError **error)
{
  CstJson manifest = cst_json_member (root, "manifest");

  for (const CstModText *text = cst_mod_texts; text->key; text++) {
    CstJson place = cst_json_member (&manifest, text->key);
    const char *value = place.node ? cst_json_get_string (&place, error) : "";
    g_autoptr (GError) cause = NULL;

    if (!value)
      return FALSE;
    if (!cst_mod_set_text (mod, text, value, &cause))
      return cst_json_fail (&place, error, "%s", cause->message);
  }
  return TRUE;
}

/* The tree's. It is only shown, and is a hint for a name of our own making. */
static const char *
read_file_name (const CstJson *object, GError **error)
{
  CstJson place = cst_json_member (object, "file");
  const char *name = cst_json_get_string (&place, error);

  if (!name ||
      (strlen (name) <= MAX_FILE_NAME && g_regex_match_simple ("^[^/\\\\\\p{Cc}]+\\z", name, 0, 0)))
    return name;

  cst_json_fail (&place, error, _ ("Expected a file’s name, without a folder"));
  return NULL;
}

/* Fills in the file and its role, for a kind that several files hold. */
static gboolean
read_place (const CstJson *object, CstPlace *place, GError **error)
{
  const CstStorage *storage = cst_kinds[place->id.kind]->storage;
  CstJson file = cst_json_member (object, "file");

  place->role = storage->role;
  place->file = cst_role_get_file_name (storage->role);
  if (place->file && (!file.node || !storage->other_roles))
    return TRUE;
  if (!(place->file = read_file_name (object, error)))
    return FALSE;

  for (place->role = 0; place->role < CST_N_ROLES; place->role++)
    if (place->role != CST_ROLE_SAVE && cst_storage_uses (storage, place->role) &&
        cst_role_matches (place->role, place->file))
      return TRUE;

  return cst_json_fail (&file, error, _ ("That file cannot hold this part of the mod"));
}

static gboolean
read_record (CstMod *mod, const CstJson *object, GError **error)
{
  g_autoptr (CstRecord) record = cst_record_from_json (object, error);
  g_autoptr (GError) cause = NULL;
  CstPlace place = { .id = record ? record->id : (CstRecordId){ 0 } };

  return record && read_place (object, &place, error) &&
         (cst_mod_add (mod, place, record, &cause) ||
          cst_json_fail (object, error, "%s", cause->message));
}

static gboolean
read_scenario (CstMod *mod, const CstJson *object, GError **error)
{
  CstJson place = cst_json_member (object, "save");
  const char *file = read_file_name (object, error);
  const char *text = file ? cst_json_get_string (&place, error) : NULL;
  g_autoptr (GBytes) save = text ? decode_save (text) : NULL;
  g_autoptr (GError) cause = NULL;

  if (!text)
    return FALSE;
  if (!save)
    return cst_json_fail (&place, error, _ ("Expected a packed saved game of %d bytes"),
                          CST_SAVE_SIZE);

  return cst_mod_add_scenario (mod, file, save, &cause) ||
         cst_json_fail (object, error, "%s", cause->message);
}

typedef gboolean (*ReadFunc) (CstMod *mod, const CstJson *object, GError **error);

static gboolean
read_list (CstMod *mod, const CstJson *root, const char *key, guint least, ReadFunc read,
           GError **error)
{
  CstJson list = cst_json_member (root, key);
  guint count = 0;

  if ((list.node || least > 0) &&
      !cst_json_get_length (&list, least, CST_MOD_MAX_RECORDS, &count, error))
    return FALSE;

  for (guint i = 0; i < count; i++) {
    CstJson element = cst_json_element (&list, i);

    if (!read (mod, &element, error))
      return FALSE;
  }
  return TRUE;
}

CstMod *
cst_mod_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = cst_zip_recognize (bytes)
                              ? cst_zip_extract (bytes, CST_MOD_EXTENSION, CST_JSON_MAX_SIZE, error)
                              : g_bytes_ref (bytes);
  g_autoptr (JsonNode) tree = text ? cst_json_parse (text, error) : NULL;
  g_autoptr (CstMod) mod = cst_mod_new ();
  CstJson root = { tree };

  if (!tree || !cst_json_check_header (&root, FORMAT, VERSION, error) ||
      !read_manifest (mod, &root, error) ||
      !read_list (mod, &root, "records", 1, read_record, error) ||
      !read_list (mod, &root, "scenarios", 0, read_scenario, error))
    return NULL;

  return cst_mod_finish (g_steal_pointer (&mod));
}

gboolean
cst_mod_save (const CstMod *mod, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_mod_to_bytes (mod);

  return cst_file_write (path, bytes, error);
}

CstMod *
cst_mod_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_JSON_MAX_SIZE, error);
  CstMod *mod = bytes ? cst_mod_parse (bytes, error) : NULL;

  if (bytes && !mod)
    cst_file_blame (path, error);
  return mod;
}
