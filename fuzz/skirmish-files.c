/* Targets for the text files of the built-in skirmishes. */
#include "fuzz.h"

#include "format/battle-texts.h"

static guint
choose_battle (GBytes *input)
{
  return g_bytes_hash (input) % CST_N_LISTED_BATTLES;
}

/* Writing the same captions changes no byte, and new ones must read back. */
void
fuzz_battles (GBytes *input)
{
  static const CstName captions[CST_N_CAPTIONS] = { { "A" }, { "B" }, { "C" } };
  CstName old[CST_N_CAPTIONS], now[CST_N_CAPTIONS];
  g_autoptr (GBytes) same = NULL;
  g_autoptr (GBytes) changed = NULL;
  guint battle = choose_battle (input);

  if (!cst_battle_list_validate (input, NULL))
    return;

  cst_battle_list_get (input, battle, old);
  same = cst_battle_list_set (input, battle, old, NULL);
  g_assert_true (g_bytes_equal (same, input));

  changed = cst_battle_list_set (input, battle, captions, NULL);
  g_assert_true (cst_battle_list_validate (changed, NULL));
  cst_battle_list_get (changed, battle, now);
  g_assert_cmpmem (now, sizeof now, captions, sizeof captions);
}

void
fuzz_troops (GBytes *input)
{
  const guint32 count = 12345;
  g_autoptr (GBytes) changed = NULL;
  g_autoptr (GBytes) restored = NULL;
  guint battle = choose_battle (input);
  CstRoster old, now;

  if (!cst_troop_table_validate (input, NULL))
    return;

  cst_troop_table_get (input, battle, &old);
  now = old;
  now.counts[CST_PARTY_DEFENDER][CST_TROOP_OIL] = count;
  changed = cst_troop_table_set (input, battle, &now, NULL);
  if (!changed)
    return;

  g_assert_true (cst_troop_table_validate (changed, NULL));
  cst_troop_table_get (changed, battle, &now);
  g_assert_cmpuint (now.counts[CST_PARTY_DEFENDER][CST_TROOP_OIL], ==, count);
  restored = cst_troop_table_set (changed, battle, &old, NULL);
  g_assert_true (g_bytes_equal (restored, input));
}
