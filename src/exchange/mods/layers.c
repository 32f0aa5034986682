#include "exchange/mods/layers.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/install.h"
#include "format/error.h"
#include "store/envelope.h"
#include "store/stored.h"

#define KIND "mods"
#define LAYERS_TYPE "a(sayays)"

typedef struct {
  char *mod;        /* the checksum of the mod's contents */
  char *key;        /* of the record's place */
  GVariant *before; /* the record that was replaced */
  char *after;      /* the checksum of the record that was written */
} Layer;

static void
clear_layer (gpointer data)
{
  Layer *layer = data;

  g_free (layer->mod);
  g_free (layer->key);
  g_variant_unref (layer->before);
  g_free (layer->after);
}

/* From what the mod holds rather than from its file, which an editor may have saved anew. */
static char *
identify (const CstMod *mod)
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

static CstStaged *
find_file (CstStage *stage)
{
  return cst_stage_find (stage, CST_OWN_FOLDER "/mods");
}

static GArray *
read_layers (CstStage *stage, GError **error)
{
  const CstStaged *file = find_file (stage);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_autoptr (GVariant) list = NULL;

  g_array_set_clear_func (layers, clear_layer);
  if (!file->bytes)
    return g_steal_pointer (&layers);

  list = cst_envelope_open (file->bytes, KIND, (const char *[]){ LAYERS_TYPE, NULL }, NULL, error);
  if (!list) {
    g_prefix_error (error, "%s: ", file->path);
    return NULL;
  }

  for (gsize i = 0; i < g_variant_n_children (list); i++) {
    Layer layer;

    g_variant_get_child (list, i, "(s^ay@ays)", &layer.mod, &layer.key, &layer.before,
                         &layer.after);
    g_array_append_val (layers, layer);
  }
  return g_steal_pointer (&layers);
}

static void
write_layers (CstStage *stage, const GArray *layers)
{
  g_autoptr (GVariantBuilder) list = g_variant_builder_new (G_VARIANT_TYPE (LAYERS_TYPE));

  for (guint i = 0; i < layers->len; i++) {
    const Layer *layer = &g_array_index (layers, Layer, i);

    g_variant_builder_add (list, "(s^ay@ays)", layer->mod, layer->key, layer->before, layer->after);
  }
  cst_staged_take (find_file (stage), layers->len > 0
                                        ? cst_envelope_seal (KIND, 1, g_variant_builder_end (list))
                                        : NULL);
}

static char *
checksum_before (const Layer *layer)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (layer->before);

  return cst_checksum (bytes);
}

static gboolean
check_saved (CstDocument *document, GError **error)
{
  g_autofree char *title = cst_document_dup_title (document);

  return !cst_document_is_modified (document) ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” has unsaved work. Save it or undo it first"),
                   title);
}

static gboolean
is_mods_work (const GArray *layers, CstDocument *document, const CstRecord *now, CstStage *stage)
{
  g_autofree char *key = cst_place_dup_key (cst_document_get_place (document), stage);
  g_autofree char *checksum = cst_record_dup_checksum_1 (now);

  for (guint i = 0; i < layers->len; i++)
    if (cst_stage_keys_match (stage, g_array_index (layers, Layer, i).key, key) &&
        g_str_equal (g_array_index (layers, Layer, i).after, checksum))
      return TRUE;

  return FALSE;
}

gboolean
cst_layers_add (const CstMod *mod, const GPtrArray *steps, CstSaving *saving, GError **error)
{
  CstStage *stage = cst_saving_get_stage (saving);
  g_autoptr (GArray) layers = read_layers (stage, error);
  g_autofree char *id = identify (mod);

  cst_saving_set_cause (saving, CST_CAUSE_MOD_INSTALL, mod->name);
  for (guint i = 0; layers && i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];
    g_autoptr (CstRecord) before = cst_saving_read (saving, step->target, error);
    g_autoptr (CstRecord) after = NULL;
    Layer layer;

    if (!before || !check_saved (step->target, error) ||
        !(is_mods_work (layers, step->target, before, stage)
            ? cst_saving_put_over_mod
            : cst_saving_put) (saving, step->target, step->record, error))
      return FALSE;

    after = cst_saving_read (saving, step->target, NULL);
    layer =
      (Layer){ g_strdup (id), cst_place_dup_key (cst_document_get_place (step->target), stage),
               g_variant_ref_sink (cst_variant_new_bytes (
                 before->bytes, cst_layout_of (before->id.kind)->total_size)),
               cst_record_dup_checksum_1 (after) };
    g_array_append_val (layers, layer);
  }

  if (layers)
    write_layers (stage, layers);
  return layers != NULL;
}

