#include "format/briefing.h"

#define FOR_EACH_COUNT(party, troop)                                                               \
  for (CstParty party = 0; (party) < CST_N_PARTIES; (party)++)                                     \
    for (CstTroop troop = 0; (troop) < CST_N_TROOPS; (troop)++)

void
cst_briefing_set_count (CstBriefing *briefing, CstParty party, CstTroop troop, guint32 count)
{
  char number[sizeof "4294967295"];
  int needed = g_snprintf (number, sizeof number, "%u", count);

  cst_write_u32 (briefing->counts[party][troop], count);
  for (guint i = 0; i < CST_N_TROOP_TABLES; i++) {
    guint8 *digits = &briefing->tables[i].digits[party][troop];

    cst_write_u32 (briefing->tables[i].exceptions[party][troop], 0);
    if (*digits > 0)
      *digits = (guint8) MAX (*digits, needed);
  }
}

guint64
cst_briefing_count_men (const CstBriefing *briefing, CstParty party)
{
  guint64 men = 0;

  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
    men += cst_briefing_get_count (briefing, party, troop);
  return men;
}

gboolean
cst_briefing_has_tables (const CstBriefing *briefing)
{
  return !cst_bytes_are_zero ((const guint8 *) briefing->tables, sizeof briefing->tables);
}

void
cst_briefing_add_roster (CstBriefing *briefing, guint table, const CstRoster *roster)
{
  gboolean is_first = !cst_briefing_has_tables (briefing);
  CstTableQuirks *quirks = &briefing->tables[table];

  FOR_EACH_COUNT (party, troop)
  {
    guint32 count = roster->counts[party][troop];

    if (is_first)
      cst_write_u32 (briefing->counts[party][troop], count);
    else if (count != cst_briefing_get_count (briefing, party, troop))
      cst_write_u32 (quirks->exceptions[party][troop], count + 1);
  }
  memcpy (quirks->digits, roster->digits, sizeof quirks->digits);
}

CstRoster
cst_briefing_get_roster (const CstBriefing *briefing, guint table)
{
  const CstTableQuirks *quirks = &briefing->tables[table];
  CstRoster roster;

  FOR_EACH_COUNT (party, troop)
  {
    guint32 exception = cst_read_u32 (quirks->exceptions[party][troop]);

    roster.counts[party][troop] =
      exception > 0 ? exception - 1 : cst_briefing_get_count (briefing, party, troop);
  }
  memcpy (roster.digits, quirks->digits, sizeof roster.digits);
  return roster;
}

gboolean
cst_briefing_has_armies (const CstBriefing *briefing)
{
  return cst_briefing_has_tables (briefing) ||
         !cst_bytes_are_zero ((const guint8 *) briefing->counts, sizeof briefing->counts);
}

/* How wide a number is written changes only along with the number. */
static void
adopt_count (CstBriefing *briefing, const CstBriefing *source, CstParty party, CstTroop troop)
{
  guint32 count = cst_briefing_get_count (source, party, troop);
  gboolean changes = count != cst_briefing_get_count (briefing, party, troop);

  cst_briefing_set_count (briefing, party, troop, count);
  for (guint i = 0; i < CST_N_TROOP_TABLES; i++) {
    CstTableQuirks *own = &briefing->tables[i];
    const CstTableQuirks *given = &source->tables[i];

    if (own->digits[party][troop] == 0 || given->digits[party][troop] == 0)
      continue;
    cst_write_u32 (own->exceptions[party][troop], cst_read_u32 (given->exceptions[party][troop]));
    if (changes)
      own->digits[party][troop] = given->digits[party][troop];
  }
}

void
cst_briefing_adopt (CstBriefing *briefing, const CstBriefing *source)
{
  for (CstCaption i = 0; i < CST_N_CAPTIONS; i++) {
    if (*source->captions[i].text) {
      briefing->captions[i] = (CstName){ 0 };
      memcpy (briefing->captions[i].text, source->captions[i].text,
              strnlen (source->captions[i].text, CST_NAME_SIZE - 1));
    }
  }

  if (cst_briefing_has_armies (source))
    FOR_EACH_COUNT (party, troop)
  adopt_count (briefing, source, party, troop);
}
