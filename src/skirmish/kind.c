/* A field battle: its plane and properties, and where they lie in each of three kinds of file. */
#include "format/pl8.h"
#include "format/skr.h"
#include "siege/briefing/listing.h"
#include "siege/briefing/properties.h"
#include "skirmish/generate/generator.h"
#include "skirmish/kinds.h"
#include "skirmish/model/briefing.h"

/* clang-format off */
#define GRID { CST_CASTLE_SIDE, CST_CASTLE_SIDE }

/* A .skr file has less room for each caption than BATTLES.ENG. */
#define CUSTOM_CAPTION(name, label, caption, room) \
  { name, label, CST_PROPERTY_TEXT, 0, (room) - 1, .size = (room), \
    .offset = offsetof (CstField, briefing.captions[caption]), .exists = is_custom }
/* clang-format on */

static const CstPlane planes[] = { CST_PLANE (CstField, terrain, GRID) };

static gboolean
is_custom (const CstRecord *record, guint index)
{
  return record->field.source == CST_FIELD_CUSTOM;
}

static gboolean
has_listed_captions (const CstRecord *record, guint index)
{
  return !is_custom (record, index) && *record->field.briefing.captions[CST_CAPTION_NAME].text;
}

static gboolean
has_armies (const CstRecord *record, guint index)
{
  return cst_field_has_armies (&record->field);
}

static gint64
get_total (const CstRecord *record, CstPropertyRef ref)
{
  return cst_briefing_get_total (&record->field.briefing, cst_field_get_terms (&record->field),
                                 ref);
}

static const CstProperty properties[] = {
  CUSTOM_CAPTION ("name", N_ ("Name"), CST_CAPTION_NAME, CST_SKR_NAME_SIZE),
  CUSTOM_CAPTION ("title", N_ ("Title"), CST_CAPTION_TITLE, CST_SKR_TITLE_SIZE),
  CUSTOM_CAPTION ("description", N_ ("Description"), CST_CAPTION_DESCRIPTION,
                  CST_SKR_DESCRIPTION_SIZE),
  CST_BRIEFING_PROPERTIES (CstField, has_listed_captions, has_armies, get_total),
  { CST_BYTES ("built_in", CstField, source, 1) },
  { 0 },
};

static guint
count (CstRole role, GBytes *file)
{
  if (role == CST_ROLE_FIELDS)
    return CST_SKR_BATTLES;

  return role == CST_ROLE_SKIRMISH_FIELDS ? CST_N_SKIRMISH_FIELDS : CST_N_CAMPAIGN_FIELDS;
}

static void
locate (CstPlace place, GBytes *file, GArray *pieces)
{
  CstSkrRun runs[CST_SKR_N_RUNS];
  gsize offset;

  if (place.role == CST_ROLE_FIELDS) {
    cst_skr_locate (place.id.index, runs);
    for (guint i = 0; i < CST_SKR_N_RUNS; i++)
      cst_pieces_add (pieces, runs[i].in_field, runs[i].in_file, runs[i].size);
  } else if (cst_pl8_find_raw (file, place.id.index, CST_CASTLE_CELLS, &offset)) {
    cst_pieces_add (pieces, offsetof (CstField, terrain), offset, CST_CASTLE_CELLS);
  }
}

static void
read_parts (CstPlace place, CstStage *stage, CstRecord *record)
{
  if (place.role == CST_ROLE_CAMPAIGN_FIELDS)
    record->field.source = CST_FIELD_CAMPAIGN;
  if (place.role == CST_ROLE_SKIRMISH_FIELDS) {
    record->field.source = CST_FIELD_SKIRMISH;
    cst_listing_read (stage, place.id.index, &record->field.briefing);
  }
}

static gboolean
write_parts (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
             GError **error)
{
  return place.role != CST_ROLE_SKIRMISH_FIELDS ||
         cst_listing_write (stage, place.id.index, &record->field.briefing, notes, error);
}

static const CstStorage storage = {
  .role = CST_ROLE_FIELDS,
  .other_roles = CST_ROLES (CST_ROLE_SKIRMISH_FIELDS) | CST_ROLES (CST_ROLE_CAMPAIGN_FIELDS),
  .count = count,
  .locate = locate,
  .read_parts = read_parts,
  .write_parts = write_parts,
  .part_ends = (const gsize[]){ offsetof (CstField, briefing), offsetof (CstField, briefing.counts),
                                sizeof (CstField) },
};

static char *
dup_title (const CstRecord *record, const CstFinder *finder)
{
  g_autofree char *name = cst_name_dup (&record->field.briefing.captions[CST_CAPTION_NAME]);

  return *name ? g_steal_pointer (&name) : g_strdup_printf (_ ("Battlefield %u"), record->id.index);
}

static char *
dup_directions (const CstRecord *record, const char *file)
{
  const guint set_size = CST_N_SKIRMISH_FIELDS / 2, index = record->id.index;

  if (record->field.source == CST_FIELD_CAMPAIGN)
    return g_strdup (
      _ ("The campaign deals out its battlefields in a shuffled order, one to each battle."));
  if (is_custom (record, 0))
    return g_strdup_printf (_ ("Choose Single Player, then Skirmish, then the file “%s”, and pick "
                               "number %u."),
                            file, index + 1);

  return g_strdup_printf (_ ("Choose Single Player, then Skirmish, and pick number %u of set %u."),
                          index % set_size + 1, index / set_size + 1);
}

static const char *
explain_gaps (const CstRecord *record)
{
  if (record->field.source == CST_FIELD_CAMPAIGN)
    return _ (
      "It has no name or armies of its own: the campaign uses it for whichever armies meet");

  return is_custom (record, 0) ? NULL : cst_listing_explain_gaps (&record->field.briefing);
}

const CstKindInfo cst_field_kind = {
  .layout = { "field", GRID, planes, G_N_ELEMENTS (planes), CST_CASTLE_CELLS, sizeof (CstField),
              properties },
  .domain = &cst_field_domain,
  .storage = &storage,
  .generator = &cst_field_generator,
  .last = CST_N_CAMPAIGN_FIELDS - 1,
  .section = CST_SECTION_FIELDS,
  .heading = N_ ("Field Battles"),
  .family = CST_KIND_FIELD,
  .exports = CST_EXPORT_MOD,
  .dup_title = dup_title,
  .dup_directions = dup_directions,
  .explain_gaps = explain_gaps,
};
