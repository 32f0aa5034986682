#include "format/skr.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

enum {
  ARMIES_START = 0,
  ARMIES_SIZE = 88,
  CAPTIONS_START = 1760,
  CAPTIONS_SIZE = 183,
  TERRAIN_START = 5748,

  BLANK_MARKER_X = 40,
  BLANK_DEFENDER_Y = 20,
  BLANK_ATTACKER_Y = 60,
  BLANK_COUNT = 50,
};

G_STATIC_ASSERT (TERRAIN_START + CST_SKR_BATTLES * CST_CASTLE_CELLS == CST_SKR_SIZE);
G_STATIC_ASSERT (sizeof ((CstBriefing *) NULL)->counts == ARMIES_SIZE);

const gsize cst_skr_caption_sizes[CST_N_CAPTIONS] = { CST_SKR_NAME_SIZE, CST_SKR_TITLE_SIZE,
                                                      CST_SKR_DESCRIPTION_SIZE };

gboolean
cst_skr_validate (GBytes *file, GError **error)
{
  return g_bytes_get_size (file) == CST_SKR_SIZE ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("Expected %d field battles, in %d bytes"),
                   CST_SKR_BATTLES, CST_SKR_SIZE);
}

void
cst_skr_locate (guint battle, CstSkrRun runs[CST_SKR_N_RUNS])
{
  gsize in_file = CAPTIONS_START + battle * CAPTIONS_SIZE;

  *runs++ = (CstSkrRun){ offsetof (CstField, terrain), TERRAIN_START + battle * CST_CASTLE_CELLS,
                         CST_CASTLE_CELLS };
  *runs++ = (CstSkrRun){ offsetof (CstField, briefing.counts), ARMIES_START + battle * ARMIES_SIZE,
                         ARMIES_SIZE };
  for (CstCaption caption = 0; caption < CST_N_CAPTIONS; caption++) {
    *runs++ = (CstSkrRun){ offsetof (CstField, briefing.captions) + caption * sizeof (CstName),
                           in_file, cst_skr_caption_sizes[caption] };
    in_file += cst_skr_caption_sizes[caption];
  }
}

void
cst_skr_blank_battle (CstField *field)
{
  static const CstTroop troops[] = { CST_TROOP_PEASANTS, CST_TROOP_SWORDS, CST_TROOP_ARCHERS };

  *field = (CstField){
    .briefing.captions = { { "My map" }, { "My battle map" }, { "Two armies meet in the field." } },
  };
  field->terrain[BLANK_DEFENDER_Y * CST_CASTLE_SIDE + BLANK_MARKER_X] = CST_TERRAIN_DEFENDER;
  field->terrain[BLANK_ATTACKER_Y * CST_CASTLE_SIDE + BLANK_MARKER_X] = CST_TERRAIN_ATTACKER;
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (guint i = 0; i < G_N_ELEMENTS (troops); i++)
      cst_briefing_set_count (&field->briefing, party, troops[i], BLANK_COUNT);
}

GBytes *
cst_skr_new (void)
{
  guint8 *file = g_malloc0 (CST_SKR_SIZE);
  CstField blank;

  cst_skr_blank_battle (&blank);
  for (guint battle = 0; battle < CST_SKR_BATTLES; battle++) {
    CstSkrRun runs[CST_SKR_N_RUNS];

    cst_skr_locate (battle, runs);
    for (guint i = 0; i < CST_SKR_N_RUNS; i++)
      memcpy (file + runs[i].in_file, (const guint8 *) &blank + runs[i].in_field, runs[i].size);
  }
  return g_bytes_new_take (file, CST_SKR_SIZE);
}
