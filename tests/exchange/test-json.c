#include "exchange/clip-json.h"
#include "format/error.h"
#include "support.h"
#include "json/record.h"

static CstRecord *
noisy_record (const char *name)
{
  CstRecord *record = test_record (name);
  const CstLayout *layout = cst_layout_of (record->id.kind);

  for (gsize i = 0; i < layout->total_size; i++)
    record->bytes[i] = cst_point_hash ((CstPoint){ (int) i, 0 }, record->id.kind);

  if (record->id.kind == CST_KIND_MAP) {
    memset (record->map.names, 0, sizeof record->map.names);
    record->map.title = (CstName){ "Ch\x83teau \"d'If\"\\" };
    record->map.names[16] = (CstName){ "<b>\x7f\xff" };
    record->map.keep_minimap = TRUE;
  }
  return record;
}

static GString *
text_of (const CstRecord *record)
{
  g_autoptr (JsonObject) object = cst_record_to_json (record);
  g_autoptr (GBytes) bytes = cst_json_to_bytes (object);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static CstRecord *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonNode) root = cst_json_parse (bytes, error);

  return root ? cst_record_from_json (&(CstJson){ root }, error) : NULL;
}

static void
assert_reads_as (const char *text, const CstRecord *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) record = parse (text, &error);

  g_assert_no_error (error);
  g_assert_true (cst_record_id_equal (record->id, expected->id));
  g_assert_true (cst_record_equal (record, expected));
}

static void
assert_refused (const char *text, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) record = parse (text, &error);

  g_assert_null (record);
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  if (!strstr (error->message, reason))
    g_error ("“%s” does not say “%s”", error->message, reason);
}

static void
test_every_byte_survives (void)
{
  const char *names[] = { "map:7", "castle:0", "skirmish:9", "siege:16", "live", "battle" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (CstRecord) record = noisy_record (names[i]);
    g_autoptr (GString) text = text_of (record);

    assert_reads_as (text->str, record);
  }
}

static void
test_a_siege_carries_its_design (void)
{
  g_autoptr (CstRecord) siege = noisy_record ("siege:2");
  g_autoptr (CstRecord) copy = NULL;
  g_autoptr (GString) text = NULL;

  siege->companion = noisy_record ("castle:3");
  text = text_of (siege);
  copy = parse (text->str, NULL);
  g_assert_cmpint (cst_record_id_material (copy->companion->id), ==, CST_MATERIAL_STONE);
  g_assert_true (cst_record_equal (copy->companion, siege->companion));
}

static void
test_one_cell_changes_one_line (void)
{
  g_autoptr (CstRecord) record = noisy_record ("castle:1");
  g_autoptr (GString) before = text_of (record);
  g_autoptr (GString) after = NULL;
  g_auto (GStrv) old_lines = g_strsplit (before->str, "\n", -1);
  g_auto (GStrv) new_lines = NULL;
  guint changed = 0;

  record->castle.marker[1234]++;
  after = text_of (record);
  new_lines = g_strsplit (after->str, "\n", -1);
  for (guint i = 0; old_lines[i]; i++)
    changed += !g_str_equal (old_lines[i], new_lines[i]);

  g_assert_cmpuint (changed, ==, 1);
  g_assert_cmpuint (g_strv_length (old_lines), <, 2 * CST_CASTLE_SIDE + 20);
}

static void
test_saved_by_another_editor (void)
{
  g_autoptr (CstRecord) record = noisy_record ("map:0");
  g_autoptr (GString) text = text_of (record);

  g_assert_cmpuint (g_string_replace (text, "\"version\" : 1,", "", 0), ==, 1);
  g_assert_cmpuint (
    g_string_replace (text, "\n}", ",\"version\":1.0,\"by\":\"\\ud83c\\udff0\"}", 0), ==, 1);
  g_assert_cmpuint (g_string_replace (text, "â", "\\u00e2", 0), ==, 1);
  g_string_replace (text, "\n  ", "\r\n\t", 0);
  g_string_prepend (text, "\xEF\xBB\xBF\r\n");
  assert_reads_as (text->str, record);
}

