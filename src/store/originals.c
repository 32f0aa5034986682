#include "store/originals.h"

#include <glib/gi18n-lib.h>

#include "edit/merge.h"
#include "format/error.h"
#include "format/save-game.h"
#include "store/copies.h"
#include "store/envelope.h"
#include "store/map-parts.h"
#include "store/stored.h"

#define KIND "record"
#define VERSION 2

/* The original and what we last wrote, and since version 2 the game's id. */
static const char *const types[] = { "(ayay)", "(" CST_STORED_TYPE CST_STORED_TYPE "s)", NULL };

static CstStaged *
find_entry (CstPlace place, CstStage *stage)
{
  g_autofree char *key = cst_place_dup_key (place, stage);

  return cst_stage_find_own (stage, "records", key);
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

/* A new value of the latest version's type. An entry of version 1 names no game. */
static GVariant *
open_entry (CstPlace place, GBytes *file, GError **error)
{
  guint version = 0;
  g_autoptr (GVariant) entry = cst_envelope_open (file, KIND, types, &version, error);
  g_autoptr (GVariant) old_original = NULL;
  g_autoptr (GVariant) old_written = NULL;
  g_autoptr (GVariant) original = NULL;
  g_autoptr (GVariant) written = NULL;

  if (!entry || version == VERSION)
    return g_steal_pointer (&entry);

  g_variant_get (entry, "(@ay@ay)", &old_original, &old_written);
  original = cst_stored_from_version_1 (place.id.kind, old_original);
  written = cst_stored_from_version_1 (place.id.kind, old_written);
  if (original && written)
    return g_variant_ref_sink (g_variant_new ("(**s)", original, written, ""));

  cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));
  return NULL;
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

CstEntry *
cst_entry_read (CstPlace place, CstStage *stage, const CstRecord *now)
{
  GBytes *file = find_entry (place, stage)->bytes;
  g_autoptr (GVariant) stored = file ? open_entry (place, file, NULL) : NULL;
  g_autoptr (GVariant) original = NULL;
  g_autoptr (GVariant) written = NULL;
  const char *game;
  CstEntry *entry;

  if (!stored)
    return NULL;

  g_variant_get (stored, "(**&s)", &original, &written, &game);
  entry = g_new (CstEntry, 1);
  entry->original = cst_record_from_variant (original, now);
  entry->written = cst_record_from_variant (written, now);
  entry->game = *game ? g_strdup (game) : cst_save_dup_game_id (now->save);
  return entry;
}

void
cst_entry_free (CstEntry *entry)
{
  cst_record_unref (entry->original);
  cst_record_unref (entry->written);
  g_free (entry->game);
  g_free (entry);
}

static gboolean
is_same_game (const CstEntry *entry, const CstRecord *now)
{
  g_autofree char *game = cst_save_dup_game_id (now->save);

  return g_str_equal (entry->game, game);
}

gboolean
cst_entry_stands (const CstEntry *entry, const CstRecord *now)
{
  return cst_record_equal (entry->written, now) && is_same_game (entry, now);
}

CstRecord *
cst_originals_read (CstPlace place, CstStage *stage, const CstRecord *now)
{
  g_autoptr (CstEntry) entry = cst_entry_read (place, stage, now);
  CstRecord *record;

  if (!entry || !is_same_game (entry, now))
    return cst_record_ref (now);

  record = cst_record_copy (now);
  take_back_parts (record, entry->original->bytes, entry->written->bytes);
  return record;
}

static void
write_entry (CstPlace place, CstStage *stage, const CstRecord *original, const CstRecord *written)
{
  g_autofree char *game = cst_save_dup_game_id (written->save);
  GBytes *entry = NULL;

  if (!cst_record_equal (original, written))
    entry = cst_envelope_seal (KIND, VERSION,
                               g_variant_new ("(**s)", cst_record_to_variant (original),
                                              cst_record_to_variant (written), game));
  cst_staged_take (find_entry (place, stage), entry);
}

