#include "exchange/mods/layers.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/stored.h"

gboolean
cst_layers_check_saved (CstDocument *document, GError **error)
{
  g_autofree char *title = cst_document_dup_title (document);

  return !cst_document_is_modified (document) ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” has unsaved work. Save it or undo it first"),
                   title);
}

static void
store (GVariant **slot, const CstRecord *record)
{
  g_clear_pointer (slot, g_variant_unref);
  *slot = g_variant_ref_sink (cst_record_to_variant (record));
}

static void
set_written (CstLayer *layer, const CstRecord *record)
{
  store (&layer->after, record);
  *layer->checksum_1 = '\0';
}

/* The position of the topmost layer on @document, of the mod with this @id unless that is NULL. */
static gboolean
find_layer (const CstLedger *ledger, const char *id, CstDocument *document, CstSaving *saving,
            guint *position)
{
  CstStage *stage = cst_saving_get_stage (saving);
  g_autofree char *key = cst_place_dup_key (cst_document_get_place (document), stage);

  for (*position = ledger->layers->len; (*position)-- > 0;) {
    const CstLayer *layer = ledger->layers->pdata[*position];

    if ((!id || g_str_equal (layer->mod, id)) && cst_stage_keys_match (stage, layer->key, key))
      return TRUE;
  }
  return FALSE;
}

/* Whether @above replaced just what @layer wrote, with no edit in between. */
static gboolean
lies_directly_on (const CstLayer *above, const CstLayer *layer, const CstRecord *now)
{
  g_autoptr (CstRecord) replaced = cst_record_from_variant (above->before, now);

  return cst_layer_wrote (layer, replaced);
}

/* For a layer that goes without putting back what it replaced. Installing keeps that, but the first
 * release did not. */
static void
drop (CstLedger *ledger, guint position, CstDocument *document, CstSaving *saving)
{
  const CstLayer *layer = ledger->layers->pdata[position];
  const CstRecord *original = cst_document_get_original (document);
  g_autoptr (CstRecord) before = cst_record_from_variant (layer->before, original);

  if (*layer->checksum_1 && !cst_record_equal (before, original))
    cst_saving_keep (saving, document, before, NULL);
  g_ptr_array_remove_index (ledger->layers, position);
}

static void
take_from_under (CstLedger *ledger, guint position, CstLayer *above, CstDocument *document,
                 CstSaving *saving)
{
  const CstLayer *layer = ledger->layers->pdata[position];

  if (!lies_directly_on (above, layer, cst_document_get_base (document))) {
    drop (ledger, position, document, saving);
    return;
  }
  g_variant_unref (above->before);
  above->before = g_variant_ref (layer->before);
  g_ptr_array_remove_index (ledger->layers, position);
}

static void
update_under (CstLayer *layer, CstLayer *above, const CstModStep *step, const CstRecord *now)
{
  if (lies_directly_on (above, layer, now))
    store (&above->before, step->record);
  set_written (layer, step->record);
  g_free (layer->source);
  layer->source = cst_source_dup_key (step->source);
}

/* Takes the mod's own layer away, and gives a new reference to what its next one replaces. */
static CstRecord *
make_way (CstLedger *ledger, const char *id, CstDocument *document, CstSaving *saving,
          const CstRecord *now)
{
  CstRecord *before = NULL;
  const CstLayer *own;
  CstLayer *above;
  guint position;

  if (!find_layer (ledger, id, document, saving, &position))
    return cst_record_ref (now);

  own = ledger->layers->pdata[position];
  above = cst_ledger_find_above (ledger, cst_saving_get_stage (saving), position);
  if (above) {
    take_from_under (ledger, position, above, document, saving);
  } else if (cst_layer_wrote (own, now)) {
    before = cst_record_from_variant (own->before, now);
    g_ptr_array_remove_index (ledger->layers, position);
  } else {
    drop (ledger, position, document, saving);
  }
  return before ? before : cst_record_ref (now);
}

