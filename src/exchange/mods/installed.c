#include "exchange/mods/installed.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/ledger.h"
#include "format/error.h"
#include "project/project-private.h"
#include "store/stored.h"

static void
free_part (gpointer data)
{
  g_autofree CstInstalledPart *part = data;

  cst_record_unref (part->record);
  g_free (part->title);
  g_free (part->source);
  g_free (part->covered_by);
}

static void
free_installed (gpointer data)
{
  g_autofree CstInstalledMod *mod = data;

  g_free (mod->id);
  g_free (mod->name);
  g_free (mod->author);
  g_free (mod->version);
  g_free (mod->description);
  g_ptr_array_unref (mod->parts);
}

static CstInstalledMod *
find_by_id (const GPtrArray *installed, const char *id)
{
  for (guint i = 0; i < installed->len; i++)
    if (g_str_equal (((CstInstalledMod *) installed->pdata[i])->id, id))
      return installed->pdata[i];

  return NULL;
}

/* Takes @part's record and strings over. */
static void
add_part (CstInstalledMod *mod, CstInstalledPart part)
{
  if (!*mod->name) {
    g_free (mod->name);
    mod->name = g_strdup (part.title);
  }
  g_ptr_array_add (mod->parts, g_memdup2 (&part, sizeof part));
}

/* Where version 1 kept no record, the next layer replaced it, or else it is still in place. Until
 * all mods have their names, a covering mod is known by its id. */
static void
add_layer (GPtrArray *installed, const CstLedger *ledger, guint position, CstProject *project)
{
  const CstLayer *layer = ledger->layers->pdata[position];
  const CstLayer *above = cst_ledger_find_above (ledger, cst_project_get_stage (project), position);
  CstInstalledMod *mod = find_by_id (installed, layer->mod);
  CstInstalledPart part = { cst_project_lookup_key (project, layer->key) };
  const CstRecord *now;

  if (!mod || !part.document || (above && g_str_equal (above->mod, layer->mod)))
    return;

  now = cst_document_get_base (part.document);
  part.record =
    cst_record_from_variant (above && *layer->checksum_1 ? above->before : layer->after, now);
  part.title = cst_record_dup_title (part.record);
  part.source = g_strdup (layer->source);
  if (above) {
    part.state = CST_PART_COVERED;
    part.covered_by = g_strdup (above->mod);
  } else if (!cst_layer_wrote (layer, now) || cst_document_is_modified (part.document)) {
    part.state = CST_PART_EDITED;
  }
  add_part (mod, part);
}

static void
add_file (GPtrArray *installed, const CstAddedFile *file, CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  CstInstalledMod *mod = find_by_id (installed, file->mod);
  CstStage *stage = cst_project_get_stage (project);

  if (!mod || !cst_stage_find (stage, file->name)->bytes)
    return;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    CstPlace place = cst_document_get_place (document);
    g_autofree char *id = cst_record_id_to_string (place.id);
    gboolean is_untouched;

    if (g_ascii_strcasecmp (place.file, file->name) != 0 ||
        !g_strv_contains ((const char *const *) file->records, id))
      continue;

    place.file = file->source;
    is_untouched =
      cst_added_file_is_untouched (file, stage) && !cst_document_is_modified (document);
    add_part (mod,
              (CstInstalledPart){
                .document = document,
                .record = cst_record_ref (cst_document_get_record (document)),
                .title = cst_document_is_in_save (document) ? g_strdup (file->name)
                                                            : cst_document_dup_title (document),
                .source = cst_source_dup_key (place),
                .state = is_untouched ? CST_PART_IN_USE : CST_PART_EDITED,
              });
  }
}

static void
name_covers (const GPtrArray *installed, const CstInstalledMod *mod)
{
  for (guint i = 0; i < mod->parts->len; i++) {
    CstInstalledPart *part = mod->parts->pdata[i];
    g_autofree char *id = g_steal_pointer (&part->covered_by);
    const CstInstalledMod *cover = id ? find_by_id (installed, id) : NULL;

    part->covered_by = cover ? g_strdup (cover->name) : g_steal_pointer (&id);
  }
}

GPtrArray *
cst_mods_list (CstProject *project, GError **error)
{
  g_autoptr (CstLedger) ledger = cst_ledger_read (cst_project_get_stage (project), error);
  GPtrArray *installed;

  if (!ledger)
    return NULL;

  installed = g_ptr_array_new_with_free_func (free_installed);
  for (guint i = 0; i < ledger->mods->len; i++) {
    const CstLedgerMod *kept = ledger->mods->pdata[i];
    CstInstalledMod mod = {
      g_strdup (kept->id),
      g_strdup (kept->name),
      g_strdup (kept->author),
      g_strdup (kept->version),
      g_strdup (kept->description),
      *kept->name != '\0',
      g_ptr_array_new_with_free_func (free_part),
    };

    g_ptr_array_add (installed, g_memdup2 (&mod, sizeof mod));
  }
  for (guint i = 0; i < ledger->layers->len; i++)
    add_layer (installed, ledger, i, project);
  for (guint i = 0; i < ledger->files->len; i++)
    add_file (installed, ledger->files->pdata[i], project);

  for (guint i = installed->len; i-- > 0;) {
    const CstInstalledMod *mod = installed->pdata[i];

    name_covers (installed, mod);
    if (mod->parts->len == 0)
      g_ptr_array_remove_index (installed, i);
  }
  return installed;
}

