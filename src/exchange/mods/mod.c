#include "exchange/mods/mod-private.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/new/file.h"
#include "format/error.h"
#include "project/document-private.h"
#include "store/envelope.h"
#include "store/lookup.h"
#include "store/stored.h"
#include "json/record.h"

const CstModText cst_mod_texts[] = {
  { "name", offsetof (CstMod, name), 200 },
  { "author", offsetof (CstMod, author), 200 },
  { "version", offsetof (CstMod, version), 200 },
  { "description", offsetof (CstMod, description), 10000, TRUE },
  { 0 },
};

CstMod *
cst_mod_new (void)
{
  CstMod *mod = g_atomic_rc_box_new0 (CstMod);

  mod->records = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_record_unref);
  mod->places = g_array_new (FALSE, FALSE, sizeof (CstPlace));
  mod->left_out = g_array_new (FALSE, FALSE, sizeof (CstPlace));
  return mod;
}

CstMod *
cst_mod_ref (const CstMod *mod)
{
  return g_atomic_rc_box_acquire ((CstMod *) mod);
}

static void
clear_mod (gpointer data)
{
  CstMod *mod = data;

  for (const CstModText *text = cst_mod_texts; text->key; text++)
    g_free (CST_MOD_TEXT (mod, text));
  g_free (mod->id);
  g_free (mod->id_1);
  g_strfreev (mod->needs);
  g_ptr_array_unref (mod->records);
  g_array_unref (mod->places);
  g_array_unref (mod->left_out);
}

void
cst_mod_unref (CstMod *mod)
{
  g_atomic_rc_box_release_full (mod, clear_mod);
}

CstPlace
cst_mod_get_place (const CstMod *mod, guint position)
{
  return g_array_index (mod->places, CstPlace, position);
}

gboolean
cst_mod_set_text (CstMod *mod, const CstModText *text, const char *value, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (value ? value : "", "\r\n", -1);
  g_autofree char *joined = g_strjoinv ("\n", lines);

  if (!g_utf8_validate (joined, -1, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” is not valid UTF-8"), text->key);
  if (g_utf8_strlen (joined, -1) > text->max_length)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” is over %ld characters long"),
                     text->key, text->max_length);
  if (text == &cst_mod_texts[0] && joined[strspn (joined, " ")] == '\0')
    return cst_fail (error, CST_ERROR_USAGE, _ ("A mod needs a name"));

  /* These could drive the terminal that shows them. */
  for (const char *at = joined; *at; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) && !(text->is_prose && strchr ("\n\t", *at)))
      return cst_fail (error, CST_ERROR_USAGE, _ ("The mod’s “%s” has a control character"),
                       text->key);

  CST_MOD_TEXT (mod, text) = g_steal_pointer (&joined);
  return TRUE;
}

static gboolean
can_hold (const CstRecord *record)
{
  return (cst_kinds[record->id.kind]->exports & CST_EXPORT_MOD) && !cst_record_is_unused (record);
}

/* A file that the game knows by one name travels under that name, whatever it was called. */
static CstPlace
name_place (CstPlace place)
{
  const char *fixed = cst_role_get_file_name (place.role);
  g_autofree char *own = g_filename_display_basename (place.file);

  place.file = g_intern_string (fixed ? fixed : own);
  return place;
}

static const CstRecord *
find_record (gpointer data, CstRecordId id)
{
  const CstMod *mod = data;

  for (guint i = 0; i < mod->places->len; i++)
    if (cst_record_id_equal (cst_mod_get_place (mod, i).id, id))
      return mod->records->pdata[i];

  return NULL;
}

gboolean
cst_mod_add (CstMod *mod, CstPlace place, const CstRecord *record, GError **error)
{
  g_autofree char *id = cst_record_id_to_string (record->id);

  place = name_place (place);
  if (!can_hold (record))
    return cst_fail (error, CST_ERROR_USAGE,
                     cst_kinds[record->id.kind]->exports & CST_EXPORT_MOD
                       ? _ ("A mod cannot hold %s, which is empty")
                       : _ ("A mod cannot hold %s, or others of its kind"),
                     id);
  if (mod->records->len == CST_MOD_MAX_RECORDS)
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("A mod holds at most %d maps, castles, battles and saved games"),
                     CST_MOD_MAX_RECORDS);

  for (guint i = 0; i < mod->places->len; i++)
    if (cst_place_equal (cst_mod_get_place (mod, i), place))
      return cst_fail (error, CST_ERROR_USAGE, _ ("A mod cannot hold %s twice"), id);

  g_ptr_array_add (mod->records, cst_record_ref (record));
  g_array_append_val (mod->places, place);
  return TRUE;
}

gboolean
cst_mod_add_scenario (CstMod *mod, const char *file, GBytes *save, GError **error)
{
  g_autoptr (CstRecord) record = cst_live_from_file (save);
  const CstRecord *map = cst_record_find_played_map (record, &(CstFinder){ find_record, mod });

  if (!map)
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("A scenario travels with the map that it is played on, which is not here"));

  cst_record_assign (&record->companion, map);
  return cst_mod_add (mod, (CstPlace){ file, CST_ROLE_SAVE, record->id }, record, error);
}

/* The list in a mod's file is for people, and is never read. */
static GStrv
list_needs (const CstMod *mod)
{
  g_autoptr (GStrvBuilder) needs = g_strv_builder_new ();
  gboolean has[CST_N_ROLES] = { FALSE };

  for (guint i = 0; i < mod->places->len; i++)
    has[cst_mod_get_place (mod, i).role] = TRUE;

  for (CstRole role = 0; role < CST_N_ROLES; role++) {
    if (has[role] && cst_role_get_file_name (role))
      g_strv_builder_add (needs, cst_role_get_file_name (role));
    if (has[role] && role == CST_ROLE_MAPS)
      g_strv_builder_add (needs, CST_NAMES_FILE);
  }
  return g_strv_builder_end (needs);
}