/* A minimap file that we created stays while one of its maps is in use, even if that is all sea. */
static void
settle_minimaps (CstPlace place, CstStage *stage)
{
  CstStaged *file = cst_map_parts_find_minimaps (stage, place.id.index);
  CstStaged *created = file ? cst_copies_find (stage, file, TRUE) : NULL;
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

/* The records of a save overlap, so a write to one can change another. This is such another, whose
 * entry stood before the write. */
typedef struct {
  CstPlace place;
  CstEntry *entry;
} Sharer;

static void
clear_sharer (gpointer sharer)
{
  cst_entry_free (((Sharer *) sharer)->entry);
}

static GArray *
list_sharers (CstPlace place, CstStage *stage)
{
  const CstStaged *file = cst_stage_find (stage, place.file);
  g_autoptr (GArray) ids = cst_role_list_records (place.role, file);
  GArray *sharers = g_array_new (FALSE, FALSE, sizeof (Sharer));

  g_array_set_clear_func (sharers, clear_sharer);
  for (guint i = 0; place.role == CST_ROLE_SAVE && i < ids->len; i++) {
    CstPlace other = { place.file, place.role, g_array_index (ids, CstRecordId, i) };
    g_autoptr (CstRecord) now = cst_place_gather (other, file->bytes);
    g_autoptr (CstEntry) entry =
      cst_place_equal (other, place) ? NULL : cst_entry_read (other, stage, now);

    if (entry && cst_entry_stands (entry, now))
      g_array_append_vals (sharers, &(Sharer){ other, g_steal_pointer (&entry) }, 1);
  }
  return sharers;
}

/* A new record: what @place would hold if all its sharers were restored. */
static CstRecord *
read_without (const GArray *sharers, CstPlace place, CstStage *stage)
{
  CstStaged file = { .bytes = g_bytes_ref (cst_stage_find (stage, place.file)->bytes) };
  CstRecord *record;

  for (guint i = 0; i < sharers->len; i++) {
    const Sharer *sharer = &g_array_index (sharers, Sharer, i);
    g_autoptr (CstRecord) restored = cst_place_gather (sharer->place, file.bytes);

    cst_record_replay (restored, sharer->entry->written, sharer->entry->original);
    cst_place_scatter (sharer->place, &file, restored);
  }
  record = cst_place_gather (place, file.bytes);
  g_bytes_unref (file.bytes);
  return record;
}

/* A shared byte that this write is the record's first to change has the sharer's original. */
static void
inherit (CstRecord *original, const CstRecord *before, const CstRecord *written,
         const CstRecord *oldest)
{
  for (gsize i = 0; i < cst_layout_of (original->id.kind)->total_size; i++)
    if (written->bytes[i] != before->bytes[i] && original->bytes[i] == before->bytes[i])
      original->bytes[i] = oldest->bytes[i];
}

/* Each goes on standing, and still takes back only the bytes that it changed itself. */
static void
update_sharers (const GArray *sharers, CstStage *stage)
{
  for (guint i = 0; i < sharers->len; i++) {
    const Sharer *sharer = &g_array_index (sharers, Sharer, i);
    g_autoptr (CstRecord) now = cst_place_read (sharer->place, stage, NULL);
    g_autoptr (CstRecord) original = cst_record_copy (now);

    cst_record_replay (original, sharer->entry->written, sharer->entry->original);
    if (!cst_entry_stands (sharer->entry, now))
      write_entry (sharer->place, stage, original, now);
  }
}

gboolean
cst_originals_write (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                     GError **error)
{
  g_autoptr (CstRecord) before = cst_place_read (place, stage, error);
  g_autoptr (CstRecord) standing = before ? cst_originals_read (place, stage, before) : NULL;
  g_autoptr (GArray) sharers = before ? list_sharers (place, stage) : NULL;
  g_autoptr (CstRecord) oldest = NULL;
  g_autoptr (CstRecord) original = NULL;
  g_autoptr (CstRecord) written = NULL;

  if (!before || !cst_originals_check (place, stage, error))
    return FALSE;

  oldest = sharers->len > 0 ? read_without (sharers, place, stage) : cst_record_ref (before);
  if (!cst_place_write (place, stage, record, notes, error))
    return FALSE;

  written = cst_place_read (place, stage, NULL);
  original = cst_record_copy (standing);
  inherit (original, before, written, oldest);
  write_entry (place, stage, original, written);
  update_sharers (sharers, stage);
  if (place.role == CST_ROLE_MAPS && !cst_place_is_copy (place, stage))
    settle_minimaps (place, stage);
  return TRUE;
}