const CstInstalledMod *
cst_mods_find_same (const GPtrArray *installed, const CstMod *mod)
{
  const CstInstalledMod *same = find_by_id (installed, mod->id);

  return same ? same : find_by_id (installed, mod->id_1);
}

static gboolean
are_same_words (const char *a, const char *b)
{
  g_autofree char *folded_a = g_strstrip (g_utf8_casefold (a, -1));
  g_autofree char *folded_b = g_strstrip (g_utf8_casefold (b, -1));
  g_autofree char *normal_a = g_utf8_normalize (folded_a, -1, G_NORMALIZE_ALL);
  g_autofree char *normal_b = g_utf8_normalize (folded_b, -1, G_NORMALIZE_ALL);

  return g_str_equal (normal_a, normal_b);
}

/* Names default to a map's title, so two mods that share one and a version are taken for two. */
const CstInstalledMod *
cst_mods_find_any_version (const GPtrArray *installed, const CstMod *mod)
{
  const CstInstalledMod *same = cst_mods_find_same (installed, mod);

  for (guint i = installed->len; !same && i-- > 0;) {
    const CstInstalledMod *other = installed->pdata[i];

    if (other->has_manifest && are_same_words (other->name, mod->name) &&
        (!*other->author || !*mod->author || are_same_words (other->author, mod->author)) &&
        !g_str_equal (other->version, mod->version))
      return other;
  }
  return same;
}

const CstInstalledMod *
cst_mods_find_owner (const GPtrArray *installed, CstDocument *document)
{
  for (guint i = 0; i < installed->len; i++) {
    const CstInstalledMod *mod = installed->pdata[i];

    for (guint n = 0; n < mod->parts->len; n++) {
      const CstInstalledPart *part = mod->parts->pdata[n];

      if (part->document == document && part->state == CST_PART_IN_USE)
        return mod;
    }
  }
  return NULL;
}

static GPtrArray *
list_named (const GPtrArray *installed, const char *name, gboolean is_exact)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < installed->len; i++) {
    CstInstalledMod *mod = installed->pdata[i];
    gboolean is_id = strlen (name) >= CST_SHORT_ID_LENGTH && g_str_has_prefix (mod->id, name);

    if (is_id || (is_exact ? g_str_equal (mod->name, name) : are_same_words (mod->name, name)))
      g_ptr_array_add (found, mod);
  }
  return found;
}

const CstInstalledMod *
cst_mods_find_named (const GPtrArray *installed, const char *name, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autoptr (GPtrArray) exact = list_named (installed, valid, TRUE);
  g_autoptr (GPtrArray) found = list_named (installed, valid, exact->len > 0);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (found->len == 1)
    return found->pdata[0];

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (ids, "%s%.*s", i > 0 ? ", " : "", CST_SHORT_ID_LENGTH,
                            ((const CstInstalledMod *) found->pdata[i])->id);
  if (found->len == 0)
    cst_fail (error, CST_ERROR_REFUSED, _ ("The mod “%s” is not installed here"), valid);
  else
    cst_fail (error, CST_ERROR_USAGE, _ ("Several mods are called “%s”. Give one’s id: %s"), valid,
              ids->str);
  return NULL;
}

CstDocument *
cst_installed_mod_get_entrance (const CstInstalledMod *mod)
{
  const CstInstalledPart *first = mod->parts->pdata[0];
  const CstInstalledPart *last = mod->parts->pdata[mod->parts->len - 1];

  return cst_document_is_in_save (last->document) ? last->document : first->document;
}

gboolean
cst_mod_is_installed (const CstMod *mod, CstProject *project)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (project, NULL);

  return installed && cst_mods_find_same (installed, mod);
}

int
cst_mod_compare_versions (const char *a, const char *b)
{
  g_autofree char *key_a = g_utf8_collate_key_for_filename (a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (b, -1);

  return strcmp (key_a, key_b);
}

const char *
cst_part_state_get_id (CstPartState state)
{
  static const char *const ids[] = {
    [CST_PART_IN_USE] = "in-use", [CST_PART_COVERED] = "covered", [CST_PART_EDITED] = "edited"
  };

  return ids[state];
}

char *
cst_installed_part_describe (const CstInstalledPart *part)
{
  if (part->state == CST_PART_COVERED)
    return g_strdup_printf (_ ("Covered by the mod “%s”"), part->covered_by);
  if (part->state == CST_PART_IN_USE)
    return g_strdup ("");

  return g_strdup (cst_document_is_in_save (part->document) ? _ ("Played or edited since")
                                                            : _ ("Edited since"));
}
