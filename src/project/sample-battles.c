/* The game shows these texts, so they stay in its language. */
#include "project/sample-battles.h"

#include "format/battle-texts.h"
#include "siege/model/slot.h"
#include "skirmish/generate/generator.h"
#include "store/place.h"

#define FIELDS_FILE "Sample.skr"

static const struct {
  CstName name;
  CstWish wish;
  guint32 armies[CST_N_PARTIES][CST_N_FOOT_AND_HORSE];
} fields[] = {
  { { "Alder Bridge" },
    { 4, { CST_COUNTRY_RIVER } },
    { { 96, 0, 48, 96, 0, 96, 48 }, { 0, 48, 0, 48, 96, 144, 0 } } },
  { { "Wolf Gap" },
    { 2, { CST_COUNTRY_PASS } },
    { { 192, 0, 96, 0, 0, 96, 0 }, { 0, 48, 0, 48, 96, 48, 0 } } },
  { { "Long Meadow" },
    { 3, { CST_COUNTRY_PLAIN } },
    { { 0, 48, 0, 96, 0, 0, 144 }, { 96, 0, 0, 0, 144, 192, 0 } } },
  { { "Twin Banks" },
    { 1, { CST_COUNTRY_RIVER, CST_FIELD_ROTATED } },
    { { 96, 48, 0, 96, 48, 96, 0 }, { 96, 48, 0, 96, 48, 96, 0 } } },
};

static const CstName castle_names[CST_N_SKIRMISHES] = {
  { "Thornwick" },   { "Reedmoor" },    { "Otter Holt" }, { "Elm Hythe" }, { "Greyholm" },
  { "Kingsward" },   { "Highmark" },    { "Stanhope" },   { "Ravensea" },  { "Dunmere" },
  { "Wyvern Rock" }, { "Coldharbour" }, { "Ironbeck" },   { "Crownhold" }, { "Westgarth" },
};

void
cst_sample_add_battle_files (CstStage *stage)
{
  cst_staged_take (cst_stage_find (stage, FIELDS_FILE), cst_role_new_file (CST_ROLE_FIELDS));
  cst_staged_take (cst_stage_find (stage, cst_role_get_file_name (CST_ROLE_BATTLE_LIST)),
                   cst_battle_list_new ());
  for (CstRole role = CST_ROLE_TROOPS; role <= CST_ROLE_TROOPS_3; role++)
    cst_staged_take (cst_stage_find (stage, cst_role_get_file_name (role)), cst_troop_table_new ());
}

gboolean
cst_sample_add_fields (CstStage *stage, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
    CstPlace place = { g_intern_static_string (FIELDS_FILE),
                       CST_ROLE_FIELDS,
                       { CST_KIND_FIELD, i } };
    g_autoptr (CstRecord) record = cst_record_new (place.id);
    CstBriefing *briefing = &record->field.briefing;

    briefing->captions[CST_CAPTION_NAME] = fields[i].name;
    for (CstParty party = 0; party < CST_N_PARTIES; party++)
      for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
        cst_briefing_set_count (briefing, party, troop, fields[i].armies[party][troop]);
    if (!cst_field_generator.generate (record, &fields[i].wish, error) ||
        !cst_place_write (place, stage, record, notes, error))
      return FALSE;
  }
  return TRUE;
}

void
cst_sample_brief_castle (CstRecord *skirmish)
{
  /* The men are for each of one more than the castle's level. */
  static const guint32 armies[CST_N_PARTIES][CST_N_TROOPS] = {
    { 48, 0, 48, 48, 0, 48, 0, 2, 2, 1, 0 },
    { 0, 0, 0, 16, 16, 32, 0, 0, 0, 0, 2 },
  };
  CstBriefing *briefing = &skirmish->skirmish.briefing;
  const CstName *name = &castle_names[skirmish->id.index];
  guint32 size = cst_slot_of (skirmish->id)->level + 1;

  briefing->captions[CST_CAPTION_NAME] = *name;
  g_snprintf (briefing->captions[CST_CAPTION_TITLE].text, CST_NAME_SIZE, "The Siege of %s",
              name->text);
  briefing->captions[CST_CAPTION_DESCRIPTION] =
    (CstName){ "The engines are built and the garrison will not yield." };
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      cst_briefing_set_count (briefing, party, troop,
                              armies[party][troop] * (troop < CST_N_FOOT_AND_HORSE ? size : 1));
}