static void
test_errors_name_the_place (void)
{
  static const char *const cases[][3] = {
    { "\"version\" : 1", "\"version\" : 2", "version: Version 2 needs a newer" },
    { "castellan-record", "other", "format: Expected “castellan-record”" },
    { "castle:0", "castle:5", "record: “castle:5”" },
    { "castle:0", "castle:000000000000000000000000000000", "record: Expected the name" },
    { "wood", "stone", "material: Expected “wood”" },
    { "\"marker\"", "\"markers\"", "planes.marker: Expected a list" },
    { "\"marker\" : [", "\"marker\" : [ 1,", "planes.marker: The list’s length is 81" },
    { "ab", "zz", "planes.frame[2]: Column 5 " },
    { "ab", "ab ab", "planes.frame[2]: The row’s length is 81" },
    { "\"record\" :", "\"record\"", "Line 4: " },
    { "\n}", "", "ends too soon" },
    { "\n}", "}{}", "nothing else" },
    { "wood", "\\ud800\\u0041", "Line 5: " },
    { "wood", "\xE9", "UTF-8" },
    { "{", "{ /* \" */", "Line 1: " },
  };
  g_autoptr (CstRecord) record = test_record ("castle:0");

  record->castle.frame[2 * CST_CASTLE_SIDE + 5] = 0xAB;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = text_of (record);

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    assert_refused (text->str, cases[i][2]);
  }
}

static void
test_limits (void)
{
  g_autofree char *deep = g_strnfill (100000, '[');
  g_autofree char *many = g_strnfill (2000000, ',');
  g_autofree char *keys = g_strnfill (1000, ':');
  g_autofree char *large = g_strnfill (CST_JSON_MAX_SIZE + 1, ' ');

  many[0] = keys[0] = '{';
  assert_refused (keys, "100 keys");
  assert_refused (deep, "nested");
  assert_refused (many, "values");
  assert_refused (large, "32 MiB");
  assert_refused ("", "one JSON object");
  assert_refused ("[]", "one JSON object");
}

static void
test_endless_name (void)
{
  g_autoptr (CstRecord) record = noisy_record ("map:0");
  g_autoptr (GString) text = text_of (record);
  g_autoptr (GString) accents = g_string_new (NULL);

  for (guint i = 0; i < 1000; i++)
    g_string_append (accents, "\u0301\u0316");
  g_string_replace (text, "teau", accents->str, 1);
  assert_refused (text->str, "title: A name can have at most 255 characters");
}

static void
test_clip (void)
{
  g_autoptr (CstRecord) record = noisy_record ("skirmish:3");
  g_autoptr (CstClip) copy = NULL;
  g_autoptr (GBytes) json = NULL;
  CstClip clip = { record };

  cst_mask_init (&clip.mask, cst_layout_of (CST_KIND_SKIRMISH)->size);
  cst_mask_add_rect (&clip.mask, (CstRect){ 70, 3, 10, 4 });
  json = cst_clip_to_json (&clip);
  copy = cst_clip_from_json (json, NULL);

  g_assert_true (cst_record_id_equal (copy->record->id, record->id));
  g_assert_true (cst_record_equal (copy->record, record));
  g_assert_cmpmem (copy->mask.cells, CST_CASTLE_CELLS, clip.mask.cells, CST_CASTLE_CELLS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/json/every-byte-survives", test_every_byte_survives);
  g_test_add_func ("/json/a-siege-carries-its-design", test_a_siege_carries_its_design);
  g_test_add_func ("/json/one-cell-changes-one-line", test_one_cell_changes_one_line);
  g_test_add_func ("/json/saved-by-another-editor", test_saved_by_another_editor);
  g_test_add_func ("/json/errors-name-the-place", test_errors_name_the_place);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/endless-name", test_endless_name);
  g_test_add_func ("/json/clip", test_clip);
  return g_test_run ();
}
