/* What the product does with a record once it has read it. */
#include "fuzz.h"

#include "campaign/generate/generator.h"
#include "edit/domain.h"
#include "edit/property.h"
#include "render/picture.h"
#include "siege/generate/templates.h"

#define WINDOW_SIDE 96
#define N_INSPECTED 8
#define N_SHOWN 64
#define FIX_ONE_IN 16

const char *
fuzz_get_folder (void)
{
  return g_getenv ("FUZZ_FOLDER");
}

const CstRecord *
fuzz_get_sound (CstKind kind)
{
  static CstRecord *records[CST_N_KINDS];

  if (!records[kind]) {
    records[kind] = cst_record_new ((CstRecordId){ kind, 0 });
    if (kind == CST_KIND_MAP)
      cst_map_generate (records[kind], &CST_MAP_OPTIONS_DEFAULT, NULL);
    else
      cst_template_build (records[kind], 0);
  }
  return records[kind];
}

/* Preparing the scene reads every cell; only the pixels are limited to the window. */
void
fuzz_draw (const CstRecord *record, const CstLook *look, guint dice)
{
  g_autoptr (CstScene) scene = cst_scene_new (record, look);
  CstSize size = cst_scene_get_size (scene);
  CstRect part = { dice % size.width, dice / size.width % size.height, 4 * WINDOW_SIDE,
                   4 * WINDOW_SIDE };

  cairo_surface_destroy (
    cst_picture_crop (scene, part, (CstSize){ WINDOW_SIDE, WINDOW_SIDE }, FALSE));
}

static void
draw_with_every_overlay (const CstRecord *record, guint dice)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const CstOverlay *overlay = cst_domain_of (record->id.kind)->overlays;
       overlay && overlay->id; overlay++)
    g_ptr_array_add (ids, (gpointer) overlay->id);
  fuzz_draw (record, &(CstLook){ .overlays = (const char *const *) ids->pdata }, dice);
}

static void
inspect (const CstRecord *record, guint dice)
{
  const CstDomain *domain = cst_domain_of (record->id.kind);
  CstSize size = cst_layout_of (record->id.kind)->size;

  for (int i = 0; i < N_INSPECTED; i++) {
    guint cell = cst_point_hash ((CstPoint){ i, 0 }, dice);
    CstPoint at = { cell % size.width, cell / size.width % size.height };

    g_array_unref (cst_domain_describe (domain, record, at));
    if (domain->summarize)
      g_free (domain->summarize (record, at));
  }
}

/* A saved game has thousands, so a few are chosen. */
static void
show_properties (const CstRecord *record, guint dice)
{
  g_autoptr (GArray) refs = cst_properties_list (record);

  for (int i = 0; refs->len > 0 && i < N_SHOWN; i++) {
    CstPropertyRef ref =
      g_array_index (refs, CstPropertyRef, cst_point_hash ((CstPoint){ i, 1 }, dice) % refs->len);
    g_autofree char *label = cst_property_dup_label (record, ref);
    g_autofree char *shown = cst_property_dup_shown (record, ref);

    g_assert_true (g_utf8_validate (label, -1, NULL) && g_utf8_validate (shown, -1, NULL));
  }
}

void
fuzz_use (const CstRecord *record)
{
  const CstDomain *domain = cst_domain_of (record->id.kind);
  g_autoptr (GBytes) bytes =
    g_bytes_new_static (record->bytes, cst_layout_of (record->id.kind)->planes_size);
  guint dice = cst_point_hash ((CstPoint){ 0 }, g_bytes_hash (bytes));

  g_ptr_array_unref (cst_problems_find (domain, record));
  inspect (record, dice);
  show_properties (record, dice);
  draw_with_every_overlay (record, dice);

  if (dice % FIX_ONE_IN == 0) {
    g_autoptr (CstRecord) fixed = cst_record_copy (record);

    cst_problems_fix (domain, fixed, CST_SEVERITY_WARNING, NULL);
    if (domain->settle)
      domain->settle (fixed, record);
  }
}