static Layer *
find_layer_above (GArray *layers, guint position)
{
  const char *key = g_array_index (layers, Layer, position).key;

  for (guint i = position + 1; i < layers->len; i++)
    if (g_str_equal (g_array_index (layers, Layer, i).key, key))
      return &g_array_index (layers, Layer, i);

  return NULL;
}

static void
hand_up (const Layer *layer, Layer *above)
{
  g_autofree char *replaced = checksum_before (above);

  if (g_str_equal (replaced, layer->after)) {
    g_variant_unref (above->before);
    above->before = g_variant_ref (layer->before);
  }
}

static gboolean
peel (const Layer *layer, Layer *above, CstDocument *document, CstSaving *saving, GError **error)
{
  CstRecordId id = cst_document_get_id (document);
  g_autofree char *name = cst_record_id_to_string (id);
  g_autoptr (CstRecord) now = cst_saving_read (saving, document, error);
  g_autoptr (GVariant) stored = cst_stored_from_version_1 (id.kind, layer->before);
  g_autoptr (CstRecord) before = now && stored ? cst_record_from_variant (stored, now) : NULL;
  g_autofree char *checksum = now ? cst_record_dup_checksum_1 (now) : NULL;
  GPtrArray *notes = cst_saving_get_notes (saving);

  if (!now)
    return FALSE;

  if (above) {
    hand_up (layer, above);
    g_ptr_array_add (notes, g_strdup_printf (_ ("Another mod has since replaced %s, which stays "
                                                "as it is"),
                                             name));
  } else if (before && g_str_equal (checksum, layer->after)) {
    return check_saved (document, error) &&
           cst_saving_put_over_mod (saving, document, before, error);
  } else if (!before || !cst_record_equal (now, before)) {
    g_ptr_array_add (notes, g_strdup_printf (_ ("%s was edited after the mod was installed, and "
                                                "stays as it is"),
                                             name));
  }
  return TRUE;
}

gboolean
cst_layers_remove (const CstMod *mod, CstProject *project, CstSaving *saving, GError **error)
{
  g_autoptr (GArray) layers = read_layers (cst_saving_get_stage (saving), error);
  g_autofree char *id = identify (mod);
  gboolean was_installed = FALSE;

  if (!layers)
    return FALSE;

  cst_saving_set_cause (saving, CST_CAUSE_MOD_REMOVAL, mod->name);
  for (guint i = layers->len; i-- > 0;) {
    const Layer *layer = &g_array_index (layers, Layer, i);
    CstDocument *document = cst_project_lookup_key (project, layer->key);

    if (!document || !g_str_equal (layer->mod, id))
      continue;
    if (!peel (layer, find_layer_above (layers, i), document, saving, error))
      return FALSE;

    g_array_remove_index (layers, i);
    was_installed = TRUE;
  }

  write_layers (cst_saving_get_stage (saving), layers);
  return was_installed ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("The mod “%s” is not installed here"), mod->name);
}

void
cst_layers_forget (CstDocument *document, CstSaving *saving)
{
  CstStage *stage = cst_saving_get_stage (saving);
  g_autoptr (GArray) layers = read_layers (stage, NULL);
  g_autofree char *key = cst_place_dup_key (cst_document_get_place (document), stage);

  if (!layers)
    return;

  for (guint i = layers->len; i-- > 0;)
    if (cst_stage_keys_match (stage, g_array_index (layers, Layer, i).key, key))
      g_array_remove_index (layers, i);
  write_layers (stage, layers);
}

gboolean
cst_mod_is_installed (const CstMod *mod, CstProject *project)
{
  g_autoptr (GArray) layers = read_layers (cst_project_get_stage (project), NULL);
  g_autofree char *id = identify (mod);

  for (guint i = 0; layers && i < layers->len; i++) {
    const Layer *layer = &g_array_index (layers, Layer, i);

    if (g_str_equal (layer->mod, id) && cst_project_lookup_key (project, layer->key))
      return TRUE;
  }
  return FALSE;
}