gboolean
cst_layers_put (CstLedger *ledger, const char *id, const CstModStep *step, CstSaving *saving,
                GError **error)
{
  CstStage *stage = cst_saving_get_stage (saving);
  g_autoptr (CstRecord) now = cst_saving_read (saving, step->target, error);
  g_autoptr (CstRecord) before = NULL;
  g_autoptr (CstRecord) after = NULL;
  gboolean is_over_mod = step->covers == CST_COVERS_ITSELF || step->covers == CST_COVERS_MOD;
  CstLayer *above, *layer;
  guint position;

  if (!now)
    return FALSE;
  if (step->covers == CST_COVERS_ITSELF &&
      find_layer (ledger, id, step->target, saving, &position) &&
      (above = cst_ledger_find_above (ledger, stage, position))) {
    update_under (ledger->layers->pdata[position], above, step, now);
    return TRUE;
  }

  if (!cst_layers_check_saved (step->target, error) ||
      !(is_over_mod ? cst_saving_put_over_mod : cst_saving_put) (saving, step->target, step->record,
                                                                 error))
    return FALSE;

  before = make_way (ledger, id, step->target, saving, now);
  after = cst_saving_read (saving, step->target, NULL);
  layer = g_new (CstLayer, 1);
  *layer =
    (CstLayer){ g_strdup (id), cst_place_dup_key (cst_document_get_place (step->target), stage),
                cst_source_dup_key (step->source), .checksum_1 = g_strdup ("") };
  store (&layer->before, before);
  store (&layer->after, after);
  g_ptr_array_add (ledger->layers, layer);
  return TRUE;
}

/* A layer that was updated while covered is written only now, and parts of it may have no file. */
static gboolean
put_back (CstLedger *ledger, CstDocument *document, const CstRecord *before, CstSaving *saving,
          GError **error)
{
  g_autoptr (CstRecord) written = NULL;
  guint top;

  if (!cst_layers_check_saved (document, error) ||
      !cst_saving_put_over_mod (saving, document, before, error))
    return FALSE;

  written = cst_saving_read (saving, document, NULL);
  if (written && !cst_record_equal (written, before) &&
      find_layer (ledger, NULL, document, saving, &top) &&
      cst_layer_wrote (ledger->layers->pdata[top], before))
    set_written (ledger->layers->pdata[top], written);
  return TRUE;
}

gboolean
cst_layers_peel (CstLedger *ledger, guint position, CstDocument *document, CstSaving *saving,
                 GError **error)
{
  const CstLayer *layer = ledger->layers->pdata[position];
  CstLayer *above = cst_ledger_find_above (ledger, cst_saving_get_stage (saving), position);
  g_autofree char *title = cst_document_dup_title (document);
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
  g_autoptr (CstRecord) now = cst_saving_read (saving, document, error);
  g_autoptr (CstRecord) before = now ? cst_record_from_variant (layer->before, now) : NULL;
  GPtrArray *notes = cst_saving_get_notes (saving);

  if (!now)
    return FALSE;

  if (above) {
    take_from_under (ledger, position, above, document, saving);
    g_ptr_array_add (
      notes, g_strdup_printf (_ ("Another mod has since replaced “%s” (%s), which stays as it is"),
                              title, id));
  } else if (cst_layer_wrote (layer, now)) {
    g_ptr_array_remove_index (ledger->layers, position);
    return put_back (ledger, document, before, saving, error);
  } else {
    drop (ledger, position, document, saving);
    if (!cst_record_equal (now, before))
      g_ptr_array_add (notes,
                       g_strdup_printf (_ ("“%s” (%s) was edited after the mod was installed, and "
                                           "stays as it is"),
                                        title, id));
  }
  return TRUE;
}

void
cst_layers_forget (CstDocument *document, CstSaving *saving)
{
  CstStage *stage = cst_saving_get_stage (saving);
  g_autoptr (CstLedger) ledger = cst_ledger_read (stage, NULL);
  guint position;

  if (!ledger || !find_layer (ledger, NULL, document, saving, &position))
    return;

  do
    drop (ledger, position, document, saving);
  while (find_layer (ledger, NULL, document, saving, &position));
  cst_ledger_write (ledger, stage);
}
