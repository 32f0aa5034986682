#include "exchange/mods/ledger.h"

#include "store/envelope.h"
#include "store/stored.h"

#define KIND "mods"
#define VERSION 2
#define MOD_TYPE "(sssss)"
#define LAYER_TYPE "(says" CST_STORED_TYPE CST_STORED_TYPE "s)"
#define FILE_TYPE "(ssssas)"
#define LAYER_FORMAT "(s^ays@" CST_STORED_TYPE "@" CST_STORED_TYPE "s)"
#define FILE_FORMAT "(ssss^as)"

static const char *const types[] = { "a(sayays)", "(a" MOD_TYPE "a" LAYER_TYPE "a" FILE_TYPE ")",
                                     NULL };

static void
free_mod (gpointer data)
{
  g_autofree CstLedgerMod *mod = data;

  g_free (mod->id);
  g_free (mod->name);
  g_free (mod->author);
  g_free (mod->version);
  g_free (mod->description);
}

static void
free_layer (gpointer data)
{
  g_autofree CstLayer *layer = data;

  g_free (layer->mod);
  g_free (layer->key);
  g_free (layer->source);
  g_variant_unref (layer->before);
  g_variant_unref (layer->after);
  g_free (layer->checksum_1);
}

static void
free_file (gpointer data)
{
  g_autofree CstAddedFile *file = data;

  g_free (file->mod);
  g_free (file->name);
  g_free (file->source);
  g_free (file->checksum);
  g_strfreev (file->records);
}

void
cst_ledger_free (CstLedger *ledger)
{
  g_ptr_array_unref (ledger->mods);
  g_ptr_array_unref (ledger->layers);
  g_ptr_array_unref (ledger->files);
  g_free (ledger);
}

static CstStaged *
find_file (CstStage *stage)
{
  return cst_stage_find (stage, CST_OWN_FOLDER "/mods");
}

/* A key ends in its record's id, as in "L2_maps.dat.map-3". */
static GVariant *
convert_record_1 (const char *key, GVariant *bytes)
{
  const char *dot = strrchr (key, '.');
  g_autofree char *name = g_strdelimit (g_strdup (dot ? dot + 1 : ""), "-", ':');
  CstRecordId id;

  return cst_record_id_parse (&id, name, NULL) ? cst_stored_from_version_1 (id.kind, bytes) : NULL;
}

static void
read_version_1 (CstLedger *ledger, GVariant *layers)
{
  GVariantIter iter;
  const char *mod, *key, *checksum;
  GVariant *bytes;

  g_variant_iter_init (&iter, layers);
  while (g_variant_iter_next (&iter, "(&s^&ay@ay&s)", &mod, &key, &bytes, &checksum)) {
    GVariant *before = convert_record_1 (key, bytes);
    CstLedgerMod *nameless;
    CstLayer *layer;

    g_variant_unref (bytes);
    if (!before)
      continue;

    layer = g_new (CstLayer, 1);
    *layer = (CstLayer){ g_strdup (mod),
                         g_strdup (key),
                         g_strdup (""),
                         before,
                         g_variant_ref_sink (g_variant_new (CST_STORED_TYPE, NULL)),
                         g_strdup (checksum) };
    g_ptr_array_add (ledger->layers, layer);
    if (cst_ledger_find_mod (ledger, mod))
      continue;

    nameless = g_new (CstLedgerMod, 1);
    *nameless =
      (CstLedgerMod){ g_strdup (mod), g_strdup (""), g_strdup (""), g_strdup (""), g_strdup ("") };
    g_ptr_array_add (ledger->mods, nameless);
  }
}

static void
read_version_2 (CstLedger *ledger, GVariant *contents)
{
  g_autoptr (GVariantIter) mods = NULL;
  g_autoptr (GVariantIter) layers = NULL;
  g_autoptr (GVariantIter) files = NULL;
  CstLedgerMod mod;
  CstLayer layer;
  CstAddedFile file;

  g_variant_get (contents, types[VERSION - 1], &mods, &layers, &files);
  while (g_variant_iter_next (mods, MOD_TYPE, &mod.id, &mod.name, &mod.author, &mod.version,
                              &mod.description))
    g_ptr_array_add (ledger->mods, g_memdup2 (&mod, sizeof mod));
  while (g_variant_iter_next (layers, LAYER_FORMAT, &layer.mod, &layer.key, &layer.source,
                              &layer.before, &layer.after, &layer.checksum_1))
    g_ptr_array_add (ledger->layers, g_memdup2 (&layer, sizeof layer));
  while (g_variant_iter_next (files, FILE_FORMAT, &file.mod, &file.name, &file.source,
                              &file.checksum, &file.records))
    g_ptr_array_add (ledger->files, g_memdup2 (&file, sizeof file));

  /* A game folder may come from a stranger too, and these names get deleted. */
  for (guint i = ledger->files->len; i-- > 0;)
    if (!g_regex_match_simple ("^\\w+\\.\\w+\\z", ((CstAddedFile *) ledger->files->pdata[i])->name,
                               0, 0))
      g_ptr_array_remove_index (ledger->files, i);
}

