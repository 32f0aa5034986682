#include "exchange/mods/plan.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/minimap.h"
#include "campaign/save/new/file.h"
#include "exchange/mods/added.h"
#include "exchange/mods/ledger.h"
#include "format/bytes.h"
#include "format/error.h"
#include "project/project-private.h"

typedef struct {
  const CstMod *mod;
  CstProject *project;
  const GPtrArray *installed;     /* NULL for somebody else's game */
  const CstInstalledMod *earlier; /* the version that is installed, or NULL */
  GPtrArray *steps;
} Planner;

static void
free_step (gpointer data)
{
  g_autofree CstModStep *step = data;

  g_clear_pointer (&step->record, cst_record_unref);
  g_clear_pointer (&step->problems, g_ptr_array_unref);
  g_free (step->added_file);
  g_free (step->other_mod);
}

static CstDocument *
find_target (const Planner *planner, CstPlace place, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (planner->project);
  g_autofree char *name = cst_record_id_to_string (place.id);
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; i < documents->len; i++) {
    CstPlace own = cst_document_get_place (documents->pdata[i]);

    if (own.role == place.role && cst_record_id_equal (own.id, place.id))
      return documents->pdata[i];
  }
  cst_place_check (place, cst_project_get_stage (planner->project), &cause);
  cst_fail (error, CST_ERROR_USAGE, _ ("There is no %s here: %s"), name,
            cause ? cause->message : "");
  return NULL;
}

static const CstInstalledPart *
find_earlier_part (const Planner *planner, CstDocument *document, const char *source)
{
  for (guint i = 0; planner->earlier && i < planner->earlier->parts->len; i++) {
    const CstInstalledPart *part = planner->earlier->parts->pdata[i];

    if (document ? part->document == document : g_str_has_prefix (part->source, source))
      return part;
  }
  return NULL;
}

/* An update stays where the mod lies in the stack. Installing the same again comes out on top. */
static void
find_cover (const Planner *planner, CstModStep *step)
{
  const CstRecord *now = cst_document_get_record (step->target);
  const CstInstalledPart *part = find_earlier_part (planner, step->target, NULL);
  const CstInstalledMod *owner =
    planner->installed ? cst_mods_find_owner (planner->installed, step->target) : NULL;

  if (part && part->covered_by && !cst_mods_find_same (planner->installed, planner->mod)) {
    step->covers = CST_COVERS_ITSELF;
    step->other_mod = g_strdup (part->covered_by);
  } else if (cst_record_is_unused (now)) {
    step->covers = CST_COVERS_NOTHING;
  } else if (cst_record_equal (now, step->record)) {
    step->covers = CST_COVERS_SAME;
  } else if (owner) {
    step->covers = owner == planner->earlier ? CST_COVERS_ITSELF : CST_COVERS_MOD;
    step->other_mod = owner == planner->earlier ? NULL : g_strdup (owner->name);
  } else {
    step->covers = cst_record_equal (now, cst_document_get_original (step->target))
                     ? CST_COVERS_GAME
                     : CST_COVERS_OWN_WORK;
  }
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

static gboolean
plan_replacement (const Planner *planner, CstModStep *step, CstRecordId id, GError **error)
{
  CstDocument *target =
    find_target (planner, (CstPlace){ step->source.file, step->source.role, id }, error);

  for (guint i = 0; target && i < planner->steps->len; i++)
    if (((const CstModStep *) planner->steps->pdata[i])->target == target)
      return cst_fail (error, CST_ERROR_REFUSED, _ ("The game has too few free slots for the mod"));
  if (!target)
    return FALSE;

  step->target = target;
  step->record->id = id;
  if (step->source.role == CST_ROLE_MAPS && !is_minimap_usable (&step->record->map.minimap))
    cst_minimap_draw (&step->record->map);
  find_cover (planner, step);
  return TRUE;
}

/* The records of one file stay together. An update takes the place of the earlier version's file,
 * unless that has been played. */
static char *
name_added_file (const Planner *planner, CstPlace source, CstCovers *covers)
{
  g_autofree char *source_start = g_strconcat (source.file, " ", NULL);
  const CstInstalledPart *part = find_earlier_part (planner, NULL, source_start);
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();

  *covers = part && part->state == CST_PART_IN_USE ? CST_COVERS_ITSELF : CST_COVERS_NOTHING;
  for (guint i = 0; i < planner->steps->len; i++) {
    const CstModStep *other = planner->steps->pdata[i];

    if (other->added_file && other->source.file == source.file)
      return g_strdup (other->added_file);
    if (other->added_file)
      g_ptr_array_add (taken, other->added_file);
  }
  if (*covers == CST_COVERS_ITSELF)
    return g_ascii_strdown (cst_document_get_file_name (part->document), -1);

  return cst_added_choose_name (
    source.role, source.file, planner->installed ? cst_project_get_folder (planner->project) : NULL,
    taken);
}

static gboolean
plan_addition (const Planner *planner, CstModStep *step, GError **error)
{
  CstRecord *record = step->record;
  g_autoptr (GBytes) blank = record->save ? NULL : cst_role_new_file (step->source.role);
  const CstStorage *storage = cst_kinds[record->id.kind]->storage;
  guint map;

  if (blank && storage->count && record->id.index >= storage->count (step->source.role, blank))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” has no room for number %u"),
                     step->source.file, record->id.index);

  step->added_file = name_added_file (planner, step->source, &step->covers);
  if (record->save && g_ptr_array_find (planner->mod->records, record->companion, &map)) {
    /* The game takes a save's surround, minimap and names from the slot that it names. */
    cst_record_assign (&record->companion, ((CstModStep *) planner->steps->pdata[map])->record);
    cst_live_set_slot (record, record->companion->id.index);
  }
  return TRUE;
}

