/* The playtest's fuzz target, on castles of noise and on sound ones with noise thrown in. */
#include "fuzz/fuzz.h"
#include "support.h"

static void
besiege (const CstCastle *castle)
{
  g_autoptr (GBytes) input = g_bytes_new (castle, sizeof *castle);

  fuzz_playtest (input);
}

static void
test_one_frame (void)
{
  static const guint8 frames[] = { 0x00, 0x05, 0x0D, 0x76, 0xA4, 0xAC, 0xEE, 0xEF };

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++) {
    CstCastle castle = { 0 };

    memset (castle.frame, frames[i], sizeof castle.frame);
    besiege (&castle);
  }
}

static void
test_noise (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1996);

  for (guint i = 0; i < (g_test_slow () ? 600 : 10); i++) {
    g_autoptr (CstRecord) castle = test_template (i % CST_N_CASTLES);

    for (int left = 1 << (4 + i % 11); left > 0; left--)
      castle->bytes[g_rand_int_range (chance, 0, sizeof castle->castle)] = g_rand_int (chance);
    besiege (&castle->castle);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/playtest/one-frame", test_one_frame);
  g_test_add_func ("/playtest/noise", test_noise);
  return g_test_run ();
}