/* A record's JSON leaves out what is zero, so it stays the same when its kind grows. */
static char *
identify (const CstMod *mod)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n%s\n", mod->name, mod->author, mod->version);
  for (guint i = 0; i < mod->records->len; i++) {
    const CstRecord *record = mod->records->pdata[i];
    g_autoptr (JsonObject) object = record->save ? NULL : cst_record_to_json (record);
    g_autofree char *contents = object ? cst_json_to_line (object) : cst_checksum (record->save);

    g_string_append_printf (text, "%s %s\n", cst_mod_get_place (mod, i).file, contents);
  }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

static char *
identify_1 (const CstMod *mod)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n%s\n", mod->name, mod->author, mod->version);
  for (guint i = 0; i < mod->records->len; i++) {
    const CstRecord *record = mod->records->pdata[i];
    g_autofree char *id = cst_record_id_to_string (record->id);
    g_autofree char *checksum = cst_record_dup_checksum_1 (record);

    g_string_append_printf (text, "%s %s\n", id, checksum);
  }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

CstMod *
cst_mod_finish (CstMod *mod)
{
  mod->needs = list_needs (mod);
  mod->id = identify (mod);
  mod->id_1 = cst_mod_is_version_1 (mod) ? identify_1 (mod) : g_strdup ("");
  return mod;
}

gboolean
cst_mod_is_version_1 (const CstMod *mod)
{
  for (guint i = 0; i < mod->places->len; i++) {
    CstRole role = cst_mod_get_place (mod, i).role;

    if (role != CST_ROLE_MAPS && role != CST_ROLE_CASTLES && role != CST_ROLE_SKIRMISHES)
      return FALSE;
  }
  return TRUE;
}

gboolean
cst_mod_can_hold (CstDocument *document)
{
  return (cst_kinds[cst_document_get_id (document).kind]->exports & CST_EXPORT_MOD) &&
         can_hold (cst_document_get_record (document));
}

/* A saved game is somebody's own play until they say that it is a scenario. */
gboolean
cst_mod_suggests (CstDocument *document)
{
  return !cst_document_is_in_save (document) && cst_mod_can_hold (document) &&
         !cst_record_equal (cst_document_get_record (document),
                            cst_document_get_original (document));
}

char *
cst_mod_suggest_name (CstDocument *document)
{
  const char *file = cst_document_get_file_name (document);
  const char *dot = strrchr (file, '.');

  if (!cst_document_is_in_save (document))
    return cst_document_dup_title (document);

  return dot && dot > file ? g_strndup (file, dot - file) : g_strdup (file);
}

static gboolean
pack_scenario (CstMod *mod, CstDocument *document, GError **error)
{
  const CstRecord *record = cst_document_get_record (document);
  const CstRecord *map = record->companion;
  g_autoptr (GBytes) save = cst_live_to_file (record);

  if (map && can_hold (map) && !find_record (mod, map->id) &&
      !cst_mod_add (mod, (CstPlace){ CST_MAPS_FILE, CST_ROLE_MAPS, map->id }, map, error))
    return FALSE;

  return cst_mod_add_scenario (mod, cst_document_get_place (document).file, save, error);
}

static gboolean
is_scenario (CstDocument *document)
{
  return cst_document_is_in_save (document) && cst_mod_can_hold (document);
}

CstMod *
cst_mod_pack (const CstManifest *manifest, const GPtrArray *documents, GError **error)
{
  const char *values[] = { manifest->name, manifest->author, manifest->version,
                           manifest->description };
  g_autoptr (CstMod) mod = cst_mod_new ();

  g_return_val_if_fail (documents->len > 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    if (!cst_mod_set_text (mod, &cst_mod_texts[i], values[i], error))
      return NULL;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];

    if (!is_scenario (document) && !cst_mod_add (mod, cst_document_get_place (document),
                                                 cst_document_get_record (document), error))
      return NULL;
  }
  for (guint i = 0; i < documents->len; i++)
    if (is_scenario (documents->pdata[i]) && !pack_scenario (mod, documents->pdata[i], error))
      return NULL;

  return cst_mod_finish (g_steal_pointer (&mod));
}

static gboolean
is_needed (const CstMod *mod, const gboolean *chosen, guint position)
{
  for (guint i = 0; i < mod->records->len; i++) {
    const CstRecord *record = mod->records->pdata[i];

    if (chosen[i] && (i == position || record->companion == mod->records->pdata[position]))
      return TRUE;
  }
  return FALSE;
}

CstMod *
cst_mod_narrow (const CstMod *mod, const gboolean *chosen)
{
  CstMod *part = cst_mod_new ();

  for (const CstModText *text = cst_mod_texts; text->key; text++)
    CST_MOD_TEXT (part, text) = g_strdup (CST_MOD_TEXT (mod, text));

  for (guint i = 0; i < mod->records->len; i++) {
    CstPlace place = cst_mod_get_place (mod, i);

    if (is_needed (mod, chosen, i))
      cst_mod_add (part, place, mod->records->pdata[i], NULL);
    else
      g_array_append_val (part->left_out, place);
  }
  part->id = g_strdup (mod->id);
  part->id_1 = g_strdup (mod->id_1);
  part->needs = list_needs (part);
  return part;
}
