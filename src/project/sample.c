/* The sample is made afresh by the generators and templates, so no game file is ever shipped. */
#include "project/sample.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "campaign/generator.h"
#include "format/eng.h"
#include "format/error.h"
#include "siege/damage.h"
#include "siege/survey.h"
#include "siege/templates.h"
#include "store/lookup.h"
#include "store/role.h"

#define N_SLOTS 40 /* as in the DOS edition, which leaves room for New Map */
#define BESIEGED_LEVEL 2

static const struct {
  guint64 seed;
  int counties, players;
  CstLand land;
  CstLikeness symmetry;
} realms[CST_SLOTS_PER_MINIMAP_FILE] = {
  { 1, 14, 5, CST_LAND_PENINSULAS, CST_LIKENESS_NONE },
  { 2, 12, 4, CST_LAND_LAKES, CST_LIKENESS_NONE },
  { 3, 8, 4, CST_LAND_ISLAND, CST_LIKENESS_MIRROR },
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

/* From each file's name to its GBytes. Nothing is written until all are made. */
typedef GHashTable Files;

/* Returns the contents, to be filled in. */
static guint8 *
add_file (Files *files, const char *name, GBytes *blank)
{
  gsize size;
  guint8 *contents = g_bytes_unref_to_data (blank, &size);

  g_hash_table_insert (files, g_strdup (name), g_bytes_new_take (contents, size));
  return contents;
}

static GBytes *
new_zeros (gsize size)
{
  return g_bytes_new_take (g_malloc0 (size), size);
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
add_maps (Files *files, GError **error)
{
  g_autofree char *minimaps_name = cst_minimap_file_name (0);
  guint8 *maps = add_file (files, CST_MAPS_FILE, new_zeros (N_SLOTS * CST_MAP_RECORD_SIZE));
  guint8 *minimaps = add_file (files, minimaps_name, cst_minimap_file_new ());

  add_file (files, CST_NAMES_FILE, cst_eng_new ());
  for (guint slot = 0; slot < G_N_ELEMENTS (realms); slot++) {
    g_autoptr (CstRecord) record = make_map (slot, error);
    GBytes *eng = g_hash_table_lookup (files, CST_NAMES_FILE);
    GBytes *named = record ? cst_eng_set_names (eng, slot, &record->map, error) : NULL;
    gsize offset;

    if (!named)
      return FALSE;

    memcpy (maps + slot * CST_MAP_RECORD_SIZE, record->bytes, CST_MAP_RECORD_SIZE);
    add_file (files, CST_NAMES_FILE, named);
    for (guint plane = 0; plane < 2; plane++)
      if (cst_minimap_file_locate (g_hash_table_lookup (files, minimaps_name), slot, plane,
                                   &offset))
        memcpy (minimaps + offset, plane ? record->map.minimap.picture : record->map.minimap.county,
                CST_MINIMAP_PIXELS);
  }
  return TRUE;
}

/* The gate smashed, and the wall breached a little to the west of it. */
static gboolean
add_sieges (Files *files, const CstRecord *design, GError **error)
{
  gsize block_size = cst_layout_of (CST_KIND_SIEGE)->planes_size;
  guint8 *blocks = add_file (files, CST_SIEGES_FILE, new_zeros (CST_N_SIEGES * block_size));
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
  memcpy (blocks, siege->bytes, block_size);
  return TRUE;
}

static gboolean
add_castles (Files *files, GError **error)
{
  guint8 *designs = add_file (files, CST_CASTLES_FILE, cst_design_file_new (CST_N_CASTLES));
  GBytes *file = g_hash_table_lookup (files, CST_CASTLES_FILE);

  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ CST_KIND_CASTLE, level });
    gsize offset;

    cst_template_build (record, level);
    for (guint plane = 0; plane < 2; plane++)
      if (cst_design_file_locate (file, level, plane, &offset))
        memcpy (designs + offset, plane ? record->castle.marker : record->castle.frame,
                CST_CASTLE_CELLS);

    if (level == BESIEGED_LEVEL && !add_sieges (files, record, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_files (Files *files, const char *folder, GError **error)
{
  g_autofree const char **names = (const char **) g_hash_table_get_keys_as_array (files, NULL);
  g_autoptr (GFile) directory = g_file_new_for_path (folder);

  for (const char **name = names; *name; name++) {
    g_autofree char *existing = cst_lookup (folder, NULL, *name);

    if (existing)
      return cst_fail (error, CST_ERROR_USAGE,
                       _ ("%s is already there; the sample needs a folder of its own"), existing);
  }
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR) &&
      !g_file_make_directory_with_parents (directory, NULL, error))
    return FALSE;

  for (const char **name = names; *name; name++) {
    g_autofree char *path = g_build_filename (folder, *name, NULL);
    GBytes *bytes = g_hash_table_lookup (files, *name);

    if (!g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                              error))
      return FALSE;
  }
  return TRUE;
}

gboolean
cst_sample_create (const char *folder, GError **error)
{
  g_autoptr (GHashTable) files =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  return add_maps (files, error) && add_castles (files, error) &&
         write_files (files, folder, error);
}
