#include "format/error.h"
#include "support.h"

static void
test_ids (void)
{
  const char *good[] = {
    "map:0", "map:799", "castle:4", "skirmish:14", "siege:1", "live", "battle"
  };
  const char *bad[] = { "", "map", "map:", "map:-1", "castle:5", "siege:0", "live:0", "realm:1" };
  CstRecordId id;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autofree char *text = NULL;

    g_assert_true (cst_record_id_parse (&id, good[i], NULL));
    text = cst_record_id_to_string (id);
    g_assert_cmpstr (text, ==, good[i]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (cst_record_id_parse (&id, bad[i], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_USAGE);
  }
}

static void
test_planes_cover_every_byte_once (void)
{
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    const CstLayout *layout = cst_layout_of (kind);
    g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ kind, 1 });

    for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
      for (CstPoint at = { 0 }; at.y < plane->size.height; at.y++)
        for (at.x = 0; at.x < plane->size.width; at.x++)
          cst_record_set (record, plane, at, cst_record_get (record, plane, at) + 1);

    for (gsize offset = 0; offset < layout->total_size; offset++)
      g_assert_cmpint (record->bytes[offset], ==, offset < layout->planes_size);
  }
}

static void
test_lattice (void)
{
  CstPoint corner = cst_cell_to_lattice ((CstPoint){ 63, 0 });

  g_assert_true (cst_point_equal (corner, (CstPoint){ 63, 64 }));
  for (CstPoint at = { 0 }; at.y < CST_LATTICE_ROWS; at.y++)
    for (at.x = 0; at.x < CST_LATTICE_COLUMNS; at.x++)
      g_assert_true (cst_point_equal (cst_cell_to_lattice (cst_lattice_to_cell (at)), at));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/record/ids", test_ids);
  g_test_add_func ("/record/planes-cover-every-byte-once", test_planes_cover_every_byte_once);
  g_test_add_func ("/record/lattice", test_lattice);
  return g_test_run ();
}
