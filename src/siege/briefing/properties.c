#include "siege/briefing/properties.h"

gint64
cst_briefing_get_total (const CstBriefing *briefing, CstTerms terms, CstPropertyRef ref)
{
  CstMuster muster =
    cst_muster_at_handicap (briefing, terms.scale, ref.index - ref.row->first, terms.is_siege);
  const CstHost *host = &muster.hosts[ref.row->detail % CST_N_PARTIES];

  return ref.row->detail / CST_N_PARTIES == CST_TOTAL_COST ? host->value : host->figures;
}

gboolean
cst_briefing_count_matters (const CstRecord *record, CstPropertyRef ref)
{
  CstParty party = ref.row->detail / CST_N_TROOPS;
  CstTroop troop = ref.row->detail % CST_N_TROOPS;

  return troop < CST_N_FOOT_AND_HORSE || cst_property_get (record, ref) != 0 ||
         (cst_record_id_is_design (record->id) &&
          (troop == CST_TROOP_OIL) == (party == CST_PARTY_DEFENDER));
}

char *
cst_briefing_dup_handicap (const CstRecord *record, guint number)
{
  return g_strdup (cst_handicap_get_label (number - 1));
}

char *
cst_briefing_dup_attacker (const CstRecord *record, guint index)
{
  return g_strdup (cst_party_get_label (CST_PARTY_ATTACKER));
}

char *
cst_briefing_dup_defender (const CstRecord *record, guint index)
{
  return g_strdup (cst_party_get_label (CST_PARTY_DEFENDER));
}

gboolean
cst_briefing_set_property (CstRecord *record, CstPropertyRef ref, gint64 count, GError **error)
{
  gsize within = offsetof (CstBriefing, counts) + ref.row->detail * ref.row->size;

  cst_briefing_set_count ((CstBriefing *) (record->bytes + ref.row->offset - within),
                          ref.row->detail / CST_N_TROOPS, ref.row->detail % CST_N_TROOPS,
                          (guint32) count);
  return TRUE;
}
