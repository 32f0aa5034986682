#include "siege/damage/battle.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/damage/figures.h"
#include "siege/inspect.h"
#include "siege/model/cell.h"
#include "siege/overlays.h"

static char *
summarize (const CstRecord *battle, CstPoint at)
{
  g_autofree char *ground = NULL;
  g_autofree char *figure = NULL;

  if (cst_record_is_unused (battle))
    return g_strdup (_ ("No battle has been fought"));

  ground = cst_battlefield_summarize (battle, at);
  figure = cst_figures_summarize (battle, at);
  return g_strjoin (" · ", ground, figure, NULL);
}

static void
describe (const CstRecord *battle, CstPoint at, GArray *facts)
{
  const CstBattleCell *cell;

  if (!cst_castle_contains (at) || cst_record_is_unused (battle))
    return;

  cell = &battle->battle.cells[cst_castle_index (at)];
  cst_battlefield_describe (battle, at, facts);
  cst_facts_add (facts, _ ("Damage counter"), "%u", cell->damage);
  cst_facts_add (facts, _ ("Figure slot"), "%u", cell->figure);
  cst_facts_add (facts, _ ("Missile slot"), "%u", cell->missile);
  cst_figures_describe (battle, at, facts);
}

static gboolean
adopt (CstRecord *battle, const CstRecord *source, GError **error)
{
  if (source->id.kind != CST_KIND_BATTLE)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Only a battlefield can replace a battlefield"));

  battle->battle = source->battle;
  return TRUE;
}

static char *
explain (const CstRecord *battle)
{
  return g_strdup (cst_record_is_unused (battle) ? _ ("No battle has been fought in this game.")
                                                 : _ ("The last battle, as it ended."));
}

const CstDomain cst_battle_domain = {
  .explain = explain,
  .overlays = cst_battle_overlays,
  .classify = cst_battlefield_classify,
  .summarize = summarize,
  .describe = describe,
  .adopt = adopt,
};