static gboolean
check_playable (const GPtrArray *steps, GError **error)
{
  for (guint i = 0; i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];
    guint n_errors = cst_problems_count (step->problems, CST_SEVERITY_ERROR);

    if (step->source.role == CST_ROLE_MAPS && n_errors > 0)
      return cst_fail (error, CST_ERROR_REFUSED,
                       ngettext ("The mod’s map for slot %u has %u error, so it is installed only "
                                 "when forced. %s",
                                 "The mod’s map for slot %u has %u errors, so it is installed only "
                                 "when forced. %s",
                                 n_errors),
                       step->record->id.index, n_errors,
                       ((const CstProblem *) step->problems->pdata[0])->message);
  }
  return TRUE;
}

static GPtrArray *
plan (Planner planner, int slot, gboolean force, GError **error)
{
  const CstMod *mod = planner.mod;
  g_autoptr (GArray) ids = cst_mod_assign_slots (mod, planner.project, slot, planner.earlier);
  g_autoptr (GPtrArray) steps = planner.steps = g_ptr_array_new_with_free_func (free_step);

  for (guint i = 0; i < mod->records->len; i++) {
    CstModStep *step = g_new0 (CstModStep, 1);

    g_ptr_array_add (steps, step);
    step->source = cst_mod_get_place (mod, i);
    step->record = cst_record_copy (mod->records->pdata[i]);
    if (cst_role_is_added (step->source.role)
          ? !plan_addition (&planner, step, error)
          : !plan_replacement (&planner, step, g_array_index (ids, CstRecordId, i), error))
      return NULL;

    step->problems = cst_problems_find (cst_domain_of (step->record->id.kind), step->record);
  }
  return force || check_playable (steps, error) ? g_steal_pointer (&steps) : NULL;
}

GPtrArray *
cst_mod_plan (const CstMod *mod, CstProject *project, int slot, gboolean force, GError **error)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (project, error);

  if (!installed)
    return NULL;

  return plan ((Planner){ mod, project, installed, cst_mods_find_any_version (installed, mod) },
               slot, force, error);
}

GPtrArray *
cst_mod_plan_afresh (const CstMod *mod, CstProject *project, int slot, gboolean force,
                     GError **error)
{
  return plan ((Planner){ mod, project }, slot, force, error);
}

gboolean
cst_mod_steps_write (const GPtrArray *steps, CstDocument *document)
{
  for (guint i = 0; i < steps->len; i++)
    if (((const CstModStep *) steps->pdata[i])->target == document)
      return TRUE;

  return FALSE;
}

GBytes *
cst_mod_compose_file (const GPtrArray *steps, const CstModStep *step)
{
  CstStaged file = { 0 };

  for (guint i = 0; step->added_file && i < steps->len; i++) {
    const CstModStep *other = steps->pdata[i];
    GBytes *save = other->record->save;

    if (g_strcmp0 (other->added_file, step->added_file) != 0)
      continue;
    if (!file.bytes && other != step)
      return NULL;
    if (!file.bytes)
      file.bytes = save ? g_bytes_ref (save) : cst_role_new_file (step->source.role);
    cst_place_scatter (other->source, &file, other->record);
  }
  return file.bytes;
}

char *
cst_mod_step_describe (const CstModStep *step)
{
  g_autofree char *title =
    step->target ? cst_document_dup_title (step->target) : g_strdup (step->added_file);

  if (step->added_file && step->covers == CST_COVERS_NOTHING)
    return g_strdup_printf (_ ("goes into a new file, “%s”"), step->added_file);

  switch (step->covers) {
  case CST_COVERS_SAME:
    return g_strdup (_ ("is there already"));
  case CST_COVERS_GAME:
    return g_strdup_printf (_ ("replaces “%s”"), title);
  case CST_COVERS_ITSELF:
    return step->other_mod
             ? g_strdup_printf (_ ("is updated, and stays covered by the mod “%s”"),
                                step->other_mod)
             : g_strdup_printf (_ ("replaces “%s”, from the installed version"), title);
  case CST_COVERS_MOD:
    return g_strdup_printf (_ ("replaces “%s”, from the mod “%s”"), title, step->other_mod);
  case CST_COVERS_OWN_WORK:
    return g_strdup_printf (_ ("replaces “%s”, which is your own work"), title);
  default:
    return g_strdup (_ ("replaces nothing"));
  }
}
