#include "exchange/mods/mod.h"

#include <glib/gi18n-lib.h>

#include "exchange/file.h"
#include "format/error.h"
#include "json/record.h"

#define FORMAT "castellan-mod"
#define VERSION 1

/* Every slot of the Windows game, and every castle. */
#define MAX_RECORDS (80 + CST_N_CASTLES + CST_N_SKIRMISHES)

typedef struct {
  const char *key;
  gsize offset;
  glong max_length;
  gboolean is_prose; /* may have several lines */
} Field;

static const Field fields[] = {
  { "name", offsetof (CstMod, name), 200 },
  { "author", offsetof (CstMod, author), 200 },
  { "version", offsetof (CstMod, version), 200 },
  { "description", offsetof (CstMod, description), 10000, TRUE },
};

#define TEXT_OF(mod, field) G_STRUCT_MEMBER (char *, mod, (field)->offset)

static CstMod *
mod_new (void)
{
  CstMod *mod = g_new0 (CstMod, 1);

  mod->records = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_record_unref);
  return mod;
}

void
cst_mod_free (CstMod *mod)
{
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    g_free (TEXT_OF (mod, &fields[i]));
  g_strfreev (mod->needs);
  g_ptr_array_unref (mod->records);
  g_free (mod);
}

static gboolean
set_text (CstMod *mod, const Field *field, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text ? text : "", "\r\n", -1);
  g_autofree char *joined = g_strjoinv ("\n", lines);

  if (!g_utf8_validate (joined, -1, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” is not valid UTF-8"), field->key);
  if (g_utf8_strlen (joined, -1) > field->max_length)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” is over %ld characters long"),
                     field->key, field->max_length);
  if (field == &fields[0] && joined[strspn (joined, " ")] == '\0')
    return cst_fail (error, CST_ERROR_USAGE, _ ("A mod needs a name"));

  /* These could drive the terminal that shows them. */
  for (const char *at = joined; *at; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) && !(field->is_prose && strchr ("\n\t", *at)))
      return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” has a control character"),
                       field->key);

  TEXT_OF (mod, field) = g_steal_pointer (&joined);
  return TRUE;
}

static gboolean
can_hold (const CstRecord *record)
{
  return cst_record_id_is_design (record->id) ||
         (record->id.kind == CST_KIND_MAP && !cst_record_is_unused (record));
}

static gboolean
add_record (CstMod *mod, const CstRecord *record, GError **error)
{
  g_autofree char *id = cst_record_id_to_string (record->id);

  if (!can_hold (record))
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("A mod holds only castles and maps in use, and %s is neither"), id);

  for (guint i = 0; i < mod->records->len; i++)
    if (cst_record_id_equal (((CstRecord *) mod->records->pdata[i])->id, record->id))
      return cst_fail (error, CST_ERROR_USAGE, _ ("A mod cannot hold %s twice"), id);

  g_ptr_array_add (mod->records, cst_record_ref (record));
  return TRUE;
}

/* Worked out from the records. The list in a mod's file is for people, and is never read. */
static GStrv
list_needs (const CstMod *mod)
{
  g_autoptr (GStrvBuilder) needs = g_strv_builder_new ();
  gboolean has[CST_N_KINDS] = { FALSE };

  for (guint i = 0; i < mod->records->len; i++)
    has[((CstRecord *) mod->records->pdata[i])->id.kind] = TRUE;

  if (has[CST_KIND_MAP])
    g_strv_builder_add_many (needs, CST_MAPS_FILE, CST_NAMES_FILE, NULL);
  if (has[CST_KIND_CASTLE])
    g_strv_builder_add (needs, CST_CASTLES_FILE);
  if (has[CST_KIND_SKIRMISH])
    g_strv_builder_add (needs, CST_SKIRMISHES_FILE);
  return g_strv_builder_end (needs);
}

gboolean
cst_mod_can_hold (CstDocument *document)
{
  return can_hold (cst_document_get_record (document));
}

gboolean
cst_mod_suggests (CstDocument *document)
{
  return cst_mod_can_hold (document) && !cst_record_equal (cst_document_get_record (document),
                                                           cst_document_get_original (document));
}

CstMod *
cst_mod_pack (const CstManifest *manifest, const GPtrArray *documents, GError **error)
{
  const char *texts[G_N_ELEMENTS (fields)] = { manifest->name, manifest->author, manifest->version,
                                               manifest->description };
  g_autoptr (CstMod) mod = mod_new ();

  if (documents->len == 0 || documents->len > MAX_RECORDS) {
    cst_fail (error, CST_ERROR_USAGE, _ ("A mod holds from 1 to %d maps and castles"), MAX_RECORDS);
    return NULL;
  }

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!set_text (mod, &fields[i], texts[i], error))
      return NULL;

  for (guint i = 0; i < documents->len; i++)
    if (!add_record (mod, cst_document_get_record (documents->pdata[i]), error))
      return NULL;

  mod->needs = list_needs (mod);
  return g_steal_pointer (&mod);
}

GBytes *
cst_mod_to_bytes (const CstMod *mod)
{
  g_autoptr (JsonObject) root = cst_json_new_header (FORMAT, VERSION);
  JsonObject *manifest = cst_json_add_object (root, "manifest");
  JsonArray *records = cst_json_add_array (root, "records");
  JsonArray *needs;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    json_object_set_string_member (manifest, fields[i].key, TEXT_OF (mod, &fields[i]));

  needs = cst_json_add_array (manifest, "needs");
  for (char **file = mod->needs; *file; file++)
    json_array_add_string_element (needs, *file);

  for (guint i = 0; i < mod->records->len; i++)
    json_array_add_object_element (records, cst_record_to_json (mod->records->pdata[i]));
  return cst_json_to_bytes (root);
}

static gboolean
read_manifest (CstMod *mod, const CstJson *root, GError **error)
{
  CstJson manifest = cst_json_member (root, "manifest");

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    CstJson place = cst_json_member (&manifest, fields[i].key);
    const char *text = place.node ? cst_json_get_string (&place, error) : "";
    g_autoptr (GError) cause = NULL;

    if (!text)
      return FALSE;
    if (!set_text (mod, &fields[i], text, &cause))
      return cst_json_fail (&place, error, "%s", cause->message);
  }
  return TRUE;
}

static gboolean
read_records (CstMod *mod, const CstJson *root, GError **error)
{
  CstJson records = cst_json_member (root, "records");
  guint count;

  if (!cst_json_get_length (&records, 1, MAX_RECORDS, &count, error))
    return FALSE;

  for (guint i = 0; i < count; i++) {
    CstJson place = cst_json_element (&records, i);
    g_autoptr (CstRecord) record = cst_record_from_json (&place, error);
    g_autoptr (GError) cause = NULL;

    if (!record)
      return FALSE;
    if (!add_record (mod, record, &cause))
      return cst_json_fail (&place, error, "%s", cause->message);
  }
  return TRUE;
}

CstMod *
cst_mod_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) tree = cst_json_parse (bytes, error);
  g_autoptr (CstMod) mod = mod_new ();
  CstJson root = { tree };

  if (!tree || !cst_json_check_header (&root, FORMAT, VERSION, error) ||
      !read_manifest (mod, &root, error) || !read_records (mod, &root, error))
    return NULL;

  mod->needs = list_needs (mod);
  return g_steal_pointer (&mod);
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
