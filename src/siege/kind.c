/* Campaign and skirmish castles: their planes, and where they lie. */
#include <glib/gi18n-lib.h>

#include "edit/generator.h"
#include "format/battle-texts.h"
#include "siege/briefing/listing.h"
#include "siege/briefing/properties.h"
#include "siege/domain.h"
#include "siege/generate/generator.h"
#include "siege/kinds.h"
#include "store/storage.h"

#define N_WOODEN_CASTLES 2
#define N_WOODEN_SKIRMISHES 4

/* clang-format off */
#define GRID { CST_CASTLE_SIDE, CST_CASTLE_SIDE }
/* clang-format on */

static const CstPlane planes[] = {
  CST_PLANE (CstCastle, frame, GRID),
  CST_PLANE (CstCastle, marker, GRID),
};

static void
locate (CstPlace place, GBytes *file, GArray *pieces)
{
  gsize offset;

  for (guint plane = 0; plane < G_N_ELEMENTS (planes); plane++)
    if (cst_design_file_locate (file, place.id.index, plane, &offset))
      cst_pieces_add (pieces, planes[plane].offset, offset, CST_CASTLE_CELLS);
}

static gboolean
generate (CstRecord *record, const CstWish *wish, GError **error)
{
  return cst_castle_generate (record, wish->seed, error);
}

static const CstGenerator generator = { N_ ("Generate a Castle"), .generate = generate };

static char *
dup_castle_title (const CstRecord *record, const CstFinder *finder)
{
  static const char *const titles[CST_N_CASTLES] = {
    N_ ("Wooden Palisade"), N_ ("Motte and Bailey"), N_ ("Norman Keep"),
    N_ ("Stone Castle"),    N_ ("Royal Castle"),
  };

  return g_strdup (_ (titles[record->id.index]));
}

static char *
dup_castle_directions (const CstRecord *record, const char *file)
{
  g_autofree char *title = dup_castle_title (record, NULL);

  return g_strdup_printf (_ ("Choose Single Player, then Custom Game, and set the starting castle "
                             "to “%s”. You see it when one is besieged."),
                          title);
}

static CstMaterial
castle_material (guint index)
{
  return index < N_WOODEN_CASTLES ? CST_MATERIAL_WOOD : CST_MATERIAL_STONE;
}

const CstKindInfo cst_castle_kind = {
  .layout = { "castle", GRID, planes, G_N_ELEMENTS (planes), sizeof (CstCastle),
              sizeof (CstCastle) },
  .domain = &cst_castle_domain,
  .storage = &(const CstStorage){ .role = CST_ROLE_CASTLES, .locate = locate },
  .generator = &generator,
  .last = CST_N_CASTLES - 1,
  .section = CST_SECTION_CASTLES,
  .heading = N_ ("Campaign Castles"),
  .family = CST_KIND_CASTLE,
  .exports = CST_EXPORT_MOD | CST_EXPORT_TILED,
  .dup_title = dup_castle_title,
  .dup_directions = dup_castle_directions,
  .material = castle_material,
};

static gboolean
has_captions (const CstRecord *record, guint index)
{
  return *record->skirmish.briefing.captions[CST_CAPTION_NAME].text != '\0';
}

static gboolean
has_armies (const CstRecord *record, guint index)
{
  return cst_briefing_has_armies (&record->skirmish.briefing);
}

static gint64
get_total (const CstRecord *record, CstPropertyRef ref)
{
  return cst_briefing_get_total (&record->skirmish.briefing, CST_SIEGE_TERMS, ref);
}

static const CstProperty skirmish_properties[] = {
  CST_BRIEFING_PROPERTIES (CstSkirmish, has_captions, has_armies, get_total),
  { 0 },
};

static void
read_briefing (CstPlace place, CstStage *stage, CstRecord *record)
{
  cst_listing_read (stage, CST_FIRST_LISTED_SIEGE + place.id.index, &record->skirmish.briefing);
}

static gboolean
write_briefing (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                GError **error)
{
  return cst_listing_write (stage, CST_FIRST_LISTED_SIEGE + place.id.index,
                            &record->skirmish.briefing, notes, error);
}

static const CstStorage skirmish_storage = {
  .role = CST_ROLE_SKIRMISHES,
  .locate = locate,
  .read_parts = read_briefing,
  .write_parts = write_briefing,
  .part_ends = (const gsize[]){ offsetof (CstSkirmish, briefing),
                                offsetof (CstSkirmish, briefing.counts), sizeof (CstSkirmish) },
};

static const char *
explain_skirmish_gaps (const CstRecord *record)
{
  return cst_listing_explain_gaps (&record->skirmish.briefing);
}

static char *
dup_skirmish_title (const CstRecord *record, const CstFinder *finder)
{
  if (has_captions (record, 0))
    return cst_name_dup (&record->skirmish.briefing.captions[CST_CAPTION_NAME]);

  return g_strdup_printf (_ ("Skirmish %u"), record->id.index);
}

static char *
dup_skirmish_directions (const CstRecord *record, const char *file)
{
  return g_strdup_printf (
    _ ("Choose Single Player, then Skirmish, and pick number %u of the castles."),
    record->id.index + 1);
}

static CstMaterial
skirmish_material (guint index)
{
  return index < N_WOODEN_SKIRMISHES ? CST_MATERIAL_WOOD : CST_MATERIAL_STONE;
}

const CstKindInfo cst_skirmish_kind = {
  .layout = { "skirmish", GRID, planes, G_N_ELEMENTS (planes), sizeof (CstCastle),
              sizeof (CstSkirmish), skirmish_properties },
  .domain = &cst_castle_domain,
  .storage = &skirmish_storage,
  .generator = &generator,
  .last = CST_N_SKIRMISHES - 1,
  .section = CST_SECTION_CASTLES,
  .heading = N_ ("Skirmish Castles"),
  .family = CST_KIND_CASTLE,
  .exports = CST_EXPORT_MOD | CST_EXPORT_TILED,
  .dup_title = dup_skirmish_title,
  .dup_directions = dup_skirmish_directions,
  .explain_gaps = explain_skirmish_gaps,
  .material = skirmish_material,
};
