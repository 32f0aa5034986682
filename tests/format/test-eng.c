#include "format/bytes.h"
#include "format/eng.h"
#include "format/error.h"
#include "project/fixture.h"

enum {
  COUNTIES = 100,
  TITLES = 101,
};

/* As the game does it: from the group's offset, skip @index strings, with no regard for its end. */
static const char *
look_up (GBytes *file, guint group, guint index)
{
  const char *start = g_bytes_get_data (file, NULL);
  const char *text = start + cst_read_u24 ((const guint8 *) start + 8 + 4 * group);

  while (index-- > 0)
    text += strlen (text) + 1;
  return text;
}

static CstRecord *
read_names (GBytes *file, guint slot)
{
  CstRecord *record = test_record ("map:0");

  g_assert_true (cst_eng_validate (file, NULL));
  cst_eng_get_names (file, slot, &record->map);
  return record;
}

static void
test_one_name_changes (void)
{
  g_autoptr (GBytes) file = fixture_make_text ();
  g_autoptr (CstRecord) record = read_names (file, 3);
  g_autoptr (GBytes) same = cst_eng_set_names (file, 3, &record->map, NULL);
  g_autoptr (GBytes) named = NULL;

  g_assert_cmpstr (record->map.title.text, ==, "Text 101.3");
  g_assert_cmpstr (record->map.names[16].text, ==, "Text 100.76");
  g_assert_true (g_bytes_equal (same, file));

  g_assert_true (cst_name_set (&record->map.names[2], "Côte d'Azur et Provence", NULL));
  named = cst_eng_set_names (file, 3, &record->map, NULL);
  g_assert_cmpuint (g_bytes_get_size (named), ==, g_bytes_get_size (file) + 23 - 11);
  for (guint i = 0; i < 480; i++)
    g_assert_cmpstr (look_up (named, COUNTIES, i), ==,
                     i == 62 ? "C\x93te d'Azur et Provence" : look_up (file, COUNTIES, i));
  for (guint group = 1; group <= 103; group++)
    g_assert_cmpstr (look_up (named, group, 0), ==, look_up (file, group, 0));
}

/* The DOS text has county names for 24 slots, and the game would read on into the titles. */
static void
test_a_short_group_grows (void)
{
  g_autoptr (GBytes) file = fixture_make_text ();
  g_autoptr (CstRecord) blank = read_names (file, 25);
  g_autoptr (CstRecord) record = cst_record_copy (blank);
  g_autoptr (CstRecord) neighbour = NULL;
  g_autoptr (GBytes) named = NULL;
  g_autoptr (GBytes) unnamed = NULL;
  g_autoptr (GBytes) trimmed = NULL;

  g_assert_cmpstr (blank->map.names[0].text, ==, "");
  g_assert_true (cst_name_set (&record->map.names[1], "Kent", NULL));
  named = cst_eng_set_names (file, 25, &record->map, NULL);
  g_assert_cmpstr (look_up (named, COUNTIES, 501), ==, "Kent");
  for (guint i = 480; i < 800; i++)
    g_assert_true (g_ascii_isalpha (*look_up (named, COUNTIES, i)));
  g_assert_true (look_up (named, COUNTIES, 800) == look_up (named, TITLES, 0));

  neighbour = read_names (named, 26);
  g_assert_cmpstr (neighbour->map.names[1].text, ==, "");

  unnamed = cst_eng_set_names (named, 25, &blank->map, NULL);
  trimmed = cst_eng_trim (unnamed, file);
  g_assert_true (g_bytes_equal (trimmed, file));
}

static GBytes *
change_byte (GBytes *file, gsize offset, guint8 value)
{
  GByteArray *copy = g_bytes_unref_to_array (g_bytes_ref (file));

  copy->data[offset] = value;
  return g_byte_array_free_to_bytes (copy);
}

/* The game skips such a byte, and a name that held one could be exported but not imported. */
static void
test_control_bytes_are_not_part_of_a_name (void)
{
  g_autoptr (GBytes) clean = fixture_make_text ();
  g_autoptr (GBytes) file = change_byte (
    clean, look_up (clean, TITLES, 0) - (const char *) g_bytes_get_data (clean, NULL), '\033');
  g_autoptr (CstRecord) record = read_names (file, 0);
  g_autoptr (GBytes) same = cst_eng_set_names (file, 0, &record->map, NULL);

  g_assert_cmpstr (record->map.title.text, ==, "ext 101.0");
  g_assert_true (g_bytes_equal (same, file));
}

static void
test_damaged_tables (void)
{
  g_autoptr (GBytes) file = fixture_make_text ();
  GBytes *damaged[] = {
    g_bytes_new (NULL, 0),
    g_bytes_new_from_bytes (file, 0, 100),
    g_bytes_new_from_bytes (file, 0, 2000),
    change_byte (file, 8 + 4 * 1 + 1, 0),         /* too few groups */
    change_byte (file, 8 + 4 * 1 + 2, 0xFF),      /* a table longer than the file */
    change_byte (file, 8 + 4 * TITLES + 1, 0),    /* a group that ends before it starts */
    change_byte (file, 8 + 4 * TITLES + 2, 0x7F), /* a group outside the file */
  };

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (cst_eng_validate (damaged[i], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
    g_bytes_unref (damaged[i]);
  }
}

static void
test_real_names (void)
{
  g_autoptr (GBytes) file = test_need_game () ? test_read_game ("L2.eng") : NULL;

  for (guint slot = 0; file && slot < CST_LISTED_SLOTS; slot++) {
    g_autoptr (CstRecord) record = read_names (file, slot);
    g_autoptr (GBytes) same = cst_eng_set_names (file, slot, &record->map, NULL);

    g_assert_true (g_bytes_equal (same, file));
    if (slot == 0)
      g_assert_cmpstr (record->map.title.text, ==, "England");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/eng/one-name-changes", test_one_name_changes);
  g_test_add_func ("/eng/a-short-group-grows", test_a_short_group_grows);
  g_test_add_func ("/eng/control-bytes", test_control_bytes_are_not_part_of_a_name);
  g_test_add_func ("/eng/damaged-tables", test_damaged_tables);
  g_test_add_func ("/eng/real-names", test_real_names);
  return g_test_run ();
}
