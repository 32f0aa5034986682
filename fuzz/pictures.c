/* The target for the pictures that Castellan reads itself. */
#include "fuzz.h"

#include "campaign/trace/trace.h"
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
