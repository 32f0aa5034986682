/* Targets for the pictures that are traced. */
#include "fuzz.h"

#include "campaign/trace/trace.h"
#include "exchange/bitmap-file.h"
#include "format/lbm.h"

#define MOST_PIXELS_TRACED 4096

void
fuzz_lbm (GBytes *input)
{
  g_autofree CstBitmap *bitmap = cst_lbm_matches (input) ? cst_lbm_decode (input, NULL) : NULL;
  g_autofree CstPatchwork *patchwork = NULL;
  g_autoptr (CstRecord) record = NULL;
  CstTracePlan plan;

  /* Tracing is far slower than reading, so only some are traced. */
  if (!bitmap || bitmap->width * bitmap->height > MOST_PIXELS_TRACED || g_bytes_hash (input) % 64)
    return;

  patchwork = cst_patchwork_new (bitmap);
  record = cst_record_copy (fuzz_get_sound (CST_KIND_MAP));
  cst_trace_plan_guess (&plan, patchwork);
  cst_trace_plan_number (&plan, patchwork, NULL);
  cst_trace_plan_fit (&plan, patchwork);
  if (cst_map_trace (record, patchwork, &plan, &(CstTraceReport){ 0 }, NULL))
    fuzz_use (record);
}

/* gdk-pixbuf decodes these, so this tries only how they are recognised, limited and copied. */
void
fuzz_picture (GBytes *input)
{
  g_autofree char *path = g_build_filename (fuzz_get_folder (), "picture", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree CstBitmap *bitmap = NULL;

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (input, NULL),
                                           (gssize) g_bytes_get_size (input),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  bitmap = cst_bitmap_load (path, &error);
  g_assert_true (!bitmap != !error);
}
