/* The sample is made afresh by the generators and templates, so no game file is ever shipped. */
#include "project/sample.h"

#include <glib/gi18n-lib.h>

#include "campaign/generate/generator.h"
#include "format/eng.h"
#include "format/error.h"
#include "project/sample-battles.h"
#include "project/sample-scenario.h"
#include "siege/damage/damage.h"
#include "siege/generate/templates.h"
#include "siege/model/survey.h"
#include "store/lookup.h"
#include "store/place.h"

#define N_SLOTS 40 /* as in the DOS edition, which leaves room for New Map */
#define BESIEGED_LEVEL 2

static const struct {
  guint64 seed;
  int counties, players;
  CstLand land;
  CstLikeness symmetry;
} realms[CST_SLOTS_PER_MINIMAP_FILE] = {
  { 1, 14, 5, CST_LAND_ISLAND, CST_LIKENESS_NONE },
  { 2, 12, 4, CST_LAND_LAKES, CST_LIKENESS_NONE },
  { 3, 8, 4, CST_LAND_PENINSULAS, CST_LIKENESS_MIRROR },
  { 4, 16, 5, CST_LAND_CONTINENT, CST_LIKENESS_NONE },
};

static const struct {
  const char *brush;
  CstPoint from_gate;
  int size;
} blows[] = {
  { "open-gate", { 0, 0 }, 1 },
  { "rubble", { -8, 0 }, 4 },
};

static GBytes *
new_zeros (gsize size)
{
  return g_bytes_new_take (g_malloc0 (size), size);
}

static void
add_blank_files (CstStage *stage)
{
  g_autofree char *minimaps = cst_minimap_file_name (0);

  cst_staged_take (cst_stage_find (stage, CST_MAPS_FILE),
                   new_zeros (N_SLOTS * CST_MAP_RECORD_SIZE));
  cst_staged_take (cst_stage_find (stage, minimaps), cst_minimap_file_new ());
  cst_staged_take (cst_stage_find (stage, CST_SAMPLE_SAVE), new_zeros (CST_SAVE_SIZE));
  cst_staged_take (cst_stage_find (stage, CST_NAMES_FILE), cst_eng_new ());
  cst_staged_take (cst_stage_find (stage, CST_CASTLES_FILE), cst_design_file_new (CST_N_CASTLES));
  cst_staged_take (cst_stage_find (stage, CST_SKIRMISHES_FILE),
                   cst_design_file_new (CST_N_SKIRMISHES));
  cst_staged_take (cst_stage_find (stage, CST_SIEGES_FILE),
                   new_zeros (CST_N_SIEGES * cst_layout_of (CST_KIND_SIEGE)->planes_size));
}

static gboolean
put (CstStage *stage, CstRole role, const CstRecord *record, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  CstPlace place = { g_intern_static_string (cst_role_get_file_name (role)), role, record->id };

  return cst_place_write (place, stage, record, notes, error);
}

static CstRecord *
make_map (guint slot, GError **error)
{
  g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ CST_KIND_MAP, slot });
  CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

  options.seed = realms[slot].seed;
  options.counties = realms[slot].counties;
  options.players = realms[slot].players;
  options.land = realms[slot].land;
  options.symmetry = realms[slot].symmetry;
  return cst_map_generate (record, &options, error) ? g_steal_pointer (&record) : NULL;
}

static gboolean
add_save (CstStage *stage, const CstRecord *map, GError **error)
{
  GBytes *file = cst_sample_make_save (map, error);

  if (file)
    cst_staged_take (cst_stage_find (stage, CST_SAMPLE_SAVE), file);
  return file != NULL;
}

static gboolean
add_maps (CstStage *stage, GError **error)
{
  for (guint slot = 0; slot < G_N_ELEMENTS (realms); slot++) {
    g_autoptr (CstRecord) record = make_map (slot, error);

    if (!record || !put (stage, CST_ROLE_MAPS, record, error) ||
        (slot == 0 && !add_save (stage, record, error)))
      return FALSE;
  }
  return TRUE;
}

/* The gate smashed, and the wall breached a little to the west of it. */
static gboolean
add_siege (CstStage *stage, const CstRecord *design, GError **error)
{
  g_autoptr (CstRecord) siege = cst_record_new ((CstRecordId){ CST_KIND_SIEGE, 1 });
  g_autofree CstSurvey *survey = cst_survey_new (design);

  cst_record_assign (&siege->companion, design);
  for (guint i = 0; i < G_N_ELEMENTS (blows); i++) {
    CstPoint at = cst_point_add (survey->gate, blows[i].from_gate);
    CstPaint paint = { cst_brush_find (&cst_siege_domain, blows[i].brush) };
    CstStroke stroke = { &cst_siege_domain, paint, &at, 1, .size = blows[i].size };

    if (!cst_stroke_apply (&stroke, siege, error))
      return FALSE;
  }
  return put (stage, CST_ROLE_SIEGES, siege, error);
}

static gboolean
add_castles (CstStage *stage, GError **error)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ CST_KIND_CASTLE, level });

    cst_template_build (record, level);
    if (!put (stage, CST_ROLE_CASTLES, record, error) ||
        (level == BESIEGED_LEVEL && !add_siege (stage, record, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_skirmishes (CstStage *stage, GError **error)
{
  for (CstRecordId id = { CST_KIND_SKIRMISH }; id.index < CST_N_SKIRMISHES; id.index++) {
    g_autoptr (CstRecord) record = cst_record_new (id);

    cst_template_build (record, cst_template_suggest (id));
    cst_sample_brief_castle (record);
    if (!put (stage, CST_ROLE_SKIRMISHES, record, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_vacant (const GPtrArray *files, GError **error)
{
  for (guint i = 0; i < files->len; i++) {
    const char *existing = ((const CstStaged *) files->pdata[i])->source;
    g_autofree char *name = existing ? g_filename_display_name (existing) : NULL;

    if (existing)
      return cst_fail (error, CST_ERROR_USAGE,
                       _ ("%s is already there; the sample needs a folder of its own"), name);
  }
  return TRUE;
}

static gboolean
write_files (const GPtrArray *files, const char *folder, GError **error)
{
  g_autofree char *scratch = g_build_filename (folder, "sample.part", NULL);

  for (guint i = 0; i < files->len; i++) {
    const CstStaged *file = files->pdata[i];
    g_autofree char *path = g_build_filename (folder, file->path, NULL);

    if (file->bytes && !cst_disk_replace (path, file->bytes, scratch, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
cst_sample_create (const char *folder, GError **error)
{
  g_autoptr (CstStage) stage = cst_stage_new (folder, NULL);
  const GPtrArray *files = cst_stage_get_files (stage);

  add_blank_files (stage);
  cst_sample_add_battle_files (stage);
  return check_vacant (files, error) && add_maps (stage, error) && add_castles (stage, error) &&
         add_skirmishes (stage, error) && cst_sample_add_fields (stage, error) &&
         write_files (files, folder, error);
}
