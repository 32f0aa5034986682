/* The running campaign of a saved game: its planes and properties, and where they lie. */
#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/kinds.h"
#include "campaign/save/live.h"
#include "campaign/save/properties.h"
#include "store/storage.h"

/* clang-format off */
#define GRID { CST_MAP_SIDE, CST_MAP_SIDE }
/* clang-format on */

static const CstPlane planes[] = {
  CST_INTERLEAVED (CstLiveCell, state, GRID),  CST_INTERLEAVED (CstLiveCell, flags, GRID),
  CST_INTERLEAVED (CstLiveCell, bank, GRID),   CST_INTERLEAVED (CstLiveCell, frame, GRID),
  CST_INTERLEAVED (CstLiveCell, part, GRID),   CST_INTERLEAVED (CstLiveCell, unit, GRID),
  CST_INTERLEAVED (CstLiveCell, ground, GRID), CST_INTERLEAVED (CstLiveCell, county, GRID),
};

static void
locate (CstPlace place, GBytes *file, GArray *pieces)
{
  for (const CstLiveRun *run = cst_live_runs; run < cst_live_runs + CST_N_LIVE_RUNS; run++)
    cst_pieces_add (pieces, run->in_record, run->in_file, run->size);
}

static char *
dup_title (const CstRecord *live, const CstFinder *finder)
{
  return g_strdup (_ ("Campaign"));
}

const CstKindInfo cst_live_kind = {
  .layout = { "live", GRID, planes, G_N_ELEMENTS (planes), offsetof (CstLive, players),
              sizeof (CstLive), cst_live_properties },
  .domain = &cst_live_domain,
  .storage = &(const CstStorage){ .role = CST_ROLE_SAVE, .locate = locate },
  .section = CST_SECTION_SAVES,
  .projection = CST_PROJECTION_ISOMETRIC,
  .family = CST_KIND_LIVE,
  .exports = CST_EXPORT_MOD,
  .used_size = offsetof (CstLive, players),
  .unused_label = N_ ("empty"),
  .dup_title = dup_title,
  .as_map = cst_live_to_map,
  .find_companion = cst_record_find_played_map,
};
