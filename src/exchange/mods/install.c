#include "exchange/mods/install.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/minimap.h"
#include "exchange/mods/layers.h"
#include "format/bytes.h"
#include "format/error.h"
#include "project/slots.h"

static void
free_step (gpointer data)
{
  CstModStep *step = data;

  cst_record_unref (step->record);
  g_ptr_array_unref (step->problems);
  g_free (step);
}

static gboolean
holds_slot (const GArray *slots, guint slot)
{
  for (guint i = 0; i < slots->len; i++)
    if (g_array_index (slots, guint, i) == slot)
      return TRUE;

  return FALSE;
}

static gboolean
fits (const CstMod *mod, const GArray *free_slots, int slot)
{
  for (guint i = 0, n_maps = 0; i < mod->records->len; i++) {
    CstRecordId id = ((const CstRecord *) mod->records->pdata[i])->id;

    if (id.kind == CST_KIND_MAP &&
        !holds_slot (free_slots, slot == CST_MOD_OWN_SLOTS ? id.index : slot + n_maps++))
      return FALSE;
  }
  return TRUE;
}

int
cst_mod_suggest_slot (const CstMod *mod, CstProject *project)
{
  g_autoptr (GArray) free_slots = cst_project_list_free_slots (project);

  if (fits (mod, free_slots, CST_MOD_OWN_SLOTS))
    return CST_MOD_OWN_SLOTS;

  for (guint i = 0; i < free_slots->len; i++)
    if (fits (mod, free_slots, (int) g_array_index (free_slots, guint, i)))
      return (int) g_array_index (free_slots, guint, i);

  return CST_MOD_OWN_SLOTS;
}

/* A map packed where its minimap file was missing has none, and would show as open sea. The game
 * looks each pixel's county up in a table without checking it. */
static gboolean
is_minimap_usable (const CstMinimap *minimap)
{
  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++)
    if (minimap->county[pixel] > CST_MAX_COUNTIES)
      return FALSE;

  return !cst_bytes_are_zero ((const guint8 *) minimap, sizeof *minimap);
}

static CstModStep *
plan_step (const CstRecord *source, CstRecordId id, CstProject *project, GError **error)
{
  g_autofree char *name = cst_record_id_to_string (id);
  CstDocument *target = cst_project_find (project, name, error);
  CstModStep *step;
  const CstRecord *now;

  if (!target)
    return NULL;

  step = g_new (CstModStep, 1);
  step->target = target;
  step->record = cst_record_copy (source);
  step->record->id = id;
  if (id.kind == CST_KIND_MAP && !is_minimap_usable (&source->map.minimap))
    cst_minimap_draw (&step->record->map);

  now = cst_document_get_record (target);
  step->replaces = !cst_record_is_unused (now) && !cst_record_equal (now, step->record);
  step->problems = cst_problems_find (cst_document_get_domain (target), step->record);
  return step;
}

GPtrArray *
cst_mod_plan (const CstMod *mod, CstProject *project, int slot, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (free_step);

  for (guint i = 0, n_maps = 0; i < mod->records->len; i++) {
    const CstRecord *source = mod->records->pdata[i];
    CstRecordId id = source->id;
    CstModStep *step;

    if (id.kind == CST_KIND_MAP && slot != CST_MOD_OWN_SLOTS)
      id.index = slot + n_maps++;

    step = plan_step (source, id, project, error);
    if (!step)
      return NULL;
    g_ptr_array_add (steps, step);
  }
  return g_steal_pointer (&steps);
}

GPtrArray *
cst_mod_plan_playable (const CstMod *mod, CstProject *project, int slot, gboolean force,
                       GError **error)
{
  g_autoptr (GPtrArray) steps = cst_mod_plan (mod, project, slot, error);

  for (guint i = 0; steps && !force && i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];
    guint n_errors = cst_problems_count (step->problems, CST_SEVERITY_ERROR);

    if (step->record->id.kind == CST_KIND_MAP && n_errors > 0) {
      cst_fail (error, CST_ERROR_REFUSED,
                ngettext ("The mod’s map for slot %u has %u error, so it is installed only when "
                          "forced. %s",
                          "The mod’s map for slot %u has %u errors, so it is installed only when "
                          "forced. %s",
                          n_errors),
                step->record->id.index, n_errors,
                ((const CstProblem *) step->problems->pdata[0])->message);
      return NULL;
    }
  }
  return g_steal_pointer (&steps);
}

gboolean
cst_mod_install (const CstMod *mod, CstProject *project, int slot, gboolean force, GError **error)
{
  g_autoptr (GPtrArray) steps = cst_mod_plan_playable (mod, project, slot, force, error);
  g_autoptr (CstSaving) saving = steps ? cst_saving_begin (project, error) : NULL;

  return saving && cst_layers_add (mod, steps, saving, error) &&
         cst_saving_commit (saving, _ ("Install Mod"), error);
}

gboolean
cst_mod_remove (const CstMod *mod, CstProject *project, GError **error)
{
  g_autoptr (CstSaving) saving = cst_saving_begin (project, error);

  return saving && cst_layers_remove (mod, project, saving, error) &&
         cst_saving_commit (saving, _ ("Remove Mod"), error);
}