CstLedger *
cst_ledger_read (CstStage *stage, GError **error)
{
  const CstStaged *file = find_file (stage);
  g_autoptr (CstLedger) ledger = g_new (CstLedger, 1);
  g_autoptr (GVariant) contents = NULL;
  guint version;

  *ledger = (CstLedger){ g_ptr_array_new_with_free_func (free_mod),
                         g_ptr_array_new_with_free_func (free_layer),
                         g_ptr_array_new_with_free_func (free_file) };
  if (file->error) {
    g_propagate_error (error, g_error_copy (file->error));
    return NULL;
  }
  if (!file->bytes)
    return g_steal_pointer (&ledger);

  contents = cst_envelope_open (file->bytes, KIND, types, &version, error);
  if (!contents) {
    g_prefix_error (error, "%s: ", file->path);
    return NULL;
  }

  (version == 1 ? read_version_1 : read_version_2) (ledger, contents);
  return g_steal_pointer (&ledger);
}

void
cst_ledger_write (const CstLedger *ledger, CstStage *stage)
{
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GVariantBuilder) mods = g_variant_builder_new (G_VARIANT_TYPE ("a" MOD_TYPE));
  g_autoptr (GVariantBuilder) layers = g_variant_builder_new (G_VARIANT_TYPE ("a" LAYER_TYPE));
  g_autoptr (GVariantBuilder) files = g_variant_builder_new (G_VARIANT_TYPE ("a" FILE_TYPE));
  GBytes *sealed = NULL;

  for (guint i = 0; i < ledger->layers->len; i++) {
    const CstLayer *layer = ledger->layers->pdata[i];

    g_hash_table_add (present, layer->mod);
    g_variant_builder_add (layers, LAYER_FORMAT, layer->mod, layer->key, layer->source,
                           layer->before, layer->after, layer->checksum_1);
  }
  for (guint i = 0; i < ledger->files->len; i++) {
    const CstAddedFile *file = ledger->files->pdata[i];

    g_hash_table_add (present, file->mod);
    g_variant_builder_add (files, FILE_FORMAT, file->mod, file->name, file->source, file->checksum,
                           file->records);
  }
  for (guint i = 0; i < ledger->mods->len; i++) {
    const CstLedgerMod *mod = ledger->mods->pdata[i];

    if (g_hash_table_contains (present, mod->id))
      g_variant_builder_add (mods, MOD_TYPE, mod->id, mod->name, mod->author, mod->version,
                             mod->description);
  }

  if (g_hash_table_size (present) > 0)
    sealed =
      cst_envelope_seal (KIND, VERSION, g_variant_new (types[VERSION - 1], mods, layers, files));
  cst_staged_take (find_file (stage), sealed);
}

CstLedgerMod *
cst_ledger_find_mod (const CstLedger *ledger, const char *id)
{
  for (guint i = 0; i < ledger->mods->len; i++)
    if (g_str_equal (((CstLedgerMod *) ledger->mods->pdata[i])->id, id))
      return ledger->mods->pdata[i];

  return NULL;
}

CstLayer *
cst_ledger_find_above (const CstLedger *ledger, CstStage *stage, guint position)
{
  const CstLayer *layer = ledger->layers->pdata[position];

  for (guint i = position + 1; i < ledger->layers->len; i++)
    if (cst_stage_keys_match (stage, layer->key, ((CstLayer *) ledger->layers->pdata[i])->key))
      return ledger->layers->pdata[i];

  return NULL;
}

gboolean
cst_layer_wrote (const CstLayer *layer, const CstRecord *record)
{
  g_autofree char *checksum = *layer->checksum_1 ? cst_record_dup_checksum_1 (record) : NULL;
  g_autoptr (CstRecord) written = checksum ? NULL : cst_record_from_variant (layer->after, record);

  return written ? cst_record_equal (written, record)
                 : g_strcmp0 (checksum, layer->checksum_1) == 0;
}

gboolean
cst_added_file_is_untouched (const CstAddedFile *file, CstStage *stage)
{
  GBytes *bytes = cst_stage_find (stage, file->name)->bytes;
  g_autofree char *checksum = cst_checksum (bytes);

  return bytes && g_str_equal (checksum, file->checksum);
}

char *
cst_source_dup_key (CstPlace place)
{
  g_autofree char *id = cst_record_id_to_string (place.id);

  return g_strconcat (place.file, " ", id, NULL);
}

gboolean
cst_sources_hold (const GArray *places, const char *source)
{
  for (guint i = 0; i < places->len; i++) {
    g_autofree char *key = cst_source_dup_key (g_array_index (places, CstPlace, i));

    if (g_str_equal (key, source))
      return TRUE;
  }
  return FALSE;
}
