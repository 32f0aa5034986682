#include "format/briefing.h"

void
cst_briefing_set_count (CstBriefing *briefing, CstParty party, CstTroop troop, guint32 count)
{
  char number[sizeof "4294967295"];
  int needed = g_snprintf (number, sizeof number, "%u", count);

  for (guint i = 0; i < CST_N_TROOP_TABLES; i++) {
    guint8 *digits = &briefing->rosters[i].digits[party][troop];

    if (i == 0 || *digits > 0)
      cst_write_u32 (briefing->rosters[i].counts[party][troop], count);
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
