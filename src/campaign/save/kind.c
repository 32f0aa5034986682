/* The running campaign of a saved game: its planes and properties, and where they lie. */
#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/kinds.h"
#include "campaign/save/live.h"
#include "edit/property.h"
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

static gboolean
has_county (const CstRecord *live, guint county)
{
  for (guint cell = 0; cell < CST_MAP_CELLS; cell++)
    if (live->live.cells[cell].county == county)
      return TRUE;

  return FALSE;
}

static char *
dup_county_name (const CstRecord *live, guint county)
{
  return cst_live_dup_county_name (live, county);
}

static gboolean
set_owner (CstRecord *live, CstPropertyRef ref, gint64 realm, GError **error)
{
  return cst_live_set_owner (live, ref.index, realm, error);
}

static const CstProperty properties[] = {
  { "county.N.owner", N_ ("Owner"), CST_PROPERTY_NUMBER, 0, CST_MAX_REALMS, 1, CST_MAX_COUNTIES,
    CST_MEMBER (CstLive, owner[1]), .exists = has_county, .dup_subject = dup_county_name,
    .set = set_owner },
  { CST_BYTES ("owner", CstLive, owner, 1) },
  { CST_BYTES ("colour", CstLive, colour, 1) },
  { CST_BYTES ("counties_held", CstLive, counties_held, 1) },
  { CST_BYTES ("most_held", CstLive, most_held, 1) },
  { 0 },
};

static void
locate (CstPlace place, GBytes *file, GArray *pieces)
{
  cst_pieces_add (pieces, 0, CST_SAVE_LIVE_CELLS, offsetof (CstLive, owner));
  for (guint county = 1; county <= CST_MAX_COUNTIES; county++) {
    gsize start = CST_SAVE_COUNTY (county);

    cst_pieces_add (pieces, offsetof (CstLive, owner) + county, start + CST_COUNTY_OWNER, 1);
    cst_pieces_add (pieces, offsetof (CstLive, colour) + county, start + CST_COUNTY_COLOUR, 1);
  }
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    gsize start = CST_SAVE_REALM (realm);

    cst_pieces_add (pieces, offsetof (CstLive, counties_held) + realm,
                    start + CST_REALM_COUNTIES_HELD, 1);
    cst_pieces_add (pieces, offsetof (CstLive, most_held) + realm, start + CST_REALM_MOST_HELD, 1);
  }
}

static char *
dup_title (const CstRecord *live, const CstFinder *finder)
{
  return g_strdup (_ ("Campaign"));
}

const CstKindInfo cst_live_kind = {
  .layout = { "live", GRID, planes, G_N_ELEMENTS (planes), offsetof (CstLive, owner),
              sizeof (CstLive), properties },
  .domain = &cst_live_domain,
  .storage = &(const CstStorage){ .role = CST_ROLE_SAVE, .locate = locate },
  .section = CST_SECTION_SAVES,
  .projection = CST_PROJECTION_ISOMETRIC,
  .family = CST_KIND_LIVE,
  .used_size = offsetof (CstLive, owner),
  .unused_label = N_ ("empty"),
  .dup_title = dup_title,
  .find_companion = cst_record_find_played_map,
};
