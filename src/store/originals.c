#include "store/originals.h"

#include <glib/gi18n-lib.h>

#include "format/eng.h"
#include "format/error.h"
#include "store/envelope.h"
#include "store/lookup.h"
#include "store/map-parts.h"

#define KIND "record"
#define ENTRY_TYPE "(ayay)" /* the original, and what we last wrote */

static CstStaged *
find_entry (CstPlace place, CstStage *stage)
{
  g_autofree char *key = cst_place_dup_key (place, stage);

  return cst_stage_find_own (stage, "records", key);
}

/* The whole file as it was before our first change, or as we first created it. */
static CstStaged *
find_copy (CstStage *stage, const CstStaged *file, gboolean is_created)
{
  g_autofree char *key = cst_staged_dup_key (file);

  return cst_stage_find_own (stage, is_created ? "created" : "originals", key);
}

/* Parts that lie in different files can each be rewritten without the others. */
static void
take_back_parts (CstRecord *record, const guint8 *original, const guint8 *written)
{
  gsize size = cst_layout_of (record->id.kind)->total_size;
  const gsize *ends = cst_kinds[record->id.kind]->storage->part_ends;
  const gsize *end = ends ? ends : &size;

  for (gsize start = 0; start < size; start = *end++)
    if (memcmp (record->bytes + start, written + start, *end - start) == 0)
      memcpy (record->bytes + start, original + start, *end - start);
}

gboolean
cst_originals_has (CstPlace place, CstStage *stage)
{
  return find_entry (place, stage)->bytes != NULL;
}

/* A new value, whose two records have the right size. */
static GVariant *
open_entry (CstPlace place, GBytes *file, GError **error)
{
  gsize size = cst_layout_of (place.id.kind)->total_size;
  g_autoptr (GVariant) entry = cst_envelope_open (file, KIND, ENTRY_TYPE, error);

  for (gsize i = 0; entry && i < g_variant_n_children (entry); i++) {
    g_autoptr (GVariant) record = g_variant_get_child_value (entry, i);

    if (g_variant_get_size (record) != size) {
      cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));
      return NULL;
    }
  }
  return g_steal_pointer (&entry);
}

gboolean
cst_originals_check (CstPlace place, CstStage *stage, GError **error)
{
  const CstStaged *file = find_entry (place, stage);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GVariant) entry = file->bytes ? open_entry (place, file->bytes, &cause) : NULL;
  g_autofree char *name = NULL;

  if (!cause && !file->error)
    return TRUE;

  name = g_filename_display_name (file->source);
  return cst_fail (error, CST_ERROR_FORMAT,
                   _ ("The original in “%s” cannot be read: %s. Remove that file to go on without "
                      "it. Whole copies of the game’s files are in “%s”"),
                   name, (cause ? cause : file->error)->message, CST_OWN_FOLDER "/originals");
}

CstRecord *
cst_originals_read (CstPlace place, CstStage *stage, const CstRecord *now)
{
  GBytes *file = find_entry (place, stage)->bytes;
  g_autoptr (GVariant) entry = file ? open_entry (place, file, NULL) : NULL;
  g_autoptr (GVariant) original = NULL;
  g_autoptr (GVariant) written = NULL;
  CstRecord *record;

  if (!entry)
    return cst_record_ref (now);

  g_variant_get (entry, "(@ay@ay)", &original, &written);
  record = cst_record_copy (now);
  take_back_parts (record, g_variant_get_data (original), g_variant_get_data (written));
  return record;
}

static GBytes *
seal_entry (const CstRecord *original, const CstRecord *written)
{
  if (cst_record_equal (original, written))
    return NULL;

  return cst_envelope_seal (KIND, g_variant_new ("(@ay@ay)", cst_record_to_variant (original),
                                                 cst_record_to_variant (written)));
}

/* A minimap file that we created stays while one of its maps is in use, even if that is all sea. */
static void
settle_minimaps (CstPlace place, CstStage *stage)
{
  CstStaged *file = cst_map_parts_find_minimaps (stage, place.id.index);
  CstStaged *created = file ? find_copy (stage, file, TRUE) : NULL;
  guint first = place.id.index - place.id.index % CST_SLOTS_PER_MINIMAP_FILE;
  g_autoptr (GBytes) blank = NULL;

  if (!file || !file->bytes || file->is_extra || (file->source && !created->bytes))
    return;

  blank = cst_minimap_file_new ();
  if (!file->source)
    cst_staged_take (created, g_bytes_ref (blank));
  if (!cst_contents_equal (file->bytes, created->bytes))
    return;

  for (guint i = 0; i < CST_SLOTS_PER_MINIMAP_FILE; i++) {
    place.id.index = first + i;
    if (cst_originals_has (place, stage) && g_bytes_equal (created->bytes, blank))
      return;
  }
  cst_staged_take (file, NULL);
  cst_staged_take (created, NULL);
}

gboolean
cst_originals_write (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                     GError **error)
{
  g_autoptr (CstRecord) before = cst_place_read (place, stage, error);
  g_autoptr (CstRecord) original = before ? cst_originals_read (place, stage, before) : NULL;
  g_autoptr (CstRecord) written = NULL;

  if (!before || !cst_originals_check (place, stage, error) ||
      !cst_place_write (place, stage, record, notes, error))
    return FALSE;

  written = cst_place_read (place, stage, NULL);
  cst_staged_take (find_entry (place, stage), seal_entry (original, written));
  if (place.role == CST_ROLE_MAPS)
    settle_minimaps (place, stage);
  return TRUE;
}

static void
trim_names (CstStage *stage)
{
  CstStaged *file = cst_stage_find (stage, CST_NAMES_FILE);
  GBytes *original = find_copy (stage, file, FALSE)->bytes;

  if (cst_staged_is_changed (file) && original && cst_eng_validate (original, NULL))
    cst_staged_take (file, cst_eng_trim (file->bytes, original));
}

static void
settle_file (CstStage *stage, CstStaged *file)
{
  gboolean is_created = file->is_extra || find_copy (stage, file, TRUE)->bytes;
  CstStaged *copy = find_copy (stage, file, is_created);

  if (!copy->bytes && !copy->error) {
    cst_staged_take (copy, g_bytes_ref (file->read));
  } else if (cst_contents_equal (copy->bytes, file->bytes) &&
             !(is_created && cst_role_identify (file) == CST_ROLE_MINIMAPS)) {
    cst_staged_take (copy, NULL);
    if (is_created)
      cst_staged_take (file, NULL);
  }
}

void
cst_originals_settle (CstStage *stage)
{
  const GPtrArray *files = cst_stage_get_files (stage);

  trim_names (stage);
  for (guint i = 0; i < files->len; i++) {
    CstStaged *file = files->pdata[i];

    if (!cst_staged_is_own (file) && file->read && file->bytes && cst_staged_is_changed (file))
      settle_file (stage, file);
  }
}
