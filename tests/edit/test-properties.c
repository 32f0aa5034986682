/* What must hold for the descriptor and the table of properties of every kind. */
#include "edit/property.h"
#include "format/error.h"
#include "support.h"

static CstRecord *
random_record (CstKind kind, GRand *rand)
{
  CstRecord *record = cst_record_new ((CstRecordId){ kind, cst_kinds[kind]->first });

  for (gsize i = 0; i < cst_layout_of (kind)->total_size; i++)
    record->bytes[i] = g_rand_int (rand);
  return record;
}

/* Or it would be missing from JSON, drafts and originals. */
static void
test_every_byte_is_stored_once (void)
{
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    const CstLayout *layout = cst_layout_of (kind);
    g_autofree guint8 *owners = g_malloc0 (layout->total_size);

    g_assert_cmpuint (layout->total_size, <=, CST_RECORD_MAX_SIZE);
    for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
      for (int cell = 0; cell < plane->size.width * plane->size.height; cell++)
        owners[plane->offset + cell * plane->stride]++;

    CST_FOR_PROPERTIES (row, layout)
      for (guint i = 0; row->key && !row->is_echo && i < cst_property_count (row) * row->size; i++)
        owners[cst_property_offset ((CstPropertyRef){ row, row->first + i / row->size }) +
               i % row->size]++;

    for (gsize offset = 0; offset < layout->total_size; offset++)
      g_assert_cmpuint (owners[offset], ==, 1);
  }
}

static void
test_any_bytes_can_be_listed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    g_autoptr (CstRecord) record = random_record (kind, rand);
    g_autoptr (GArray) refs = cst_properties_list (record);
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < refs->len; i++) {
      CstPropertyRef ref = g_array_index (refs, CstPropertyRef, i);
      g_autofree char *label = cst_property_dup_label (record, ref);
      g_autofree char *shown = cst_property_dup_shown (record, ref);

      g_assert_true (g_hash_table_add (names, cst_property_dup_name (ref)));
      g_assert_true (g_utf8_validate (label, -1, NULL));
      g_assert_true (g_utf8_validate (shown, -1, NULL));
    }
  }
}

static void
test_numbers_keep_their_sign (void)
{
  static const CstProperty rows[] = {
    { "byte", "", CST_PROPERTY_NUMBER, 0, 255, .size = 1 },
    { "standing", "", CST_PROPERTY_NUMBER, -30, 30, .offset = 1, .size = 1 },
    { "word", "", CST_PROPERTY_NUMBER, 0, 65535, .offset = 2, .size = 2 },
    { "long", "", CST_PROPERTY_NUMBER, G_MININT32, G_MAXINT32, .offset = 4, .size = 4 },
  };
  g_autoptr (CstRecord) record = test_record ("castle:0");

  for (CstPropertyRef ref = { rows }; ref.row < rows + G_N_ELEMENTS (rows); ref.row++) {
    g_autoptr (GError) error = NULL;

    g_assert_true (cst_property_set (record, ref, ref.row->most, NULL));
    g_assert_cmpint (cst_property_get (record, ref), ==, ref.row->most);
    g_assert_true (cst_property_set (record, ref, ref.row->least, NULL));
    g_assert_false (cst_property_set (record, ref, ref.row->most + 1, &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
    g_assert_cmpint (cst_property_get (record, ref), ==, ref.row->least);
  }
  g_assert_cmpmem (record->bytes, 9, "\x00\xE2\x00\x00\x00\x00\x00\x80\x00", 9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/properties/every-byte-is-stored-once", test_every_byte_is_stored_once);
  g_test_add_func ("/properties/any-bytes-can-be-listed", test_any_bytes_can_be_listed);
  g_test_add_func ("/properties/numbers-keep-their-sign", test_numbers_keep_their_sign);
  return g_test_run ();
}
