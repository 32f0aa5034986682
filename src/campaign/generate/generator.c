/* Runs the stages of a landscape, and rolls again when it falls short. */
#include "campaign/generate/generator.h"

#include <glib/gi18n-lib.h>

#include "campaign/generate/settlement.h"
#include "campaign/model/balance.h"
#include "format/error.h"

#define ATTEMPTS 400

gboolean
cst_map_generate (CstRecord *record, const CstMapOptions *options, GError **error)
{
  g_autoptr (CstRecord) made = cst_record_new (CST_TRIAL_SLOT);
  CstLandscape landscape;

  if (!cst_map_options_check (options, error))
    return FALSE;

  cst_landscape_init (&landscape, &made->map, options);
  for (guint attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (cst_landscape_land (&landscape) && cst_landscape_counties (&landscape) &&
        cst_landscape_settle (&landscape, made, CST_FAIR_SPREAD + 1) <= CST_FAIR_SPREAD) {
      cst_landscape_far_shores (&landscape);
      record->map.title = (CstName){ 0 };
      cst_landscape_finish (&landscape, record, made);
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This seed gives no fair map with these options. Try another."));
}
