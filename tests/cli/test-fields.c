/* Field battles, and the names and armies of skirmish castles. */
#include <glib/gstdio.h>
#include <zlib.h>

#include "format/skr.h"
#include "run.h"
#include "store/role.h"
#include "store/system.h"

static gulong
crc_of (Shell *shell, const char *name, gsize from, gsize to)
{
  g_autoptr (GBytes) file = shell_read (shell, name);

  g_assert_cmpuint (g_bytes_get_size (file), ==, CST_SKR_SIZE);
  return crc32 (0, (const guint8 *) g_bytes_get_data (file, NULL) + from, (uInt) (to - from));
}

static char *
dup_text (Shell *shell, const char *name)
{
  g_autoptr (GBytes) file = shell_read (shell, name);

  return g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
}

static void
assert_holds (Shell *shell, const char *name, GBytes *expected)
{
  g_autoptr (GBytes) file = shell_read (shell, name);

  g_assert_true (g_bytes_equal (file, expected));
}

static void
add_fields (Shell *shell, const char *name, guint count)
{
  g_autoptr (GBytes) file = cst_design_file_new (count / 2);

  test_write (shell->game, name, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
}

/* The armies are those of the battle that came with the game's editor. */
static void
test_new_file (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 2, "new G/User.skr field:20");
  shell_run (shell, 2, "get G/User.skr field:0");
  shell_run (shell, 0, "new G/User.skr field:0");
  g_assert_cmphex (crc_of (shell, "G/User.skr", 0, 1760), ==, 0xC4EB1FE6);
  g_assert_cmphex (crc_of (shell, "G/User.skr", 5420, CST_SKR_SIZE), ==, 0xC1BC3580);
  /* On Windows this is the same file, and not a twin to refuse. */
  if (!CST_ON_WINDOWS)
    shell_run (shell, 2, "new G/USER.SKR field:0");

  shell_run (shell, 0,
             "set G/User.skr field:0 name=Sample attacker.peasants=200 attacker.crossbows=25 "
             "attacker.maces=100 attacker.swords=75 attacker.pikes=25 attacker.archers=150 "
             "attacker.knights=25 defender.peasants=100 defender.crossbows=50 defender.maces=50 "
             "defender.pikes=100 defender.archers=100");
  shell_run (shell, 0, "paint G/User.skr field:0 water --shape rect 0,32 79,35");
  shell_run (shell, 1, "check G/User.skr");
  shell_run (shell, 0, "paint G/User.skr field:0 bridge 21,28 21,40");
  shell_run (shell, 0, "check G/User.skr");
  g_assert_cmphex (crc_of (shell, "G/User.skr", 0, 1760), ==, 0xFD1D4AEE);
  g_assert_cmphex (crc_of (shell, "G/User.skr", 12148, CST_SKR_SIZE), ==, 0xF3B2C66A);

  shell_run (shell, 0, "get G/User.skr field:0 handicap.3.attacker-figures");
  g_assert_cmpstr (shell->out, ==, "41\n");
  shell_run (shell, 1, "set G/User.skr field:0 'name=Thirteen long'");
  shell_run (shell, 1, "set G/User.skr field:0 attacker.archers=19661");
  shell_run (shell, 2, "get G field:0");
}

static void
test_random_bytes (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autofree guint8 *noise = g_malloc (CST_SKR_SIZE);
  g_autoptr (GBytes) copy = NULL;

  for (gsize i = 0; i < CST_SKR_SIZE; i++)
    noise[i] = (guint8) g_rand_int (rand);
  for (guint i = 0; i < 29; i++)
    noise[1773 + i] = (guint8) (31 - i); /* a title of control characters, with no end */
  test_write (shell->game, "noise.skr", noise, CST_SKR_SIZE);

  for (guint battle = 0; battle < CST_SKR_BATTLES; battle += g_test_slow () ? 1 : 19) {
    CstSkrRun runs[CST_SKR_N_RUNS];

    shell_run (shell, 0, "export G/noise.skr field:%u -o field.json", battle);
    shell_run (shell, 0, "import G/Sample.skr field:%u field.json", battle);
    g_clear_pointer (&copy, g_bytes_unref);
    copy = shell_read (shell, "G/Sample.skr");
    cst_skr_locate (battle, runs);
    for (guint i = 0; i < CST_SKR_N_RUNS; i++)
      g_assert_cmpmem ((const guint8 *) g_bytes_get_data (copy, NULL) + runs[i].in_file,
                       runs[i].size, noise + runs[i].in_file, runs[i].size);
  }
}

static void
test_built_in (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  add_fields (shell, "Batfiel2.pl8", CST_N_SKIRMISH_FIELDS);
  add_fields (shell, "BATFIELD.PL8", CST_N_CAMPAIGN_FIELDS);
  shell_run (shell, 0, "generate G/BATFIELD.PL8 field:47 --seed 1 --land pass --symmetry mirror");
  shell_run (shell, 0, "check G/BATFIELD.PL8 field:47");
  shell_run (shell, 2, "generate G/BATFIELD.PL8 field:47 --seed 1 --land island");
  shell_run (shell, 2, "set G/BATFIELD.PL8 field:47 name=Towton");
  assert_contains (shell->err, "campaign");

  shell_run (shell, 0, "export G/Sample.skr field:0 -o field.json");
  shell_run (shell, 0, "import G/Batfiel2.pl8 field:19 field.json");
  shell_run (shell, 0, "check G/Batfiel2.pl8 field:19");
  shell_run (shell, 0, "get G/Batfiel2.pl8 field:19");
  assert_contains (shell->out, "name=Alder Bridge\n");
  assert_contains (shell->out, "defender.archers=144\n");
}

