/* Targets for the files that Castellan writes, which may come back changed or from strangers. */
#include "fuzz.h"

#include "exchange/clip-json.h"
#include "exchange/mods/mod.h"
#include "exchange/tiled/tiled.h"
#include "store/envelope.h"
#include "store/journal-format.h"
#include "json/record.h"

static void
assert_survives_json (const CstRecord *record)
{
  g_autoptr (JsonObject) object = cst_record_to_json (record);
  g_autoptr (GBytes) bytes = cst_json_to_bytes (object);
  g_autoptr (JsonNode) root = cst_json_parse (bytes, NULL);
  g_autoptr (CstRecord) again = cst_record_from_json (&(CstJson){ root }, NULL);

  g_assert_true (again && cst_record_equal (again, record));
}

/* A record, or a clip with a record in it. */
void
fuzz_record (GBytes *input)
{
  g_autoptr (JsonNode) root = cst_json_parse (input, NULL);
  g_autoptr (CstClip) clip = cst_clip_from_object (&(CstJson){ root }, NULL);
  g_autoptr (CstRecord) record =
    clip ? cst_record_ref (clip->record) : cst_record_from_json (&(CstJson){ root }, NULL);

  if (record) {
    assert_survives_json (record);
    fuzz_use (record);
  }
}

void
fuzz_mod (GBytes *input)
{
  g_autoptr (CstMod) mod = cst_mod_parse (input, NULL);
  g_autoptr (GBytes) bytes = mod ? cst_mod_to_bytes (mod) : NULL;
  g_autoptr (CstMod) again = mod ? cst_mod_parse (bytes, NULL) : NULL;

  if (!mod)
    return;

  g_assert_nonnull (again);
  g_assert_cmpstr (again->description, ==, mod->description);
  for (guint i = 0; i < mod->records->len; i++) {
    g_assert_true (cst_record_equal (again->records->pdata[i], mod->records->pdata[i]));
    fuzz_use (mod->records->pdata[i]);
  }
}

void
fuzz_tiled (GBytes *input)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonNode) root = cst_json_parse (input, NULL);
  g_autoptr (CstRecord) record = root ? cst_tiled_import (&(CstJson){ root }, notes, NULL) : NULL;

  if (record)
    fuzz_use (record);
}

/* A mutated journal would never get past its checksum, so that is put right first. */
static GBytes *
reseal (GBytes *input)
{
  gsize size;
  const char *start = g_bytes_get_data (input, &size);
  const char *newline = size > 0 ? memchr (start, '\n', size) : NULL;

  if (!newline)
    return g_bytes_ref (input);

  return cst_envelope_seal ("journal", 1,
                            cst_variant_new_bytes (newline + 1, start + size - newline - 1));
}

/* Rolls back in memory: a fuzzer's paths are never followed on a disk. */
static void
roll_back (GBytes *journal, GBytes *file)
{
  g_autoptr (GVariant) log = cst_journal_format_parse (journal, NULL);

  for (gsize i = 0; log && i < g_variant_n_children (log); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (log, i);
    g_autofree char *path = g_canonicalize_filename (cst_journal_entry_get_path (entry), "/game");
    g_autoptr (GBytes) before = NULL;

    g_assert_true (g_str_equal (path, "/game") || g_str_has_prefix (path, "/game/"));
    if (cst_journal_entry_revert (entry, file, &before) && before)
      fuzz_map (before);
  }
}

void
fuzz_journal (GBytes *input)
{
  g_autoptr (GBytes) sealed = reseal (input);
  g_autoptr (GBytes) file = g_bytes_new_take (g_malloc0 (CST_MAP_RECORD_SIZE), CST_MAP_RECORD_SIZE);

  roll_back (input, file);
  roll_back (sealed, file);
  roll_back (sealed, NULL);
}
