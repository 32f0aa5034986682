#include "format/battle-texts.h"
#include "format/error.h"
#include "support.h"

/* Each number is its own index, among comments and uneven gaps. */
static GString *
make_table (guint n_numbers)
{
  GString *text = g_string_new ("Preface of 1997\r\n*Map one\r\n");

  for (guint i = 0; i < n_numbers; i++)
    g_string_append_printf (text, i % 11 ? "%u " : "%03u-\r\n", i);
  return text;
}

static GString *
make_list (guint n_lines)
{
  GString *text = g_string_new ("\r\n");

  for (guint i = 0; i < n_lines; i++)
    g_string_append_printf (text, i % 3 ? "Line %u\r\n" : "Line %u\t\n\n", i);
  return text;
}

static GBytes *
bytes_of (const GString *text)
{
  return g_bytes_new (text->str, text->len);
}

static void
assert_holds (GBytes *file, const GString *text)
{
  g_assert_cmpmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), text->str, text->len);
}

static void
test_captions (void)
{
  g_autoptr (GString) text = make_list (171);
  g_autoptr (GBytes) file = bytes_of (text);
  g_autoptr (GBytes) changed = NULL;
  CstName captions[CST_N_CAPTIONS];

  g_assert_true (cst_battle_list_validate (file, NULL));
  cst_battle_list_get (file, 34, captions);
  g_assert_cmpstr (captions[CST_CAPTION_NAME].text, ==, "Line 102");
  g_assert_cmpstr (captions[CST_CAPTION_DESCRIPTION].text, ==, "Line 104");

  captions[CST_CAPTION_NAME] = (CstName){ "" };
  captions[CST_CAPTION_TITLE] = (CstName){ "Two\nlines" };
  changed = cst_battle_list_set (file, 34, captions, NULL);
  g_string_replace (text, "Line 103", "Two lines", 1);
  assert_holds (changed, text);
}

static void
test_long_caption (void)
{
  g_autoptr (GString) text = make_list (171);
  g_autofree char *long_line = g_strnfill (600, 'x');
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GBytes) same = NULL;
  CstName captions[CST_N_CAPTIONS];

  g_string_replace (text, "Line 2", long_line, 1);
  file = bytes_of (text);
  cst_battle_list_get (file, 0, captions);
  same = cst_battle_list_set (file, 0, captions, NULL);
  assert_holds (same, text);
}

static void
test_no_room (void)
{
  g_autoptr (GString) text = make_list (171);
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GError) error = NULL;
  CstName captions[CST_N_CAPTIONS] = { { "Line 0!" } };

  while (text->len < CST_BATTLE_LIST_ROOM - 1)
    g_string_append_c (text, '\n');
  file = bytes_of (text);
  g_assert_null (cst_battle_list_set (file, 0, captions, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
}

static void
test_armies (void)
{
  g_autoptr (GString) text = make_table (3885);
  g_autoptr (GBytes) file = bytes_of (text);
  g_autoptr (GBytes) changed = NULL;
  g_autoptr (GBytes) restored = NULL;
  CstBriefing before = { 0 }, after;
  CstRoster old, new, read;

  g_assert_true (cst_troop_table_validate (file, NULL));
  cst_troop_table_get (file, 20, &old);
  cst_briefing_add_roster (&before, 1, &old);
  g_assert_cmpuint (cst_briefing_get_count (&before, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS), ==,
                    111 * 20 + 45);
  g_assert_cmpuint (cst_briefing_get_count (&before, CST_PARTY_DEFENDER, CST_TROOP_OIL), ==,
                    111 * 20 + 66);

  after = before;
  cst_briefing_set_count (&after, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS, 7);
  cst_briefing_set_count (&after, CST_PARTY_DEFENDER, CST_TROOP_OIL, 12345);
  new = cst_briefing_get_roster (&after, 1);
  changed = cst_troop_table_set (file, 20, &new, NULL);
  g_string_replace (text, "2265", "0007", 1);
  g_string_replace (text, "2286", "12345", 1);
  assert_holds (changed, text);

  cst_troop_table_get (changed, 20, &read);
  g_assert_cmpmem (read.digits, sizeof read.digits, new.digits, sizeof new.digits);
  restored = cst_troop_table_set (changed, 20, &old, NULL);
  g_assert_true (g_bytes_equal (restored, file));
}

static void
assert_refused (gboolean (*validate) (GBytes *, GError **), GString *text, const char *cause)
{
  g_autoptr (GBytes) file = g_string_free_to_bytes (text);
  g_autoptr (GError) error = NULL;

  g_assert_false (validate (file, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_wrong_shapes (void)
{
  assert_refused (cst_battle_list_validate, make_list (104), "only 104");
  assert_refused (cst_troop_table_validate, g_string_new (NULL), "“*”");
  assert_refused (cst_troop_table_validate, make_table (3884), "has 3884");
  assert_refused (cst_troop_table_validate, make_table (3886), "has 3886");
  assert_refused (cst_troop_table_validate, g_string_append (make_table (3884), "12345678901"),
                  "digits");
}

static void
test_new_files (void)
{
  g_autoptr (GBytes) list = cst_battle_list_new ();
  g_autoptr (GBytes) table = cst_troop_table_new ();

  g_assert_true (cst_battle_list_validate (list, NULL));
  g_assert_true (cst_troop_table_validate (table, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/battle-texts/captions", test_captions);
  g_test_add_func ("/battle-texts/long-caption", test_long_caption);
  g_test_add_func ("/battle-texts/no-room", test_no_room);
  g_test_add_func ("/battle-texts/armies", test_armies);
  g_test_add_func ("/battle-texts/wrong-shapes", test_wrong_shapes);
  g_test_add_func ("/battle-texts/new-files", test_new_files);
  return g_test_run ();
}