static void
test_castle_texts (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *list_text = dup_text (shell, "G/BATTLES.ENG");
  g_autofree char *table_text = dup_text (shell, "G/TROOPS.ENG");
  g_autoptr (GString) list = g_string_new (list_text);
  g_autoptr (GString) other = g_string_new (table_text);
  g_autoptr (GBytes) other_before = NULL;
  g_autofree char *now = NULL;

  /* The third table differs from the first, as the game's does. */
  g_assert_cmpuint (g_string_replace (other, "048 000 048 048 000 048", "7 000 048 048 000 99", 1),
                    ==, 1);
  test_write (shell->game, "TROOPS3.ENG", other->str, other->len);
  other_before = shell_read (shell, "G/TROOPS3.ENG");

  shell_run (shell, 0, "set G skirmish:0 name=Château attacker.peasants=1234");
  now = dup_text (shell, "G/BATTLES.ENG");
  g_string_replace (list, "Thornwick", "Ch\x83teau", 1);
  g_assert_cmpstr (now, ==, list->str);
  g_free (now);
  now = dup_text (shell, "G/TROOPS3.ENG");
  g_string_replace (other, "7 000 048 048 000 99", "1234 000 048 048 000 99", 1);
  g_assert_cmpstr (now, ==, other->str);

  shell_run (shell, 0, "restore G");
  assert_holds (shell, "G/TROOPS3.ENG", other_before);
  g_free (now);
  now = dup_text (shell, "G/BATTLES.ENG");
  g_assert_cmpstr (now, ==, list_text);
}

static void
test_mods (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) list = shell_read (shell, "G/BATTLES.ENG");
  g_autoptr (GBytes) table = shell_read (shell, "G/TROOPS2.ENG");

  shell_run (shell, 0, "set G skirmish:7 name=Towton defender.pikes=1200");
  shell_run (shell, 0, "diff G skirmish:7");
  g_assert_null (strstr (shell->out, "figures"));
  shell_run (shell, 0, "mod pack G -o towton.l2mod");
  shell_run (shell, 0, "mod show towton.l2mod");
  assert_contains (shell->out, "skirmish:7  Towton");
  shell_run (shell, 0, "restore G");

  shell_run (shell, 0, "mod install G towton.l2mod");
  shell_run (shell, 0, "get G skirmish:7");
  assert_contains (shell->out, "name=Towton\n");
  assert_contains (shell->out, "defender.pikes=1200\n");
  shell_run (shell, 0, "mod remove G towton.l2mod");
  assert_holds (shell, "G/BATTLES.ENG", list);
  assert_holds (shell, "G/TROOPS2.ENG", table);
}

/* It came from batfiel2.pl8, so its markers have to be converted. */
static void
test_frozen_sample (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "samples", "field-1.json", NULL);
  g_autofree char *quoted = g_shell_quote (path);

  shell_run (shell, 0, "import G field:9 %s", quoted);
  shell_run (shell, 0, "check G field:9");
  shell_run (shell, 0, "get G field:9");
  assert_contains (shell->out, "name=Alder Bridge\n");
  assert_contains (shell->out, "attacker.knights=48\n");
  shell_run (shell, 0, "inspect G field:9 15,40");
  assert_contains (shell->out, "Bridge");
}

static void
test_without_texts (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *list = g_build_filename (shell->game, "BATTLES.ENG", NULL);

  g_assert_cmpint (g_remove (list), ==, 0);
  test_write (shell->game, "TROOPS2.ENG", "* 1 2 3", 7);
  test_write (shell->game, "short.skr", "", 1);
  shell_run (shell, 0, "paint G skirmish:0 moat 2,2");
  assert_contains (shell->err,
                   "“TROOPS2.ENG” has 7 bytes and cannot be used. Expected 3885 numbers");
  shell_run (shell, 2, "set G skirmish:0 name=Towton");
  assert_contains (shell->err, "BATTLES.ENG, which is missing");
  shell_run (shell, 0, "set G skirmish:0 attacker.rams=3");
  assert_contains (shell->err, "skipped in one file");
  shell_run (shell, 2, "get G/short.skr field:0");
  assert_contains (shell->err,
                   "“short.skr” has 1 bytes and cannot be used. Expected 20 field battles");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cli/fields/new-file", test_new_file);
  g_test_add_func ("/cli/fields/random-bytes", test_random_bytes);
  g_test_add_func ("/cli/fields/built-in", test_built_in);
  g_test_add_func ("/cli/fields/castle-texts", test_castle_texts);
  g_test_add_func ("/cli/fields/without-texts", test_without_texts);
  g_test_add_func ("/cli/fields/mods", test_mods);
  g_test_add_func ("/cli/fields/frozen-sample", test_frozen_sample);
  return g_test_run ();
}
