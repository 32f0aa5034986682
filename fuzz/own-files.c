/* Targets for the files that Castellan writes, which may come back changed or from strangers. */
#include "fuzz.h"

#include "exchange/clip-json.h"
#include "exchange/mods/ledger.h"
#include "exchange/mods/mod.h"
#include "exchange/tiled/tiled.h"
#include "store/envelope.h"
#include "store/journal-format.h"
#include "store/stored.h"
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

/* A mutated file would never get past its checksum, so that is put right first. */
static GBytes *
reseal (GBytes *input, const char *kind, guint version)
{
  gsize size;
  const char *start = g_bytes_get_data (input, &size);
  const char *newline = size > 0 ? memchr (start, '\n', size) : NULL;

  if (!newline)
    return g_bytes_ref (input);

  return cst_envelope_seal (kind, version,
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

    g_strdelimit (path, G_DIR_SEPARATOR_S, '/');
    g_assert_true (g_str_equal (path, "/game") || g_str_has_prefix (path, "/game/"));
    if (cst_journal_entry_revert (entry, file, &before) && before)
      fuzz_map (before);
  }
}

void
fuzz_journal (GBytes *input)
{
  g_autoptr (GBytes) sealed = reseal (input, "journal", 1);
  g_autoptr (GBytes) file = g_bytes_new_take (g_malloc0 (CST_MAP_RECORD_SIZE), CST_MAP_RECORD_SIZE);

  roll_back (input, file);
  roll_back (sealed, file);
  roll_back (sealed, NULL);
}

/* Originals and drafts hold their records in the same way, and any kind must take any of them. */
static void
use_layer (const CstLayer *layer, GBytes *save)
{
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    g_autoptr (CstRecord) blank = cst_record_new ((CstRecordId){ kind, cst_kinds[kind]->first });
    g_autoptr (CstRecord) before = NULL;
    g_autoptr (CstRecord) again = NULL;
    g_autoptr (GVariant) stored = NULL;

    if (cst_kinds[kind]->storage->role == CST_ROLE_SAVE)
      blank->save = g_bytes_ref (save);
    before = cst_record_from_variant (layer->before, blank);
    stored = g_variant_ref_sink (cst_record_to_variant (before));
    again = cst_record_from_variant (stored, blank);
    g_assert_true (cst_record_equal (again, before));
    cst_layer_wrote (layer, before);
  }
}

/* The list of installed mods, read as each version in turn. */
void
fuzz_ledger (GBytes *input)
{
  g_autoptr (GBytes) save = g_bytes_new_take (g_malloc0 (CST_SAVE_SIZE), CST_SAVE_SIZE);

  for (guint version = 1; version <= 2; version++) {
    g_autoptr (CstStage) stage = cst_stage_new (fuzz_get_folder (), NULL);
    g_autoptr (CstLedger) ledger = NULL;
    g_autoptr (CstLedger) again = NULL;

    cst_staged_take (cst_stage_find (stage, CST_OWN_FOLDER "/mods"),
                     reseal (input, "mods", version));
    ledger = cst_ledger_read (stage, NULL);
    if (!ledger)
      continue;

    if (ledger->layers->len > 0)
      use_layer (ledger->layers->pdata[g_bytes_hash (input) % ledger->layers->len], save);
    cst_ledger_write (ledger, stage);
    again = cst_ledger_read (stage, NULL);
    g_assert_cmpuint (again->layers->len, ==, ledger->layers->len);
  }
}
