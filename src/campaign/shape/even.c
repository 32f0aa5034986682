#include "campaign/shape/even.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/balance.h"
#include "campaign/populate/fairness.h"
#include "campaign/populate/starts.h"
#include "campaign/shape/mend.h"
#include "format/error.h"

#define ATTEMPTS 3 /* of each way */

/* From the least change to the most. */
static const struct {
  gboolean reseats, moves_towns;
} ways[] = { { FALSE, FALSE }, { FALSE, TRUE }, { TRUE, FALSE }, { TRUE, TRUE } };

static void
reseat (const CstBuilder *builder, guint n_starts)
{
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    cst_map_set_start (builder->map, id, 0, NULL);
  cst_starts_mend (builder, n_starts);
}

static gboolean
try_to_even (CstRecord *trial, const CstRecord *before, guint attempt, guint n_starts)
{
  CstBuilder builder;
  CstBalance balance;

  cst_builder_init (&builder, &trial->map, CST_TURN_NONE, attempt);
  if (ways[attempt / ATTEMPTS].reseats)
    reseat (&builder, n_starts);

  if (ways[attempt / ATTEMPTS].moves_towns)
    cst_fairness_move_towns (&builder);
  cst_fairness_shorten_ways (&builder);
  cst_fairness_level (&builder);
  if (!cst_map_mend_new_problems (trial, before, 0))
    return FALSE;

  cst_balance_measure (&balance, &trial->map);
  return balance.fair && balance.n_rows == n_starts;
}

gboolean
cst_map_even_starts (CstRecord *record, GError **error)
{
  CstBalance balance;

  cst_balance_measure (&balance, &record->map);
  if (balance.fair)
    return TRUE;
  if (balance.n_rows < CST_MIN_STARTS)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The map has fewer than two starts."));

  for (guint attempt = 0; attempt < ATTEMPTS * G_N_ELEMENTS (ways); attempt++) {
    g_autoptr (CstRecord) trial = cst_record_copy (record);

    if (try_to_even (trial, record, attempt, balance.n_rows)) {
      record->map = trial->map;
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("No fair way was found to seat %u lords. Take a start away, or give the "
                      "counties more even sizes."),
                   balance.n_rows);
}
