#include "siege/briefing/properties.h"

#include "siege/briefing/armies.h"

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
