#include "exchange/mods/install.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/layers.h"
#include "format/error.h"
#include "store/envelope.h"

/* One change to a game's mods. */
typedef struct {
  CstProject *project;
  CstSaving *saving;
  CstStage *stage;
  CstLedger *ledger;
  GPtrArray *installed;
} Change;

static void
clear_change (Change *change)
{
  g_clear_pointer (&change->installed, g_ptr_array_unref);
  g_clear_pointer (&change->ledger, cst_ledger_free);
  g_clear_pointer (&change->saving, cst_saving_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, clear_change)

static gboolean
begin (Change *change, GError **error)
{
  change->saving = cst_saving_begin (change->project, error);
  change->stage = change->saving ? cst_saving_get_stage (change->saving) : NULL;
  change->ledger = change->saving ? cst_ledger_read (change->stage, error) : NULL;
  change->installed = change->ledger ? cst_mods_list (change->project, error) : NULL;
  return change->installed != NULL;
}

static gboolean
commit (Change *change, const char *label, GCancellable *cancellable, GError **error)
{
  cst_ledger_write (change->ledger, change->stage);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !cst_saving_commit (change->saving, label, error))
    return FALSE;

  cst_project_drop_deleted (change->project);
  return TRUE;
}

static gboolean
check_file_saved (Change *change, const char *name, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (change->project);

  for (guint i = 0; i < documents->len; i++)
    if (g_ascii_strcasecmp (cst_document_get_file_name (documents->pdata[i]), name) == 0 &&
        !cst_layers_check_saved (documents->pdata[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
take_out_file (Change *change, guint position, GError **error)
{
  const CstAddedFile *file = change->ledger->files->pdata[position];
  CstStaged *staged = cst_stage_find (change->stage, file->name);

  if (cst_added_file_is_untouched (file, change->stage)) {
    if (!check_file_saved (change, file->name, error))
      return FALSE;
    cst_staged_take (staged, NULL);
  } else if (staged->bytes) {
    g_ptr_array_add (
      cst_saving_get_notes (change->saving),
      g_strdup_printf (_ ("“%s” was played or edited after the mod was installed, and "
                          "stays as it is"),
                       file->name));
  }
  g_ptr_array_remove_index (change->ledger->files, position);
  return TRUE;
}

static gboolean
is_file_left_out (const CstMod *mod, const CstAddedFile *file)
{
  for (guint i = 0; mod && i < mod->places->len; i++)
    if (g_str_equal (cst_mod_get_place (mod, i).file, file->source))
      return FALSE;
  for (guint i = 0; mod && i < mod->left_out->len; i++)
    if (g_str_equal (g_array_index (mod->left_out, CstPlace, i).file, file->source))
      return TRUE;

  return FALSE;
}

/* Takes out the files of the mod with this @id, but for those that the user left out of @next. */
static gboolean
take_out_files (Change *change, const char *id, const CstMod *next, GError **error)
{
  for (guint i = change->ledger->files->len; i-- > 0;) {
    const CstAddedFile *file = change->ledger->files->pdata[i];

    if (g_str_equal (file->mod, id) && !is_file_left_out (next, file) &&
        !take_out_file (change, i, error))
      return FALSE;
  }
  return TRUE;
}

/* The same for its layers. Those that the @steps of @next have written stay. */
static gboolean
take_out_layers (Change *change, const char *id, const CstMod *next, const GPtrArray *steps,
                 GError **error)
{
  for (guint i = change->ledger->layers->len; i-- > 0;) {
    const CstLayer *layer = change->ledger->layers->pdata[i];
    CstDocument *document =
      g_str_equal (layer->mod, id) ? cst_project_lookup_key (change->project, layer->key) : NULL;

    if (!document || (next && (cst_mod_steps_write (steps, document) ||
                               cst_sources_hold (next->left_out, layer->source))))
      continue;
    if (!cst_layers_peel (change->ledger, i, document, change->saving, error))
      return FALSE;
  }
  return TRUE;
}

static void
replace_text (char **slot, const char *text)
{
  g_free (*slot);
  *slot = g_strdup (text);
}

/* Enters the mod, as the heir to all that the one with the id @earlier has, unless that is NULL. */
static void
enter_mod (CstLedger *ledger, const CstMod *mod, const char *earlier)
{
  CstLedgerMod *entry = cst_ledger_find_mod (ledger, earlier ? earlier : mod->id);

  for (guint i = 0; earlier && i < ledger->layers->len; i++)
    if (g_str_equal (((CstLayer *) ledger->layers->pdata[i])->mod, earlier))
      replace_text (&((CstLayer *) ledger->layers->pdata[i])->mod, mod->id);
  for (guint i = 0; earlier && i < ledger->files->len; i++)
    if (g_str_equal (((CstAddedFile *) ledger->files->pdata[i])->mod, earlier))
      replace_text (&((CstAddedFile *) ledger->files->pdata[i])->mod, mod->id);

  if (!entry)
    g_ptr_array_add (ledger->mods, entry = g_new0 (CstLedgerMod, 1));
  replace_text (&entry->id, mod->id);
  replace_text (&entry->name, mod->name);
  replace_text (&entry->author, mod->author);
  replace_text (&entry->version, mod->version);
  replace_text (&entry->description, mod->description);
}

static gboolean
add_file (Change *change, const char *id, const GPtrArray *steps, const CstModStep *step,
          GError **error)
{
  g_autoptr (GBytes) bytes = cst_mod_compose_file (steps, step);
  g_autoptr (GStrvBuilder) records = g_strv_builder_new ();
  CstStaged *staged = cst_stage_find (change->stage, step->added_file);
  CstAddedFile *file;

  if (!bytes)
    return TRUE;
  if (staged->bytes || staged->error)
    return cst_fail (error, CST_ERROR_CONFLICT, _ ("Another program changed “%s”"),
                     step->added_file);

  for (guint i = 0; i < steps->len; i++) {
    const CstModStep *other = steps->pdata[i];
    g_autofree char *record = cst_record_id_to_string (other->record->id);

    if (g_strcmp0 (other->added_file, step->added_file) == 0)
      g_strv_builder_add (records, record);
  }

  file = g_new (CstAddedFile, 1);
  *file = (CstAddedFile){ g_strdup (id), g_strdup (step->added_file), g_strdup (step->source.file),
                          cst_checksum (bytes), g_strv_builder_end (records) };
  g_ptr_array_add (change->ledger->files, file);
  cst_staged_take (staged, g_steal_pointer (&bytes));
  return TRUE;
}

static gboolean
carry_out (Change *change, const CstMod *mod, const GPtrArray *steps, GError **error)
{
  const CstInstalledMod *earlier = cst_mods_find_any_version (change->installed, mod);
  gboolean is_update = earlier && !cst_mods_find_same (change->installed, mod);

  cst_saving_set_cause (change->saving, CST_CAUSE_MOD_INSTALL, mod->name);
  enter_mod (change->ledger, mod, earlier ? earlier->id : NULL);
  if (!take_out_files (change, mod->id, mod, error))
    return FALSE;

  for (guint i = 0; i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];

    if (step->target ? !cst_layers_put (change->ledger, mod->id, step, change->saving, error)
                     : !add_file (change, mod->id, steps, step, error))
      return FALSE;
  }

  if (is_update && cst_mod_compare_versions (mod->version, earlier->version) < 0)
    g_ptr_array_add (cst_saving_get_notes (change->saving),
                     g_strdup_printf (_ ("“%s” went back from version %s to an older one"),
                                      mod->name, earlier->version));
  /* Last, or a minimap file could go with its last old map while a new one needs it. */
  return !is_update || take_out_layers (change, mod->id, mod, steps, error);
}

/* The first plan lets a refusal leave no trace. The second is of the folder as it is once locked.
 */
gboolean
cst_mod_install (const CstMod *mod, CstProject *project, int slot, gboolean force,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) trial = cst_mod_plan (mod, project, slot, force, error);
  g_autoptr (GPtrArray) steps = NULL;
  g_auto (Change) change = { project };

  if (!trial || !begin (&change, error))
    return FALSE;

  steps = cst_mod_plan (mod, project, slot, force, error);
  return steps && carry_out (&change, mod, steps, error) &&
         commit (&change, _ ("Install Mod"), cancellable, error);
}

gboolean
cst_mod_remove_installed (const char *id, CstProject *project, GCancellable *cancellable,
                          GError **error)
{
  g_auto (Change) change = { project };
  const CstInstalledMod *mod =
    begin (&change, error) ? cst_mods_find_named (change.installed, id, error) : NULL;

  if (!mod)
    return FALSE;

  cst_saving_set_cause (change.saving, CST_CAUSE_MOD_REMOVAL, mod->name);
  return take_out_files (&change, mod->id, NULL, error) &&
         take_out_layers (&change, mod->id, NULL, NULL, error) &&
         commit (&change, _ ("Remove Mod"), cancellable, error);
}

gboolean
cst_mod_remove (const CstMod *mod, CstProject *project, GError **error)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (project, error);
  const CstInstalledMod *same = installed ? cst_mods_find_same (installed, mod) : NULL;

  if (installed && !same)
    cst_fail (error, CST_ERROR_REFUSED, _ ("The mod “%s” is not installed here"), mod->name);
  return same && cst_mod_remove_installed (same->id, project, NULL, error);
}
